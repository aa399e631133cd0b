"""The spinner: a wheel with a wedge for each petal, a mark in each gap, and a pointer."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Point

_PETALS = len(palette.RAINBOW)


def draw_spinner(canvas: Canvas, centre: Point, radii: tuple[float, float], pointer: float) -> None:
    across, down = radii
    angle = (pointer - 0.5) / _PETALS * math.tau
    if canvas.look.pixels:
        canvas.ellipse(centre, across, down, palette.WHITE)
    tip = centre[0] + across * math.sin(angle), centre[1] - down * math.cos(angle)
    canvas.line(centre, tip, palette.BLACK, "#")
