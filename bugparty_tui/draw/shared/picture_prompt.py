"""The prompt as a picture: a portrait, and a hand that points at what they are asked for.

Anybody else's turn is their portrait and a thought bubble, on a ground that is not lit.
"""

from bugparty_tui.draw.canvas import Box, Canvas
from bugparty_tui.draw.drawing import Placed, drawing
from bugparty_tui.draw.palette import CARD, GOLD
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling, portrait
from bugparty_tui.draw.shared.seating import LEAST_SIGN
from bugparty_tui.draw.stage import PicturePrompt

_SIGN = 0.8
"""Of the room that it has."""
_LEAST_BESIDE_A_HAND = 6
"""Columns, for the portrait and for the thing."""


def draw_prompt(canvas: Canvas, asked: PicturePrompt) -> None:
    """Fill the canvas. A narrow one has no hand."""
    canvas.picture(GOLD if asked.thing else CARD, _drawings(canvas, asked))


def _drawings(canvas: Canvas, asked: PicturePrompt) -> list[Placed]:
    width, rows, look = canvas.width, canvas.height, canvas.look
    has_hand = width >= 2 * _LEAST_BESIDE_A_HAND + LEAST_SIGN
    end = min(2 * rows, (width - LEAST_SIGN * has_hand) // 2)
    gap = int(width - 2 * (end + 1) >= LEAST_SIGN)
    left, right = (0, 0, end, rows), (width - end, 0, end, rows)
    middle = Box(end + gap, 0, width - 2 * (end + gap), rows)
    drawings = [
        filling(portrait(asked.portrait, "pleased" if asked.thing else "calm"), left, look, 0)
    ]
    if asked.thing is None:
        rest = end, 0, width - end, rows
        return [*drawings, filling(drawing(DRAWINGS, "thinking"), rest, look, 0, _SIGN)]
    if has_hand:
        drawings.append(filling(drawing(DRAWINGS, "hand").mirrored(), middle, look, 0, _SIGN))
    return [*drawings, filling(asked.thing, right, look, 0)]
