"""The words "Bug Party", for the home screen. A name is not translated."""

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import drawing
from bugparty_tui.draw.palette import PANEL
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling

WORDMARK_COLUMNS, WORDMARK_ROWS = 44, 3


def draw_wordmark(canvas: Canvas) -> None:
    """It is at its best in a multiple of its columns and rows."""
    words, room = drawing(DRAWINGS, "wordmark"), (0, 0, canvas.width, canvas.height)
    canvas.picture(PANEL, [filling(words, room, canvas.look, 0, share=1)])
