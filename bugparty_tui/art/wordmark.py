"""The words "Bug Party", a colour of the rainbow for each letter. A name is not translated."""

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.palette import RAINBOW
from bugparty_tui.art.sprite import Sprite

_LETTERS = {
    "B": "www. w..w www. w..w www.",
    "U": "w..w w..w w..w w..w .ww.",
    "G": ".www w... w.ww w..w .ww.",
    "P": "www. w..w www. w... w...",
    "A": ".ww. w..w wwww w..w w..w",
    "R": "www. w..w www. w.w. w..w",
    "T": "wwwww ..w.. ..w.. ..w.. ..w..",
    "Y": "w...w .w.w. ..w.. ..w.. ..w..",
}
_END_OF_FIRST_WORD = "G"
_WORD_GAP = 4
WORDMARK_WIDTH = 44


def draw_wordmark(canvas: Canvas) -> None:
    x = 0
    for (letter, pixels), colour in zip(_LETTERS.items(), RAINBOW, strict=True):
        sprite = Sprite(pixels.split())
        if canvas.look.pixels:
            sprite.draw(canvas, x, 1, {"w": colour})
        else:
            canvas.text(x, 1, f"({letter})", colour, style=BOLD)
        x += sprite.width + (_WORD_GAP if letter == _END_OF_FIRST_WORD else 1)
