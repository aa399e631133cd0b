"""The caterpillar game's pictures for the menu and for help."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cards import CARD_COLUMNS, CARD_ROWS, draw_card
from bugparty_tui.art.caterpillar.creatures import (
    BARS,
    CATERPILLAR,
    SPOTS,
    STRIPES,
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_FIGURES
from bugparty_tui.art.scene import draw_hill
from bugparty_tui.games.caterpillar.model import FRUITS, JUNK, LEAF

_FINISHED = (STRIPES, STRIPES, SPOTS, SPOTS, BARS)

_APPLES_ACROSS, _BUTTERFLIES_ACROSS = 2.2, 3
# In pixels.
_MARGIN = 3
_SKY_FOR_A_BUTTERFLY = 7

# The lines of the game's `how_to_play`, in order.
_EAT, _CRAWL, _LEAF, _JUNK, _WIN = range(5)
_CARDS = {_CRAWL: "3", _LEAF: LEAF, _JUNK: JUNK}


def draw_cover(canvas: Canvas) -> None:
    width, height = canvas.width, 2 * canvas.height
    ground = height - 2
    draw_hill(canvas, palette.NIGHT, palette.VEIN)
    apple = FRUIT_FIGURES["apple"].fit(canvas, width / _APPLES_ACROSS, ground)
    apple.draw(canvas, width - apple.width - 1, ground - apple.height)
    sprite = CATERPILLAR.fit(canvas, width - apple.width - _MARGIN, ground)
    draw_caterpillar(canvas, sprite, (1 + sprite.width / 2, ground - sprite.height / 2), "yellow")
    sky = ground - sprite.height - 1
    if sky >= _SKY_FOR_A_BUTTERFLY:
        shape = butterfly_that_fits(canvas, width / _BUTTERFLIES_ACROSS, sky - 1)
        draw_butterfly(canvas, shape, _MARGIN, 1, _FINISHED)


def draw_lesson(canvas: Canvas, number: int) -> None:
    width, height = canvas.width, 2 * canvas.height
    half, middle = width / 2, height / 2
    canvas.backdrop(palette.GRASS)
    if number == _EAT:
        for n, fruit in enumerate(FRUITS):
            place = width * (n + 0.5) / len(FRUITS), middle
            FRUIT_FIGURES[fruit].fit(canvas, width / len(FRUITS), height).centre(canvas, place)
    elif number == _WIN:
        shape = butterfly_that_fits(canvas, width, height)
        draw_butterfly(canvas, shape, *shape.corner((half, middle)), _FINISHED)
    else:
        row = (canvas.height - CARD_ROWS) // 2
        draw_card(canvas, 1, row, CARD_COLUMNS, CARD_ROWS, _CARDS[number])
        right = half + half / 2, middle
        if number == _LEAF:
            FRUIT_FIGURES["pear"].fit(canvas, half, height + 1).centre(canvas, right)
        else:
            sprite = CATERPILLAR.fit(canvas, half, height)
            draw_caterpillar(canvas, sprite, right, "red" if number == _CRAWL else "blue")
