"""The mark that leads to the list of languages: its key, then their codes, as in "l EN de es fr".

It has no words, so anybody can know it, and no catalogue is read for it.
"""

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas, Pick
from bugparty_tui.engine.languages import language_codes
from bugparty_tui.tui.keys import LANGUAGE


def mark_width(canvas: Canvas, *, is_whole: bool) -> int:
    """With the space on its right."""
    return len(" ".join([LANGUAGE.key, *_codes(canvas, is_whole=is_whole), ""]))


def draw_mark(canvas: Canvas, *, is_whole: bool) -> int:
    """At the right end of a bar, as its only click targets. Returns where it starts.

    A click on another language's code picks that code. Anywhere else, it picks None.
    """
    start = canvas.width - mark_width(canvas, is_whole=is_whole)
    x = canvas.text(start, 0, LANGUAGE.key, palette.GOLD, style=BOLD)
    canvas.target(start, 0, canvas.width - start, 1, Pick(None))
    for code in _codes(canvas, is_whole=is_whole):
        if code == canvas.look.language.code:
            x = canvas.text(x + 1, 0, code.upper(), palette.BLACK, palette.CREAM, BOLD)
        else:
            canvas.target(x + 1, 0, len(code), 1, Pick(code))
            x = canvas.text(x + 1, 0, code, palette.CREAM)
    return start


def _codes(canvas: Canvas, *, is_whole: bool) -> tuple[str, ...]:
    return language_codes() if is_whole else (canvas.look.language.code,)
