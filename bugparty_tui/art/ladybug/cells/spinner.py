"""The spinner: a white face, a tiny ant in each gap between petals, and a pointer."""

import math
from functools import cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point, along, between
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import Colour
from bugparty_tui.art.sprite import Sprite

Radii = tuple[float, float]

# Clockwise from petal 1, as shares of the spinner's radii. Each gap follows its petal.
_PETALS = ((0, -1), (0.7, -0.7), (1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7))
_GAPS = (
    *((0.42, -0.9), (0.92, -0.45), (0.92, 0.45), (0.42, 0.9)),
    *((-0.42, 0.9), (-0.92, 0.45), (-0.92, -0.45), (-0.42, -0.9)),
)
_TINY_ANT, _SMALLEST_ANT = ">●<", "*"
_AT_REST = 0.05
"""How near to a petal or a gap, in petals, the pointer must be to have found it."""
_PIVOT = {Size.SMALL: 1, Size.MEDIUM: 2, Size.LARGE: 2, Size.HUGE: 4}
_NEEDLE_DISCS, _NEEDLE_POINT = 16, 0.5
"""A needle is a row of so many discs, which shrink from the pivot's radius to this one."""

# The pointer in outlines, towards each petal and towards each gap.
_SHAFTS, _TIPS = "|/-\\|/-\\", "▲►►►▼◄◄◄"
_GAP_SHAFTS = "/--\\/--\\"
_TIP_REACH = 0.85


def draw_face(canvas: Canvas, centre: Point, radii: Radii) -> None:
    if canvas.look.pixels:
        canvas.ellipse(centre, *radii, palette.WHITE)


def draw_dial(canvas: Canvas, centre: Point, radii: Radii, size: Size, pointer: float) -> None:
    """An arrow to a petal, in its colour once it has stopped, or a hand that touches an ant."""
    ant = _SMALLEST_ANT if size is Size.SMALL else _TINY_ANT
    gaps = [_on_face(centre, radii, gap) for gap in _GAPS]
    for gap in gaps:
        _letter(canvas, gap, ant, palette.BLACK)
    if abs(pointer % 1 - 0.5) < _AT_REST:
        number = math.floor(pointer - 1) % len(_GAPS)
        _hand(canvas, centre, gaps[number], size, _GAP_SHAFTS[number])
        _letter(canvas, gaps[number], ant, palette.WHITE, on=palette.RED)
        return
    number = round(pointer - 1) % len(_PETALS)
    has_stopped = abs(pointer - round(pointer)) < _AT_REST
    if canvas.look.pixels:
        arrow = _arrow(size, number)
        x, y = round(centre[0] - arrow.width / 2), round(centre[1] - arrow.height / 2)
        arrow.draw(canvas, x, y, {"k": palette.DEEPS[number] if has_stopped else palette.BLACK})
    else:
        colour = palette.RAINBOW[number] if has_stopped else palette.WHITE
        tip = _on_face(centre, (radii[0] * _TIP_REACH, radii[1] * _TIP_REACH), _PETALS[number])
        _lettered_shaft(canvas, centre, tip, _SHAFTS[number], colour)
        _letter(canvas, tip, _TIPS[number], colour)


def _on_face(centre: Point, radii: Radii, shares: Point) -> Point:
    return centre[0] + radii[0] * shares[0], centre[1] + radii[1] * shares[1]


def _hand(canvas: Canvas, centre: Point, tip: Point, size: Size, shaft: str) -> None:
    """A needle, since no arrowhead can be drawn at such an angle in so few pixels."""
    if not canvas.look.pixels:
        _lettered_shaft(canvas, centre, tip, shaft, palette.WHITE)
        return
    radius = _PIVOT[size]
    for step in range(_NEEDLE_DISCS):
        share = step / _NEEDLE_DISCS
        thickness = radius + (_NEEDLE_POINT - radius) * share
        canvas.ellipse(between(centre, tip, share), thickness, thickness, palette.BLACK)


def _lettered_shaft(canvas: Canvas, centre: Point, tip: Point, shaft: str, colour: Colour) -> None:
    """A level shaft has a letter in each column, and any other has one in each row."""
    pixels = along(centre, tip)
    for pixel in pixels if shaft == "-" else {y // 2: (x, y) for x, y in pixels}.values():
        _letter(canvas, pixel, shaft, colour)
    _letter(canvas, centre, "●", colour)


def _letter(canvas: Canvas, point: Point, text: str, colour: Colour, on: Colour = "") -> None:
    """Write, centred on the cell that holds a point."""
    canvas.text(
        math.floor(point[0]) - len(text) // 2, math.floor(point[1] / 2), text, colour, on, BOLD
    )


@cache
def _arrow(size: Size, number: int) -> Sprite:
    """Two drawings give all eight directions, by quarter turns."""
    quarters, slants = divmod(number, 2)
    drawn = sized(figures.POINTER_SLANTING if slants else figures.POINTER_UP, size, Look())
    rows = drawn.rows
    for _ in range(quarters):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return Sprite(rows, drawn.inks)
