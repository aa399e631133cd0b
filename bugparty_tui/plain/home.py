"""Playing at home in lines, through this process's own input and output."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bugparty_tui.hosting.shared_table import sit_at_home
from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.plain.menu import Menu
from bugparty_tui.plain.table import PlainTable
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.table import Table

STOPPING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class StandardLines(Lines):
    """Reading holds up the event loop, which at home has nothing else to do."""

    def __init__(self, write: Callable[[str], None], *, has_terminal: bool) -> None:
        self._write, self.has_terminal = write, has_terminal
        self.is_person = sys.stdin is not None and sys.stdin.isatty()
        self._is_waiting = self._is_interrupted = False

    def write(self, line: str) -> None:
        with self._waiting():
            self._write(line)

    async def read(self, unless: asyncio.Event | None = None) -> str:
        with self._waiting():
            line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise Quit
        return line

    def interrupt(self) -> None:
        """For a signal handler. It raises only out of a read or a write, never inside asyncio."""
        self._is_interrupted = True
        if self._is_waiting:
            self._is_waiting = False
            raise Quit

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        try:
            self._is_waiting = True
            if self._is_interrupted:
                raise Quit
            yield
        finally:
            self._is_waiting = False


class PlainHome:
    def __init__(self, folder: Folder, settings: SettingsFile, lines: Lines) -> None:
        self.folder, self.settings, self.lines = folder, settings, lines
        lines.settings = settings
        self.last_save: Path | None = None
        self._table: Table | None = None

    @property
    def session(self) -> Session | None:
        """The game that is on the table now."""
        table = self._table  # Another thread asks, so it is read only once.
        return table.session if table else None

    async def play(self, session: Session) -> None:
        """Play a game, and any after it, until the player goes to the menu."""
        viewer = sit_at_home(session, self.folder, can_invite=False)
        table = self._table = viewer.table
        table.pace = table.ending_seconds = 0  # Nothing is animated.
        if self.lines.is_person and not table.state.has_people:
            table.step_singly()
        try:
            await PlainTable(viewer, self.lines, self.settings.current, alone=True).play()
        finally:
            self._table, self.last_save = None, table.session.path
            await table.close()

    async def converse(self, session: Session | None) -> None:
        """Start at a game, or else at the menu, and go on until the player quits."""
        with suppress(Quit):
            if self.settings.problem:
                self.lines.say(self.settings.problem)
            if session:
                await self.play(session)
            await Menu(self.folder, self.settings, self.lines, self.play).run()

    def run(self, session: Session | None) -> None:
        """Converse, and take ctrl+c and SIGTERM to mean quit."""

        async def main() -> None:
            loop = asyncio.get_running_loop()
            conversation = asyncio.create_task(self.converse(session))

            # asyncio's own signal handlers would wait for a read to end.
            def stop(*_details: object) -> None:
                if not conversation.done():
                    loop.call_soon_threadsafe(conversation.cancel)
                    self.lines.interrupt()

            for number in STOPPING_SIGNALS:
                signal.signal(number, stop)
            with suppress(asyncio.CancelledError):
                await conversation

        asyncio.run(main())
