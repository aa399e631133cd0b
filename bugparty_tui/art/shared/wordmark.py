"""The words "Bug Party", for the menu. A name is not translated."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import drawing
from bugparty_tui.art.palette import PANEL
from bugparty_tui.art.shared.pictures import DRAWINGS, filling


def draw_wordmark(canvas: Canvas) -> None:
    """It needs 44 columns and 3 rows, and is at its best in a multiple of that."""
    words, room = drawing(DRAWINGS, "wordmark"), (0, 0, canvas.width, canvas.height)
    canvas.picture(PANEL, [filling(words, room, canvas.look, 0, share=1)])
