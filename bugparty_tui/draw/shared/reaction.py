"""A reaction: its sender's portrait and its picture, over the same in words."""

from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.draw.lettering import shorten, wrap
from bugparty_tui.draw.palette import BLACK, PALE_PINK
from bugparty_tui.draw.shared import pictures
from bugparty_tui.engine.words import Words

_LEAST_PICTURE_ROWS = 2
_COLUMNS_A_ROW = 3
"""The room of each picture, for each row of its height."""
_SIGNS = {"heart": "<3", "laugh": ":D", "wow": ":O", "wave": "o/", "clap": "/\\*"}


def picture_of(kind: str) -> str:
    """The name of its drawing."""
    return f"reaction-{kind}"


def draw_reaction(canvas: Canvas, kind: str, portrait: str | None, words: Words) -> None:
    """Fill the canvas. One row has a sign such as <3: a sixel on the last would scroll."""
    canvas.clear(PALE_PINK)
    text = canvas.say(words)
    lines = wrap(text, canvas.width)
    if len(lines) > max(1, canvas.height - _LEAST_PICTURE_ROWS):
        lines = (shorten(text, canvas.width),)
    rows = canvas.height - len(lines)
    names = [name for name in (portrait, picture_of(kind)) if name]
    if not rows:
        lines = (shorten(f"{_SIGNS[kind]}  {text}", canvas.width),)
    else:
        each = min(_COLUMNS_A_ROW * rows, canvas.width // len(names))
        left = (canvas.width - each * len(names)) // 2
        figures = (pictures.portrait(name, "pleased") for name in names)
        drawings = [
            pictures.filling(figure, (left + place * each, 0, each, rows), canvas.look, 0)
            for place, figure in enumerate(figures)
        ]
        canvas.picture(PALE_PINK, drawings, (0, 0, canvas.width, rows))
    for row, line in enumerate(lines, rows):
        canvas.centre(row, line, BLACK, style=BOLD)
