"""The caterpillar game's pictures for the menu and for help."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cards import draw_card
from bugparty_tui.art.caterpillar.creatures import (
    CATERPILLAR,
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_FIGURES
from bugparty_tui.games.caterpillar.model import FRUITS, JUNK, LEAF

_FINISHED = (2, 2, 1, 1, 3)


def draw_cover(canvas: Canvas) -> None:
    width, down = canvas.width, 2 * canvas.height
    if canvas.look.pixels:
        canvas.clear(p.NIGHT)
        canvas.ellipse((width / 2, down + 1), width * 0.7, down * 0.3, p.VEIN)
    apple = FRUIT_FIGURES["apple"].fit(canvas, width / 2.2, down - 2)
    apple.draw(canvas, width - apple.width - 1, down - apple.height - 2)
    sprite = CATERPILLAR.fit(canvas, width - apple.width - 3, down - 2)
    draw_caterpillar(canvas, sprite, (1 + sprite.width / 2, down - 2 - sprite.height / 2), "yellow")
    room = down - sprite.height - 3
    if room >= 7:
        shape = butterfly_that_fits(canvas, width / 3, room - 1)
        draw_butterfly(canvas, shape, 3, 1, _FINISHED)


def draw_lesson(canvas: Canvas, number: int) -> None:
    width, rows = canvas.width, canvas.height
    canvas.backdrop(p.GRASS)
    right = 3 * width / 4, rows
    if number == 0:
        for n, fruit in enumerate(FRUITS):
            place = width * (n + 0.5) / len(FRUITS), rows
            FRUIT_FIGURES[fruit].fit(canvas, width / len(FRUITS), 2 * rows).centre(canvas, place)
    elif number == 4:
        shape = butterfly_that_fits(canvas, width, 2 * rows)
        draw_butterfly(canvas, shape, *shape.corner((width / 2, rows)), _FINISHED)
    else:
        draw_card(canvas, 1, (rows - 3) // 2, 11, 3, ("3", LEAF, JUNK)[number - 1])
        if number == 2:
            FRUIT_FIGURES["pear"].fit(canvas, width / 2, 2 * rows + 1).centre(canvas, right)
        else:
            sprite = CATERPILLAR.fit(canvas, width / 2, 2 * rows)
            draw_caterpillar(canvas, sprite, right, "red" if number == 1 else "blue")
