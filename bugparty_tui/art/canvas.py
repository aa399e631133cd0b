"""A grid to draw on. Each cell is two square pixels, or one character.

The two pixels lie one above the other. So `x` counts both columns and pixels, but `row` counts
cells and `y` counts pixels: row 3 holds y 6 and 7. Whatever falls outside is clipped.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from bugparty_tui.art.drawing import Inset, Placed
from bugparty_tui.art.lettering import cells_of, width_of
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import PANEL, TEXT, Colour
from bugparty_tui.core.game import Choice
from bugparty_tui.core.words import Words

HALF_BLOCK = "▄"
BOLD, STRUCK = 1, 2
PICTURED = 8
"""The style of a blank cell that a picture shows through."""

Cell = tuple[str, Colour, Colour, int]
"""Character, foreground, background, and `BOLD` or `STRUCK`."""
Point = tuple[float, float]
"""An x and a y, in pixels from the top left corner."""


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
        self.pixels = [[colour] * width for _ in range(2 * height)]
        self.letters: list[dict[int, Cell]] = [{} for _ in range(height)]
        self.targets: list[Area] = []
        self.insets: list[Inset] = []
        self.focus: tuple[int, int] | None = None
        """The column and row of the highlighted choice's number, for the cursor to rest on."""

    def say(self, words: Words) -> str:
        """Words as text, in the language of whoever sees this canvas."""
        return self.look.language.render(words)

    def span(self, left: int, right: int, y: int, colour: Colour) -> None:
        """Colour the pixels from `left` up to `right`, covering any text there."""
        if left < 0:
            left = 0
        if right > self.width:
            right = self.width
        if left < right and 0 <= y < len(self.pixels):
            self.pixels[y][left:right] = [colour] * (right - left)
            if letters := self.letters[y // 2]:
                for x in range(left, right):
                    letters.pop(x, None)

    def dot(self, x: int, y: int, colour: Colour) -> None:
        self.span(x, x + 1, y, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        for line in range(y, y + height):
            self.span(x, x + width, line, colour)

    def backdrop(self, colour: Colour) -> None:
        """Fill the canvas behind a picture. Outlines are left on the dark, where they show."""
        if self.look.pixels:
            self.clear(colour)

    def clear(self, colour: Colour) -> None:
        self.pixels = [[colour] * self.width for _ in self.pixels]
        self.letters = [{} for _ in self.letters]

    def ellipse(self, centre: Point, across: float, down: float, colour: Colour) -> None:
        """A filled ellipse. `across` and `down` are its two radii."""
        x, middle = centre
        for y in range(math.floor(middle - down), math.ceil(middle + down)):
            if (rest := 1 - ((y + 0.5 - middle) / down) ** 2) > 0:
                half = across * math.sqrt(rest)
                self.span(math.floor(x - half + 0.5), math.floor(x + half + 0.5), y, colour)

    def line(self, start: Point, end: Point, colour: Colour, letter: str = ".") -> None:
        """A line of pixels or, in the outline look, of one letter."""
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
            letters, under = self.letters[row], self.pixels[2 * row + 1]
            width = self.width
            for column, letter in enumerate(cells, x):
                if 0 <= column < width:
                    letters[column] = letter, ink, on or under[column], style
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
        """Fill the canvas, or its `cells` (x, row, columns, rows), with a real picture.

        This is for the picture look, in which a cell is `look.cell` pixels. Pictures must not
        overlap each other. Text that is written afterwards covers whole cells of one.
        """
        x, row, columns, rows = cells or (0, 0, self.width, self.height)
        columns, rows = min(columns, self.width - x), min(rows, self.height - row)
        if columns <= 0 or rows <= 0:
            return
        in_layers = tuple(sorted(drawings, key=attrgetter("layer")))
        self.insets.append(Inset(x, row, columns, rows, ground, in_layers))
        span = [ground] * columns
        for pixels in self.pixels[2 * row : 2 * (row + rows)]:
            pixels[x : x + columns] = span
        blanks = dict.fromkeys(range(x, x + columns), (" ", TEXT, ground, PICTURED))
        for letters in self.letters[row : row + rows]:
            letters.update(blanks)

    @property
    def picture_size(self) -> tuple[int, int]:
        """The size, in the terminal's own pixels, of a picture that fills the canvas."""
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
        for n in range(max(0, -row), min(other.height, self.height - row)):
            for y in (2 * n, 2 * n + 1):
                self.pixels[2 * row + y][x : x + width] = other.pixels[y][:width]
            letters = self.letters[row + n]
            if width == other.width == self.width:
                self.letters[row + n] = other.letters[n].copy()
                continue
            for column in list(letters):
                if x <= column < x + width:
                    del letters[column]
            for column, cell in other.letters[n].items():
                if column < width:
                    letters[x + column] = cell

    def same_row(self, other: "Canvas", row: int) -> bool:
        pair = slice(2 * row, 2 * row + 2)
        return self.letters[row] == other.letters[row] and self.pixels[pair] == other.pixels[pair]

    def cells(self, row: int) -> list[Cell]:
        """One row as a terminal shows it: letters where there are any, and pixels elsewhere."""
        cells = list(map(_two_pixels, self.pixels[2 * row], self.pixels[2 * row + 1]))
        letters = self.letters[row]
        for x, cell in letters.items():
            cells[x] = cell
            if not cell[0].isascii() or not cell[0]:
                # Half of a wide character, whose other half was covered or clipped, is a space.
                first = letters.get(x if cell[0] else x - 1, (" ",))[0]
                second = letters.get(x + 1 if cell[0] else x, (" ",))[0]
                if (width_of(first) == 2) != (second == "") and width_of(cell[0]) != 1:
                    cells[x] = (" ", *cell[1:])
        return cells


@cache
def _two_pixels(top: Colour, low: Colour) -> Cell:
    return (" ", TEXT, top, 0) if top == low else (HALF_BLOCK, low, top, 0)


def along(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    """The pixels of a straight line."""
    steps = max(1, round(max(abs(end[0] - start[0]), abs(end[1] - start[1]))))
    for step in range(steps + 1):
        x, y = between(start, end, step / steps)
        yield math.floor(x), math.floor(y)


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is a share of the way along a line: 0 is its start, and 1 its end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
