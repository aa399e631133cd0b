"""Running the app in this process's own terminal."""

import asyncio
import sys
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bugparty_tui.draw.look import Look
from bugparty_tui.engine.words import Language
from bugparty_tui.home.home import Home
from bugparty_tui.home.ports import Site
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile, default_settings_path
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.terminal.detection import detect_here
from bugparty_tui.terminal.link import TerminalLink
from bugparty_tui.tui.app import NO_FLAGS, BugParty
from bugparty_tui.tui.choosing_look import Flags
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.screens.table import TablePage

if sys.platform == "win32":
    from bugparty_tui.terminal.console import Console as ThisTerminal
else:
    from bugparty_tui.terminal.tty import Tty as ThisTerminal


class Outcome(NamedTuple):
    last_save: Path | None
    error: Exception | None
    language: Language


def local_app(
    folder: Folder,
    settings: SettingsFile,
    look: Look,
    session: Session | None = None,
    link: TerminalLink | None = None,
    *,
    flags: Flags = NO_FLAGS,
) -> BugParty:
    """An app that opens at home, or at a game: in the timeline, if it is not being saved."""

    def serve(*where: Any) -> AbstractAsyncContextManager[Site]:
        from bugparty_tui.web.server import serving  # Not needed until there is a link.

        return serving(*where, language=lambda: app.language)

    home = Home(folder, lambda: settings, serve)
    at_home = HomeViewer(home, home.host, lambda: settings.current.child_lock)

    def front() -> Page:
        from bugparty_tui.tui.screens.home import HomePage  # Not needed to start at a table.

        return HomePage(at_home)

    def game(session: Session) -> Page:
        if session.journal:
            return TablePage(at_home.sit_at(session))
        from bugparty_tui.tui.screens.timeline import TimelinePage

        replay = TimelinePage(Timeline(Table(session)))
        replay.tell(session.notice_words)
        return replay

    first = partial(game, session) if session else None
    app = BugParty(front, settings, look, first=first, link=link, flags=flags, at_home=at_home)
    at_home.if_lost = app.stop
    return app


def run_here(folder: Folder, session: Session | None, flags: Flags) -> Outcome:
    terminal, settings = ThisTerminal(), SettingsFile(default_settings_path())
    app = local_app(folder, settings, detect_here(), session, terminal, flags=flags)
    app.on_stop = partial(terminal.exit_soon, 1)

    async def run() -> None:
        try:
            await app.run_async()
            if app.link_driver:
                await app.link_driver.finish()
        finally:
            terminal.close()

    asyncio.run(run())
    from bugparty_tui.engine.workers import kill_workers  # Not needed to start a game.

    kill_workers()
    assert app.at_home
    return Outcome(app.at_home.last_save, app.failure or app.stopped_by, app.look.language)
