"""Running the app in this process's own terminal."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.art.look import TRUECOLOUR, Look, detect
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile, default_settings_path
from bugparty_tui.table.table import Table
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.screens.home_table import HomeTablePage
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.terminal.driver import Link


class Outcome(NamedTuple):
    last_save: Path | None
    error: Exception | None


def local_app(
    folder: Folder,
    settings: SettingsFile,
    look: Look,
    session: Session | None = None,
    link: Link | None = None,
) -> BugParty:
    """An app that opens at the menu, or at a game: in the timeline, if it is not being saved."""

    def menu() -> Page:
        from bugparty_tui.ui.screens.menu import MenuPage  # Not needed to start at a table.

        return MenuPage(folder)

    def game(session: Session) -> Page:
        if session.journal:
            return HomeTablePage(session, folder)
        from bugparty_tui.ui.screens.timeline import TimelinePage

        return TimelinePage(Table(session))

    first = partial(game, session) if session else None
    return BugParty(menu, settings, look, first=first, link=link)


def run_here(folder: Folder, session: Session | None, *, ascii_only: bool) -> Outcome:
    if sys.platform == "win32":  # Textual's own driver handles the Windows console.
        look, link = Look(0 if os.environ.get("NO_COLOR") else TRUECOLOUR), None
    else:
        from bugparty_tui.ui.terminal.tty import Tty

        look, link = detect(_environment(), utf8_by_default=False), Tty()
    look = look._replace(unicode=look.unicode and not ascii_only)
    app = local_app(folder, SettingsFile(default_settings_path()), look, session, link)
    if link:
        app.on_stop = partial(link.exit_soon, 1)
    app.run()
    return Outcome(app.last_save, app.failure or app.stopped_by)


def _environment() -> dict[str, str]:
    """The environment as it was given: in the C locale, Python adds an LC_CTYPE of its own."""
    env = dict(os.environ)
    if sys.flags.utf8_mode and env.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del env["LC_CTYPE"]
    return env
