"""Sending a terminal only the cells that changed, in the colours and characters that it has.

Textual sends whole strips, and restates both colours for each run in them. It also caches colour
codes in styles that every app in the process shares, which would give all guests the first one's.
"""

from collections.abc import Iterable
from itertools import compress, count
from operator import itemgetter, ne
from typing import NamedTuple

from msgspec import Struct

from bugparty_tui.draw.canvas import PICTURED, Cell
from bugparty_tui.draw.glyphs import ALL_BLOCKS
from bugparty_tui.draw.lettering import SYMBOLS, has_doubtful_width, printable, width_of
from bugparty_tui.draw.look import Look
from bugparty_tui.terminal.cell_codes import CellCodes, codes_for
from bugparty_tui.terminal.cells import STYLES_REMEMBERED, cells_in
from bugparty_tui.terminal.internals import Piece
from bugparty_tui.terminal.pictures.sender import Cells

BAND = 24
"""Within so many rows, cells are sent colour by colour: moving the cursor costs fewer bytes."""
GAP = [" ", " "]
SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"
_ART = ALL_BLOCKS - {" "}
_SURELY_NARROW = frozenset({*ALL_BLOCKS, *SYMBOLS, *map(chr, range(ord(" "), ord("~") + 1))})

Row = list[Cell | None]
"""None is a cell that has not been drawn, or whose look on the terminal is not known."""


class Cursor(NamedTuple):
    """Where the terminal's cursor rests. Screen readers follow it, even while it is hidden."""

    x: int
    row: int
    is_shown: bool = False


class _Run(Struct, order=True, gc=False):
    """Neighbouring cells of the same colours. Runs are sent in the order of these fields."""

    band: int
    codes: CellCodes
    row: int
    x: int
    end: int
    text: str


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
        self._printed: dict[Cell, tuple[CellCodes, str]] = {}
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
        runs: list[_Run] = []
        phrases: list[tuple[int, range]] = []
        for row in self._touched:
            runs += self._runs_in(row, look, phrases)
        if look.protocol:
            self._find_holes(runs)
        self._touched = set()
        for run in sorted(runs):
            output.move_to(run.x, run.row)
            output.print(run.text, run.codes)
        for row, columns in phrases:
            output.move_to(columns.start, row)
            for cell in self._wanted[row][columns.start : columns.stop]:
                if cell:
                    output.print(printable(cell[0], look), codes_for(*cell[1:], look))
        if cursor and self._wanted and (output.parts or cursor != self._cursor):
            output.move_to(cursor.x, cursor.row)
            if self._cursor is None or cursor.is_shown != self._cursor.is_shown:
                output.parts.append(SHOW_CURSOR if cursor.is_shown else HIDE_CURSOR)
            self._cursor = cursor
        return "".join(output.parts)

    def _find_holes(self, runs: list[_Run]) -> None:
        changed = {(x, run.row) for run in runs for x in range(run.x, run.end)}
        self.overwritten = frozenset(
            (x, row) for x, row in changed if (cell := self._wanted[row][x]) and cell[3] & PICTURED
        )
        if self.holes & changed != self.overwritten:
            self.holes = self.holes - changed | self.overwritten

    def _runs_in(self, row: int, look: Look, phrases: list[tuple[int, range]]) -> list[_Run]:
        """The cells to send. Words of doubtful width are blanked here, and added to `phrases`.

        Terminals disagree on the width of some letters. A phrase with one is therefore sent last
        and in one piece, so that it stays whole and may run on over what is beside it.
        """
        wanted, shown = self._wanted[row], self._shown.get(row, [None] * self._width)
        if wanted == shown:
            return []
        self._shown[row] = wanted[:]
        doubtful = _doubtful_phrases(wanted, look)
        before, self._doubtful[row] = self._doubtful.get(row, []), doubtful
        overrun = min((run.start for run in doubtful + before), default=None)
        if overrun is not None and wanted[overrun:] != shown[overrun:]:
            shown[overrun:] = [None] * (len(shown) - overrun)
            phrases += [(row, columns) for columns in doubtful]
        blanked = {x for columns in doubtful for x in columns}
        runs: list[_Run] = []
        run = None
        for x in compress(count(), map(ne, wanted, shown)):
            if not (cell := wanted[x]) or not (cell[0] or x in blanked):
                continue
            codes, letter = self._printed.get(cell) or self._remember(cell, look)
            if x in blanked:
                letter = " "
            if letter not in _SURELY_NARROW:  # Where it leaves the cursor is not known.
                runs.append(_Run(row // BAND, codes, row, x, x + max(1, width_of(letter)), letter))
                run = None
            elif (
                run
                and run.end == x
                and (codes == run.codes or _can_share_codes(run, letter, codes))
            ):
                run.text += letter
                run.end += 1
            else:
                run = _Run(row // BAND, codes, row, x, x + 1, letter)
                runs.append(run)
        return runs

    def _remember(self, cell: Cell, look: Look) -> tuple[CellCodes, str]:
        self._printed[cell] = codes_for(*cell[1:], look), printable(cell[0], look)
        return self._printed[cell]


def _can_share_codes(run: _Run, letter: str, codes: CellCodes) -> bool:
    """A blank shows no ink, so it can go with a neighbour. A run of blanks takes its codes."""
    if codes.paper != run.codes.paper or codes.style or run.codes.style:
        return False
    if letter != " " and run.text.isspace():
        run.codes = codes
    return letter == " " or run.codes == codes


def _doubtful_phrases(cells: Row, look: Look) -> list[range]:
    """From each letter of doubtful width to the next wide gap or picture."""
    unusual = set(map(itemgetter(0), filter(None, cells))) - _SURELY_NARROW
    if not look.unicode or not any(has_doubtful_width(letter, look) for letter in unusual):
        return []
    letters = [cell[0] if cell else " " for cell in cells]
    phrases, x = [], 0
    while x < len(letters):
        start, x = x, x + 1
        if has_doubtful_width(letters[start], look):
            while x < len(letters) and letters[x] not in _ART and letters[x : x + 2] != GAP:
                x += 1
            phrases.append(range(start, x))
    return phrases


class _Output:
    """Escape sequences and letters, leaving out the moves and codes that are not needed."""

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

    def print(self, text: str, codes: CellCodes) -> None:
        """The text is one letter, or several that are surely narrow."""
        parameters = ""
        if codes.style != self._style or (self._paper and not codes.paper):
            parameters, self._style, self._paper, self._ink = (
                f";0{codes.style}",
                codes.style,
                "",
                "",
            )
        if codes.paper != self._paper:
            parameters, self._paper = parameters + codes.paper, codes.paper
        if codes.ink != self._ink and (codes.style or not text.isspace()):
            parameters, self._ink = parameters + codes.ink, codes.ink
        self.parts.append(f"\x1b[{parameters[1:]}m{text}" if parameters else text)
        is_narrow = text and _SURELY_NARROW.issuperset(text)
        self._at = (self._at[0] + len(text), self._at[1]) if self._at and is_narrow else None
