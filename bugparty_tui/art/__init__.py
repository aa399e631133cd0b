"""The art of the games, drawn on a `Canvas` without Textual.

Each game has one `stage`, and two packages that draw it: `pictures`, from SVG drawings, and
`cells`, from sprites of half blocks and from ASCII outlines.
"""

from importlib import import_module

from bugparty_tui.art.look import Look
from bugparty_tui.art.scene import Choreography, Medium
from bugparty_tui.core.errors import BadInput

ILLUSTRATED = ("ladybug", "caterpillar")
"""The games that have a package of art here. Any other can be played with --plain."""


def choreography_of(game: str) -> Choreography:
    if game not in ILLUSTRATED:
        raise BadInput(f"The {game} game has no pictures. Play it with --plain.")
    choreography: Choreography = import_module(f"{__name__}.{game}.stage").CHOREOGRAPHY
    return choreography


def medium_for(game: str, look: Look) -> Medium[object]:
    """A game's art for a look, loaded on first use. Give it scenes of that game only."""
    choreography_of(game)
    package = "pictures" if look.protocol else "cells"
    medium: Medium[object] = import_module(f"{__name__}.{game}.{package}").MEDIUM
    return medium
