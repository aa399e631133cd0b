"""Who comes in. Whatever is not allowed here, asyncssh refuses: forwarding, SFTP and the rest."""

import asyncio
import gc
import hmac
import unicodedata
from ipaddress import IPv4Address, IPv6Address
from typing import cast

import asyncssh

from bugparty_tui.engine.errors import describe_failure
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.words import ENGLISH, Language, say
from bugparty_tui.home.home import Home
from bugparty_tui.hosting.limits import plain_address
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ssh.authorized_keys import FINGERPRINT_OPTION, AuthorizedKeys
from bugparty_tui.ssh.channel import GuestSession
from bugparty_tui.ssh.internals import transport_of
from bugparty_tui.ssh.traffic import Traffic

TRAFFIC_BURST_SECONDS = 4
SESSION_REQUESTS = 3
"""Only the first is granted. A client that asks more often than this is dropped."""
CLOSING_SECONDS = 1.5
GOODBYE_SECONDS = 0.1
"""For the last words to leave, once the screens have closed."""
FEWEST_DEPARTURES = 8
GUESTS_PER_DEPARTURE = 4
"""A fuller server waits for more departures before it collects, since that takes longer."""


def _same_password(typed: str, wanted: str) -> bool:
    """asyncssh has already put what was typed into Unicode's NFKC form."""
    return hmac.compare_digest(typed.encode(), unicodedata.normalize("NFKC", wanted).encode())


class SshServer:
    """What all the connections share."""

    def __init__(
        self,
        lobby: Lobby,
        host_keys: list[asyncssh.SSHKey],
        password: str | None,
        keys: AuthorizedKeys | None,
        language: Language = ENGLISH,
    ) -> None:
        self.language = language
        """For guests who ask for none."""
        self.lobby, self.host_keys = lobby, host_keys
        self.home: Home | None = None
        """The host's own, with --family."""
        self.password, self.keys = password, keys
        self.imported_keys = asyncssh.import_authorized_keys("".join(keys.lines)) if keys else None
        self.addresses: list[IPv4Address | IPv6Address] = []
        """Where it listens."""
        self.arriving: list[Login] = []
        self.inside: list[Login] = []
        self.screens: set[asyncio.Task[None]] = set()
        self._departures = 0

    def keep_track_of(self, screen: asyncio.Task[None]) -> None:
        self.screens.add(screen)
        screen.add_done_callback(self._forget)

    def _forget(self, screen: asyncio.Task[None]) -> None:
        """Garbage is collected after some guests have gone, since each leaves a whole app.

        Play makes little, and with a hundred guests a collection stops every table for almost
        half a second.
        """
        self.screens.discard(screen)
        self._departures += 1
        if self._departures >= max(FEWEST_DEPARTURES, len(self.screens) // GUESTS_PER_DEPARTURE):
            self._departures = 0
            gc.collect()

    async def close(self) -> None:
        for login in self.inside:
            if login.session:
                login.session.dismiss(say("The server is stopping. Every game is saved."))
        if self.screens:
            await asyncio.wait(self.screens, timeout=CLOSING_SECONDS)
            await asyncio.sleep(GOODBYE_SECONDS)


class Login(asyncssh.SSHServer):
    """One connection, from its first byte until it closes."""

    def __init__(self, server: SshServer) -> None:
        self._server, self._limits = server, server.lobby.limits
        self._address = "unknown"
        self._wrong_passwords = self._empty_passwords = self._keys = self._sessions = 0
        self._timer: asyncio.TimerHandle | None = None
        self.session: GuestSession | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        peer = conn.get_extra_info("peername")
        if not peer:  # The client has hung up already.
            conn.abort()
            return
        self._address = str(plain_address(peer[0]))
        rate = self._limits.traffic_per_second
        self._allowance = RateLimit(rate, TRAFFIC_BURST_SECONDS * rate)
        self._traffic = Traffic(transport_of(conn), self._admit)
        seconds = self._limits.login_seconds
        late = f"Logging in took more than {seconds:g} seconds."
        self._timer = asyncio.get_running_loop().call_later(seconds, self._refuse, late)
        arriving = self._server.arriving
        arriving.append(self)
        if len(arriving) > self._limits.logging_in:
            # The oldest goes, so idlers cannot keep others out.
            arriving.pop(0)._refuse("Too many people are logging in. Please try again.")

    def connection_lost(self, exc: Exception | None) -> None:
        if exc and not isinstance(exc, asyncssh.DisconnectError | OSError):
            self._server.lobby.log(f"{self._address}: {describe_failure(exc)}")
        self._stop_timer()
        for group in (self._server.arriving, self._server.inside):
            if self in group:
                group.remove(self)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _refuse(self, why: str) -> None:
        self._server.lobby.log(f"{self._address}: {why}")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)

    def _admit(self, size: int) -> bool:
        admitted = self._allowance.take(size)
        if not admitted:
            self._refuse("That was too much input at once.")
        return admitted

    def _is_full(self) -> bool:
        full = len(self._server.inside) >= self._limits.guests
        if full:
            self._refuse(
                f"The party is full: it has {self._limits.guests} guests. Try again later."
            )
        return full

    def begin_auth(self, username: str) -> bool:
        """For an empty user name, asyncssh skips this and the look-up that `from=` may need."""
        self._is_full()
        self._connection.set_authorized_keys(self._server.imported_keys)
        return True

    def password_auth_supported(self) -> bool:
        return self._server.password is not None

    def validate_password(self, username: str, password: str) -> bool:
        failures, wanted = self._server.lobby.failures, self._server.password
        if refusal := failures.refusal(self._address):
            self._refuse(str(refusal))
            return False
        typed = password.strip()
        if not typed:
            self._empty_passwords += 1
            if self._empty_passwords >= self._limits.empty_passwords_per_connection:
                self._refuse("No password was typed.")
            return False
        if wanted and _same_password(typed, wanted):
            return True
        failures.add(self._address)
        self._wrong_passwords += 1
        if self._wrong_passwords >= self._limits.passwords_per_connection:
            self._refuse("Too many wrong passwords.")
        return False

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh asks only about a key that no line lets in."""
        keys = self._server.keys
        if keys and (refusals := keys.refusals.get(key.get_fingerprint())):
            self._server.lobby.log(f"{self._address}: {' '.join(refusals)}")
        self._keys += 1
        if self._keys > self._limits.keys_per_connection:
            self._refuse("Too many keys were tried.")
        return False

    def validate_ca_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        return self.validate_public_key(username, key)

    def auth_completed(self) -> None:
        if self in self._server.arriving and not self._is_full():
            self._server.arriving.remove(self)
            self._server.inside.append(self)

    def session_requested(self) -> GuestSession | bool:
        self._sessions += 1
        if self._sessions > SESSION_REQUESTS:
            self._refuse("A connection has one session.")
        if self.session or self not in self._server.inside:
            return False
        # asyncssh forgets a key's options at each new try, so these are of a key that was proved.
        (key,) = cast(list[str | None], self._connection.get_key_option(FINGERPRINT_OPTION, [None]))
        self.session = GuestSession(
            self._server.lobby,
            self._connection,
            self._address,
            key,
            self._started,
            self._traffic,
            self._server.language,
            self._server.home,
        )
        return self.session

    def _started(self, screen: asyncio.Task[None]) -> None:
        self._stop_timer()
        self._server.keep_track_of(screen)
