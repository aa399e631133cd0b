"""A player's butterfly."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import FRUIT_COLOURS, WINGS, draw_figure
from bugparty_tui.games.caterpillar.model import Pieces


def draw_butterfly(canvas: Canvas, box: Box, pieces: Pieces) -> None:
    parts = zip("12345", FRUIT_COLOURS.values(), pieces, strict=True)
    draw_figure(canvas, WINGS, box, {n: ink if has else palette.SHADE for n, ink, has in parts})
