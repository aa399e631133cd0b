"""Rectangles of whole cells."""

from typing import NamedTuple

from bugparty_tui.art.canvas import Point


class Box(NamedTuple):
    x: int
    row: int
    columns: int
    rows: int

    @property
    def height(self) -> int:
        """In pixels."""
        return 2 * self.rows

    @property
    def centre(self) -> Point:
        """In pixels."""
        return self.x + self.columns / 2, 2 * self.row + self.rows

    def middle(self, columns: int, rows: int) -> "Box":
        """A box of another size, as near to the middle of this one as whole cells allow."""
        x, row = self.x + (self.columns - columns) // 2, self.row + (self.rows - rows) // 2
        return Box(x, row, columns, rows)

    def top(self, rows: int) -> "Box":
        return self._replace(rows=rows)

    def bottom(self, rows: int) -> "Box":
        return self._replace(row=self.row + self.rows - rows, rows=rows)

    def cells_shared_with(self, other: "Box") -> int:
        across = min(self.x + self.columns, other.x + other.columns) - max(self.x, other.x)
        if across <= 0:
            return 0
        down = min(self.row + self.rows, other.row + other.rows) - max(self.row, other.row)
        return across * max(0, down)


def box_round(centre: Point, columns: int, rows: int) -> Box:
    """The box of a size whose centre is nearest to a point in pixels."""
    return Box(round(centre[0] - columns / 2), round((centre[1] - rows) / 2), columns, rows)
