"""The art of the games, drawn on a `Canvas` without Textual.

Each game has one stage and one layout, which places drawings. Every look shows those.
"""

from importlib import import_module

from bugparty_tui.draw.scene import Choreography, Medium
from bugparty_tui.engine.errors import BadInput

ILLUSTRATED = ("ladybug", "caterpillar")
"""The games that have a package of art here. Any other can be played with --plain."""


def choreography_of(game: str) -> Choreography:
    if game not in ILLUSTRATED:
        raise BadInput(f"The {game} game has no pictures. Play it with --plain.")
    choreography: Choreography = import_module(f"bugparty_tui.games.{game}.art.stage").CHOREOGRAPHY
    return choreography


def medium_for(game: str) -> Medium[object]:
    """A game's art, loaded on first use. Give it scenes of that game only."""
    choreography_of(game)
    medium: Medium[object] = import_module(f"bugparty_tui.games.{game}.art.medium").MEDIUM
    return medium
