"""The drawings that a board may need later."""

from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug.pictures.board import pieces_of
from bugparty_tui.art.ladybug.pictures.layout import layout_for
from bugparty_tui.art.ladybug.stage import Meadow


def wardrobe(canvas: Canvas, stage: Meadow) -> Iterator[Placed]:
    yield from pieces_of(layout_for(canvas.picture_size), stage, canvas.look.colour_blind)
