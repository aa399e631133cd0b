"""A new piece flies from its fruit, and clicks into its butterfly, which is shown large."""

from bugparty_tui.draw.canvas import between
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.draw.stage import eased, share_of
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.butterfly import BACK_TO_FRONT, fitted, head, piece
from bugparty_tui.games.caterpillar.art.figures import backdrop, figure
from bugparty_tui.games.caterpillar.art.geometry import Disc
from bugparty_tui.games.caterpillar.art.layout import TrackLayout
from bugparty_tui.games.caterpillar.art.stage import Prize
from bugparty_tui.games.caterpillar.model import FRUITS

_FLYING = 0.05, 0.5
"""As shares of the event's time. The piece sparkles for the rest."""
_PLATE_RADIUS = 0.34
"""As a share of the picture's shorter side."""
# In radii of the plate.
_BUTTERFLY_WIDTH, _SPARKLE_WIDTH = 1.62, 0.24
_SPARKLES_FROM, _SPARKLES_TO = 0.42, 0.6
_SPARKLES = 5


def prize(layout: TrackLayout, won: Prize, colour: str) -> list[Placed]:
    width, height = layout.size
    plate = Disc((width / 2, height / 2), _PLATE_RADIUS * min(layout.size))
    span = _BUTTERFLY_WIDTH * plate.radius
    patterns = dict(zip(FRUITS, won.pieces, strict=True))
    new = piece(won.fruit, patterns[won.fruit])
    flown = share_of(won.share, _FLYING)
    if flown < 1:
        patterns[won.fruit] = 0
    parts = [*(piece(fruit, patterns[fruit]) for fruit in BACK_TO_FRONT), head(colour)]
    drawings = [placed(backdrop(colour), plate.centre, 2 * plate.radius, layers.HELD_UP)]
    for part in parts:
        drawings.append(fitted(part, plate.centre, span, drawings[-1].layer + 1))

    home = fitted(new, plate.centre, span, drawings[-1].layer + 1)
    middle = home.x + home.width / 2, home.y + home.height / 2
    if flown < 1:
        centre = between(layout.spaces[won.fruit].centre, middle, eased(flown))
        return [*drawings, placed(new, centre, home.width, home.layer, home.height)]
    spread = share_of(won.share, (_FLYING[1], 1))
    reach = _SPARKLES_FROM + (_SPARKLES_TO - _SPARKLES_FROM) * spread
    for number in range(_SPARKLES):
        centre = Disc(middle, 0).towards(360 * number / _SPARKLES + 90, reach * plate.radius)
        drawings.append(
            placed(figure("sparkle"), centre, _SPARKLE_WIDTH * plate.radius, home.layer)
        )
    return drawings
