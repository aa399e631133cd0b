"""The prompt as a picture: a portrait, and a hand that points at what they are asked for.

Anybody else's turn is their portrait and a thought bubble, on a ground that is not lit.
"""

from bugparty_tui.art.canvas import Canvas, Point
from bugparty_tui.art.drawing import Placed, drawing, placed
from bugparty_tui.art.palette import CARD, GOLD
from bugparty_tui.art.shared import pictures
from bugparty_tui.art.stage import Glow, PicturePrompt, Place

_GLOW = Glow(Place("prompt"), None)
_LIGHT, _FIGURE, _HAND = range(3)

# As shares of the prompt's height.
_PORTRAIT, _SIGN, _ALONE, _IN_A_GLOW = 0.9, 0.62, 0.9, 0.66
_END_WIDTH = 1.0
"""The room at each end, for the portrait and for the thing."""
_WIDE_ENOUGH_FOR_A_HAND = 3


def draw_prompt(canvas: Canvas, asked: PicturePrompt) -> None:
    """Fill the canvas. One that is less than three times as wide as it is high has no hand."""
    ground = GOLD if asked.thing else CARD
    canvas.picture(ground, _drawings(canvas.picture_size, asked))


def _places(width: float, height: float) -> tuple[Point, Point, Point]:
    """The middles of the portrait, the sign and the thing."""
    inset = min(_END_WIDTH * height, width / 2) / 2
    return (inset, height / 2), (width / 2, height / 2), (width - inset, height / 2)


def _drawings(size: tuple[int, int], asked: PicturePrompt) -> list[Placed]:
    width, height = size
    left, middle, right = _places(width, height)
    face = pictures.portrait(asked.portrait, "pleased" if asked.thing else "calm")
    drawings = [placed(face, left, _PORTRAIT * height, _FIGURE)]
    if asked.thing is None:
        bubble = drawing(pictures.DRAWINGS, "thinking")
        place = middle if width >= _WIDE_ENOUGH_FOR_A_HAND * height else right
        return [*drawings, placed(bubble, place, _SIGN * height, _HAND)]
    if width >= _WIDE_ENOUGH_FOR_A_HAND * height:
        hand = drawing(pictures.DRAWINGS, "hand").mirrored()
        drawings.append(placed(hand, middle, _SIGN * height, _HAND))
    thing = drawing(pictures.DRAWINGS, "asked").showing(asked.thing)
    if asked.thing != "ladybug":
        return [*drawings, placed(thing, right, _ALONE * height, _FIGURE)]
    light = pictures.glow(_GLOW, right, height, _LIGHT)
    return [*drawings, *light, placed(thing, right, _IN_A_GLOW * height, _FIGURE)]
