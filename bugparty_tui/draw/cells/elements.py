"""Reading the flat level or the outline of a drawing: which elements show, where, and in what."""

import math
import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bugparty_tui.draw.canvas import BOLD, Point
from bugparty_tui.draw.drawing import Drawing, Placed
from bugparty_tui.draw.lettering import width_of
from bugparty_tui.draw.look import HALF_CELL
from bugparty_tui.draw.palette import BLACK, Colour

_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")
_MIRRORED = str.maketrans("/\\()<>[]{}◄►", "\\/)(><][}{►◄")
_UPSIDE_DOWN = str.maketrans("/\\^v.'_▲▼", "\\/v^'.-▼▲")
_NUDGE = 1e-3
"""More than a rounding error, and less than anything that can be seen."""


class Matrix(NamedTuple):
    """A transform, with SVG's names for its six numbers."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def size(self, width: float, height: float) -> Point:
        return width * math.hypot(self.a, self.b), height * math.hypot(self.c, self.d)

    def after(self, inner: "Matrix") -> "Matrix":
        turning = self._replace(e=0, f=0)
        return Matrix(
            *turning.point(inner.a, inner.b),
            *turning.point(inner.c, inner.d),
            *self.point(inner.e, inner.f),
        )


class HalfCellBox(NamedTuple):
    """Where a drawing lies, in half cells: `x` counts columns, and `y` half rows."""

    x: int
    y: int
    width: int
    height: int


def box_of(item: Placed) -> HalfCellBox:
    """Its size is rounded first, so that a drawing keeps its shape as it moves."""
    width = max(1, (item.width + HALF_CELL // 2) // HALF_CELL)
    height = max(1, (item.height + HALF_CELL // 2) // HALF_CELL)
    x = (2 * item.x + item.width - (width - 1) * HALF_CELL) // (2 * HALF_CELL)
    y = (2 * item.y + item.height - (height - 1) * HALF_CELL) // (2 * HALF_CELL)
    return HalfCellBox(x, y, width, height)


class TextBlock(NamedTuple):
    """Characters of a drawing. The middle of their lines is at `x` and `y`, in half cells."""

    x: int
    y: float
    lines: tuple[str, ...]
    ink: Colour
    paper: Colour | None
    style: int

    def runs(self, box: HalfCellBox) -> Iterator[tuple[int, int, str]]:
        """The column, row and text of each line, without the spaces round it."""
        top = math.floor((box.y + self.y - len(self.lines) + 1) / 2)
        for row, line in enumerate(self.lines, top):
            if shown := line if self.paper else line.strip():
                yield box.x + self.x + line.index(shown), row, shown


class Shown(NamedTuple):
    """An element, with what it has from those round it."""

    element: Element
    parent: Element
    matrix: Matrix
    """From its own units to half cells, counted from the drawing's corner."""
    room: Point
    """The size in half cells of the drawing that it belongs to, which may be inlaid in another."""
    fill: str
    current_colour: Colour
    paper: Colour | None = None
    """The colour behind its characters, if it sets one."""

    @property
    def colour(self) -> Colour:
        return self.current_colour if self.fill == "currentColor" else self.fill

    def number(self, name: str) -> float:
        return float(self.element.get(name, 0))

    def point(self, x: str, y: str) -> Point:
        return self.matrix.point(self.number(x), self.number(y))


