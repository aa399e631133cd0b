"""A ladybug, with its hat and its dots."""

from functools import lru_cache
from typing import Literal, NamedTuple

from bugparty_tui.draw.drawing import Drawing, Placed, inlaid, placed
from bugparty_tui.draw.palette import BLACK, BLUE, DEEPS, PURPLE, RAINBOW, RED, WHITE, Colour
from bugparty_tui.draw.shared.numerals import number_drawing
from bugparty_tui.games.ladybug.art.anchor import SMALL, UNIT, Anchor, evened, svg

Expression = Literal["calm", "eager", "pleased", "sad", "amazed", "proud", "asleep", "turned"]
Sign = Literal["no", "heart", "rain", "zzz", "remembered"]

LAYERS = 3
"""How many layers one ladybug takes."""
_BODY, _TRIMMINGS, _DOTS = range(LAYERS)

# In the units of ladybug.svg, for all its levels.
LENGTH, HEIGHT = 180, 100
WING_TIP, MIDDLE, FEET = -50, 20, 60
KEY = -75, -22
_SHELL = -20
_DOT_PLACES = (0, 30), (-20, 0), (20, 0), (-30, 30), (30, 30)
"""Measured from the middle of the shell. The dot that is never given away is first."""
_HAT, _HAT_WIDTH = (56, -16), 74
_DIGIT_HEIGHT = 15

_HATS = ("crown", "cowboy", "chef", "pirate", "party", "top", "wizard", "bunny")
_DARK_COLOURS = (RED, BLUE, PURPLE)
_SPOTS = ":·:"
_FIGURES_REMEMBERED = 256


class BugFigure(NamedTuple):
    number: int
    dots: tuple[int, ...]
    face: Expression = "calm"
    wings: Literal["folded", "up", "down"] = "folded"
    has_hat: bool = False
    new_dot: int | None = None
    sign: Sign | None = None


@lru_cache(maxsize=_FIGURES_REMEMBERED)
def ladybug(bug: BugFigure, anchor: Anchor, layer: int, has_digits: bool) -> tuple[Placed, ...]:
    """It faces right unless it has turned away. A tiny one has no room for separate dots."""
    anchor, is_turned = (
        anchor._replace(scale=evened(anchor.scale, anchor.grain)),
        bug.face == "turned",
    )
    on_head = () if bug.has_hat else (bug.sign or "antennae",)
    body = _in_colours(svg("ladybug"), bug.number).showing(bug.face, bug.wings, *on_head)
    body = body.mirrored(is_turned).labelled(str(bug.number) if has_digits else _SPOTS)
    pieces = [anchor.put(body, layer + _BODY)]
    if bug.has_hat:
        width = _HAT_WIDTH * anchor.scale
        pieces.append(placed(hat(bug.number), anchor.point(*_HAT), width, layer + _TRIMMINGS))
    if anchor.scale < evened(SMALL * anchor.grain / UNIT, anchor.grain):
        return tuple(pieces)
    places = dot_anchors(anchor, is_turned, has_digits)
    for index, (colour, place) in enumerate(zip(bug.dots, places, strict=True)):
        if index == bug.new_dot:
            pieces.append(place.put(svg("sparkle"), layer + _TRIMMINGS))
        if colour:
            pieces.append(dot(colour, place, layer + _DOTS, has_digits, colour == bug.number))
    return tuple(pieces)


def dot_anchors(anchor: Anchor, is_turned: bool, has_digits: bool) -> list[Anchor]:
    """Each is a little up and back, which settles where a dot goes that lies between grains."""
    facing, nudge = -1 if is_turned else 1, anchor.grain // 4
    shell = anchor.at(facing * _SHELL, 0)
    shell = shell._replace(x=shell.x - facing * nudge, y=shell.y - nudge)
    anchors = [shell.at(facing * x, y) for x, y in _DOT_PLACES]
    return [place.mid_row() for place in anchors] if has_digits else anchors


def hat(number: int) -> Drawing:
    return _in_colours(svg("hat"), number).showing(_HATS[number - 1])


def dot(number: int, anchor: Anchor, layer: int, has_digit: bool, is_own: bool = False) -> Placed:
    return anchor.put(dot_drawing(number, has_digit, is_own), layer)


def dot_drawing(number: int, has_digit: bool, is_own: bool = False) -> Drawing:
    """A dot of a ladybug's home colour."""
    shape = _in_colours(svg("dot"), number).showing("own" if is_own else "given")
    if not has_digit:
        return shape
    # In characters the digit is a part of the dot's own text.
    digit = number_drawing(number)._replace(flat="", outline="")
    digit = digit.showing(ink=WHITE if is_own else _ink_on(RAINBOW[number - 1]))
    shape = inlaid(shape, digit, (0, 0), _DIGIT_HEIGHT * digit.aspect)
    return shape.showing("digit").labelled(str(number))


def _in_colours(shape: Drawing, number: int) -> Drawing:
    home = RAINBOW[number - 1]
    return shape.showing(home=home, deep=DEEPS[number - 1], ink=_ink_on(home))


def _ink_on(colour: Colour) -> Colour:
    return WHITE if colour in _DARK_COLOURS else BLACK
