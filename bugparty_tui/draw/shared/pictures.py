"""The pieces that all games share. Sizes and places are in pixels.

Each piece takes only the layer that it is given, and stays inside the size that it is given.
"""

import math
from functools import lru_cache
from itertools import cycle
from pathlib import Path

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed, drawing, inlaid, placed
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import BLACK, RAINBOW, WHITE
from bugparty_tui.draw.shared.numerals import NUMBERS_REMEMBERED, number_drawing
from bugparty_tui.draw.stage import Glow, Mood, Shine

DRAWINGS = Path(__file__).parent / "drawings"

_PORTRAIT_MOODS = ("calm", "pleased", "proud")
# The room for a number, in a badge that is 100 across.
_NUMBER_WIDTH, _NUMBER_HEIGHT, _NUMBER_CENTRE = 58, 46, (50, 43)
_CONFETTI_BITS = 24
_CONFETTI_SHAPES = ("star", "strip", "curl", "dot")
_CONFETTI_SIZE = 1 / 18
"""Of the picture's shorter side."""
_FILLED = 0.92
_GRAINS_KEPT = 8
"""A coarse figure does not shrink below this for the sake of a margin."""

# Stepping by these spreads points evenly, though they look random.
_STEP_X, _STEP_Y = 0.618, 0.4142
_SWAYS, _SWAY_WIDTH = 2, 0.02


def filling(
    figure: Drawing,
    cells: tuple[int, int, int, int],
    look: Look,
    layer: int,
    share: float = _FILLED,
) -> Placed:
    """It takes a share of some cells (x, row, columns, rows), and whole rows if it is coarse."""
    (across, down), (x, row, columns, rows), grain = look.cell, cells, look.grain
    most = int(min(columns * across, rows * down * figure.aspect) / grain)
    grains = max(1, min(most, _GRAINS_KEPT), most - 2 * int((1 - share) * most / 2))
    width, height = grains * grain, max(1, round(grains * grain / figure.aspect))
    left = x * across + (columns * across - width) // (2 * grain) * grain
    top = row * down + max(0, rows * down - height + 2 * grain) // (4 * grain) * 2 * grain
    return Placed(figure, left, top, width, height, layer)


def glow(
    glow: Glow, centre: Point, width: float, layer: int, height: float | None = None
) -> list[Placed]:
    """The light behind a thing that can be picked: a ring, a sunburst, or a ring with stars."""
    light = drawing(DRAWINGS, "glow").showing(glow.shine.value)
    return [placed(light, centre, width, layer, height)]


def badge(glow: Glow, centre: Point, size: float, layer: int) -> list[Placed]:
    """Its key on the keyboard, if it has one. It is marked under the cursor, and in a hint.

    In characters it takes three cells of one row, whatever its size. Outlines cannot glow, so
    there alone a glow without a key has a bright mark.
    """
    if glow.number is None:
        key = drawing(DRAWINGS, "badge")._replace(name="mark", shapes="", flat="")
        return [placed(key.labelled("►*◄" if glow.has_cursor else " * "), centre, 1, layer)]
    figure = _badge(glow.number, glow.has_cursor, glow.shine is Shine.HINTED)
    return [placed(figure, centre, size, layer)]


@lru_cache(maxsize=NUMBERS_REMEMBERED)
def _badge(number: int, has_cursor: bool, is_hinted: bool) -> Drawing:
    ground, ink = (BLACK, WHITE) if has_cursor else (WHITE, BLACK)
    key = drawing(DRAWINGS, "badge").showing(
        "hinted" if is_hinted else "plain", ground=ground, ink=ink
    )
    digits = number_drawing(number).showing(ink=ink)
    width = min(_NUMBER_HEIGHT * digits.aspect, _NUMBER_WIDTH)
    # In characters the number is a part of the key's own text.
    key = inlaid(key, digits._replace(flat="", outline=""), _NUMBER_CENTRE, width)
    marks = "**" if is_hinted else "►◄" if has_cursor else "  "
    return key.labelled(f"{marks[0]}{number}{marks[1]}")._replace(name=f"badge-{number}")


def portrait(name: str, mood: Mood = "calm") -> Drawing:
    """A square drawing of a face. People are never shy or queasy, so those look calm."""
    return drawing(DRAWINGS, name).showing(mood if mood in _PORTRAIT_MOODS else "calm")


def confetti(size: tuple[int, int], share: float, layer: int) -> list[Placed]:
    """It falls over a picture of this size, and lies scattered when `share` is 1."""
    paper, width = drawing(DRAWINGS, "confetti"), min(size) * _CONFETTI_SIZE
    bits = zip(_falling(_CONFETTI_BITS, *size, share), cycle(_CONFETTI_SHAPES), cycle(RAINBOW))
    return [
        placed(paper.showing(shape, paper=colour), point, width, layer)
        for point, shape, colour in bits
        if point[1] > 0
    ]


def _falling(count: int, width: float, height: float, share: float) -> list[Point]:
    """Each bit starts above the top, where its y is below 0, and lies still when `share` is 1."""
    to_fall = (1 - share) ** 2
    points = []
    for number in range(1, count + 1):
        x, y = number * _STEP_X % 1, number * _STEP_Y % 1
        sway = _SWAY_WIDTH * (1 - share) * math.sin(number + share * _SWAYS * math.tau)
        points.append(((x + sway) * width, (y - to_fall) * height))
    return points
