"""Where each place of the stage is, in a picture of any size.

The vine runs along the bottom, and the flower and the dandelions take the rest. Lengths are in
the units of the drawings, in which a ladybug is about 100 across.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.pen import Pen, Size, pen_at, scale_to_fit
from bugparty_tui.art.stage import Place, Point
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

PETAL_RADIUS = 60
LAYOUTS_REMEMBERED = 8
_HOVER = 6
_ASKING_DISTANCE = 118

_VINE_SIZE = 560, 62
_VINE_SHARE = 0.148
"""The most that it may take of the picture's height."""
_VINE_LONGEST = 800
_STUMP_INSET, _TABLE_INSET, _ANTHILL_DISTANCE = 34, 39, 40
_STUMP_HEIGHT, _LEAF_HEIGHT, _TABLE_HEIGHT = 24, 17, 2


class Plan(NamedTuple):
    """One way to arrange the flower and the dandelions, measured from the spinner."""

    frame: Point
    first_petal: Point
    second_petal: Point
    """The other six are mirror images of these two."""
    spinner_radius: float
    dandelions: tuple[Point, ...]
    guest_size: float
    """The size of a ladybug on a dandelion, if one on a petal is 1."""


def _grid(xs: tuple[float, ...], ys: tuple[float, ...]) -> tuple[Point, ...]:
    return tuple((x, y) for y in ys for x in xs)


_USUAL = Plan(
    frame=(606, 394),
    first_petal=(64, -131),
    second_petal=(169, -63),
    spinner_radius=73,
    dandelions=_grid((-266, 266), (-144, -48, 48, 144)),
    guest_size=0.63,
)
_TALL = _USUAL._replace(
    frame=(496, 640), dandelions=_grid((-174, -58, 58, 174), (-256, 256)), guest_size=0.8
)
_LOW = Plan(
    frame=(676, 322),
    first_petal=(84, -95),
    second_petal=(203, -63),
    spinner_radius=60,
    dandelions=_grid((-307, 307), (-117, -40, 37, 114)),
    guest_size=0.51,
)
_WIDE = _LOW._replace(
    frame=(1010, 322), dandelions=_grid((-448, -338, 338, 448), (-70, 76)), guest_size=0.9
)
_PLANS = (_WIDE, _USUAL, _TALL, _LOW)
"""The one that makes the flower largest is taken or, if two are level, the earlier."""


class Layout(NamedTuple):
    size: Size
    plan: Plan
    flower: Pen
    """At the spinner."""
    petals: tuple[Point, ...]
    """In the flower's units."""
    vine_scale: float
    horizon: int
    points: dict[Place, Point]
    """In pixels: the middle of a ladybug, or the feet of an ant."""

    def locate(self, place: Place) -> Point:
        return self.points[place]

    def on_vine(self, place: Place) -> Pen:
        return pen_at(self.points[place], self.vine_scale)


TABLE = Place("table")


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_for(size: Size) -> Layout:
    width, height = size
    vine_scale = scale_to_fit(_VINE_SIZE, (width, height * _VINE_SHARE))
    horizon = round(height - _VINE_SIZE[1] * vine_scale)
    plan = max(_PLANS, key=lambda plan: scale_to_fit(plan.frame, (width, horizon)))
    flower = pen_at((width / 2, horizon / 2), scale_to_fit(plan.frame, (width, horizon)))
    petals = _petals(plan)
    points = {stage.SPINNER: flower.point(0, 0), **_vine(size, vine_scale)}
    for bug, (x, y), seat in zip(BUGS, petals, plan.dandelions, strict=True):
        nearer = 1 - _ASKING_DISTANCE / math.hypot(x, y)
        points[stage.petal(bug)] = flower.point(x, y)
        points[stage.above(bug)] = flower.point(x, y - _HOVER)
        points[stage.beside(bug)] = flower.point(x * nearer, y * nearer)
        points[stage.dandelion(bug)] = flower.point(*seat)
    return Layout(size, plan, flower, petals, vine_scale, horizon, points)


def _petals(plan: Plan) -> tuple[Point, ...]:
    """Clockwise from the top."""
    top_right = [plan.first_petal, plan.second_petal]
    right = top_right + [(x, -y) for x, y in reversed(top_right)]
    return (*right, *((-x, -y) for x, y in right))


def _vine(size: Size, scale: float) -> dict[Place, Point]:
    width, height = size
    margin = max(0, width - _VINE_LONGEST * scale) / 2
    start, end = margin + _STUMP_INSET * scale, width - margin - _TABLE_INSET * scale
    points = {
        stage.ANTHILL: (-_ANTHILL_DISTANCE * scale, height - _LEAF_HEIGHT * scale),
        stage.STUMP: (start, height - _STUMP_HEIGHT * scale),
        TABLE: (end, height - _TABLE_HEIGHT * scale),
    }
    step = (end - start) / (LEAVES + 1)
    for number in range(1, LEAVES + 1):
        points[stage.leaf(number)] = start + number * step, height - _LEAF_HEIGHT * scale
    return points
