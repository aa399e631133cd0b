"""What never changes on a board: the meadow, the paths, the stones and the sun."""

import math
from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, along
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import draw_rim, draw_ring, draw_shadow, draw_tile
from bugparty_tui.art.caterpillar.cells.layout import LAYOUTS_REMEMBERED, Layout
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import Colour
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

PATH, STONE = palette.SAND, palette.WOOD
_RAYS = 12
_MOST_PATHS_EACH = 5
"""With more than this from the average space, paths are faint, or they would bury the stones."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def ground_of(layout: Layout, columns: int, rows: int, look: Look) -> Canvas:
    """To be pasted, and never drawn on."""
    canvas = Canvas(columns, rows, look)
    canvas.backdrop(palette.MEADOW)
    neighbours = layout.track.neighbours
    is_tangled = sum(map(len, neighbours.values())) > _MOST_PATHS_EACH * len(neighbours)
    path = palette.GRASS if is_tangled else PATH
    for space, others in neighbours.items():
        for other in others:
            if space < other:
                draw_path(canvas, layout, space, other, path if look.pixels else palette.SLATE)
    for space in layout.rooms:
        draw_space(canvas, layout, space)
    return canvas


def draw_path(
    canvas: Canvas, layout: Layout, start: str, end: str, colour: Colour, letter: str = "."
) -> None:
    """`letter` is what it is drawn with in outlines."""
    ends = sorted((layout.stone(start).centre, layout.stone(end).centre))
    if not canvas.look.pixels:
        (x, y), (to_x, to_y) = ends
        for column, row in along((x - 0.5, (y - 1) / 2), (to_x - 0.5, (to_y - 1) / 2)):
            canvas.text(column, row, letter, colour)
        return
    width = layout.kit.path_width
    (x, y), (to_x, to_y) = ((x - (width - 1) / 2, y - (width - 1) / 2) for x, y in ends)
    for left, top in along((x, y), (to_x, to_y)):
        canvas.box(left, top, width, width, colour)


def draw_space(canvas: Canvas, layout: Layout, space: str, colour: Colour = palette.SILVER) -> None:
    """A space without its fruit, its card or its caterpillars. `colour` is a stone's outline."""
    stone = layout.stone(space)
    if space == BUTTERFLY:
        draw_sun(canvas, stone)
    elif space in FRUITS and canvas.look.pixels:
        draw_rim(canvas, layout.dish(space), PATH)
        draw_tile(canvas, layout.dish(space), palette.WHITE, -1 if layout.kit.room[1] > 1 else 0)
    elif space in FRUITS:
        canvas.box(stone.x + 1, 2 * stone.row, stone.columns - 2, stone.height, palette.PANEL)
    elif canvas.look.pixels:
        draw_tile(canvas, stone, STONE)
        draw_shadow(canvas, stone, palette.BARK)
    else:
        draw_ring(canvas, stone, colour)


def draw_sun(canvas: Canvas, box: Box) -> None:
    if not canvas.look.pixels:
        draw_ring(canvas, box, palette.YELLOW)
        return
    (x, y), across, down = box.centre, box.columns / 2, box.rows
    for ray in range(_RAYS):
        angle = math.tau * ray / _RAYS
        tip = x + (across + 0.9) * math.cos(angle), y + (down + 0.9) * math.sin(angle)
        canvas.line((x, y), tip, palette.ORANGE)
    canvas.ellipse((x, y), across - 0.5, down - 0.5, palette.ORANGE)
    canvas.ellipse((x, y), across - 1.5, down - 1.5, palette.CREAM)
