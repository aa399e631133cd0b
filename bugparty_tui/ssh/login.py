"""Who comes in. Whatever is not allowed here, asyncssh refuses: forwarding, SFTP and the rest."""

import asyncio
import hmac

import asyncssh
from asyncssh.auth_keys import SSHAuthorizedKeys

from bugparty_tui.hosting.limits import Bucket
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ssh.channel import GuestSession
from bugparty_tui.ssh.internals import meter_input


class SshServer:
    def __init__(self, lobby: Lobby, password: str | None, keys: SSHAuthorizedKeys | None) -> None:
        self.lobby, self.password, self.keys = lobby, password, keys
        self.arriving: list[Login] = []
        self.inside: list[Login] = []
        self.screens: set[asyncio.Task[None]] = set()

    def login(self) -> "Login":
        return Login(self)

    async def close(self) -> None:
        for login in self.inside:
            if login.session:
                login.session.dismiss("The server is stopping. Every game is saved.")
        if self.screens:
            await asyncio.wait(self.screens, timeout=1.5)
            await asyncio.sleep(0.1)  # For the goodbyes to leave.


class Login(asyncssh.SSHServer):
    def __init__(self, server: SshServer) -> None:
        self._server, self._limits = server, server.lobby.limits
        self._offered: str | None = None
        self._key: str | None = None
        self._passwords = self._keys = self._sessions = 0
        self.session: GuestSession | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = str((conn.get_extra_info("peername") or ["unknown"])[0])
        rate = self._limits.traffic_per_second
        self._traffic = Bucket(rate, 4 * rate)
        meter_input(conn, self._admit)
        seconds = self._limits.login_seconds
        late = f"Logging in took more than {seconds:g} seconds."
        self._timer = asyncio.get_running_loop().call_later(seconds, self._refuse, late)
        arriving = self._server.arriving
        arriving.append(self)
        if (
            len(arriving) > self._limits.logging_in
        ):  # The oldest goes, so idlers cannot keep others out.
            arriving.pop(0)._refuse("Too many people are logging in. Please try again.")

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        for group in (self._server.arriving, self._server.inside):
            if self in group:
                group.remove(self)

    def _refuse(self, why: str) -> None:
        self._server.lobby.log(f"{self._address}: {why}")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)

    def _admit(self, size: int) -> bool:
        admitted = self._traffic.take(size)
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
        self._is_full()
        return True

    def password_auth_supported(self) -> bool:
        return self._server.password is not None

    def public_key_auth_supported(self) -> bool:
        return self._server.keys is not None

    def validate_password(self, username: str, password: str) -> bool:
        failures, wanted = self._server.lobby.failures, self._server.password
        self._offered = None  # Anyone can offer a public key. Only signing with it proves anything.
        if refusal := failures.refusal(self._address):
            self._refuse(refusal)
            return False
        if wanted and hmac.compare_digest(password.strip().encode(), wanted.encode()):
            return True
        failures.add(self._address)
        self._passwords += 1
        if self._passwords >= self._limits.passwords_per_connection:
            self._refuse("Too many wrong passwords.")
        return False

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._keys += 1
        if self._keys > self._limits.keys_per_connection:
            self._refuse("Too many keys were tried.")
            return False
        keys, self._offered = self._server.keys, key.get_fingerprint()
        return keys is not None and keys.validate(key, self._address, self._address) is not None

    def auth_completed(self) -> None:
        self._key = self._offered
        if self in self._server.arriving and not self._is_full():
            self._server.arriving.remove(self)
            self._server.inside.append(self)

    def session_requested(self) -> GuestSession | bool:
        self._sessions += 1
        if self._sessions > 3:
            self._refuse("A connection has one session.")
        if self.session or self not in self._server.inside:
            return False
        self.session = GuestSession(
            self._server.lobby, self._connection, self._address, self._key, self._started
        )
        return self.session

    def _started(self, screen: asyncio.Task[None]) -> None:
        self._timer.cancel()
        self._server.screens.add(screen)
        screen.add_done_callback(self._server.screens.discard)
