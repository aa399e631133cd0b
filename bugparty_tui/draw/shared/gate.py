"""The child lock's gate: a padlock, a code in words, and a pad of digits to click."""

from collections.abc import Sequence

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas, Pick
from bugparty_tui.draw.drawing import drawing
from bugparty_tui.draw.lettering import width_of, wrap
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.words import say

PAD = ((1, 2, 3), (4, 5, 6), (7, 8, 9))
KEY_WIDTH, KEY_GAP = 7, 2
CODE_ROW, PAD_ROW, ROWS = 2, 5, 10
"""Counted from the instruction."""
PADLOCK_ROWS, BAR_ROWS = 7, 2


def draw_gate(canvas: Canvas, code: Sequence[int], entered: int) -> None:
    """`entered` is how many of the code's digits have been given."""
    _draw_bars(canvas)
    has_padlock = canvas.height >= ROWS + PADLOCK_ROWS + BAR_ROWS
    top = (canvas.height - ROWS + (PADLOCK_ROWS if has_padlock else 0)) // 2
    if has_padlock:
        _draw_padlock(canvas, top - PADLOCK_ROWS)
    instruction = wrap(canvas.say(say("Grown-ups: type or click these.")), canvas.width)
    for row, line in enumerate(instruction, top + 1 - len(instruction)):
        canvas.centre(row, line)
    _draw_code(canvas, top, [canvas.say(NUMBER_WORDS[digit]) for digit in code], entered)
    _draw_pad(canvas, top + PAD_ROW)


def _draw_bars(canvas: Canvas) -> None:
    last = canvas.height - 1
    canvas.fill(0, 0, canvas.width, 1, palette.BAR)
    canvas.text(1, 0, canvas.say(say("Child lock")), palette.WHITE, style=BOLD)
    canvas.right(0, f"{canvas.say(say('ctrl+c always quits'))} ", palette.CREAM)
    canvas.fill(0, last, canvas.width, 1, palette.PALE_BLUE)
    way_back = canvas.say(say("Any other key or click goes back."))
    canvas.centre(last, way_back, palette.BLACK, style=BOLD)


def _draw_padlock(canvas: Canvas, top: int) -> None:
    padlock, rows = drawing(DRAWINGS, "padlock"), PADLOCK_ROWS - 1
    item = filling(padlock, (0, 0, canvas.width, rows), canvas.look, 0)
    canvas.picture(palette.PANEL, [item], (0, top, canvas.width, rows))


def _draw_code(canvas: Canvas, top: int, words: Sequence[str], entered: int) -> None:
    """Words that are too long for one line get two."""
    if width_of(" ".join(words)) <= canvas.width:
        _draw_words(canvas, top + CODE_ROW, words, entered)
    else:
        half = len(words) // 2
        _draw_words(canvas, top + CODE_ROW - 1, words[:half], entered)
        _draw_words(canvas, top + CODE_ROW + 1, words[half:], entered - half)


def _draw_words(canvas: Canvas, row: int, words: Sequence[str], entered: int) -> None:
    """A word that has been given is underlined."""
    gap = 3 if width_of("   ".join(words)) < canvas.width else 1
    x = (canvas.width - width_of((" " * gap).join(words))) // 2
    for number, word in enumerate(words):
        if number < entered:
            canvas.text(x, row + 1, "=" * width_of(word), palette.DEEP_GREEN, style=BOLD)
        x = canvas.text(x, row, word, palette.DEEP_GREEN, style=BOLD) + gap


def _draw_pad(canvas: Canvas, top: int) -> None:
    pitch = KEY_WIDTH + KEY_GAP
    left = (canvas.width - len(PAD[0]) * pitch + KEY_GAP) // 2
    for down, digits in enumerate(PAD):
        for across, digit in enumerate(digits):
            x, row = left + across * pitch, top + 2 * down
            canvas.text(x, row, f"[{digit:^{KEY_WIDTH - 2}}]", palette.TEXT, palette.CARD, BOLD)
            canvas.target(x, row, KEY_WIDTH, 1, Pick(digit))
