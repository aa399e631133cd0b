"""The words "Bug Party", for the menu. A name is not translated."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import drawing, placed
from bugparty_tui.art.palette import PANEL
from bugparty_tui.art.shared.pictures import DRAWINGS


def draw_wordmark(canvas: Canvas) -> None:
    """It needs 44 columns and 3 rows."""
    words = drawing(DRAWINGS, "wordmark")
    width, height = canvas.picture_size
    size = min(width, height * words.aspect)
    canvas.picture(PANEL, [placed(words, (width / 2, height / 2), size, 0)])
