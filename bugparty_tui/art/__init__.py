"""Pictures, drawn on a `Canvas` without Textual."""

from importlib import import_module

from bugparty_tui.art.scene import Art
from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.game import Position

ILLUSTRATED = ("ladybug", "caterpillar")
"""The games that have a package of art here. Any other can be played with --plain."""


def art_for(game: str) -> Art[Position]:
    """A game's art, loaded on first use. Give it scenes of that game only."""
    if game not in ILLUSTRATED:
        raise BadInput(f"The {game} game has no pictures. Play it with --plain.")
    art: Art[Position] = import_module(f"{__name__}.{game}").ART
    return art
