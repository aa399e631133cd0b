"""Where each place of the stage is, in a picture of any size.

The race runs along the bottom, and the flower takes the rest. Lengths are in the units of the
drawings, in which a ladybug is 160 long and 100 high.
"""

from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.draw.canvas import Point, between
from bugparty_tui.draw.stage import Place
from bugparty_tui.games.ladybug.art import figures, spinner, stage
from bugparty_tui.games.ladybug.art.anchor import (
    SMALL,
    UNIT,
    Anchor,
    Size,
    anchor_at,
    evened,
    scale_to_fit,
)
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

LAYOUTS_REMEMBERED = 8
TABLE = Place("table")

_MOST_SPREAD = 1.15
"""How far the petals move apart, to use room that is left over."""
_ASKING_SHARE = 0.85
"""Of the way from a host to the spinner."""

_RACE_WIDTH, _RACE_HEIGHT = 560, 80
_LONGEST_RACE, _LARGEST_RACE, _SMALLEST_RACE = 900, 1.3, 0.5
_RACE_START, _RACE_END = 150, 60
"""The room for the stump and for the table."""
_ANTHILL_X, _STUMP_X, _STUMP_HEIGHT, _DANDELION_HEIGHT = 70, 90, 20, 65


class FlowerShape(NamedTuple):
    """One shape of the flower, measured from its middle."""

    petals: tuple[Point, Point, Point]
    """The top one, the next, and the right one. The others are their mirror images."""
    margin: Point
    """From the outermost petals' middles to the edges."""
    spinner_radius: float
    race_height: float
    """The least that is kept for the race."""

    @property
    def reach(self) -> Point:
        return self.petals[2][0], -self.petals[0][1]

    @property
    def frame(self) -> Point:
        (across, down), (side, top) = self.reach, self.margin
        return 2 * (across + side), 2 * (down + top) + self.race_height


_WIDE = FlowerShape(((0, -138), (188, -118), (228, 0)), (108, 78), 76, 90)
_TALL = FlowerShape(((0, -235), (160, -138), (190, 0)), (108, 78), 88, 90)
_SQUARE = FlowerShape(((0, -110), (180, -110), (180, 0)), (90, 50), 65, 40)
_GRAINS_FOR_A_ROUND_FLOWER = 3
"""To a `UNIT`. With fewer, the ladybugs need the corners too."""


class FlowerLayout(NamedTuple):
    size: Size
    flower: Anchor
    """At the spinner."""
    spinner_radius: float
    """In pixels."""
    race_scale: float
    horizon: int
    points: dict[Place, Point]
    """In pixels: the middle of a ladybug or a dandelion, or the feet of an ant."""

    def locate(self, place: Place) -> Point:
        return self.points[place]

    @property
    def wheel(self) -> Anchor:
        return self.flower._replace(scale=self.spinner_radius / spinner.RADIUS)

    def in_race(self, point: Point) -> Anchor:
        return anchor_at(point, self.race_scale, self.flower.grain)

    def ladybug_at(self, middle: Point) -> Anchor:
        """The anchor that `figures.ladybug` needs."""
        return anchor_at(middle, self.flower.scale, self.flower.grain).at(0, -figures.MIDDLE)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_for(size: Size, grain: int) -> FlowerLayout:
    (width, height), one_grain = size, grain / UNIT
    shape = max(_WIDE, _TALL, key=lambda shape: scale_to_fit(shape.frame, size))
    if scale_to_fit(shape.frame, size) < _GRAINS_FOR_A_ROUND_FLOWER * one_grain:
        shape = _SQUARE
    scale = max(SMALL * one_grain, evened(scale_to_fit(shape.frame, size), grain))
    spare = height - (shape.frame[1] - shape.race_height) * scale
    race_scale = min(spare / _RACE_HEIGHT, width / _RACE_WIDTH, _LARGEST_RACE * scale)
    race_scale = (
        evened(race_scale, grain) if race_scale >= one_grain else _SMALLEST_RACE * one_grain
    )
    horizon = max(1, height - round(_RACE_HEIGHT * race_scale))
    flower = anchor_at((width / 2, horizon / 2), scale, grain)
    across, down = (
        max(0, min(_MOST_SPREAD, (room / 2 / scale - margin) / reach))
        for room, margin, reach in zip((width, horizon), shape.margin, shape.reach, strict=True)
    )
    middle = flower.point(0, 0)
    points = {stage.SPINNER: middle, **_race(size, race_scale, grain)}
    for bug, (x, y) in zip(BUGS, _mirrored(*shape.petals), strict=True):
        home = points[stage.petal(bug)] = flower.at(x * across, y * down).point(0, 0)
        points[stage.beside(bug)] = between(home, middle, _ASKING_SHARE)
    clear = flower.y - points[stage.petal(1)][1] - figures.HEIGHT / 2 * scale
    radius = max(1, min(int(shape.spinner_radius * scale / grain), round(clear / grain))) * grain
    return FlowerLayout(size, flower, radius, race_scale, horizon, points)


def _mirrored(top: Point, corner: Point, right: Point) -> tuple[Point, ...]:
    """Clockwise from the top."""
    half = top, corner, right, (corner[0], -corner[1])
    return (*half, *((-x, -y) for x, y in half))


def _race(size: Size, scale: float, grain: int) -> dict[Place, Point]:
    """Two lanes lead to the table: the ladybugs' dandelions, and under them the ants' leaves."""
    width, floor = size
    length = min(width, _LONGEST_RACE * scale)
    left = (width - length) / 2
    start, end = left + _RACE_START * scale, left + length - _RACE_END * scale

    def lane(count: int) -> list[float]:
        step = max(1, (end - start) / count // grain) * grain
        first = (end - step * (count - 1 / 2)) // grain * grain
        return [first + number * step for number in range(count)]

    top = floor - _DANDELION_HEIGHT * scale
    return {
        stage.ANTHILL: (left + _ANTHILL_X * scale, floor),
        stage.STUMP: (left + _STUMP_X * scale, floor - _STUMP_HEIGHT * scale),
        **{stage.leaf(number): (x, floor) for number, x in enumerate(lane(LEAVES), 1)},
        **{stage.dandelion(number): (x, top) for number, x in enumerate(lane(len(BUGS)), 1)},
        TABLE: (end + _RACE_END / 2 * scale, floor),
    }
