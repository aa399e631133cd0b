"""Small pictures, each drawn at several sizes, in pixels and as outlines."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas, Point
from bugparty_tui.art.palette import Colour

Inks = Mapping[str, Colour]

INKS: Inks = {
    "k": p.BLACK,
    "w": p.WHITE,
    "m": p.CREAM,
    "b": p.BARK,
    "t": p.WOOD,
    "G": p.LEAF,
    "g": p.VEIN,
    "R": p.SHELL,
    "c": p.CRIMSON,
    "r": p.GLOSS,
    "d": p.WINE,
    "A": p.RED,
    "P": p.LIME,
    "p": p.OLIVE,
    "U": p.PURPLE,
    "u": p.PLUM,
    "S": p.BERRY,
    "O": p.ORANGE,
    "o": p.RUST,
    "Y": p.YELLOW,
    "y": p.GOLD,
    "K": p.PINK,
    "s": p.SKY,
}
_MIRRORED = str.maketrans("/\\()<>[]{}", "\\/)(><][}{")


class Sprite:
    """Rows of `INKS` letters, one for each pixel. A full stop is see-through."""

    row_height = 1

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.width = max(map(len, rows))
        self.height = len(rows) * self.row_height

    @cached_property
    def runs(self) -> list[tuple[int, int, int, str]]:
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
        colours = {**INKS, **inks} if inks else INKS
        for left, right, line, ink in self.runs:
            canvas.span(x + left, x + right, y + line, colours[ink])

    def centre(self, canvas: Canvas, centre: Point, inks: Inks | None = None) -> tuple[int, int]:
        x, y = self.corner(centre)
        self.draw(canvas, x, y, inks)
        return x, y


class Outline(Sprite):
    """Rows of ASCII in one colour. Spaces round the outside are see-through."""

    row_height = 2

    def __init__(self, rows: list[str], ink: str) -> None:
        super().__init__(rows)
        self.ink = ink

    @cached_property
    def mirrored(self) -> "Sprite":
        rows = [row.ljust(self.width)[::-1].translate(_MIRRORED) for row in self.rows]
        return Outline(rows, self.ink)

    def draw(self, canvas: Canvas, x: int, y: int, inks: Inks | None = None) -> None:
        colour = (inks or {}).get(self.ink) or INKS[self.ink]
        for n, row in enumerate(self.rows):
            canvas.text(x + len(row) - len(row.lstrip()), y // 2 + n, row.strip(), colour)


class Figure:
    """One thing at every size, smallest first. In the source, a blank line parts two sizes."""

    def __init__(self, pixels: str, outlines: str, ink: str) -> None:
        self.pixels = [Sprite(rows) for rows in _drawings(pixels)]
        self.outlines = [Outline(rows, ink) for rows in _drawings(outlines)]

    def fit(self, canvas: Canvas, width: float, height: float) -> Sprite:
        """The largest that fits so many pixels, or else the smallest."""
        sizes: list[Sprite] = [*(self.pixels if canvas.look.pixels else self.outlines)]
        if canvas.look.pixels and 2 * sizes[-1].width <= width:
            sizes.append(sizes[-1].doubled)
        fitting = (s for s in reversed(sizes) if s.width <= width and s.height <= height)
        return next(fitting, sizes[0])


def _drawings(text: str) -> Iterator[list[str]]:
    for drawing in text.strip("\n").rstrip().split("\n\n"):
        yield [row[4:] for row in drawing.split("\n")]
