"""Playing at home in lines, through this process's own input and output."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from bugparty_tui.engine.threads import in_background, in_thread
from bugparty_tui.home.home import Home, Place
from bugparty_tui.home.ports import Serve
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.plain.home import PlainHome
from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile

STOPPING_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class StandardLines(Lines):
    """Reading holds up the event loop, unless that must also serve the family's tablets."""

    def __init__(self, write: Callable[[str], None], *, has_terminal: bool) -> None:
        self._write, self.has_terminal = write, has_terminal
        self.is_person = sys.stdin is not None and sys.stdin.isatty()
        self.serves_tablets: Callable[[], bool] = lambda: False
        self._is_waiting = self._is_interrupted = False
        self._typing: asyncio.Task[str] | None = None

    def write(self, line: str) -> None:
        with self._waiting():
            self._write(line)

    async def read(self, unless: asyncio.Event | None = None) -> str | None:
        if self._typing or (self.is_person and self.serves_tablets()):
            typing = self._typing = self._typing or in_background(in_thread(_typed_line))
            news = asyncio.ensure_future((unless or asyncio.Event()).wait())
            try:
                await asyncio.wait([typing, news], return_when=asyncio.FIRST_COMPLETED)
            finally:
                news.cancel()
            if not typing.done():
                return None
            line, self._typing = typing.result(), None
        else:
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


def _typed_line() -> str:
    """Not from `sys.stdin` itself: Python cannot exit while another thread is reading that."""
    with open(0, encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed:
        return typed.readline()


class PlainApp:
    """`bugparty --plain`: it opens the home, runs `PlainHome` in it, and handles signals."""

    def __init__(
        self, folder: Folder, settings: SettingsFile, lines: Lines, serve: Serve[Place]
    ) -> None:
        self.settings, self.lines = settings, lines
        lines.settings = settings
        home = self.home = Home(folder, lambda: settings, serve, can_invite=False)
        self.at_home = HomeViewer(
            home, home.host, lambda: settings.current.child_lock and lines.is_person
        )

    async def converse(self, session: Session | None) -> None:
        """Start at a game, or else at home, and go on until the player quits."""
        front = PlainHome(self.at_home, self.settings, self.lines)
        self.home.open(serves_family_link=self.lines.is_person)
        try:
            with suppress(Quit):
                if self.lines.is_person:
                    await self.home.family_link.follow_the_file()
                if self.settings.problem:
                    self.lines.say(self.settings.problem)
                if session:
                    await front.play(self.at_home.sit_at(session))
                await front.run()
        finally:
            await self.home.close()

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
