"""Figures that fill a canvas: the house, Start, and the name "Bug Party", never translated."""

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, drawing
from bugparty_tui.draw.palette import PANEL, Colour
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling

HOUSE_COLUMNS, HOUSE_ROWS = 8, 3
"""The least room in which a house is plainly one."""

WORDMARK_COLUMNS, WORDMARK_ROWS = 44, 3


def draw_figure(canvas: Canvas, figure: Drawing, ground: Colour = PANEL) -> None:
    """As large as the canvas allows."""
    everywhere = 0, 0, canvas.width, canvas.height
    canvas.picture(ground, [filling(figure, everywhere, canvas.look, 0, share=1)])


def draw_house(canvas: Canvas) -> None:
    draw_figure(canvas, drawing(DRAWINGS, "house"))


def draw_start(canvas: Canvas) -> None:
    draw_figure(canvas, drawing(DRAWINGS, "start"))


def draw_wordmark(canvas: Canvas) -> None:
    """It is at its best in a multiple of its columns and rows."""
    words, room = drawing(DRAWINGS, "wordmark"), (0, 0, canvas.width, canvas.height)
    canvas.picture(PANEL, [filling(words, room, canvas.look, 0, share=1)])
