"""Sizes and places that come out alike and symmetrical in cells. Pictures need no rounding."""

import math
from typing import NamedTuple

from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.stage import Point
from bugparty_tui.games.caterpillar.art.shapes import Box
from bugparty_tui.games.caterpillar.model import FRUITS

DOWN, NEAREST, UP = 0.15, 0.5, 0.95
"""Which way a size is rounded, as the share of a step that is added before it is cut off."""
_CARD_SHAPE = 0.8


class Grid(NamedTuple):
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

    def oval(self, centre: Point, width: float, way: float = NEAREST) -> Box:
        """As round as can be, about the middle of a cell."""
        width = self.columns(width, way)
        height = max(2 * self.grain, width - self.grain) if self.is_coarse else width
        return Box(*self.middle(centre), width, height)

    def card(self, height: float) -> Box:
        """Its pips need a middle row."""
        height = self.odd_rows(height)
        width = _CARD_SHAPE * height
        return Box(
            0, 0, round(width / self.grain) * self.grain if self.is_coarse else width, height
        )

    def fitted(self, drawing: Drawing, centre: Point, width: float) -> Box:
        """For a figure that may be any size. Its flat level comes out best on whole cells."""
        width = self.columns(width)
        height = width / drawing.aspect
        if drawing.aspect < _CARD_SHAPE and self.is_coarse:
            return self.on_cells(self.card(height).moved(*centre))
        # A fruit has one more half row, for its stalk.
        extra = self.grain / 2 if self.is_coarse and drawing.name in FRUITS else 0
        return self.on_cells(Box(*centre, width, self.rows(height + extra)))

    def middle(self, point: Point) -> Point:
        """Of the cell that holds a point."""
        return self.on_cells(Box(*point, self.grain, 2 * self.grain)).centre

    def on_cells(self, box: Box) -> Box:
        """With its corner on a cell's, so that its characters land where they were drawn."""
        if not self.is_coarse:
            return box
        column, row = self.grain, 2 * self.grain
        left = column * math.floor((box.x - box.width / 2) / column + 1 / 2)
        top = row * math.floor((box.y - box.height / 2) / row + 1 / 2)
        return Box(left + box.width / 2, top + box.height / 2, box.width, box.height)
