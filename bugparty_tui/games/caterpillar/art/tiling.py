"""Sharing a picture equally among a few butterflies, in any medium's units."""

import math
from typing import NamedTuple

from bugparty_tui.draw.stage import Point


class Tile(NamedTuple):
    centre: Point
    width: float
    height: float


def tiles(count: int, width: float, height: float, shape: float) -> list[Tile]:
    """In reading order, and in whichever rows best suit a thing `shape` times as wide as high."""

    def room(columns: int) -> float:
        return min(width / columns / shape, height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=room)
    rows = math.ceil(count / columns)
    across, down = width / columns, height / rows
    found = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = width / 2 + (column - (in_row - 1) / 2) * across
        found.append(Tile((x, (row + 0.5) * down), across, down))
    return found
