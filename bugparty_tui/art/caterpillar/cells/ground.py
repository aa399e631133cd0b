"""What never changes on a board: the meadow, the paths, the stones and the sun."""

import math
from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Point, along
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import draw_plate, draw_ring
from bugparty_tui.art.caterpillar.cells.layout import LAYOUTS_REMEMBERED, Layout
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import Colour
from bugparty_tui.games.caterpillar.model import BUTTERFLY
from bugparty_tui.games.caterpillar.track import LANDMARKS

PATH = palette.WOOD
_RAYS = 12
_STEEP, _FLAT = 2.0, 0.6
"""The slopes between which a path in outline is drawn slanting."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def ground_of(layout: Layout, columns: int, rows: int, look: Look) -> Canvas:
    """To be pasted, and never drawn on."""
    canvas = Canvas(columns, rows, look)
    canvas.backdrop(palette.MEADOW)
    for space, others in layout.track.neighbours.items():
        for other in others:
            if space < other:
                draw_path(canvas, layout, space, other, PATH if look.pixels else palette.SLATE)
    starts = {space: colour for colour, space in layout.track.board.starts.items()}
    for space in layout.rooms:
        if space == BUTTERFLY:
            draw_sun(canvas, layout.stone(space))
        elif look.pixels and layout.kit.has_rims:
            rim = palette.NAMED[starts[space]] if space in starts else PATH
            draw_plate(canvas, layout.stone(space), PATH or rim, 0 if space in LANDMARKS else 1)
    for space in layout.rooms.keys() - {BUTTERFLY}:
        draw_stone(canvas, layout, space, palette.WHITE)
    return canvas


def draw_path(
    canvas: Canvas, layout: Layout, start: str, end: str, colour: Colour, letter: str = ""
) -> None:
    """`letter` is for outlines, where otherwise a line's own slope picks one."""
    ends = sorted((layout.stone(start).centre, layout.stone(end).centre))
    if not canvas.look.pixels:
        (x, y), (to_x, to_y) = ends
        for column, row in along((x - 0.5, (y - 1) / 2), (to_x - 0.5, (to_y - 1) / 2)):
            canvas.text(column, row, letter or _slant(*ends), colour)
        return
    width = layout.kit.path_width
    (x, y), (to_x, to_y) = ((x - (width - 1) / 2, y - (width - 1) / 2) for x, y in ends)
    for left, top in along((x, y), (to_x, to_y)):
        canvas.box(left, top, width, width, colour)


def _slant(left: Point, right: Point) -> str:
    across, down = right[0] - left[0], right[1] - left[1]
    if abs(down) > _STEEP * across:
        return ":"
    return "-" if down == 0 else "."


def draw_stone(canvas: Canvas, layout: Layout, space: str, colour: Colour) -> None:
    """The top of any space but the sun, without what stands on it."""
    stone = layout.stone(space)
    if canvas.look.pixels:
        has_rim = space in LANDMARKS and layout.kit.has_rims
        draw_plate(canvas, stone, colour, -1 if has_rim else 0)
    elif space in LANDMARKS:
        canvas.box(stone.x, 2 * stone.row, stone.columns, stone.height, palette.PANEL)
    else:
        draw_ring(canvas, stone, palette.SILVER if colour == palette.WHITE else colour)


def draw_sun(canvas: Canvas, box: Box) -> None:
    if not canvas.look.pixels:
        draw_ring(canvas, box, palette.YELLOW)
        return
    (x, y), across, down = box.centre, box.columns / 2, box.rows
    for ray in range(_RAYS):
        angle = math.tau * ray / _RAYS
        tip = x + (across + 0.9) * math.cos(angle), y + (down + 0.9) * math.sin(angle)
        canvas.line((x, y - 0.01), tip, palette.ORANGE)
    canvas.ellipse((x, y), across - 0.5, down - 0.5, palette.ORANGE)
    canvas.ellipse((x, y), across - 1.5, down - 1.5, palette.SUN)
