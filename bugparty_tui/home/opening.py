"""Opening a saved game, and the ways on if it is damaged or open elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.engine.errors import SaveDamaged, SaveInUse
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.session import Session, open_game, repair_save
from bugparty_tui.storage.lease import CAN_TAKE_OVER

ASK_TO_TAKE_OVER = say("Take it over? It will stop there, and go on here with every move.")
CLOSE_IT_THERE = say("Close it there, and then try again.")
ASK_TO_REPAIR = say("Play on from a copy of the part before that? The original is kept.")


class Remedy(NamedTuple):
    """A way to open a save all the same, if the player agrees."""

    question: Words
    verb: Words
    apply: Callable[[], "Session | Remedy"]


def open_saved(path: Path, *, take_over: bool = False) -> Session | Remedy:
    """Raises `SaveError` if there is no way on."""
    try:
        return open_game(path, take_over=take_over)
    except SaveInUse as error:
        if take_over or not CAN_TAKE_OVER:
            raise SaveInUse(sentences(error.words, CLOSE_IT_THERE)) from None
        question = sentences(error.words, ASK_TO_TAKE_OVER)
        return Remedy(question, say("Take over"), partial(open_saved, path, take_over=True))
    except SaveDamaged as error:
        if not error.repairable:
            raise
        question = sentences(error.words, ASK_TO_REPAIR)
        return Remedy(question, say("Repair"), lambda: open_saved(repair_save(path)))
