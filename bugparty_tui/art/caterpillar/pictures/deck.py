"""The deck, which the Butterfly holds on the sun, and its top card being turned over."""

from bugparty_tui.art.canvas import between
from bugparty_tui.art.caterpillar.pictures import layers
from bugparty_tui.art.caterpillar.pictures.figures import card
from bugparty_tui.art.caterpillar.pictures.layout import Layout
from bugparty_tui.art.caterpillar.stage import Card
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.stage import Point

# A card comes in few sizes, since each must be turned into pixels.
WIDTHS = 0.2, 0.6, 1.0
LIFTS = 0.0, 0.5, 1.0

# In radii of the sun.
_BACK_WIDTH, _FACE_WIDTH = 0.66, 0.8
_BELOW_THE_MIDDLE = 0.16
_CARDS_APART, _SWAY = 0.045, 0.45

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
    lying = layout.sun.radius * (_BACK_WIDTH if top.face is None else _FACE_WIDTH)
    held_up = _HELD_UP_HEIGHT * min(layout.size) * face.aspect
    width = lying + (held_up - lying) * lift
    middle = layout.size[0] / 2, layout.size[1] / 2
    centre = between(deck_centre(layout), middle, top.held_up)
    layer = layers.HELD_UP if top.held_up else layers.DECK
    return placed(face, centre, width * turned, layer, width / face.aspect)
