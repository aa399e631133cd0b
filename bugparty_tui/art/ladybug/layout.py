"""Where each place of the stage is, in a picture of any size.

The vine runs along the bottom, and the flower and the dandelions take the rest. In characters
the ladybugs sit in a ring of three rows, and stay there when they are dressed. Lengths are in
the units of the drawings, in which a ladybug is about 100 across.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import between
from bugparty_tui.art.ladybug import profile, stage
from bugparty_tui.art.ladybug.figures import SHELL_DROP
from bugparty_tui.art.ladybug.pen import Pen, Size, pen_at, rounded, scale_to_fit
from bugparty_tui.art.stage import Place, Point
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

LAYOUTS_REMEMBERED = 8
TABLE = Place("table")

_ASKING_DISTANCE = 108

# In half cells, at a zoom of 1.
_RING_ROOM, _RING_STEP, _SMALL_RING_STEP = (56, 36), (19, 12), (14, 8)
_RING_HEIGHT, _SMALL_RING_HEIGHT = 34, 24
_TRACK_HEIGHT, _LEAST_TRACK_HEIGHT = 6, 2
_WHEEL_WIDTH, _WHEEL_MARGIN = 12, 0.3
_MOST_SPREAD = 1.2
_RING = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
_ASKING_STEP = 0.85

_VINE_WIDTH, _VINE_LONGEST = 560, 800
_STUMP_INSET, _TABLE_INSET, _ANTHILL_DISTANCE = 36, 43, 40
_LEAF_HEIGHT, _STUMP_RISE, _TABLE_GAP = 17, 8, 6


class Plan(NamedTuple):
    """One way to arrange the flower and the dandelions, measured from the flower's middle."""

    frame: Point
    petals: tuple[Point, Point]
    """The first two. The other six are their mirror images."""
    spinner_radius: float
    dandelions: tuple[Point, Point]
    guest_size: float
    """The size of a ladybug on a dandelion, if one on a petal is 1."""
    petal_radius: float
    vine_height: float
    vine_share: float
    """The most that the vine may take of the picture's height."""


_USUAL = Plan(
    frame=(606, 394),
    petals=((64, -131), (169, -63)),
    spinner_radius=73,
    dandelions=((264, -144), (264, -48)),
    guest_size=0.63,
    petal_radius=62,
    vine_height=62,
    vine_share=0.148,
)
_TALL = _USUAL._replace(frame=(496, 640), dandelions=((58, -256), (174, -256)), guest_size=0.8)
_LOW = _USUAL._replace(
    frame=(676, 322),
    petals=((84, -95), (203, -63)),
    spinner_radius=60,
    dandelions=((307, -117), (307, -39)),
    guest_size=0.51,
)
_WIDE = _LOW._replace(frame=(1010, 322), dandelions=((338, -73), (448, -73)), guest_size=0.9)
_PLANS = (_WIDE, _USUAL, _TALL, _LOW)


class Layout(NamedTuple):
    size: Size
    plan: Plan
    flower: Pen
    """At the spinner."""
    guest_scale: float
    vine_scale: float
    """In characters, the zoom of the track that takes the vine's place."""
    horizon: int
    points: dict[Place, Point]
    """In pixels: the middle of a ladybug, or the feet of an ant."""

    def locate(self, place: Place) -> Point:
        return self.points[place]

    @property
    def ladybug_size(self) -> Point:
        """Of the area that a click on it may hit."""
        if self.flower.grain > 1:
            return profile.size_of(self.flower)
        return (2 * self.plan.petal_radius * self.flower.scale,) * 2

    def middle_of(self, place: Place) -> Point:
        """Of that area, or of the spinner."""
        if self.flower.grain > 1 and place != stage.SPINNER:
            return profile.middle_of(self.ladybug_at(self.locate(place)))
        return self.locate(place)

    def on_vine(self, point: Point) -> Pen:
        return pen_at(point, self.vine_scale, self.flower.grain)

    def ladybug_at(self, middle: Point, is_guest: bool = False) -> Pen:
        """The pen that `figures.ladybug` needs."""
        scale, grain = self.guest_scale if is_guest else self.flower.scale, self.flower.grain
        if grain > 1:
            return profile.settled(pen_at(middle, scale, grain))
        return Pen(int(middle[0]), int(middle[1] + SHELL_DROP * scale), scale)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_for(size: Size, grain: int) -> Layout:
    """In pictures, the first plan that makes the flower largest."""
    if grain > 1:
        return _ring(size, grain)
    return max((_laid_out(plan, size) for plan in _PLANS), key=lambda one: one.flower.scale)


