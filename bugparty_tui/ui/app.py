"""The app: a stack of pages, and the one door that all input comes through."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from textual import events

from bugparty_tui.art.look import Look
from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.ui.panes.pane import Clicked
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.terminal.driver import Link, LinkDriver
from bugparty_tui.ui.terminal.internals import Piece, QuietApp
from bugparty_tui.ui.terminal.painter import Painter


class BugParty(QuietApp, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(
        self,
        front: Callable[[], Page],
        settings: SettingsFile,
        look: Look,
        *,
        first: Callable[[], Page] | None = None,
        link: Link | None = None,
    ) -> None:
        """`front` makes the page that leaving a game returns to; `first`, the one to open with."""
        super().__init__(
            driver_class=link and partial(LinkDriver, link),
            css_path=["screens/page.tcss", "screens/board_page.tcss"],
        )
        self.front = front
        self.settings = settings
        self.last_save: Path | None = None
        """The game that was on the table most recently."""
        self.stopped_by: BugPartyError | None = None
        self.on_stop: Callable[[], None] = lambda: None
        self._first = first or front
        self._terminal_look = look
        self._painter = Painter()

    @property
    def look(self) -> Look:
        look, settings = self._terminal_look, self.settings.current
        return Look(look.colours, look.unicode and not settings.ascii, settings.colour_blind)

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    @property
    def link_driver(self) -> LinkDriver | None:
        return self.live_driver if isinstance(self.live_driver, LinkDriver) else None

    def remember(self, settings: Settings) -> str:
        """Use these settings. Returns why they will not be remembered, if they will not."""
        try:
            self.settings.store(settings)
        except BugPartyError as error:
            return str(error)
        return ""

    def on_load(self) -> None:
        # From Python 3.12, Textual makes the whole loop's tasks eager, which hangs asyncssh logins.
        asyncio.get_running_loop().set_task_factory(None)

    async def on_mount(self) -> None:
        page = self._first()
        page.notice = self.settings.problem or page.notice
        await self.push_screen(page)

    async def on_event(self, event: events.Event) -> None:
        """Each key is dealt with to its end before the next, however quickly they arrive."""
        if isinstance(event, events.Key | events.Paste | Clicked):
            if self.return_code is None and isinstance(self.screen, Page):
                await self.screen.take(event)
                await asyncio.sleep(0)  # A rush of keys must not hold up other guests.
            return
        if isinstance(event, events.Resize) and self.is_mounted(self.screen):
            self.repaint()
        await super().on_event(event)

    def repaint(self) -> None:
        self._painter.forget()
        self.screen.refresh()

    def render_pieces(self, pieces: Iterable[Piece]) -> str:
        """Just after a resize, a page is still laid out for the old size, so it is not sent."""
        if not isinstance(self.screen, Page) or self.screen.outer_size != self.size:
            return ""
        return self._painter.paint(pieces, self._terminal_look.colours)

    async def show(self, page: Page) -> None:
        """Close every page, and open this one."""
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            await self.switch_screen(page)

    async def close_page(self) -> None:
        """Go back to the page underneath, if there is one."""
        if len(self.screen_stack) > 2:
            await self.pop_screen()

    def stop(self, error: BugPartyError) -> None:
        self.stopped_by = error
        self.on_stop()
        self.exit(return_code=1)
