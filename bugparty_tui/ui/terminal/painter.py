"""Sending a terminal only the cells that changed, in the colours and characters that it has.

Textual sends whole strips, and restates both colours for each run in them. It also caches colour
codes in styles that every app in the process shares, which would give all guests the first one's.
"""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from bugparty_tui.art.canvas import HALF_BLOCK, PICTURED, Cell
from bugparty_tui.art.lettering import SYMBOLS, has_doubtful_width, printable, width_of
from bugparty_tui.art.look import Look
from bugparty_tui.ui.terminal.cells import STYLES_REMEMBERED, cells_in
from bugparty_tui.ui.terminal.internals import Piece
from bugparty_tui.ui.terminal.pens import Pen, pen_for
from bugparty_tui.ui.terminal.pictures.projection import Cells

BAND = 24
"""Within so many rows, cells are sent colour by colour: a move costs less than a change of pen."""
SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"
_SURELY_NARROW = frozenset({HALF_BLOCK, *SYMBOLS, *map(chr, range(ord(" "), ord("~") + 1))})

Row = list[Cell | None]
"""None is a cell that has not been drawn, or whose look on the terminal is not known."""


class Cursor(NamedTuple):
    """Where the terminal's cursor rests. Screen readers follow it, even while it is hidden."""

    x: int
    row: int
    is_shown: bool = False


_Change = tuple[int, Pen, int, int, str]
"""A band, a pen, a row, a column and a letter: the order in which changes are sent."""


class Painter:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._wanted: dict[int, Row] = {}
        self._shown: dict[int, Row] = {}
        self._touched: set[int] = set()
        self._doubtful: dict[int, list[range]] = {}
        """The phrases of doubtful width that each row shows."""
        self._cursor: Cursor | None = None
        self._look: Look | None = None
        self._printed: dict[Cell, tuple[Pen, str]] = {}
        """How each kind of cell is sent in that look."""
        self.holes: Cells = frozenset()
        """The cells where a real picture shows, as of the latest `changes`."""
        self.overwritten: Cells = frozenset()
        """Those of them that the latest `changes` painted blank."""

    def draw(self, pieces: Iterable[Piece]) -> None:
        for left, row, strip in pieces:
            if row < self._height and left < self._width:
                cells = cells_in(strip)[: self._width - left]
                wanted = self._wanted.setdefault(row, [None] * self._width)
                wanted[left : left + len(cells)] = cells
                self._touched.add(row)

    def forget(self) -> None:
        """Assume nothing about what the terminal shows."""
        self._shown.clear()
        self._doubtful.clear()
        self._touched, self._cursor = set(self._wanted), None

    def changes(self, look: Look, cursor: Cursor | None) -> str:
        """The text that brings the terminal up to date."""
        if look != self._look or len(self._printed) > STYLES_REMEMBERED:
            self._printed.clear()
        if look != self._look:
            self._look = look
            self.forget()
            self.holes = frozenset()
        output = _Output()
        changes: list[_Change] = []
        phrases: list[tuple[int, range]] = []
        for row in self._touched:
            changes += _with_blanks_joined(list(self._changes_in(row, look, phrases)))
        if look.protocol:
            self._find_holes(changes)
        self._touched = set()
        for _, pen, row, x, letter in sorted(changes):
            output.move_to(x, row)
            output.print(letter, pen)
        for row, columns in phrases:
            output.move_to(columns.start, row)
            for cell in self._wanted[row][columns.start : columns.stop]:
                if cell:
                    output.print(printable(cell[0], look), pen_for(*cell[1:], look))
        if cursor and self._wanted and (output.parts or cursor != self._cursor):
            output.move_to(cursor.x, cursor.row)
            if self._cursor is None or cursor.is_shown != self._cursor.is_shown:
                output.parts.append(SHOW_CURSOR if cursor.is_shown else HIDE_CURSOR)
            self._cursor = cursor
        return "".join(output.parts)

    def _find_holes(self, changes: list[_Change]) -> None:
        changed = {(x, row) for _, _, row, x, _ in changes}
        unusual = (change for change in changes if change[-1] not in _SURELY_NARROW)
        changed |= {(x + 1, row) for _, _, row, x, letter in unusual if width_of(letter) == 2}
        self.overwritten = frozenset(
            (x, row) for x, row in changed if (cell := self._wanted[row][x]) and cell[3] & PICTURED
        )
        if self.holes & changed != self.overwritten:
            self.holes = self.holes - changed | self.overwritten

    def _changes_in(
        self, row: int, look: Look, phrases: list[tuple[int, range]]
    ) -> Iterator[_Change]:
        """The cells to send. Words of doubtful width are blanked here, and added to `phrases`.

        Terminals disagree on the width of some letters. A phrase with one is therefore sent last
        and in one piece, so that it stays whole and may run on over what is beside it.
        """
        wanted, shown = self._wanted[row], self._shown.get(row, [None] * self._width)
        if wanted == shown:
            return
        self._shown[row] = wanted[:]
        doubtful = _doubtful_phrases(wanted, look)
        before, self._doubtful[row] = self._doubtful.get(row, []), doubtful
        overrun = min((run.start for run in doubtful + before), default=None)
        if overrun is not None and wanted[overrun:] != shown[overrun:]:
            shown[overrun:] = [None] * (len(shown) - overrun)
            phrases += [(row, columns) for columns in doubtful]
        blanked = {x for columns in doubtful for x in columns}
        band, printed = row // BAND, self._printed
        for x in compress(count(), map(ne, wanted, shown)):
            if (cell := wanted[x]) and (cell[0] or x in blanked):
                if cell not in printed:
                    printed[cell] = pen_for(*cell[1:], look), printable(cell[0], look)
                pen, letter = printed[cell]
                yield band, pen, row, x, " " if x in blanked else letter


