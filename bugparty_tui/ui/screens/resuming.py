"""Opening a saved game at the table."""

from pathlib import Path
from typing import TYPE_CHECKING

from bugparty_tui.core.errors import SaveDamaged, SaveInUse
from bugparty_tui.session import open_game, repair_save
from bugparty_tui.storage.folder import Folder
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.home_table import HomeTablePage

if TYPE_CHECKING:
    from bugparty_tui.ui.app import BugParty


async def resume(party: "BugParty", folder: Folder, path: Path, *, take_over: bool = False) -> None:
    """Open a save at the table, offering a way on if it is open elsewhere or damaged."""
    try:
        session = open_game(path, take_over=take_over)
    except SaveInUse as error:
        if take_over:
            raise
        question = f"{error} Take it over? It will stop there, and go on here with every move."
        await party.push_screen(
            Dialog(question, "Take over", lambda _: resume(party, folder, path, take_over=True))
        )
    except SaveDamaged as error:
        if not error.repairable:
            raise
        question = f"{error} Play on from a copy of the part before that? The original is kept."
        await party.push_screen(
            Dialog(question, "Repair", lambda _: resume(party, folder, repair_save(path)))
        )
    else:
        await party.show(HomeTablePage(session, folder))
