"""A reaction: its sender's portrait and its picture, over the same in words."""

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.drawing import placed
from bugparty_tui.art.lettering import shorten, wrap
from bugparty_tui.art.palette import BLACK, PALE_PINK
from bugparty_tui.art.shared import pictures
from bugparty_tui.core.words import Words

_LEAST_PICTURE_ROWS = 2
_SIZE = 0.92
"""Of the height above the words."""
_APART = 1.4
"""From the middle of the portrait to that of the picture, as a share of the same height."""


def picture_of(kind: str) -> str:
    """The name of its drawing and of its sprite."""
    return f"reaction-{kind}"


def draw_reaction(canvas: Canvas, kind: str, portrait: str | None, words: Words) -> None:
    """Fill the canvas. One row has a sign such as <3: a sixel on the last would scroll."""
    if canvas.look.pixels:
        canvas.clear(PALE_PINK)
    text = canvas.say(words)
    lines = wrap(text, canvas.width)
    if len(lines) > max(1, canvas.height - _LEAST_PICTURE_ROWS):
        lines = (shorten(text, canvas.width),)
    rows = canvas.height - len(lines)
    names = [name for name in (portrait, picture_of(kind)) if name]
    if not rows:
        sign = "<3"
        lines = (shorten(f"{sign}  {text}", canvas.width),)
    else:
        width, height = canvas.picture_size[0], rows * canvas.look.cell[1]
        drawings = [
            placed(pictures.portrait(name, "pleased"), (x, height / 2), _SIZE * height, 0)
            for name, x in zip(names, _middles(len(names), width, _APART * height), strict=True)
        ]
        canvas.picture(PALE_PINK, drawings, (0, 0, canvas.width, rows))
    for row, line in enumerate(lines, rows):
        canvas.centre(row, line, BLACK, style=BOLD)


def _middles(count: int, width: float, apart: float) -> list[float]:
    return [width / 2 + (number - (count - 1) / 2) * apart for number in range(count)]
