"""Placing the drawings of a figure round one point, its anchor.

The drawings of one figure share their units and their point 0,0. So a glow lands round its
ladybug when both are put at the same point.
"""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed, drawing

DRAWINGS = Path(__file__).parent / "drawings"
_BOXES_REMEMBERED = 512
_DIGITS_KEPT = 3

Size = tuple[int, int]

UNIT = 10
"""A flat level is drawn for one grain to so many units."""
SMALL, TINY = 2 / 3, 1 / 3
"""In grains to a `UNIT`: the sizes that the smaller flat levels are drawn for."""
_EVEN_STEP, _FINE = 1 / 2, 4


def svg(name: str) -> Drawing:
    return drawing(DRAWINGS, name)


class Anchor(NamedTuple):
    """Where a figure's 0,0 is in the picture, and how many pixels each of its units takes."""

    x: int
    y: int
    scale: float
    grain: int = 1

    def point(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale

    def at(self, x: float, y: float, size: float = 1) -> "Anchor":
        """An anchor for a smaller figure within this one, a whole number of grains away."""
        across, down = (rounded(length * self.scale, self.grain) for length in (x, y))
        return Anchor(self.x + across, self.y + down, self.scale * size, self.grain)

    def mid_row(self) -> "Anchor":
        """For a figure with characters in it, each of which is two grains high."""
        if self.grain == 1:
            return self
        return self._replace(y=self.y - self.y % (2 * self.grain) + self.grain)

    def put(self, shape: Drawing, layer: int) -> Placed:
        grain = self.grain
        box = _box(shape, self.x % grain, self.y % grain, self.scale, grain)
        return Placed(box.drawing, self.x + box.x, self.y + box.y, box.width, box.height, layer)


@lru_cache(maxsize=_BOXES_REMEMBERED)
def _box(shape: Drawing, x: int, y: int, scale: float, grain: int) -> Placed:
    """Measured from an anchor that is `x` and `y` into its grain.

    Rounding to a coarse grain would stretch each drawing of a figure differently, so there the
    drawing gets a margin that reaches the next grain.
    """
    left, top, width, height = (side * scale for side in shape.view_box)
    if grain == 1:
        return Placed(
            shape, round(left), round(top), max(1, round(width)), max(1, round(height)), 0
        )
    (left, width), (top, height) = _span(x, left, width, grain), _span(y, top, height, grain)
    view_box = left / scale, top / scale, width / scale, height / scale
    return Placed(shape._replace(view_box=view_box), left, top, width, height, 0)


def _span(anchor: int, start: float, length: float, grain: int) -> tuple[int, int]:
    first = math.floor(round((anchor + start) / grain, _DIGITS_KEPT))
    last = math.ceil(round((anchor + start + length) / grain, _DIGITS_KEPT))
    return first * grain - anchor, max(1, last - first) * grain


def rounded(length: float, step: int) -> int:
    return round(length / step) * step


def evened(scale: float, grain: int) -> float:
    """A scale near this one at which the shapes of a flat level fall evenly on the grains."""
    grains = round(scale * UNIT / grain, _DIGITS_KEPT)
    if grains >= _FINE:
        return scale
    if grains < 1:
        return (SMALL if grains > (SMALL + TINY) / 2 else TINY) * grain / UNIT
    return grains // _EVEN_STEP * _EVEN_STEP * grain / UNIT


def anchor_at(point: Point, scale: float, grain: int = 1) -> Anchor:
    return Anchor(rounded(point[0], grain), rounded(point[1], grain), scale, grain)


def scale_to_fit(frame: Point, size: Point) -> float:
    return min(size[0] / frame[0], size[1] / frame[1])


def anchor_to_fit(frame: Point, size: Size, grain: int = 1) -> Anchor:
    """In the middle of a picture, at the largest scale at which a frame of units fits."""
    return anchor_at((size[0] / 2, size[1] / 2), scale_to_fit(frame, size), grain)
