"""A grid of cells to draw on. Whatever falls outside is clipped.

Art goes on it as pictures, which are laid out in pixels, and words as text in whole cells.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from bugparty_tui.draw.drawing import Inset, Placed
from bugparty_tui.draw.glyphs import HALF_BLOCK
from bugparty_tui.draw.lettering import cells_of, width_of
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import PANEL, TEXT, Colour
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.words import Words

BOLD, STRUCK = 1, 2
PICTURED = 8
"""The style of a blank cell that a picture shows through."""
SCANNED = 16
"""The style of a cell that a camera reads. It is black on white even where colours are off."""

Cell = tuple[str, Colour, Colour, int]
"""Character, foreground, background, and `BOLD` or `STRUCK`."""
Point = tuple[float, float]
"""An x and a y from the top left corner."""


class Box(NamedTuple):
    """A rectangle of cells."""

    x: int
    row: int
    columns: int
    rows: int

    @property
    def end(self) -> int:
        """The column after its last."""
        return self.x + self.columns

    @property
    def bottom(self) -> int:
        """The row after its last."""
        return self.row + self.rows

    @property
    def is_empty(self) -> bool:
        return self.columns <= 0 or self.rows <= 0


class Pick(NamedTuple):
    """What a click on a picture asks for. `Pick(None)` is a spin or a draw."""

    choice: Choice


class Area(NamedTuple):
    """A rectangle of cells that can be clicked."""

    x: int
    row: int
    width: int
    rows: int
    target: Pick


class Canvas:
    def __init__(self, width: int, height: int, look: Look, colour: Colour = PANEL) -> None:
        self.width, self.height, self.look = width, height, look
        self.rows = [[blank_cell(colour)] * width for _ in range(height)]
        self.has_wide_letters = False
        self.targets: list[Area] = []
        self.insets: list[Inset] = []
        self.focus: tuple[int, int] | None = None
        """The column and row of the highlighted choice's number, for the cursor to rest on."""

    def say(self, words: Words) -> str:
        """Words as text, in the language of whoever sees this canvas."""
        return self.look.language.render(words)

    def fill(self, x: int, row: int, columns: int, rows: int, colour: Colour) -> None:
        self._fill(x, row, columns, rows, blank_cell(colour))

    def _fill(self, x: int, row: int, columns: int, rows: int, cell: Cell) -> None:
        left, right = max(0, x), min(self.width, x + columns)
        if left < right:
            for cells in self.rows[max(0, row) : max(0, row + rows)]:
                cells[left:right] = [cell] * (right - left)

    def clear(self, colour: Colour) -> None:
        self.fill(0, 0, self.width, self.height, colour)

    def dot(self, x: int, y: int, colour: Colour) -> None:
        """Colour half of a cell. `y` counts half rows."""
        row, is_lower = divmod(y, 2)
        if 0 <= x < self.width and 0 <= row < self.height:
            letter, ink, paper, _ = self.rows[row][x]
            lower = ink if letter == HALF_BLOCK else paper
            upper, lower = (paper, colour) if is_lower else (colour, lower)
            self.rows[row][x] = (
                blank_cell(upper) if upper == lower else (HALF_BLOCK, lower, upper, 0)
            )

    def line(self, start: Point, end: Point, colour: Colour, letter: str = ".") -> None:
        """A line of half cells or, in the outline look, of one letter."""
        for x, y in along(start, end):
            if self.look.pixels:
                self.dot(x, y, colour)
            else:
                self.text(x, y // 2, letter, colour)

    def text(
        self, x: int, row: int, text: str, ink: Colour = TEXT, on: Colour = "", style: int = 0
    ) -> int:
        """Write plain text, on what is already there unless `on` is given. Returns its end."""
        cells = cells_of(text, self.look.unicode)
        if 0 <= row < self.height:
            self.has_wide_letters |= "" in cells
            line, width = self.rows[row], self.width
            for column, letter in enumerate(cells, x):
                if 0 <= column < width:
                    line[column] = letter, ink, on or line[column][2], style
        return x + len(cells)

    def centre(
        self, row: int, text: str, ink: Colour = TEXT, on: Colour = "", style: int = 0
    ) -> None:
        self.text((self.width - width_of(text)) // 2, row, text, ink, on, style)

    def right(self, row: int, text: str, ink: Colour = TEXT) -> int:
        """Write against the right edge. Returns where the text starts."""
        x = self.width - width_of(text)
        self.text(x, row, text, ink)
        return x

    def target(self, x: int, row: int, width: int, rows: int, target: Pick) -> None:
        """Make an area clickable. Later targets lie over earlier ones."""
        self.targets.append(Area(x, row, width, rows, target))

    def picture(
        self,
        ground: Colour,
        drawings: Iterable[Placed],
        cells: tuple[int, int, int, int] | None = None,
    ) -> None:
        """Fill the canvas, or its `cells` (x, row, columns, rows), with a picture.

        A cell is `look.cell` pixels. Pictures must not overlap each other. Text that is written
        afterwards covers whole cells of one.
        """
        x, row, columns, rows = cells or (0, 0, self.width, self.height)
        columns, rows = min(columns, self.width - x), min(rows, self.height - row)
        if columns <= 0 or rows <= 0:
            return
        ground = ground if self.look.pixels else PANEL  # Outlines show only on the dark.
        in_layers = tuple(sorted(drawings, key=attrgetter("layer")))
        self.insets.append(Inset(x, row, columns, rows, ground, in_layers))
        self._fill(x, row, columns, rows, (" ", TEXT, ground, PICTURED))

    def replace_pictures(self, cells_of_inset: Callable[[Inset], Iterable[Sequence[Cell]]]) -> None:
        """Show each picture in characters, wherever no text covers it."""
        for inset in self.insets:
            hole, columns = (" ", TEXT, inset.ground, PICTURED), slice(inset.x, inset.end)
            for line, art in zip(self.rows[inset.row :], cells_of_inset(inset), strict=False):
                under = line[columns]
                if under.count(hole) < len(under):
                    art = [
                        new if old == hole else old for old, new in zip(under, art, strict=False)
                    ]
                line[columns] = art[: len(under)]
        self.insets = []

    @property
    def picture_size(self) -> tuple[int, int]:
        """The size, in pixels, of a picture that fills the canvas."""
        return self.width * self.look.cell[0], self.height * self.look.cell[1]

    def target_round(self, centre: Point, width: float, height: float, target: Pick) -> None:
        """Make a part of a picture that fills the canvas clickable. This counts its pixels."""
        across, down = self.look.cell
        left, top = round((centre[0] - width / 2) / across), round((centre[1] - height / 2) / down)
        right = max(left + 1, round((centre[0] + width / 2) / across))
        bottom = max(top + 1, round((centre[1] + height / 2) / down))
        self.target(left, top, right - left, bottom - top, target)

    def hit(self, x: int, row: int) -> Pick | None:
        """What a click on a cell asks for, if anything."""
        for area in reversed(self.targets):
            if 0 <= x - area.x < area.width and 0 <= row - area.row < area.rows:
                return area.target
        return None

    def blank(self, width: int, height: int, colour: Colour = PANEL) -> "Canvas":
        """Another canvas in the same look, to draw on and then paste."""
        return Canvas(width, height, self.look, colour)

    def paste(self, other: "Canvas", x: int = 0, row: int = 0) -> None:
        """Copy another canvas onto this one, with its click targets and its focus."""
        width = min(other.width, self.width - x)
        if x < 0 or width <= 0:
            return
        self.targets += [area._replace(x=area.x + x, row=area.row + row) for area in other.targets]
        self.insets += [
            inset._replace(x=inset.x + x, row=inset.row + row) for inset in other.insets
        ]
        if other.focus is not None:
            focus_x, focus_row = x + other.focus[0], row + other.focus[1]
            if focus_x < self.width and 0 <= focus_row < self.height:
                self.focus = focus_x, focus_row
        self.has_wide_letters |= other.has_wide_letters
        for n in range(max(0, -row), min(other.height, self.height - row)):
            self.rows[row + n][x : x + width] = other.rows[n][:width]

    def cells(self, row: int) -> list[Cell]:
        """One row. Half of a wide character, whose other half is covered or clipped, is a space."""
        cells = self.rows[row][:]
        if self.has_wide_letters:
            letters = [" ", *(cell[0] for cell in cells), " "]
            for x, cell in enumerate(self.rows[row]):
                first, second = letters[x + 1 : x + 3] if cell[0] else letters[x : x + 2]
                if (width_of(first) == 2) != (second == "") and width_of(cell[0]) != 1:
                    cells[x] = (" ", *cell[1:])
        return cells


def blank_cell(colour: Colour) -> Cell:
    return " ", TEXT, colour, 0


def along(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    """The whole-numbered points of a straight line."""
    steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
    for step in range(steps + 1):
        x, y = between(start, end, step / steps)
        yield math.floor(x), math.floor(y)


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is a share of the way along a line: 0 is its start, and 1 its end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
