"""A player's butterfly: whole, or piece by piece. A gap is white, and shows its fruit faintly."""

from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed, ViewBox, inlaid, placed
from bugparty_tui.draw.palette import Colour
from bugparty_tui.games.caterpillar.art.figures import figure, in_colours_of, mark
from bugparty_tui.games.caterpillar.model import FRUITS, Pieces

BUTTERFLIES_REMEMBERED = 128


class Part(NamedTuple):
    """In the units of butterfly.svg, whose middle is 0, 0."""

    box: ViewBox
    fruit_centre: Point
    fruit_width: float
    pale: Colour
    line: Colour
    """The two colours of the fruit in its gap."""


PARTS = {
    "apple": Part((-100, -74, 94, 90), (-61, -29), 50, palette.PALE_RED, palette.RED),
    "pear": Part((6, -74, 94, 90), (61, -29), 54, palette.PALE_GREEN, palette.DEEP_GREEN),
    "plum": Part((-90, 4, 84, 71), (-53, 39), 46, palette.PALE_PURPLE, palette.PURPLE),
    "strawberry": Part((6, 4, 84, 71), (53, 40), 44, palette.PALE_PINK, palette.BERRY),
    "orange": Part((-25, -25, 50, 92), (0, 16), 40, palette.PALE_ORANGE, palette.DEEP_ORANGE),
}
BACK_TO_FRONT = ("plum", "strawberry", "apple", "pear", "orange")
_HEAD_BOX = -25, -75, 50, 64
# In the units of resting-butterfly.svg.
_RESTING, _RESTING_MARK = ((70, 50), 108), ((70, 80), 38)


def faint_fruit(fruit: str) -> Drawing:
    """A fruit that is still to be eaten."""
    faint = figure(fruit).showing(skin=PARTS[fruit].pale, line=PARTS[fruit].line)
    return faint._replace(flat="", outline="")


def _with_part(base: Drawing, fruit: str, pattern: int) -> Drawing:
    if pattern:
        return base.showing(fruit, f"{fruit}-{pattern}")
    part, gap = PARTS[fruit], base.showing(f"{fruit}-gap")
    return inlaid(gap, faint_fruit(fruit), part.fruit_centre, part.fruit_width)


@lru_cache(maxsize=BUTTERFLIES_REMEMBERED)
def butterfly(pieces: Pieces, colour: str) -> Drawing:
    """It has the face of its caterpillar."""
    whole = in_colours_of(colour, figure("butterfly")).showing("head", "whole")
    for fruit, pattern in zip(FRUITS, pieces, strict=True):
        whole = _with_part(whole, fruit, pattern)
    return whole


@lru_cache(maxsize=BUTTERFLIES_REMEMBERED)
def resting_butterfly(pieces: Pieces, colour: str, initial: str) -> Drawing:
    """On the board it is too small to be known by its face, so its owner's colour is behind it."""
    whole = in_colours_of(colour, figure("resting-butterfly")).labelled(initial)
    wings = butterfly(pieces, colour)._replace(flat="", outline="")
    whole = inlaid(whole, wings, *_RESTING)
    if not initial:
        return whole
    shape = mark(colour)._replace(flat="", outline="")
    return inlaid(whole.showing("marked"), shape, *_RESTING_MARK)


@lru_cache(maxsize=BUTTERFLIES_REMEMBERED)
def piece(fruit: str, pattern: int) -> Drawing:
    """One part by itself or, with pattern 0, its gap."""
    cut_out = figure("butterfly")._replace(name=f"piece-{fruit}", view_box=PARTS[fruit].box)
    (x, y), inside = PARTS[fruit].fruit_centre, "###" if pattern else "   "
    outline = f'<text x="{x}" y="{y}" fill="{PARTS[fruit].line}">({inside})</text>'
    return _with_part(cut_out, fruit, pattern)._replace(outline=outline)


def colouring_outline(pieces: Pieces) -> Drawing:
    """A whole butterfly in closed lines, to colour in."""
    parts = (f"{fruit}-{pattern}" for fruit, pattern in zip(FRUITS, pieces, strict=True))
    return figure("colouring").showing(*parts)


def head(colour: str) -> Drawing:
    cut_out = figure("butterfly")._replace(name="head", view_box=_HEAD_BOX)
    outline = '<text class="body" x="0" y="-33" fill="currentColor">\\ /\n(")</text>'
    return in_colours_of(colour, cut_out).showing("head")._replace(outline=outline)


def fitted(part: Drawing, centre: Point, width: float, layer: int) -> Placed:
    """A piece or a head, in its place on a butterfly that has this centre and width."""
    scale = width / figure("butterfly").view_box[2]
    left, top, across, down = part.view_box
    middle = centre[0] + (left + across / 2) * scale, centre[1] + (top + down / 2) * scale
    return placed(part, middle, across * scale, layer)
