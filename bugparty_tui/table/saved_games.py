"""Saved games for the menus of the front ends: in a few words, and opening one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.core.errors import SaveDamaged, SaveInUse
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Series, Words, all_of, say, sentences
from bugparty_tui.session import Session, open_game, repair_save
from bugparty_tui.session.listing import Entry, entry_for
from bugparty_tui.storage.lease import CAN_TAKE_OVER
from bugparty_tui.table.child_lock import ChildLock, is_needed_for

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


def lock_on(path: Path, *, is_wanted: bool) -> ChildLock:
    """What guards the deleting of a save, once."""
    return ChildLock(lambda: is_needed_for(entry_for(path).players, is_wanted=is_wanted))


def players_of(entry: Entry) -> Series:
    return all_of(called(player) for player in entry.players)


def continue_label(entry: Entry) -> Words:
    return say(
        "Continue {save}: {names}, {progress}",
        save=entry.name,
        names=players_of(entry),
        progress=entry.progress,
    )
