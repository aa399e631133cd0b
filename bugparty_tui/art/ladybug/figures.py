"""A ladybug, put together from its wings, body, face, hat and dots."""

from functools import lru_cache
from typing import Literal, NamedTuple

from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug.pen import Pen, art
from bugparty_tui.art.palette import BLACK, BLUE, DEEPS, PURPLE, RAINBOW, RED, WHITE
from bugparty_tui.art.shared.pictures import numeral

Body = Literal["sitting", "cheering", "flying", "turned"]
Face = Literal["calm", "eager", "dozing", "pleased", "sad", "amazed", "proud"]
Sign = Literal["no", "heart", "rain", "remembered"]

LAYERS = 8
"""How many layers one ladybug takes."""
_WINGS, _BODY, _FACE, _HAT, _SPARKLE, _DOTS, _DIGITS, _SIGN = range(LAYERS)

# In the units of body.svg.
HEIGHT = 116
SHELL_DROP = 15
"""How far the middle of the shell is below the middle of the whole ladybug."""
_DOT_PLACES = ((0, 1), (-20.5, -13), (20.5, -13), (-19, 16.5), (19, 16.5))
_DIGIT_HEIGHT = 13
_SIGN_PLACE = 41, -52

_HATS = ("crown", "cowboy", "chef", "pirate", "party", "top", "wizard", "bunny")
_DARK_DOTS = (RED, BLUE, PURPLE)
_FIGURES_REMEMBERED = 256


class Ladybug(NamedTuple):
    number: int
    dots: tuple[int, ...]
    body: Body = "sitting"
    face: Face = "calm"
    wings: Literal["up", "down"] | None = None
    has_hat: bool = False
    new_dot: int | None = None
    sign: Sign | None = None
    has_sign_on_right: bool = False
    """A turned body looks away from the sign that it holds up."""


@lru_cache(maxsize=_FIGURES_REMEMBERED)
def ladybug(bug: Ladybug, pen: Pen, layer: int, has_digits: bool) -> tuple[Placed, ...]:
    """With the middle of its shell at the pen."""
    body = art("body").showing(bug.body, home=RAINBOW[bug.number - 1], shell=DEEPS[bug.number - 1])
    pieces = []
    if bug.body == "turned":
        body = body.mirrored(bug.has_sign_on_right)
    else:
        pieces.append(pen.put(art("face").showing(bug.face), layer + _FACE))
        if bug.has_hat:
            pieces.append(pen.put(art("hat").showing(_HATS[bug.number - 1]), layer + _HAT))
        else:
            body = body.showing("antennae")
    pieces.append(pen.put(body, layer + _BODY))
    if bug.wings:
        pieces.append(pen.put(art("wings").showing(bug.wings), layer + _WINGS))
    if bug.new_dot is not None:
        pieces.append(pen.at(*_DOT_PLACES[bug.new_dot]).put(art("sparkle"), layer + _SPARKLE))
    for colour, place in zip(bug.dots, _DOT_PLACES, strict=True):
        if colour:
            pieces += dot(colour, "worn", pen.at(*place), layer + _DOTS, has_digits)
    if bug.sign:
        x, y = _SIGN_PLACE
        sign = art("sign").showing(bug.sign).mirrored(bug.sign == "no" and bug.has_sign_on_right)
        pieces.append(pen.at(x if bug.has_sign_on_right else -x, y).put(sign, layer + _SIGN))
    return tuple(pieces)


def dot(
    number: int, part: Literal["worn", "loose"], pen: Pen, layer: int, has_digit: bool
) -> list[Placed]:
    """A dot of a ladybug's home colour. Its digit takes the next layer."""
    colour = RAINBOW[number - 1]
    pieces = [pen.put(art("dot").showing(part, home=colour), layer)]
    if has_digit:
        ink = WHITE if colour in _DARK_DOTS else BLACK
        pieces += numeral(number, pen.point(0, 0), _DIGIT_HEIGHT * pen.scale, layer + 1, ink)
    return pieces
