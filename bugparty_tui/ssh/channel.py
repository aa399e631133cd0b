"""A guest's SSH session, which is a link to their terminal and nothing else."""

import asyncio
from collections.abc import Callable, Mapping
from hashlib import sha256

import asyncssh

from bugparty_tui.art.look import can_draw, detect
from bugparty_tui.core.errors import describe_failure
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import Bucket
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ssh.internals import unsent_on_socket
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.screens.lobby import LobbyPage
from bugparty_tui.ui.terminal.driver import Link, LinkDriver

RESIZE_COST = 16
"""What a change of window size counts as, in bytes of input."""
PARTING_SECONDS = 1.0


class GuestSession(asyncssh.SSHServerSession[bytes], Link):
    resize_delay = 0.25

    def __init__(
        self,
        lobby: Lobby,
        connection: asyncssh.SSHServerConnection,
        address: str,
        key: str | None,
        on_start: Callable[[asyncio.Task[None]], None],
    ) -> None:
        limits = lobby.limits
        self._lobby, self._connection, self._on_start = lobby, connection, on_start
        self._guest = Guest(address, key, self.dismiss)
        self._bytes = Bucket(limits.bytes_per_second, limits.bytes_at_once)
        self._keys = Bucket(limits.keys_per_second, limits.keys_per_second)
        self._size = 80, 24
        self._driver: LinkDriver | None = None
        self._parting: str | None = None
        """What to say on the way out, once the guest is leaving."""

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._size = term_size[:2]
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # So that `session_started` can say why not. Nothing is ever run.

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if self._channel.get_command() is not None:
            self._finish("This server only plays Bug Party. Connect without a command.", 1)
        elif term is None or not can_draw(term):
            self._finish("Bug Party needs a terminal that can draw. Try ssh -t, and check TERM.", 1)
        elif refusal := self._oversized():
            self._finish(refusal, 1)
        else:
            self._on_start(asyncio.create_task(self._run(term)))

    async def _run(self, term: str) -> None:
        lobby, guest, failure = self._lobby, self._guest, None
        try:
            sent = self._channel.get_environment_bytes().items()
            env = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
            look = detect({**env, "TERM": term}, utf8_by_default=True)
            name = guest.key and sha256(guest.key.encode()).hexdigest()[:16]
            settings = SettingsFile(lobby.folder / "guests" / f"{name}.json" if name else None)
            app = BugParty(lambda: LobbyPage(lobby, guest), settings, look, link=self)
            await app.run_async()
            failure = app.failure
        except Exception as error:
            failure = error
        code, self._driver = guest.code, None
        guest.leave()
        if failure:
            lobby.log(f"{guest.address}: {describe_failure(failure)}")
            self._parting = "Something went wrong. The game is saved: connect again to carry on."
        reminder = f" Your seat code is {code}." if code else ""
        self._finish((self._parting or "Goodbye!") + reminder, int(bool(self._parting)))

    def _finish(self, message: str, status: int) -> None:
        self._parting = message
        if not self._channel.is_closing():
            self._channel.write_stderr(f"{message}\r\n".encode())
            self._channel.exit(status)
        asyncio.get_running_loop().call_later(PARTING_SECONDS, self._connection.abort)

    def dismiss(self, why: str) -> None:
        if self._parting is None:
            self._parting = why
            if self._driver:
                self._driver.hung_up()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._within_rate(len(data)) and self._driver:
            self._driver.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._size = width, height
        if refusal := self._oversized():
            self.dismiss(refusal)
        elif self._within_rate(RESIZE_COST) and self._driver:
            self._driver.resized()

    def eof_received(self) -> bool:
        self.dismiss("")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._guest.leave()
        self.dismiss("")

    def _within_rate(self, size: int) -> bool:
        if self._parting is None and not self._bytes.take(size):
            self._channel.pause_reading()
            self.dismiss("That was too much input at once. Connect again to carry on.")
        return self._parting is None

    def _oversized(self) -> str | None:
        (columns, rows), (most_columns, most_rows) = self._size, self._lobby.limits.window
        if columns > most_columns or rows > most_rows:
            return f"That window is too large. The limit is {most_columns}x{most_rows}."
        return None

    def open(self, driver: LinkDriver) -> None:
        self._driver = driver
        if self._parting is not None:
            driver.hung_up()

    def size(self) -> tuple[int, int]:
        columns, rows = self._lobby.limits.drawn
        return min(self._size[0] or 80, columns), min(self._size[1] or 24, rows)

    def admits_key(self) -> bool:
        return self._keys.take(1)

    def write(self, text: str) -> None:
        if self.backlog() > self._lobby.limits.unsent_bytes:
            self._connection.abort()
        elif not self._channel.is_closing():
            self._channel.write(text.encode())

    def backlog(self) -> int:
        return self._channel.get_write_buffer_size() + unsent_on_socket(self._connection)

    def close(self) -> None:
        """The channel stays open for a parting message."""
