"""The deck, the card that lies face up, and a card on its way from the one to the other."""

from bugparty_tui.draw.canvas import between
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.figures import card
from bugparty_tui.games.caterpillar.art.layout import TrackLayout
from bugparty_tui.games.caterpillar.art.stage import DrawnCard

# A card comes in few sizes, since each must be turned into pixels.
WIDTHS = 0.2, 0.6, 1.0
LIFTS = 0.0, 0.5, 1.0

_CARDS_APART, _SWAY = 0.06, 0.7
"""In widths of the deck."""
_HELD_UP_HEIGHT = 0.64
"""As a share of the picture's shorter side."""
_CARDS_SEEN_UNDER = 2


def deck(layout: TrackLayout, drawn: DrawnCard, cards_left: int) -> list[Placed]:
    """An empty deck still has its top card, since a draw shuffles it."""
    top, drawings = layout.deck, []
    apart = 0 if layout.grid.is_coarse else _CARDS_APART * top.width
    for depth in range(
        1 + (_CARDS_SEEN_UNDER if drawn.sway else min(_CARDS_SEEN_UNDER, cards_left))
    ):
        sway = drawn.sway * _SWAY * top.width * (-1) ** depth if depth else 0
        box = top.moved((depth - 1) * apart + sway, (depth - 1) * apart)
        drawings.append(box.holding(card(None), layers.CARD - 1 - depth))
    return [*drawings, drawn_card(layout, drawn)] if drawn.face or drawn.held_up else drawings


def drawn_card(layout: TrackLayout, drawn: DrawnCard) -> Placed:
    """It turns only while it is held right up."""
    turned = min(WIDTHS, key=lambda width: abs(width - drawn.width))
    lift = 1.0 if turned < 1 else min(LIFTS, key=lambda lift: abs(lift - drawn.held_up))
    lying = layout.card if drawn.face else layout.deck
    scale = 1 + (_HELD_UP_HEIGHT * min(layout.size) / lying.height - 1) * lift
    centre = between(lying.centre, (layout.size[0] / 2, layout.size[1] / 2), drawn.held_up)
    width, layer = lying.width * scale * turned, layers.HELD_UP if drawn.held_up else layers.CARD
    return placed(card(drawn.face), centre, width, layer, lying.height * scale)