class Level:
    """One level of detail of a drawing, at a size in half cells."""

    def __init__(self, drawing: Drawing, root: Element, width: int, height: int) -> None:
        self._drawing, self._root, self._size = drawing, root, (width, height)
        self._colours = dict(drawing.colours)
        left, top, across, down = drawing.view_box
        to_half_cells = f"scale({width / across} {height / down}) translate({-left} {-top})"
        self.transform = f"{to_half_cells} {drawing.transform}"

    def elements(self) -> Iterator[Shown]:
        """Those that show, in order. The others are taken out of the tree."""
        root = self._root
        return self._within(Shown(root, root, _matrix(self.transform), self._size, BLACK, BLACK))

    def _within(self, outer: Shown) -> Iterator[Shown]:
        children = [child for child in outer.element if self._shows(child, outer.room)]
        if outer.element.tag == "switch":
            fitting = [child for child in children if _fits(child, outer.room)]
            children = fitting[:1] or children[-1:]
        outer.element[:] = children
        for child in children:
            transform, size = child.get("transform"), child.get("data-size")
            matrix = outer.matrix.after(_matrix(transform)) if transform else outer.matrix
            current_colour = self._colours.get(child.get("class", ""), outer.current_colour)
            paper = child.get("data-paper", outer.paper)
            shown = Shown(
                child,
                outer.element,
                matrix,
                matrix.size(*map(float, size.split())) if size else outer.room,
                child.get("fill", outer.fill),
                current_colour,
                current_colour if paper == "currentColor" else paper,
            )
            yield shown
            yield from self._within(shown)

    def _shows(self, element: Element, room: Point) -> bool:
        parts, columns = element.get("data-part"), round(room[0])
        if parts is not None and set(parts.split()).isdisjoint(self._drawing.parts):
            return False
        least, most = element.get("data-least", columns), element.get("data-most", columns)
        return int(least) <= columns <= int(most)

    def start_of(self, middle: Point, width: int, height: int) -> tuple[int, int]:
        """The corner of so many half cells. Ties go outwards, so that twins stay symmetrical."""
        x, y = (
            math.floor(at - (length - 1) / 2 + (_NUDGE if at > whole / 2 - _NUDGE else -_NUDGE))
            for at, length, whole in zip(middle, (width, height), self._size, strict=True)
        )
        return x, y

    def text(self, shown: Shown, middle: Point, lines: list[str]) -> TextBlock:
        width = max(map(width_of, lines))
        return TextBlock(
            self.start_of(middle, width, 1)[0],
            middle[1] + _NUDGE,
            tuple(lines),
            shown.colour,
            shown.paper,
            BOLD if shown.element.get("font-weight") == "bold" else 0,
        )

    def text_element(self, shown: Shown) -> TextBlock:
        """A figure of text is mirrored or turned over with its drawing, and a label is not."""
        if "data-label" in shown.element.attrib:
            return self.text(shown, shown.point("x", "y"), self._drawing.label.split("\n"))
        lines = _lines_of(shown.element)
        if shown.matrix.a < 0:
            width = max(map(len, lines))
            lines = [line.ljust(width)[::-1].translate(_MIRRORED) for line in lines]
        if shown.matrix.d < 0:
            lines = [line.translate(_UPSIDE_DOWN) for line in reversed(lines)]
        return self.text(shown, shown.point("x", "y"), lines)


def _lines_of(element: Element) -> list[str]:
    return "".join(element.itertext()).strip("\n").split("\n")


def _fits(element: Element, room: Point) -> bool:
    """Whether every figure of text in an element is within a size in half cells."""
    figures = [_lines_of(text) for text in element.iter("text")]
    return all(
        max(map(len, lines)) <= round(room[0]) and 2 * len(lines) <= round(room[1]) + 1
        for lines in figures
    )


def _matrix(transform: str) -> Matrix:
    steps = (
        _step(name, *map(float, numbers.replace(",", " ").split()))
        for name, numbers in _TRANSFORM.findall(transform)
    )
    return reduce(Matrix.after, steps, Matrix())


def _step(name: str, *numbers: float) -> Matrix:
    if name == "translate":
        x, y, *_ = *numbers, 0
        return Matrix(e=x, f=y)
    if name == "scale":
        return Matrix(a=numbers[0], d=numbers[-1])
    if name == "rotate":
        degrees, x, y, *_ = *numbers, 0, 0
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Matrix(cos, sin, -sin, cos, x, y).after(Matrix(e=-x, f=-y))
    return Matrix(*numbers)
