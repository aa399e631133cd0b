"""Small pictures, each drawn at several sizes, in pixels and as outlines.

A `Sprite` is one drawing in coloured pixels. An `Outline` is one drawing in ASCII, for terminals
that cannot show pixels. A `Figure` is all the drawings of one thing, and picks the one that fits.

A figure is a text file. It names the colour of each letter, and then has its drawings, smallest
first. In pixels, a full stop is see-through. An outline names the letter whose colour it has.

    # A comment.
    k = BLACK
    R = RED
    --- pixels
    .RR.
    RkkR
    --- outline R
    (oo)
"""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Point
from bugparty_tui.art.lettering import cells_of, width_of
from bugparty_tui.art.palette import Colour
from bugparty_tui.core.words import Words

Inks = Mapping[str, Colour]
"""The colour that each letter of a drawing stands for."""

LABEL_MARK = "@"
_MIRRORED = str.maketrans("/\\()<>[]{}", "\\/)(><][}{")


class Sprite:
    """Rows of letters, one for each pixel. A full stop is see-through."""

    row_height = 1
    """How many pixels high each of `rows` is."""

    def __init__(self, rows: list[str], inks: Inks) -> None:
        self.rows, self.inks = rows, inks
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
        return Sprite([row.ljust(self.width, ".")[::-1] for row in self.rows], self.inks)

    @cached_property
    def doubled(self) -> "Sprite":
        return Sprite(
            ["".join(ink * 2 for ink in row) for row in self.rows for _ in range(2)], self.inks
        )

    @cached_property
    def halo(self) -> "Sprite":
        """The shape in the ink k, one pixel larger on every side."""
        inked = {(x + 1, y + 1) for left, right, y, _ in self.runs for x in range(left, right)}
        near = {(x + a, y + b) for x, y in inked for a, b in ((-1, 0), (1, 0), (0, -1), (0, 1))}
        columns, rows = range(self.width + 2), range(self.height + 2)
        return Sprite(
            ["".join("k" if (x, y) in near else "." for x in columns) for y in rows],
            {"k": palette.BLACK},
        )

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
        """Draw with the top left corner at a pixel. `inks` adds to its own, or overrides them."""
        colours = {**self.inks, **inks} if inks else self.inks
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

    def __init__(self, rows: list[str], inks: Inks, ink: str, label: Words | None = None) -> None:
        super().__init__(rows, inks)
        self.ink = ink
        self.label = label

    @cached_property
    def mirrored(self) -> "Sprite":
        rows = [row.ljust(self.width)[::-1].translate(_MIRRORED) for row in self.rows]
        return Outline(rows, self.inks, self.ink, self.label)

    @cached_property
    def lines(self) -> list[tuple[int, str]]:
        """Each row's indent and its text, with a gap where the label goes."""
        return [
            (len(row) - len(row.lstrip()), row.strip().replace(LABEL_MARK, " "))
            for row in self.rows
        ]

    def draw(self, canvas: Canvas, x: int, y: int, inks: Inks | None = None) -> None:
        colour = (inks or {}).get(self.ink) or self.inks[self.ink]
        for row, (indent, text) in enumerate(self.lines, y // 2):
            canvas.text(x + indent, row, text, colour)
        if self.label is not None:
            self._write_label(canvas, x, y // 2, canvas.say(self.label), colour)

    def _write_label(self, canvas: Canvas, x: int, top: int, label: str, colour: Colour) -> None:
        marked = [(n, row) for n, row in enumerate(self.rows) if LABEL_MARK in row]
        cells = cells_of(label)
        per_row = math.ceil(len(cells) / len(marked))
        for n, row in marked:
            part, cells = "".join(cells[:per_row]), cells[per_row:]
            left = x + row.index(LABEL_MARK) + (row.count(LABEL_MARK) - width_of(part)) // 2
            canvas.text(left, top + n, part, colour)


class Figure:
    """One thing at every size. Its file is read when it is first drawn."""

    def __init__(self, folder: Path, name: str, labels: Sequence[Words] = ()) -> None:
        """If its outlines are labelled, `labels` has one for each."""
        self._path, self._labels = folder / f"{name}.txt", labels

    @cached_property
    def _sections(self) -> tuple[Inks, list[tuple[list[str], list[str]]]]:
        """The inks, then each drawing's heading and rows."""
        legend, *drawings = f"\n{self._path.read_text(encoding='utf-8')}".split("\n--- ")
        pairs = (line.split(" = ") for line in legend.splitlines() if line and line[0] != "#")
        inks = {letter: getattr(palette, name) for letter, name in pairs}
        lines = (text.rstrip().split("\n") for text in drawings)
        return inks, [(heading.split(), rows) for heading, *rows in lines]

    @cached_property
    def pixels(self) -> list[Sprite]:
        inks, drawings = self._sections
        return [Sprite(rows, inks) for heading, rows in drawings if heading[0] == "pixels"]

    @cached_property
    def outlines(self) -> list[Outline]:
        inks, drawings = self._sections
        found = [(heading[1], rows) for heading, rows in drawings if heading[0] == "outline"]
        labels: Sequence[Words | None] = self._labels or [None for _ in found]
        return [
            Outline(rows, inks, ink, label)
            for (ink, rows), label in zip(found, labels, strict=True)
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
