"""Putting drawings together.

The drawings of one figure share their units and their point 0,0. So a face lands on its head
when both are put at the same point.
"""

from pathlib import Path
from typing import NamedTuple

from bugparty_tui.art.drawing import Drawing, Placed, drawing
from bugparty_tui.art.stage import Point

DRAWINGS = Path(__file__).parent / "drawings"

Size = tuple[int, int]


def art(name: str) -> Drawing:
    return drawing(DRAWINGS, name)


class Pen(NamedTuple):
    """Where a figure's 0,0 is in the picture, and how many pixels each of its units takes."""

    x: int
    y: int
    scale: float

    def point(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale

    def at(self, x: float, y: float, size: float = 1) -> "Pen":
        """A pen for a smaller figure within this one."""
        return Pen(
            self.x + round(x * self.scale), self.y + round(y * self.scale), self.scale * size
        )

    def put(self, shape: Drawing, layer: int) -> Placed:
        left, top, width, height = (side * self.scale for side in shape.view_box)
        x, y = self.x + round(left), self.y + round(top)
        return Placed(shape, x, y, max(1, round(width)), max(1, round(height)), layer)


def pen_at(point: Point, scale: float) -> Pen:
    return Pen(round(point[0]), round(point[1]), scale)


def scale_to_fit(frame: Point, size: Point) -> float:
    return min(size[0] / frame[0], size[1] / frame[1])


def pen_to_fit(frame: Point, size: Size) -> Pen:
    """In the middle of a picture, at the largest scale at which a frame of units fits."""
    return pen_at((size[0] / 2, size[1] / 2), scale_to_fit(frame, size))
