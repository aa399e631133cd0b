"""Small pictures, each drawn at several sizes, in pixels and as outlines.

A `Sprite` is one drawing in coloured pixels. An `Outline` is one drawing in ASCII, for terminals
that cannot show pixels. A `Figure` is all the drawings of one thing, and picks the one that fits.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Point
from bugparty_tui.art.lettering import cells_of, width_of
from bugparty_tui.art.palette import Colour
from bugparty_tui.core.words import Words

Inks = Mapping[str, Colour]
"""The colour that each letter of a drawing stands for."""

INKS: Inks = {
    "k": palette.BLACK,
    "w": palette.WHITE,
    "m": palette.CREAM,
    "b": palette.BARK,
    "t": palette.WOOD,
    "G": palette.LEAF,
    "g": palette.VEIN,
    "R": palette.SHELL,
    "c": palette.CRIMSON,
    "r": palette.GLOSS,
    "d": palette.WINE,
    "A": palette.RED,
    "P": palette.LIME,
    "p": palette.OLIVE,
    "U": palette.PURPLE,
    "u": palette.PLUM,
    "S": palette.BERRY,
    "O": palette.ORANGE,
    "o": palette.RUST,
    "Y": palette.YELLOW,
    "y": palette.GOLD,
    "K": palette.PINK,
    "s": palette.SKY,
}
_LABEL_MARK = "@"
_SOURCE_INDENT = 4
_MIRRORED = str.maketrans("/\\()<>[]{}", "\\/)(><][}{")


class Sprite:
    """Rows of `INKS` letters, one for each pixel. A full stop is see-through."""

    row_height = 1
    """How many pixels high each of `rows` is."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.width = max(map(len, rows))
        self.height = len(rows) * self.row_height

    @cached_property
    def runs(self) -> list[tuple[int, int, int, str]]:
        """Each stretch of one ink in a row: its first x, the x after it, its y and the ink."""
        found = []
        for y, row in enumerate(self.rows):
            x = 0
            for ink, run in groupby(row):
                end = x + len(list(run))
                if ink != ".":
                    found.append((x, end, y, ink))
                x = end
        return found

    @cached_property
    def mirrored(self) -> "Sprite":
        return Sprite([row.ljust(self.width, ".")[::-1] for row in self.rows])

    @cached_property
    def doubled(self) -> "Sprite":
        return Sprite(["".join(ink * 2 for ink in row) for row in self.rows for _ in range(2)])

    @cached_property
    def halo(self) -> "Sprite":
        """The shape in the ink k, one pixel larger on every side."""
        inked = {(x + 1, y + 1) for left, right, y, _ in self.runs for x in range(left, right)}
        near = {(x + a, y + b) for x, y in inked for a, b in ((-1, 0), (1, 0), (0, -1), (0, 1))}
        columns, rows = range(self.width + 2), range(self.height + 2)
        return Sprite(["".join("k" if (x, y) in near else "." for x in columns) for y in rows])

    @cached_property
    def middles(self) -> dict[str, tuple[int, int]]:
        """The middle pixel of each ink's area."""
        areas: dict[str, list[tuple[int, int]]] = {}
        for y, row in enumerate(self.rows):
            for x, ink in enumerate(row):
                areas.setdefault(ink, []).append((x, y * self.row_height))
        return {
            ink: (sum(x for x, _ in area) // len(area), sum(y for _, y in area) // len(area))
            for ink, area in areas.items()
        }

    def corner(self, centre: Point) -> tuple[int, int]:
        """The top left pixel when centred on a point. It is on a whole cell, as lettering needs."""
        x, y = centre[0] - self.width / 2, centre[1] - self.height / 2
        return math.floor(x + 0.5), 2 * math.floor(y / 2 + 0.5)

    def draw(self, canvas: Canvas, x: int, y: int, inks: Inks | None = None) -> None:
        """Draw with the top left corner at a pixel. `inks` adds to `INKS`, or overrides it."""
        colours = {**INKS, **inks} if inks else INKS
        for left, right, line, ink in self.runs:
            canvas.span(x + left, x + right, y + line, colours[ink])

    def centre(self, canvas: Canvas, centre: Point, inks: Inks | None = None) -> tuple[int, int]:
        """Draw centred on a point. Returns the top left corner."""
        x, y = self.corner(centre)
        self.draw(canvas, x, y, inks)
        return x, y


class Outline(Sprite):
    """Rows of ASCII in one colour. Spaces round the outside are see-through.

    A run of @ marks where the label goes. A label is split evenly between several such runs,
    and one that is longer than its run covers the lines beside it.
    """

    row_height = 2

    def __init__(self, rows: list[str], ink: str, label: Words | None = None) -> None:
        super().__init__(rows)
        self.ink = ink
        self.label = label

    @cached_property
    def mirrored(self) -> "Sprite":
        rows = [row.ljust(self.width)[::-1].translate(_MIRRORED) for row in self.rows]
        return Outline(rows, self.ink, self.label)

    @cached_property
    def lines(self) -> list[tuple[int, str]]:
        """Each row's indent and its text, with a gap where the label goes."""
        return [
            (len(row) - len(row.lstrip()), row.strip().replace(_LABEL_MARK, " "))
            for row in self.rows
        ]

    def draw(self, canvas: Canvas, x: int, y: int, inks: Inks | None = None) -> None:
        colour = (inks or {}).get(self.ink) or INKS[self.ink]
        for row, (indent, text) in enumerate(self.lines, y // 2):
            canvas.text(x + indent, row, text, colour)
        if self.label is not None:
            self._write_label(canvas, x, y // 2, canvas.say(self.label), colour)

    def _write_label(self, canvas: Canvas, x: int, top: int, label: str, colour: Colour) -> None:
        marked = [(n, row) for n, row in enumerate(self.rows) if _LABEL_MARK in row]
        cells = cells_of(label)
        per_row = math.ceil(len(cells) / len(marked))
        for n, row in marked:
            part, cells = "".join(cells[:per_row]), cells[per_row:]
            left = x + row.index(_LABEL_MARK) + (row.count(_LABEL_MARK) - width_of(part)) // 2
            canvas.text(left, top + n, part, colour)


class Figure:
    """One thing at every size, smallest first. In the source, a blank line parts two sizes."""

    def __init__(self, pixels: str, outlines: str, ink: str, labels: Sequence[Words] = ()) -> None:
        """`ink` colours the outlines. If they are labelled, `labels` has one for each."""
        self._pixels, self._outlines, self._ink, self._labels = pixels, outlines, ink, labels

    @cached_property
    def pixels(self) -> list[Sprite]:
        return [Sprite(rows) for rows in _drawings(self._pixels)]

    @cached_property
    def outlines(self) -> list[Outline]:
        return [
            Outline(rows, self._ink, self._labels[n] if self._labels else None)
            for n, rows in enumerate(_drawings(self._outlines))
        ]

    def fit(self, canvas: Canvas, width: float, height: float) -> Sprite:
        """The largest that fits so many pixels, or else the smallest."""
        sizes: list[Sprite] = [*(self.pixels if canvas.look.pixels else self.outlines)]
        if canvas.look.pixels and 2 * sizes[-1].width <= width:
            sizes.append(sizes[-1].doubled)
        for sprite in reversed(sizes):
            if sprite.width <= width and sprite.height <= height:
                return sprite
        return sizes[0]


def _drawings(text: str) -> Iterator[list[str]]:
    for drawing in text.strip("\n").rstrip().split("\n\n"):
        yield [row[_SOURCE_INDENT:] for row in drawing.split("\n")]
