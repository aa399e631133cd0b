"""Discs and boxes in pixels, and rounding them so that they come out even in cells."""

import math
from typing import NamedTuple

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed, placed
from bugparty_tui.games.caterpillar.model import FRUITS

DOWN, NEAREST, UP = 0.15, 0.5, 0.95
"""Which way a size is rounded, as the share of a step that is added before it is cut off."""
_CARD_SHAPE = 0.8


class Disc(NamedTuple):
    centre: Point
    radius: float

    def at(self, across: float, down: float) -> Point:
        """A point that is given in radii from the centre."""
        return self.centre[0] + across * self.radius, self.centre[1] + down * self.radius

    def towards(self, degrees: float, distance: float) -> Point:
        """Degrees count clockwise from the right, and the distance is in pixels."""
        x, y = self.centre
        angle = math.radians(degrees)
        return x + distance * math.cos(angle), y + distance * math.sin(angle)


class Rect(NamedTuple):
    """In pixels, unlike a `Box`. `x` and `y` are its middle."""

    x: float
    y: float
    width: float = 0
    height: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def inside(self, size: tuple[float, float]) -> "Rect":
        """Moved as little as brings all of it into a picture."""
        x = max(self.width / 2, min(self.x, size[0] - self.width / 2))
        y = max(self.height / 2, min(self.y, size[1] - self.height / 2))
        return Rect(x, y, self.width, self.height)

    def gap(self, other: "Rect") -> float:
        """It is under 0 if they overlap."""
        return max(
            abs(self.x - other.x) - (self.width + other.width) / 2,
            abs(self.y - other.y) - (self.height + other.height) / 2,
        )

    def overlap(self, other: "Rect") -> float:
        """The area that they share."""
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)

    def is_clear_of(self, other: "Rect") -> bool:
        """Whether the ovals in the two are apart."""
        across = (self.x - other.x) / (self.width + other.width)
        return math.hypot(across, (self.y - other.y) / (self.height + other.height)) >= 1 / 2

    def holding(self, drawing: Drawing, layer: int) -> Placed:
        return placed(drawing, self.centre, self.width, layer, self.height)


def around(boxes: list[Rect]) -> Rect:
    left, right = min(b.x - b.width / 2 for b in boxes), max(b.x + b.width / 2 for b in boxes)
    top, bottom = min(b.y - b.height / 2 for b in boxes), max(b.y + b.height / 2 for b in boxes)
    return Rect((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    share = min(1.0, max(0.0, along / (across**2 + down**2 or 1)))
    return math.dist(point, (start[0] + share * across, start[1] + share * down))


class CellGrid(NamedTuple):
    """A column is one grain wide, and a row is two high."""

    grain: int

    @property
    def is_coarse(self) -> bool:
        return self.grain > 1

    def columns(self, width: float, way: float = NEAREST) -> float:
        """An odd number of them, so that a thing has a middle column."""
        if not self.is_coarse:
            return width
        return self.grain * max(1, 2 * math.floor((width / self.grain - 1) / 2 + way) + 1)

    def rows(self, height: float) -> float:
        row = 2 * self.grain
        return row * max(1, math.ceil(height / row - 1 / 2)) if self.is_coarse else height

    def odd_rows(self, height: float) -> float:
        return 2 * self.columns(height / 2)

    def oval(self, centre: Point, width: float, way: float = NEAREST) -> Rect:
        """As round as can be, about the middle of a cell."""
        width = self.columns(width, way)
        height = max(2 * self.grain, width - self.grain) if self.is_coarse else width
        return Rect(*self.middle(centre), width, height)

    def card(self, height: float) -> Rect:
        """Its pips need a middle row."""
        height = self.odd_rows(height)
        width = _CARD_SHAPE * height
        return Rect(
            0, 0, round(width / self.grain) * self.grain if self.is_coarse else width, height
        )

    def fitted(self, drawing: Drawing, centre: Point, width: float) -> Rect:
        """For a figure that may be any size. Its flat level comes out best on whole cells."""
        width = self.columns(width)
        height = width / drawing.aspect
        if drawing.aspect < _CARD_SHAPE and self.is_coarse:
            return self.on_cells(self.card(height).moved(*centre))
        # A fruit has one more half row, for its stalk.
        extra = self.grain / 2 if self.is_coarse and drawing.name in FRUITS else 0
        return self.on_cells(Rect(*centre, width, self.rows(height + extra)))

    def middle(self, point: Point) -> Point:
        """Of the cell that holds a point."""
        return self.on_cells(Rect(*point, self.grain, 2 * self.grain)).centre

    def on_cells(self, box: Rect) -> Rect:
        """With its corner on a cell's, so that its characters land where they were drawn."""
        if not self.is_coarse:
            return box
        column, row = self.grain, 2 * self.grain
        left = column * math.floor((box.x - box.width / 2) / column + 1 / 2)
        top = row * math.floor((box.y - box.height / 2) / row + 1 / 2)
        return Rect(left + box.width / 2, top + box.height / 2, box.width, box.height)
