"""The names given to players who have none. They are saved in English, and shown translated."""

import re

from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words, say, say_as

# Translators: a stand-in for a name, as in "Player 2".
PLAYER = say_as("name", "Player")
COMPUTER, ROBOT = say_as("name", "Computer"), say_as("name", "Robot")
BY_PORTRAIT = {
    "fox": say_as("name", "Fox"),
    "bear": say_as("name", "Bear"),
    "frog": say_as("name", "Frog"),
    "rabbit": say_as("name", "Rabbit"),
    "cat": say_as("name", "Cat"),
    "owl": say_as("name", "Owl"),
    "pig": say_as("name", "Pig"),
    "panda": say_as("name", "Panda"),
}
"""For a guest who only tapped a face."""

_NUMBERED = re.compile(r"(.*) ([0-9]+)")


def called(player: Player) -> str | Words:
    """What to call a player. A name that somebody chose comes back as it is."""
    numbered = _NUMBERED.fullmatch(player.name)
    stem = numbered[1] if numbered else player.name
    possible = (COMPUTER, ROBOT) if player.computer else (PLAYER, _animal_of(player))
    for made_up in filter(None, possible):
        if stem == made_up.message and numbered:
            # Translators: as in "Robot 2".
            return say("{name} {number}", name=made_up, number=numbered[2])
        if stem == made_up.message:
            return made_up
    return player.name


def _animal_of(player: Player) -> Words | None:
    return BY_PORTRAIT.get(player.portrait or "")
