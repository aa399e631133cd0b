"""The pictures for the menu and for help."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.ladybug.cells import figures


def draw_cover(canvas: Canvas) -> None:
    draw_lesson(canvas, 0)


def draw_lesson(canvas: Canvas, number: int) -> None:
    canvas.backdrop(palette.PASTELS[number])
    ant = figures.BIG_ANT.fit(canvas, canvas.width, 2 * canvas.height)
    ant.centre(canvas, (canvas.width / 2, canvas.height))
