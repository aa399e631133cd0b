"""The words "Bug Party", for the menu."""

from bugparty_tui.art.canvas import Canvas


def draw_wordmark(canvas: Canvas) -> None:
    canvas.centre(1, "Bug Party")
