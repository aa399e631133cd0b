"""Sending a terminal only the cells that changed, in the colours that it has.

Textual sends whole strips, and restates both colours for each run in them. It also caches colour
codes in styles that every app in the process shares, which would give all guests the first one's.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from bugparty_tui.ui.art.canvas import BOLD, HALF_BLOCK, STRUCK, Cell
from bugparty_tui.ui.art.lettering import SYMBOLS
from bugparty_tui.ui.art.palette import PANEL, STAND_INS, TEXT, Colour
from bugparty_tui.ui.look import TRUECOLOUR
from bugparty_tui.ui.terminal.internals import Piece

BLANK: Cell = " ", TEXT, PANEL, 0
_NARROW = frozenset({HALF_BLOCK, *SYMBOLS})
Pen = tuple[str, str, str]
"""The SGR codes for attributes, foreground and background."""


class CellStrip(Strip):
    """A strip that keeps the cells it was made of."""

    __slots__ = ("cells",)

    def __init__(self, cells: list[Cell]) -> None:
        runs = groupby(cells, key=lambda cell: cell[1:])
        segments = [Segment("".join([c[0] for c in run]), _style(*pen)) for pen, run in runs]
        super().__init__(segments, len(cells))
        self.cells = cells


@cache
def _style(ink: Colour, on: Colour, style: int) -> Style:
    return Style(color=ink, bgcolor=on, bold=bool(style & BOLD), strike=bool(style & STRUCK))


@cache
def _pen(ink: Colour, on: Colour, style: int, colours: int) -> Pen:
    attributes = ";1" * bool(style & BOLD) + ";9" * bool(style & STRUCK and colours >= 256)
    if colours == TRUECOLOUR:
        front, back = (";".join(map(str, bytes.fromhex(colour[1:]))) for colour in (ink, on))
        return attributes, f";38;2;{front}", f";48;2;{back}"
    if colours == 256:
        return attributes, f";38;5;{STAND_INS[ink][0]}", f";48;5;{STAND_INS[on][0]}"
    # Bright backgrounds are not to be relied on here, and reverse video is.
    bright = STAND_INS[on][1]
    attributes = ";7" if bright else attributes
    if not colours:
        return attributes, "", ""
    code = bright or STAND_INS[ink][1] or 7
    return attributes, f";{30 + code if code < 8 else 82 + code}", ";40"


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
        for left, row, strip in pieces:
            cells = strip.cells if isinstance(strip, CellStrip) else [BLANK] * strip.cell_length
            shown = self._shown.setdefault(row, [])
            right = left + len(cells)
            shown += [None] * (right - len(shown))
            if shown[left:right] == cells:
                continue
            for x, cell in enumerate(cells, left):
                letter, ink, on, style = cell
                if cell == shown[x] or not letter:
                    continue
                if cursor != (x, row):
                    ahead = cursor[1] == row and x > cursor[0]
                    out.append(f"\x1b[{x - cursor[0]}C" if ahead else f"\x1b[{row + 1};{x + 1}H")
                pen = _pen(ink, on, style, colours)
                codes = ""
                if pen[0] != attributes:
                    codes, attributes, front, back = f";0{pen[0]}", pen[0], "", ""
                if pen[1] != front and (letter != " " or attributes):
                    codes, front = codes + pen[1], pen[1]
                if pen[2] != back:
                    codes, back = codes + pen[2], pen[2]
                out.append(f"\x1b[{codes[1:]}m{letter}" if codes else letter)
                # Terminals disagree on the width of rarer characters, so do not count on it.
                cursor = (x + 1, row) if letter < "\u0300" or letter in _NARROW else (-1, -1)
            shown[left:right] = cells
        return "".join(out)
