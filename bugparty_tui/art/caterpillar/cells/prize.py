"""A new piece clicks into its butterfly, large, in front of the board."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import draw_piece, draw_shape
from bugparty_tui.art.caterpillar.cells.figures import WINGS, draw_plate, draw_ring, place_in
from bugparty_tui.art.caterpillar.stage import Orchard, Prize
from bugparty_tui.art.stage import eased, share_of
from bugparty_tui.games.caterpillar.model import FRUITS

_WIDTH, _HEIGHT = 0.65, 0.6
"""The most of the board that the butterfly takes up."""
_MARGIN = 10, 4
"""The columns and rows by which the plate is larger than the butterfly."""
_ARRIVING, _SPARKLING = (0.05, 0.55), (0.55, 1.0)
_COMES_FROM = dict(zip(FRUITS, ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1)), strict=True))
_SPARKS = 10


def draw_prize(canvas: Canvas, stage: Orchard, prize: Prize) -> None:
    shape = WINGS.fit(canvas, canvas.width * _WIDTH, 2 * canvas.height * _HEIGHT)
    whole = Box(0, 0, canvas.width, canvas.height)
    plate = whole.middle(shape.width + _MARGIN[0], shape.height // 2 + _MARGIN[1])
    colour = palette.NAMED[stage.crawlers[prize.seat].colour]
    if canvas.look.pixels:
        draw_plate(canvas, plate, colour, 1)
        draw_plate(canvas, plate, palette.CREAM)
    else:
        draw_ring(canvas, plate, colour)
    x, y = place_in(plate, shape)
    if to_go := 1 - eased(share_of(prize.share, _ARRIVING)):
        parts = zip(FRUITS, prize.pieces, strict=True)
        draw_shape(canvas, shape, x, y, tuple(0 if f == prize.fruit else p for f, p in parts))
        right, down = (round(way * to_go * shape.height / 2) for way in _COMES_FROM[prize.fruit])
        draw_piece(canvas, shape, x + right, y + down, prize.pieces, prize.fruit)
    else:
        draw_shape(canvas, shape, x, y, prize.pieces)
        draw_sparks(canvas, plate, share_of(prize.share, _SPARKLING))


def draw_sparks(canvas: Canvas, plate: Box, share: float) -> None:
    """They fly outwards from the edge of the plate."""
    (x, y), reach = plate.centre, 1 + share / 3
    for spark in range(_SPARKS):
        angle = math.tau * spark / _SPARKS
        column = math.floor(x + reach * plate.columns / 2 * math.cos(angle))
        line = math.floor(y + reach * plate.rows * math.sin(angle))
        colour = palette.RAINBOW[spark % len(palette.RAINBOW)]
        if canvas.look.pixels:
            canvas.box(column - 1, line, 3, 1, colour)
            canvas.box(column, line - 1, 1, 3, colour)
        else:
            canvas.text(column, line // 2, "*", colour, style=BOLD)
