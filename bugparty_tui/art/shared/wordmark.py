"""The words "Bug Party", for the menu. A name is not translated."""

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.drawing import drawing, placed
from bugparty_tui.art.palette import PANEL, RAINBOW, RED
from bugparty_tui.art.shared.cells import figure
from bugparty_tui.art.shared.pictures import DRAWINGS

# Each letter's three rows in outlines. The G ends in the gap between the words.
_OUTLINE_LETTERS = (
    (" _ ", "|_)", "|_)"),
    ("   ", "| |", "|_|"),
    (" __  ", "/__  ", "\\_|  "),
    (" _ ", "|_)", "|  "),
    (" _ ", "|_|", "| |"),
    (" _ ", "|_)", "| \\"),
    ("___", " | ", " | "),
    ("   ", "\\_/", " | "),
)
_LADYBUG = ("  .--. \\/", " (o_o_)()", "  / | \\  ")


def draw_wordmark(canvas: Canvas) -> None:
    """It needs 44 columns and 3 rows."""
    if canvas.look.protocol:
        words = drawing(DRAWINGS, "wordmark")
        width, height = canvas.picture_size
        size = min(width, height * words.aspect)
        canvas.picture(PANEL, [placed(words, (width / 2, height / 2), size, 0)])
    elif canvas.look.pixels:
        figure("wordmark").pixels[0].centre(canvas, (canvas.width / 2, canvas.height))
    else:
        _in_outlines(canvas)


def _in_outlines(canvas: Canvas) -> None:
    shapes = (*_OUTLINE_LETTERS, _LADYBUG)
    x = 0
    for rows, colour in zip(shapes, (*RAINBOW, RED), strict=True):
        for row, text in enumerate(rows):
            canvas.text(x, row, text, colour, style=BOLD)
        x += len(rows[0]) + 1
