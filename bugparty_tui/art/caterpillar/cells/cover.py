"""The picture for the menu: a caterpillar on its way to an apple, and what it will become."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import FINISHED, draw_butterfly
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar
from bugparty_tui.art.caterpillar.cells.figures import CATERPILLAR, FRUIT_FIGURES, draw_figure
from bugparty_tui.art.caterpillar.cells.scenery import draw_scenery

_CATERPILLAR_WIDTH = 0.63
"""The most of the picture that it takes up."""
_ROWS_FOR_A_BUTTERFLY = 3
_ROWS_FOR_A_MARGIN = 6


def draw_cover(canvas: Canvas) -> None:
    draw_scenery(canvas, max(1, canvas.height // 5))
    ground = canvas.height - 1 if canvas.height >= _ROWS_FOR_A_MARGIN else canvas.height
    sprite = CATERPILLAR.fit(canvas, canvas.width * _CATERPILLAR_WIDTH - 1, 2 * ground)
    rows = sprite.height // 2
    x = max(1, (canvas.width // 2 - sprite.width) // 2)
    draw_caterpillar(canvas, Box(x, ground - rows, sprite.width, rows), Pose("blue"))
    x += sprite.width + 1
    for name in ("apple", "pear", "orange"):
        fruit = FRUIT_FIGURES[name].fit(canvas, canvas.width - x, sprite.height)
        if x + fruit.width <= canvas.width and (name == "apple" or fruit.height > rows):
            size = fruit.width, (fruit.height + 1) // 2
            draw_figure(canvas, FRUIT_FIGURES[name], Box(x, ground - size[1], *size))
        x += fruit.width + 1
    if (sky := ground - rows) >= _ROWS_FOR_A_BUTTERFLY:
        draw_butterfly(canvas, Box(0, 0, canvas.width // 2, sky + sky // 4), FINISHED)
