"""Sending a terminal only the cells that changed, in the colours that it has.

Textual sends whole strips, and restates both colours for each run in them. It also caches colour
codes in styles that every app in the process shares, which would give all guests the first one's.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from bugparty_tui.art.canvas import BOLD, HALF_BLOCK, STRUCK, Cell
from bugparty_tui.art.lettering import SYMBOLS
from bugparty_tui.art.look import TRUECOLOUR
from bugparty_tui.art.palette import PANEL, STAND_INS, TEXT, Colour
from bugparty_tui.ui.terminal.internals import LazyStrip, Piece

BLANK: Cell = " ", TEXT, PANEL, 0
_NARROW = frozenset({HALF_BLOCK, *SYMBOLS})
Pen = tuple[str, str, str]
"""The SGR codes for attributes, background and foreground."""
_Change = tuple[int, Pen, int, int, str]

BAND = 11
"""Within so many rows, cells are sent colour by colour: a move costs less than a change of pen."""


class CellStrip(LazyStrip):
    """A strip that keeps the cells it was made of."""

    __slots__ = ("cells",)

    def __init__(self, cells: list[Cell]) -> None:
        super().__init__(len(cells))
        self.cells = cells

    def make_segments(self) -> list[Segment]:
        runs = groupby(self.cells, key=lambda cell: cell[1:])
        return [Segment("".join([cell[0] for cell in run]), _style(*pen)) for pen, run in runs]


@cache
def _style(ink: Colour, on: Colour, style: int) -> Style:
    return Style(color=ink, bgcolor=on, bold=bool(style & BOLD), strike=bool(style & STRUCK))


@cache
def _pen(ink: Colour, on: Colour, style: int, colours: int) -> Pen:
    attributes = ";1" * bool(style & BOLD) + ";9" * bool(style & STRUCK and colours >= 256)
    if colours == TRUECOLOUR:
        front, back = (";".join(map(str, bytes.fromhex(colour[1:]))) for colour in (ink, on))
        return attributes, f";48;2;{back}", f";38;2;{front}"
    if colours == 256:
        return attributes, f";48;5;{STAND_INS[on][0]}", f";38;5;{STAND_INS[ink][0]}"
    # Bright backgrounds are not to be relied on here, and reverse video is.
    bright = STAND_INS[on][1]
    attributes = ";7" if bright else attributes
    if not colours:
        return attributes, "", ""
    code = bright or STAND_INS[ink][1] or 7
    return attributes, ";40", f";{30 + code if code < 8 else 82 + code}"


class Painter:
    def __init__(self) -> None:
        self._shown: dict[int, list[Cell | None]] = {}

    def forget(self) -> None:
        """Assume nothing about what the terminal shows, as after a resize."""
        self._shown.clear()

    def paint(self, pieces: Iterable[Piece], colours: int) -> str:
        out: list[str] = []
        cursor = -1, -1
        attributes, front, back = "?", "", ""
        for _, pen, row, x, letter in sorted(self._changes(pieces, colours)):
            if cursor != (x, row):
                ahead = cursor[1] == row and x > cursor[0]
                out.append(f"\x1b[{x - cursor[0]}C" if ahead else f"\x1b[{row + 1};{x + 1}H")
            codes = ""
            if pen[0] != attributes:
                codes, attributes, front, back = f";0{pen[0]}", pen[0], "", ""
            if pen[1] != back:
                codes, back = codes + pen[1], pen[1]
            if pen[2] != front and (letter != " " or attributes):
                codes, front = codes + pen[2], pen[2]
            out.append(f"\x1b[{codes[1:]}m{letter}" if codes else letter)
            # Terminals disagree on the width of rarer characters, so do not count on it.
            cursor = (x + 1, row) if letter < "\u0300" or letter in _NARROW else (-1, -1)
        return "".join(out)

    def _changes(self, pieces: Iterable[Piece], colours: int) -> Iterator[_Change]:
        for left, row, strip in pieces:
            cells = strip.cells if isinstance(strip, CellStrip) else [BLANK] * strip.cell_length
            shown = self._shown.setdefault(row, [])
            right = left + len(cells)
            shown += [None] * (right - len(shown))
            if shown[left:right] != cells:
                for x, cell in enumerate(cells, left):
                    if cell != shown[x] and cell[0]:
                        yield row // BAND, _pen(*cell[1:], colours), row, x, cell[0]
                shown[left:right] = cells
