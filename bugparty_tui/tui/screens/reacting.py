"""Picking a reaction to show to the whole table."""

from collections.abc import Callable

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.draw.shared.reaction import picture_of
from bugparty_tui.engine.words import say
from bugparty_tui.table.reactions import REACTION_NAMES, Reaction
from bugparty_tui.tui.screens.face_page import FacePage


def reaction_page(send: Callable[[Reaction], object]) -> FacePage:
    kinds = list(REACTION_NAMES)
    return FacePage(
        say("Show everybody"),
        [Face(picture_of(kind), REACTION_NAMES[kind]) for kind in kinds],
        lambda index: send(kinds[index]),
        say("Click a picture, or use the arrows and Enter."),
    )
