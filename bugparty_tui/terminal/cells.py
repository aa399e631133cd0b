"""Textual's strips of styled text, as the cells that the painter compares."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from bugparty_tui.draw.canvas import BOLD, STRUCK, Cell
from bugparty_tui.draw.lettering import cells_of
from bugparty_tui.draw.palette import PANEL, TEXT, Colour
from bugparty_tui.engine.text import is_safe
from bugparty_tui.terminal.internals import LazyStrip

UNDERLINED = 4
"""A style that only stock widgets use. It goes beside `BOLD` and `STRUCK`."""
BLANK: Cell = " ", TEXT, PANEL, 0
STYLES_REMEMBERED = 4096


class CellStrip(LazyStrip):
    """A strip that keeps the cells that it was made of, so that they need no converting back."""

    __slots__ = ("cells", "edges", "parts")

    def __init__(self, cells: list[Cell]) -> None:
        super().__init__(len(cells))
        self.cells = cells
        self.edges: Sequence[int] = ()
        self.parts: Sequence[Strip] = ()
        """What it was last divided into, at `edges`."""

    def crop(self, start: int, end: int | None = None) -> Strip:
        """Going through segments would lose which cells hold a picture."""
        cells = self.cells[start:end]
        following = self.cells[start + len(cells) :]
        if cells and not cells[0][0]:  # Half of a wide character is a space.
            cells[0] = (" ", *cells[0][1:])
        if cells and following and not following[0][0]:
            cells[-1] = (" ", *cells[-1][1:])
        return CellStrip(cells)

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """Textual divides every row under a repaint again, though few have changed."""
        edges = [0, *cuts]
        if edges == [0, len(self.cells)]:
            return [self]
        if edges != self.edges:
            inside = (edge for edge in edges if edge <= len(self.cells))
            self.edges, self.parts = edges, [self.crop(*ends) for ends in pairwise(inside)]
        return self.parts

    def make_segments(self) -> list[Segment]:
        runs = groupby(self.cells, key=lambda cell: cell[1:])
        return [Segment("".join([cell[0] for cell in run]), _style(*codes)) for codes, run in runs]


def blank_lines(region: Region) -> list[Strip]:
    return [CellStrip([BLANK] * region.width)] * region.height


def cells_in(strip: Strip) -> list[Cell]:
    if isinstance(strip, CellStrip):
        return strip.cells
    cells: list[Cell] = []
    for text, style, control in strip:
        if not control:
            ink, paper, flags = _colours_of(style)
            harmless = text if is_safe(text) else "".join(filter(is_safe, text))
            cells += [(letter, ink, paper, flags) for letter in cells_of(harmless)]
    width = strip.cell_length
    return cells[:width] + [BLANK] * (width - len(cells))


@lru_cache(maxsize=STYLES_REMEMBERED)
def _style(ink: Colour, paper: Colour, flags: int) -> Style:
    return Style(color=ink, bgcolor=paper, bold=bool(flags & BOLD), strike=bool(flags & STRUCK))


@lru_cache(maxsize=STYLES_REMEMBERED)
def _colours_of(style: Style | None) -> tuple[Colour, Colour, int]:
    if style is None:
        return TEXT, PANEL, 0
    ink, paper = _colour(style.color, TEXT), _colour(style.bgcolor, PANEL)
    if style.reverse:
        ink, paper = paper, ink
    wanted = {BOLD: style.bold, STRUCK: style.strike, UNDERLINED: style.underline}
    return ink, paper, sum(flag for flag, is_wanted in wanted.items() if is_wanted)


def _colour(colour: Color | None, otherwise: Colour) -> Colour:
    return otherwise if colour is None or colour.is_default else colour.get_truecolor().hex