def _with_blanks_joined(changes: list[_Change]) -> list[_Change]:
    """A blank shows no ink, so it takes a neighbour's pen and is sent in one run with it."""
    for step in (1, -1):
        for number in range(len(changes))[::step][1:]:
            band, pen, row, x, letter = changes[number]
            if letter == " " and not pen.style:
                _, beside, _, beside_x, _ = changes[number - step]
                if beside_x == x - step and beside.paper == pen.paper and not beside.style:
                    changes[number] = band, beside, row, x, letter
    return changes


def _doubtful_phrases(cells: Row, look: Look) -> list[range]:
    """From each letter of doubtful width to the next wide gap or picture."""
    unusual = {cell[0] for cell in cells if cell} - _SURELY_NARROW
    if not look.unicode or not any(has_doubtful_width(letter, look) for letter in unusual):
        return []
    letters = [cell[0] if cell else " " for cell in cells]
    phrases, x = [], 0
    while x < len(letters):
        start, x = x, x + 1
        if has_doubtful_width(letters[start], look):
            while x < len(letters) and letters[x] != HALF_BLOCK and letters[x : x + 2] != [" "] * 2:
                x += 1
            phrases.append(range(start, x))
    return phrases


class _Output:
    """Escape sequences and letters, leaving out the moves and pens that are not needed."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._at: tuple[int, int] | None = None
        self._style: str | None = None
        self._paper = self._ink = ""

    def move_to(self, x: int, row: int) -> None:
        at, self._at = self._at, (x, row)
        if at and at[1] == row and at[0] < x:
            self.parts.append("\x1b[C" if x == at[0] + 1 else f"\x1b[{x - at[0]}C")
        elif at != (x, row):
            self.parts.append(f"\x1b[{row + 1};{x + 1}H")

    def print(self, letter: str, pen: Pen) -> None:
        codes = ""
        if pen.style != self._style:
            codes, self._style, self._paper, self._ink = f";0{pen.style}", pen.style, "", ""
        if pen.paper != self._paper:
            codes, self._paper = codes + pen.paper, pen.paper
        if pen.ink != self._ink and (letter != " " or pen.style):
            codes, self._ink = codes + pen.ink, pen.ink
        self.parts.append(f"\x1b[{codes[1:]}m{letter}" if codes else letter)
        is_narrow = letter in _SURELY_NARROW
        self._at = (self._at[0] + 1, self._at[1]) if self._at and is_narrow else None
