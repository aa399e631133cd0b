"""Pictures, drawn on a `Canvas` without Textual."""

from importlib import import_module

from bugparty_tui.art.scene import Art
from bugparty_tui.core.errors import BadInput

ILLUSTRATED = ("ladybug", "caterpillar")
"""The games that have a package of art here. Any other can be played with --plain."""


def art_for(game: str) -> Art:
    if game not in ILLUSTRATED:
        raise BadInput(f"The {game} game has no pictures. Play it with --plain.")
    art: Art = import_module(f"{__name__}.{game}").ART
    return art
