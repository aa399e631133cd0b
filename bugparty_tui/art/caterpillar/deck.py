"""The deck, which lies under the Butterfly on the sun, and its top card being turned over."""

from bugparty_tui.art.canvas import between
from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.figures import card
from bugparty_tui.art.caterpillar.layout import Layout
from bugparty_tui.art.caterpillar.stage import Card
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.stage import Point

# A card comes in few sizes, since each must be turned into pixels.
WIDTHS = 0.2, 0.6, 1.0
LIFTS = 0.0, 0.5, 1.0

# In radii of the sun.
_BACK_WIDTH, _FACE_WIDTH = 0.58, 0.74
_BELOW_THE_MIDDLE = 0.42
_CARDS_APART, _SWAY = 0.04, 0.45

_SMALLEST_FACE = 1.3
"""In radii of an ordinary space. On a crowded board it covers most of the sun."""
_HELD_UP_HEIGHT = 0.64
"""As a share of the picture's shorter side."""
_CARDS_SEEN_UNDER = 2


def deck_centre(layout: Layout) -> Point:
    return layout.sun.at(0, _BELOW_THE_MIDDLE)


def deck(layout: Layout, top: Card, cards_left: int) -> list[Placed]:
    (x, y), radius = deck_centre(layout), layout.sun.radius
    drawings = []
    for depth in range(1, 1 + min(_CARDS_SEEN_UNDER, cards_left)):
        sway = top.sway * _SWAY * (-1) ** depth
        centre = x + (depth * _CARDS_APART + sway) * radius, y + depth * _CARDS_APART * radius
        drawings.append(placed(card(None), centre, _BACK_WIDTH * radius, layers.DECK - depth))
    return [*drawings, top_card(layout, top)]


def top_card(layout: Layout, top: Card) -> Placed:
    """It turns only while it is held right up."""
    turned = min(WIDTHS, key=lambda width: abs(width - top.width))
    lift = 1.0 if turned < 1 else min(LIFTS, key=lambda lift: abs(lift - top.held_up))
    face = card(top.face)
    lying = _BACK_WIDTH * layout.sun.radius
    if top.face is not None:
        lying = max(_FACE_WIDTH * layout.sun.radius, _SMALLEST_FACE * layout.stone)
    held_up = _HELD_UP_HEIGHT * min(layout.size) * face.aspect
    width = lying + (held_up - lying) * lift
    middle = layout.size[0] / 2, layout.size[1] / 2
    x, y = deck_centre(layout)
    lowest = layout.sun.at(0, 1)[1] - lying / face.aspect / 2
    centre = between((x, min(y, lowest)), middle, top.held_up)
    layer = layers.HELD_UP if top.held_up else layers.DECK
    return placed(face, centre, width * turned, layer, width / face.aspect)
