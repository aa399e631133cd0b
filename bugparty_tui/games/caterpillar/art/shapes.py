"""Round and oblong places in a picture, in pixels."""

import math
from typing import NamedTuple

from bugparty_tui.draw.drawing import Drawing, Placed, placed
from bugparty_tui.draw.stage import Point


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


class Box(NamedTuple):
    """`x` and `y` are its middle."""

    x: float
    y: float
    width: float = 0
    height: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def grown(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def inside(self, size: tuple[float, float]) -> "Box":
        """Moved as little as brings all of it into a picture."""
        x = max(self.width / 2, min(self.x, size[0] - self.width / 2))
        y = max(self.height / 2, min(self.y, size[1] - self.height / 2))
        return Box(x, y, self.width, self.height)

    def gap(self, other: "Box") -> float:
        """It is under 0 if they overlap."""
        return max(
            abs(self.x - other.x) - (self.width + other.width) / 2,
            abs(self.y - other.y) - (self.height + other.height) / 2,
        )

    def overlap(self, other: "Box") -> float:
        """The area that they share."""
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)

    def is_clear_of(self, other: "Box") -> bool:
        """Whether the ovals in the two are apart."""
        across = (self.x - other.x) / (self.width + other.width)
        return math.hypot(across, (self.y - other.y) / (self.height + other.height)) >= 1 / 2

    def holding(self, drawing: Drawing, layer: int) -> Placed:
        return placed(drawing, self.centre, self.width, layer, self.height)


def around(boxes: list[Box]) -> Box:
    left, right = min(b.x - b.width / 2 for b in boxes), max(b.x + b.width / 2 for b in boxes)
    top, bottom = min(b.y - b.height / 2 for b in boxes), max(b.y + b.height / 2 for b in boxes)
    return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    share = min(1.0, max(0.0, along / (across**2 + down**2 or 1)))
    return math.dist(point, (start[0] + share * across, start[1] + share * down))
