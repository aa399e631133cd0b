"""A saved game in a few words, for the menus of the front ends."""

from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Series, Words, all_of, say
from bugparty_tui.session.listing import Entry

ASK_TO_TAKE_OVER = say("Take it over? It will stop there, and go on here with every move.")
CLOSE_IT_THERE = say("Close it there, and then try again.")
ASK_TO_REPAIR = say("Play on from a copy of the part before that? The original is kept.")


def players_of(entry: Entry) -> Series:
    return all_of(called(player) for player in entry.players)


def continue_label(entry: Entry) -> Words:
    return say(
        "Continue {save}: {names}, {progress}",
        save=entry.name,
        names=players_of(entry),
        progress=entry.progress,
    )
