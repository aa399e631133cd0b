"""An invitation: its link, the same as a QR code, and a few lines about it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

import segno

from bugparty_tui.draw.canvas import BOLD, SCANNED, Canvas
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.draw.palette import BLACK, DEEP_GREEN, TEXT, WHITE
from bugparty_tui.engine.words import Words, say

MARGINS = (4, 3, 2)
"""In modules. The standard asks for the first, and cameras manage with the last."""
LEAST_TEXT_WIDTH, MOST_TEXT_WIDTH, GAP = 28, 44, 2

SCAN = say("Scan the code, or send the link.")
TOO_SMALL = say("A larger window shows the link as a QR code too.")
HOW_TO_COPY = say("To copy it, hold Shift (Option or Fn on a Mac) and drag the mouse over it.")
Line = tuple[str, bool]
"""Some text, and whether it is the link."""


def draw_invitation(canvas: Canvas, link: str, *notes: Sequence[Words]) -> None:
    """The link gets a row to itself if it can, so that it can be clicked or copied whole.

    `notes` are ways to say the same, longest first. The first that fits is used.
    """
    has_link_row = len(link) <= canvas.width
    code = _code_within(canvas, link, canvas.height - 1) if has_link_row else None
    if code is None:
        has_link_row, code = False, _code_within(canvas, link, canvas.height)
    if code is None:
        ways = (_lines(canvas, link, [*way, TOO_SMALL], canvas.width - 2) for way in notes)
        _write(canvas, 1, 0, canvas.height, ways)
        return
    width = min(MOST_TEXT_WIDTH, canvas.width - code.width - GAP - 1)
    left = (canvas.width - code.width - GAP - width) // 2
    top = (canvas.height - code.height - has_link_row + 1) // 2 if has_link_row else 0
    canvas.paste(code, left, top)
    ways = (_lines(canvas, None if has_link_row else link, [SCAN, *way], width) for way in notes)
    _write(canvas, left + code.width + GAP, top, code.height, ways)
    if has_link_row:
        canvas.centre(top + code.height, link, DEEP_GREEN, style=BOLD)


def draw_link_alone(canvas: Canvas, link: str) -> None:
    """With nothing beside it, so that a selection takes only the link."""
    _write(canvas, 0, 0, canvas.height, [_lines(canvas, link, [HOW_TO_COPY], canvas.width)])


def draw_no_link(canvas: Canvas, why: Words) -> None:
    lines = wrap(canvas.say(why), canvas.width - 2)
    for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(row, line)


def _lines(canvas: Canvas, link: str | None, notes: Sequence[Words], width: int) -> list[Line]:
    lines = [(line, True) for line in wrap(link, width)] if link else []
    for note in notes:
        lines += [("", False)] if lines else []
        lines += [(line, False) for line in wrap(canvas.say(note), width)]
    return lines


def _write(canvas: Canvas, left: int, top: int, rows: int, ways: Iterable[list[Line]]) -> None:
    for lines in ways:
        if len(lines) > rows:
            lines = [line for line in lines if line[0]]
        if len(lines) <= rows:
            break
    lines = lines[:rows]
    for row, (text, is_link) in enumerate(lines, top + (rows - len(lines)) // 2):
        canvas.text(left, row, text, DEEP_GREEN if is_link else TEXT, style=BOLD * is_link)


def _code_within(canvas: Canvas, link: str, rows: int) -> Canvas | None:
    """Without half blocks, a square module takes two whole cells."""
    scale = 1 if canvas.look.unicode and not canvas.look.wide_symbols else 2
    modules = _modules(link)
    for margin in MARGINS:
        side = (len(modules) + 2 * margin) * scale
        if side <= min(2 * rows, canvas.width - GAP - LEAST_TEXT_WIDTH):
            code = canvas.blank(side, (side + 1) // 2, WHITE)
            for y, line in enumerate(modules, margin):
                for x, is_dark in enumerate(line, margin):
                    for across, down in product(range(scale), repeat=2) if is_dark else ():
                        code.dot(x * scale + across, y * scale + down, BLACK)
            code.rows = [[(*cell[:3], SCANNED) for cell in row] for row in code.rows]
            return code
    return None


@lru_cache(maxsize=1)
def _modules(link: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(link, error="L").matrix))
