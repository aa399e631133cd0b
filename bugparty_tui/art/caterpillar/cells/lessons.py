"""The pictures for help: one for each line of the game's `how_to_play`."""

from itertools import pairwise

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import FINISHED, draw_butterfly
from bugparty_tui.art.caterpillar.cells.cards import draw_card, draw_step
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar
from bugparty_tui.art.caterpillar.cells.figures import (
    FRUIT_FIGURES,
    JUNK_FOOD,
    draw_figure,
    draw_ring,
)
from bugparty_tui.art.caterpillar.cells.ground import PATH, draw_sun
from bugparty_tui.games.caterpillar.model import FRUITS, JUNK, LEAF

_STEPS = 3
_FRUITS_ON_TOP = 3


def draw_lesson(canvas: Canvas, number: int) -> None:
    canvas.backdrop(palette.MEADOW)
    (_eat, _crawl, _leaf, _junk, _win)[number](canvas)


def _panels(canvas: Canvas, *widths: int) -> list[Box]:
    """Boxes side by side, with widths in these proportions."""
    edges = [canvas.width * sum(widths[:n]) // sum(widths) for n in range(len(widths) + 1)]
    return [Box(left, 0, right - left, canvas.height) for left, right in pairwise(edges)]


def _card(canvas: Canvas, panel: Box, face: str) -> None:
    draw_card(canvas, panel.middle((panel.columns - 1) | 1, panel.rows), face)


def _arrow(canvas: Canvas, panel: Box) -> None:
    box = panel.middle(min(panel.columns, len("──►")), 1)
    canvas.text(box.x, box.row, "►".rjust(box.columns, "─"), palette.TEXT, style=BOLD)


def _eat(canvas: Canvas) -> None:
    fruits, arrow, butterfly = _panels(canvas, 17, 2, 9)
    columns, rows = fruits.columns // _FRUITS_ON_TOP, fruits.rows // 2
    for n, fruit in enumerate(FRUITS):
        if n < _FRUITS_ON_TOP:
            box = Box(n * columns, 0, columns, rows)
        else:
            half = fruits.columns // 2
            box = Box((n - _FRUITS_ON_TOP) * half, fruits.rows - rows, half, rows)
        draw_figure(canvas, FRUIT_FIGURES[fruit], box.middle(columns, rows))
    _arrow(canvas, arrow)
    draw_butterfly(canvas, butterfly, FINISHED)


def _crawl(canvas: Canvas) -> None:
    card, caterpillar, *stones = _panels(canvas, 7, 9, *[4] * _STEPS)
    _card(canvas, card, str(_STEPS))
    draw_caterpillar(canvas, caterpillar.middle(caterpillar.columns - 2, card.rows), Pose("red"))
    for count, panel in enumerate(stones, 1):
        rows = max(1, panel.rows // 3)
        stone = panel.middle((panel.columns - 2) | 1, rows)._replace(row=panel.rows // 2)
        if canvas.look.pixels:
            canvas.box(panel.x - 1, 2 * stone.row + rows, panel.columns, 1, PATH)
        elif stone.columns > _STEPS:
            draw_ring(canvas, stone, palette.RED)
        draw_step(canvas, stone, count, "red")


def _leaf(canvas: Canvas) -> None:
    card, caterpillar, arrow, fruit = _panels(canvas, 7, 9, 3, 9)
    _card(canvas, card, LEAF)
    box = caterpillar.middle(caterpillar.columns - 2, caterpillar.rows)
    draw_caterpillar(canvas, box, Pose("blue", "pleased"))
    _arrow(canvas, arrow)
    draw_figure(canvas, FRUIT_FIGURES["strawberry"], fruit)


def _junk(canvas: Canvas) -> None:
    card, arrow, caterpillar, food = _panels(canvas, 7, 5, 10, 6)
    _card(canvas, card, JUNK)
    _arrow(canvas, arrow)
    draw_caterpillar(canvas, caterpillar, Pose("blue", "queasy"))
    draw_figure(canvas, JUNK_FOOD, food.bottom(food.rows * 3 // 4))


def _win(canvas: Canvas) -> None:
    caterpillar, arrow, goal = _panels(canvas, 9, 3, 16)
    draw_caterpillar(canvas, caterpillar, Pose("red", "pleased"))
    _arrow(canvas, arrow)
    if canvas.look.pixels:
        draw_sun(canvas, goal.middle((goal.columns - 2) | 1, goal.rows + 2))
    draw_butterfly(canvas, goal.middle(goal.columns * 3 // 4, goal.rows), FINISHED)
