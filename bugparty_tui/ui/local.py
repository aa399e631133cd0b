"""Running the app in this process's own terminal."""

import asyncio
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.art.look import Look
from bugparty_tui.core.words import Language
from bugparty_tui.hosting.shared_table import sit_at_home
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile, default_settings_path
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.ui.app import NO_FLAGS, BugParty
from bugparty_tui.ui.choosing_look import Flags
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.screens.table import TablePage
from bugparty_tui.ui.terminal.detection import detect_here
from bugparty_tui.ui.terminal.link import Link

if sys.platform == "win32":
    from bugparty_tui.ui.terminal.console import Console as ThisTerminal
else:
    from bugparty_tui.ui.terminal.tty import Tty as ThisTerminal


class Outcome(NamedTuple):
    last_save: Path | None
    error: Exception | None
    language: Language


def local_app(
    folder: Folder,
    settings: SettingsFile,
    look: Look,
    session: Session | None = None,
    link: Link | None = None,
    *,
    flags: Flags = NO_FLAGS,
) -> BugParty:
    """An app that opens at the menu, or at a game: in the timeline, if it is not being saved."""

    def menu() -> Page:
        from bugparty_tui.ui.screens.menu import MenuPage  # Not needed to start at a table.

        return MenuPage(folder)

    def game(session: Session) -> Page:
        if session.journal:
            return TablePage(sit_at_home(session, folder))
        from bugparty_tui.ui.screens.timeline import TimelinePage

        replay = TimelinePage(Timeline(Table(session)))
        replay.tell(session.notice_words)
        return replay

    first = partial(game, session) if session else None
    return BugParty(menu, settings, look, first=first, link=link, flags=flags, is_guest=False)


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
    from bugparty_tui.core.workers import kill_workers  # Not needed to start a game.

    kill_workers()
    return Outcome(app.last_save, app.failure or app.stopped_by, app.look.language)
