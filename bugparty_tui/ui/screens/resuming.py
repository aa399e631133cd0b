"""Opening a saved game at the table."""

from functools import partial
from pathlib import Path

from bugparty_tui.core.errors import SaveDamaged, SaveInUse
from bugparty_tui.core.words import say, sentences
from bugparty_tui.session import open_game, repair_save
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.lease import CAN_TAKE_OVER
from bugparty_tui.table.home import sit_at_home
from bugparty_tui.table.saved_games import ASK_TO_REPAIR, ASK_TO_TAKE_OVER, CLOSE_IT_THERE
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.home_table import HomeTablePage


async def resume(app: BugParty, folder: Folder, path: Path, *, take_over: bool = False) -> None:
    """Open a save at the table, offering a way on if it is open elsewhere or damaged."""

    async def take_it_over(_typed: str) -> None:
        await resume(app, folder, path, take_over=True)

    async def repair(_typed: str) -> None:
        await resume(app, folder, repair_save(path))

    try:
        session = await in_thread(partial(open_game, path, take_over=take_over))
    except SaveInUse as error:
        if take_over or not CAN_TAKE_OVER:
            raise SaveInUse(sentences(error.words, CLOSE_IT_THERE)) from None
        question = sentences(error.words, ASK_TO_TAKE_OVER)
        app.push_screen(Dialog(question, say("Take over"), take_it_over))
    except SaveDamaged as error:
        if not error.repairable:
            raise
        app.push_screen(Dialog(sentences(error.words, ASK_TO_REPAIR), say("Repair"), repair))
    else:
        app.show(HomeTablePage(sit_at_home(session, folder)))
