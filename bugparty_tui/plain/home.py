"""Playing at home in lines, through this process's own input and output."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.plain.table import PlainTable
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.home import sit_at_home
from bugparty_tui.table.viewer import Viewer


class StandardLines(Lines):
    """Reading holds up the event loop, which at home has nothing else to do."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self.is_person = sys.stdin is not None and sys.stdin.isatty()

    def write(self, line: str) -> None:
        self._write(line)

    async def read(self, unless: asyncio.Event | None = None) -> str:
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise Quit
        return line


class PlainHome:
    def __init__(self, folder: Folder, settings: SettingsFile, lines: Lines) -> None:
        self.folder, self.settings, self.lines = folder, settings, lines
        self.session: Session | None = None
        """The game that is on the table now."""
        self.last_save: Path | None = None

    async def play(self, session: Session) -> None:
        """Play a game, and any after it, until the player goes to the menu."""
        viewer: Viewer | None = sit_at_home(session, self.folder)
        while viewer:
            table = viewer.table
            self.session, self.last_save = table.session, table.session.path
            table.pace = 0
            if self.lines.is_person and not table.state.has_people:
                table.step_singly()
            try:
                at_table = PlainTable(viewer, self.lines, self.settings.current, alone=True)
                viewer = await at_table.play()
            finally:
                self.session = None
                await table.close()

    def run(self, session: Session | None) -> None:
        """Start at a game, or else at the menu, and go on until the player quits."""

        async def converse() -> None:
            asyncio.get_running_loop().set_exception_handler(_report_unless_interrupted)
            with suppress(Quit):
                if session:
                    await self.play(session)
                from bugparty_tui.plain.menu import Menu  # Not needed to start a game.

                await Menu(self.folder, self.settings, self.lines, self.play).run()

        # asyncio's own handler for ctrl+c would wait for the read to end.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _interrupt)
        with suppress(KeyboardInterrupt):
            asyncio.run(converse())


def _interrupt(*_details: object) -> NoReturn:
    raise KeyboardInterrupt


def _report_unless_interrupted(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), KeyboardInterrupt):
        loop.default_exception_handler(context)
