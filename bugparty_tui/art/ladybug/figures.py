"""A ladybug, put together from its wings, body, face, hat and dots."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from bugparty_tui.art.drawing import Placed, inlaid
from bugparty_tui.art.ladybug import profile
from bugparty_tui.art.ladybug.pen import Pen, art
from bugparty_tui.art.palette import BLACK, BLUE, DEEPS, PURPLE, RAINBOW, RED, WHITE, Colour
from bugparty_tui.art.shared.numerals import number_drawing

Body = Literal["sitting", "cheering", "turned"]
Face = Literal["calm", "eager", "pleased", "sad", "amazed", "proud"]
Sign = Literal["no", "heart", "rain", "remembered"]
Dot = Literal["worn", "loose", "own", "given"]
"""The last two are worn in characters."""

LAYERS = 7
"""How many layers one ladybug takes."""
_WINGS, _BODY, _FACE, _HAT, _SPARKLE, _DOTS, _SIGN = range(LAYERS)

# In the units of body.svg.
HEIGHT = 116
SHELL_DROP = 15
"""How far the middle of the shell is below the middle of the whole ladybug."""
_DOT_PLACES = ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
_DOTS_ACROSS, _DOTS_DOWN, _DOTS_DROP = 20.5, 15, 2
_DIGIT_HEIGHT = 13
_SIGN_HIGH, _SIGN_LOW = (45, -48), (60, 24)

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
    has_sign_low: bool = False


@lru_cache(maxsize=_FIGURES_REMEMBERED)
def ladybug(bug: Ladybug, pen: Pen, layer: int, has_digits: bool) -> tuple[Placed, ...]:
    """With the middle of its shell at the pen or, in characters, its own middle."""
    if pen.grain > 1:
        return tuple(_in_profile(bug, profile.settled(pen), layer, has_digits))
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
    for index, (colour, place) in enumerate(zip(bug.dots, _dot_pens(pen), strict=True)):
        if index == bug.new_dot:
            pieces.append(place.put(art("sparkle"), layer + _SPARKLE))
        if colour:
            pieces.append(dot(colour, "worn", place, layer + _DOTS, has_digits))
    if bug.sign:
        sign = art("sign").showing(bug.sign)
        pieces.append(_sign_pen(bug, pen).put(sign, layer + _SIGN))
    return tuple(pieces)


def _in_profile(bug: Ladybug, pen: Pen, layer: int, has_digits: bool) -> Iterator[Placed]:
    """Its shell has its colour, so its own dots are black, and given ones stand out."""
    is_turned = bug.body == "turned"
    on_head = "hat" if bug.has_hat else bug.sign or "antennae"
    parts = "turned" if is_turned else bug.face, on_head, bug.wings or "folded"
    body = art(profile.name_for(pen)).showing(*parts, home=RAINBOW[bug.number - 1])
    yield profile.put(pen, body.mirrored(is_turned), layer + _BODY)
    for colour, place in zip(bug.dots, profile.dot_pens(pen, is_turned, has_digits), strict=True):
        if colour:
            part: Dot = "own" if colour == bug.number else "given"
            yield dot(colour, part, place, layer + _DOTS, has_digits)


def _dot_pens(pen: Pen) -> list[Pen]:
    middle = pen.at(0, _DOTS_DROP)
    return [middle.at(x * _DOTS_ACROSS, y * _DOTS_DOWN) for x, y in _DOT_PLACES]


def _sign_pen(bug: Ladybug, pen: Pen) -> Pen:
    """A low sign has the shell beside it, so it stands further out."""
    x, y = _SIGN_LOW if bug.has_sign_low else _SIGN_HIGH
    return pen.at(x if bug.has_sign_on_right else -x, y)


def ink_on(colour: Colour) -> Colour:
    return WHITE if colour in _DARK_DOTS else BLACK


def dot(number: int, part: Dot, pen: Pen, layer: int, has_digit: bool) -> Placed:
    """A dot of a ladybug's home colour."""
    colour = RAINBOW[number - 1]
    shape = art("dot").showing(part, home=colour)
    if not has_digit:
        return pen.put(shape, layer)
    ink = ink_on(colour)
    # In characters the digit is a part of the dot's own text.
    digit = number_drawing(number).showing(ink=ink)._replace(flat="", outline="")
    shape = inlaid(shape, digit, (0, 0), _DIGIT_HEIGHT * digit.aspect)
    return pen.put(shape.showing("digit", ink=ink).labelled(str(number)), layer)
