"""Opening a saved game at the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bugparty_tui.hosting.shared_table import sit_at_home
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.saved_games import Remedy, open_saved
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.table import TablePage


async def resume(app: BugParty, folder: Folder, path: Path) -> None:
    async def go_on(opening: Callable[[], Session | Remedy], _typed: str = "") -> None:
        opened = await in_thread(opening)
        if isinstance(opened, Remedy):
            app.push_screen(Dialog(opened.question, opened.verb, partial(go_on, opened.apply)))
        else:
            app.show(TablePage(sit_at_home(opened, folder)))

    await go_on(partial(open_saved, path))