def _laid_out(plan: Plan, size: Size) -> Layout:
    width, height = size
    vine_scale = scale_to_fit((_VINE_WIDTH, plan.vine_height), (width, height * plan.vine_share))
    horizon = max(1, height - rounded(plan.vine_height * vine_scale, 2))
    scale = scale_to_fit(plan.frame, (width, horizon))
    flower = pen_at((width / 2, horizon / 2), scale)
    middle = flower.point(0, 0)
    points = {stage.SPINNER: middle, **_vine(size, vine_scale)}
    for bug, petal, seat in zip(
        BUGS, _mirrored(plan.petals), _mirrored(plan.dandelions), strict=True
    ):
        home = points[stage.petal(bug)] = flower.point(*petal)
        nearer = _ASKING_DISTANCE * scale / math.dist(home, middle)
        points[stage.beside(bug)] = between(home, middle, nearer)
        points[stage.dandelion(bug)] = flower.point(*seat)
    return Layout(size, plan, flower, scale * plan.guest_size, vine_scale, horizon, points)


def _ring(size: Size, grain: int) -> Layout:
    """In half cells. Each ladybug is at a point of the compass from the spinner."""
    width, height = size[0] // grain, size[1] // grain
    zoom = profile.zoom_for(scale_to_fit(_RING_ROOM, (width, height)))
    if zoom > 1:  # Only the usual size is worth a track of fewer rows.
        zoom = max(1, min(zoom, profile.zoom_for(height / (_RING_HEIGHT + _TRACK_HEIGHT))))
    unit, is_small = max(1, zoom), zoom == profile.SMALL
    spare = height - (_SMALL_RING_HEIGHT if is_small else _RING_HEIGHT * zoom)
    track = max(_LEAST_TRACK_HEIGHT, min(_TRACK_HEIGHT * unit, spare // 2 * 2))
    horizon = max(1, height - math.ceil(track / 2) * 2)
    step, figure = (
        (_SMALL_RING_STEP, profile.SMALL_SIZE) if is_small else (_RING_STEP, profile.SIZE)
    )
    across, down = (
        int(min(_MOST_SPREAD * usual * unit, (room - length * unit) / 2))
        for usual, room, length in zip(step, (width, horizon), figure, strict=True)
    )
    down -= down % 2
    # A figure reaches further below its pen than above it, and a small one further to the left.
    x, y = width // 2, int(horizon / 2 + (1 / 2 if is_small else -unit) + 1 / 2) // 2 * 2
    scale = zoom * grain / profile.UNITS
    wheel = max(1, min(down - 1, _WHEEL_WIDTH * unit))
    plan = _USUAL._replace(spinner_radius=(wheel - _WHEEL_MARGIN) * grain / 2 / scale, guest_size=1)
    flower = Pen(x * grain, (y + (-1 if is_small else int(unit))) * grain, scale, grain)
    points = {stage.SPINNER: flower.point(0, 0)}
    for bug, (right, below) in zip(BUGS, _RING, strict=True):
        home = (x + is_small + right * across) * grain, (y + below * down) * grain
        points[stage.petal(bug)] = points[stage.dandelion(bug)] = home
        points[stage.beside(bug)] = between(home, (x * grain, y * grain), _ASKING_STEP)
    return Layout(size, plan, flower, scale, unit, horizon * grain, points)


def _mirrored(top_right: tuple[Point, Point]) -> tuple[Point, ...]:
    """Clockwise from the top."""
    right = [*top_right, *((x, -y) for x, y in reversed(top_right))]
    return (*right, *((-x, -y) for x, y in right))


def _vine(size: Size, scale: float) -> dict[Place, Point]:
    width, height = size
    length = min(width, _VINE_LONGEST * scale) - (_STUMP_INSET + _TABLE_INSET) * scale
    step = length // (LEAVES + 1)
    start = (width - step * (LEAVES + 1) + (_STUMP_INSET - _TABLE_INSET) * scale) / 2
    y = height - _LEAF_HEIGHT * scale
    return {
        stage.ANTHILL: (-_ANTHILL_DISTANCE * scale, y),
        stage.STUMP: (start, y - _STUMP_RISE * scale),
        **{stage.leaf(number): (start + number * step, y) for number in range(1, LEAVES + 1)},
        TABLE: (start + (LEAVES + 1) * step + _TABLE_GAP * scale, height),
    }
