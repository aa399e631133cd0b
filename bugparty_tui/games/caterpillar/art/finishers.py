"""When everyone finishes: each butterfly's hatching, and the ending that shows them all."""

import math

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.draw.shared.pictures import confetti
from bugparty_tui.draw.stage import share_of
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.ending import landscape
from bugparty_tui.games.caterpillar.art.figures import figure
from bugparty_tui.games.caterpillar.art.medal import (
    LAYERS,
    medal,
    plate_within,
    unhatched_medal,
)
from bugparty_tui.games.caterpillar.art.shapes import Disc
from bugparty_tui.games.caterpillar.art.stage import HATCHES, Flight, Hatching, Orchard, wing_spread
from bugparty_tui.games.caterpillar.art.tiling import tiles

_HATCHING_SIZE = 0.84
"""As a share of the picture."""
_WOBBLE_DEGREES = 12
_SPARKLES = 8
# In radii of the plate.
_SPARKLE_WIDTH, _SPARKLES_FROM, _SPARKLES_TO = 0.24, 0.9, 1.15
_TILE_SHAPE = 0.9
"""Its width, divided by its height."""

_SKY, _CONFETTI, _MEDALS = 0, 10, 20


def hatching(size: tuple[int, int], stage: Orchard, new: Hatching, is_marked: bool) -> list[Placed]:
    """A chrysalis wobbles, and then the butterfly beats its wings among sparkles."""
    (width, height), owner = size, stage.owner(new.seat, is_marked)
    plate = plate_within((width / 2, height / 2), _HATCHING_SIZE * width, _HATCHING_SIZE * height)
    if new.share < HATCHES:
        lean = round(math.sin(new.share / HATCHES * math.tau))
        return unhatched_medal(plate, owner, layers.HELD_UP, lean * _WOBBLE_DEGREES)
    flown = share_of(new.share, (HATCHES, 1))
    drawings = medal(plate, owner, stage.pieces[new.seat], layers.HELD_UP, wing_spread(flown))
    return [*drawings, *_sparkles(plate, flown, layers.HELD_UP + LAYERS)]


def everyone_flies(canvas: Canvas, stage: Orchard, flight: Flight) -> list[Placed]:
    """All are the same size, in the order that they finished."""
    size, is_marked = canvas.picture_size, canvas.look.colour_blind
    drawings = [Placed(landscape(size), 0, 0, *size, _SKY)]
    drawings += confetti(size, flight.share, _CONFETTI)
    places = tiles(len(flight.everyone), *size, _TILE_SHAPE)
    for seat, tile in zip(flight.everyone, places, strict=True):
        owner, layer = stage.owner(seat, is_marked), _MEDALS + LAYERS * seat
        spread = wing_spread(flight.share, beats=4)
        drawings += medal(plate_within(*tile), owner, stage.pieces[seat], layer, spread)
    return drawings


def _sparkles(plate: Disc, share: float, layer: int) -> list[Placed]:
    reach = (_SPARKLES_FROM + (_SPARKLES_TO - _SPARKLES_FROM) * share) * plate.radius
    centres = (plate.towards(360 * (n + 0.5) / _SPARKLES, reach) for n in range(_SPARKLES))
    return [placed(figure("sparkle"), at, _SPARKLE_WIDTH * plate.radius, layer) for at in centres]
