"""The pictures for the menu and for help."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.cards import draw_card
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar


def draw_cover(canvas: Canvas) -> None:
    draw_caterpillar(canvas, Box(0, 0, canvas.width, canvas.height), Pose("blue"))


def draw_lesson(canvas: Canvas, number: int) -> None:
    draw_card(canvas, Box(0, 0, 9, 4), (None, "3", "leaf", "junk", None)[number])
