"""Who comes in. Whatever is not allowed here, asyncssh refuses: forwarding, SFTP and the rest."""

import asyncio
import hmac

import asyncssh
from asyncssh.auth_keys import SSHAuthorizedKeys

from bugparty_tui.server.channel import GuestSession
from bugparty_tui.server.hall import Hall
from bugparty_tui.server.internals import meter_input
from bugparty_tui.server.limits import Bucket


class Door:
    def __init__(self, hall: Hall, password: str | None, keys: SSHAuthorizedKeys | None) -> None:
        self.hall, self.password, self.keys = hall, password, keys
        self.arriving: list[Visitor] = []
        self.inside: list[Visitor] = []
        self.screens: set[asyncio.Task[None]] = set()

    def visitor(self) -> "Visitor":
        return Visitor(self)

    async def close(self) -> None:
        for visitor in self.inside:
            if visitor.session:
                visitor.session.dismiss("The server is stopping. Every game is saved.")
        if self.screens:
            await asyncio.wait(self.screens, timeout=1.5)
            await asyncio.sleep(0.1)  # For the goodbyes to leave.


class Visitor(asyncssh.SSHServer):
    def __init__(self, door: Door) -> None:
        self._door, self._limits = door, door.hall.limits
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
        arriving = self._door.arriving
        arriving.append(self)
        if (
            len(arriving) > self._limits.logging_in
        ):  # The oldest goes, so idlers cannot bar the door.
            arriving.pop(0)._refuse("Too many people are logging in. Please try again.")

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        for group in (self._door.arriving, self._door.inside):
            if self in group:
                group.remove(self)

    def _refuse(self, why: str) -> None:
        self._door.hall.log(f"{self._address}: {why}")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)

    def _admit(self, size: int) -> bool:
        admitted = self._traffic.take(size)
        if not admitted:
            self._refuse("That was too much input at once.")
        return admitted

    def _is_full(self) -> bool:
        full = len(self._door.inside) >= self._limits.guests
        if full:
            self._refuse(
                f"The party is full: it has {self._limits.guests} guests. Try again later."
            )
        return full

    def begin_auth(self, username: str) -> bool:
        self._is_full()
        return True

    def password_auth_supported(self) -> bool:
        return self._door.password is not None

    def public_key_auth_supported(self) -> bool:
        return self._door.keys is not None

    def validate_password(self, username: str, password: str) -> bool:
        failures, wanted = self._door.hall.failures, self._door.password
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
        keys, self._offered = self._door.keys, key.get_fingerprint()
        return keys is not None and keys.validate(key, self._address, self._address) is not None

    def auth_completed(self) -> None:
        self._key = self._offered
        if self in self._door.arriving and not self._is_full():
            self._door.arriving.remove(self)
            self._door.inside.append(self)

    def session_requested(self) -> GuestSession | bool:
        self._sessions += 1
        if self._sessions > 3:
            self._refuse("A connection has one session.")
        if self.session or self not in self._door.inside:
            return False
        self.session = GuestSession(
            self._door.hall, self._connection, self._address, self._key, self._started
        )
        return self.session

    def _started(self, screen: asyncio.Task[None]) -> None:
        self._timer.cancel()
        self._door.screens.add(screen)
        screen.add_done_callback(self._door.screens.discard)
