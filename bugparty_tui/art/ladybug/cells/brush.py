"""Draws sprites that have fine detail.

A leg, a feeler or a small eye is thinner than a pixel, so a sprite may have letters among its
pixels. Each of the inks in `_DETAILS` stands for a whole cell with such a letter in it.
"""

from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.palette import BERRY, BLACK, LIGHT_BLUE, RED, WHITE, Colour
from bugparty_tui.art.sprite import Inks, Outline, Sprite

SPRITES_REMEMBERED = 256


class _Detail(NamedTuple):
    letter: str
    ink: Colour = BLACK
    on: Colour = ""
    """Without a colour here, it is written on whatever is behind it."""


_DETAILS = {
    **{stroke: _Detail(stroke) for stroke in "\\/|-<>*"},
    "O": _Detail("●"),  # An ant's waist.
    "r": _Detail("●", on=RED),  # A spot on the smallest shell.
    "A": _Detail("▲", BERRY),  # The smallest hat.
    "e": _Detail("●", WHITE, BLACK),  # The smallest eyes: open, smiling and in tears.
    "n": _Detail("^", WHITE, BLACK),
    ";": _Detail(";", LIGHT_BLUE, BLACK),
    "o": _Detail("●", on=WHITE),  # An open eye.
    "^": _Detail("^", on=WHITE),  # A smiling eye.
    "}": _Detail(">", on=WHITE),  # Two eyes screwed shut.
    "{": _Detail("<", on=WHITE),
}
_WITHOUT_DETAILS = str.maketrans(dict.fromkeys(_DETAILS, "."))


def paint(canvas: Canvas, sprite: Sprite, x: int, y: int, inks: Inks | None = None) -> None:
    """Draw with the top left corner at a pixel, which must be at the top of a cell."""
    if isinstance(sprite, Outline):
        sprite.draw(canvas, x, y, inks)
        return
    pixels, details = _taken_apart(sprite)
    pixels.draw(canvas, x, y, inks)
    for across, down, (letter, ink, on) in details:
        canvas.text(x + across, y // 2 + down, letter, ink, on, BOLD)


def paint_round(canvas: Canvas, sprite: Sprite, centre: Point, inks: Inks | None = None) -> None:
    paint(canvas, sprite, *sprite.corner(centre), inks)


@lru_cache(maxsize=SPRITES_REMEMBERED)
def _taken_apart(sprite: Sprite) -> tuple[Sprite, list[tuple[int, int, _Detail]]]:
    """Its plain pixels, and the column and row of each of its details."""
    details = [
        (column, row, _DETAILS[ink])
        for row, inks in enumerate(sprite.rows[::2])
        for column, ink in enumerate(inks)
        if ink in _DETAILS
    ]
    return Sprite([row.translate(_WITHOUT_DETAILS) for row in sprite.rows], sprite.inks), details
