"""A medal: a finished butterfly on a plate of its owner's colour, over their portrait.

The album shows them. So does the board when everyone finishes: as each hatches, and at the end.
"""

import math

from bugparty_tui.draw.canvas import Canvas, Point
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.draw.shared.pictures import confetti, portrait
from bugparty_tui.draw.stage import share_of
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.ending import landscape
from bugparty_tui.games.caterpillar.art.figures import backdrop, figure, in_colours_of, mark
from bugparty_tui.games.caterpillar.art.geometry import Disc
from bugparty_tui.games.caterpillar.art.stage import (
    HATCHES,
    CaterpillarStage,
    Flight,
    Hatching,
    Owner,
    wing_spread,
)
from bugparty_tui.games.caterpillar.model import Pieces

LAYERS = 5
"""How many a medal takes."""

# In radii of the plate.
_WIDTH, _HEIGHT = 2.1, 2.42
"""Of the whole medal, with a little air round it."""
_PLATE_RISE = 0.15
_BUTTERFLY_WIDTH, _BUTTERFLY_RISE = 1.62, 0.08
_CHRYSALIS_WIDTH = 1.05
_ROSETTE_WIDTH, _ROSETTE_DROP = 0.76, 0.82
_PORTRAIT_WIDTH = 0.5
_MARK_WIDTH, _MARK_AT = 0.26, (0.3, 1.04)

_HATCHING_SIZE = 0.84
"""As a share of the picture."""
_WOBBLE_DEGREES = 12
_SPARKLES = 8
# In radii of the plate.
_SPARKLE_WIDTH, _SPARKLES_FROM, _SPARKLES_TO = 0.24, 0.9, 1.15
_TILE_SHAPE = 0.9
"""Its width, divided by its height."""

_SKY, _CONFETTI, _MEDALS = 0, 10, 20


def plate_within(centre: Point, width: float, height: float) -> Disc:
    """The plate of the largest medal that fits a rectangle."""
    radius = min(width / _WIDTH, height / _HEIGHT)
    return Disc((centre[0], centre[1] - _PLATE_RISE * radius), radius)


def medal(plate: Disc, owner: Owner, pieces: Pieces, layer: int, spread: float = 1) -> list[Placed]:
    """With a `spread` under 1, the wings are partly folded."""
    wings, span = butterfly(pieces, owner.colour), _BUTTERFLY_WIDTH * plate.radius
    centre = plate.at(0, -_BUTTERFLY_RISE)
    flying = placed(wings, centre, span * spread, layer + 1, span / wings.aspect)
    return [*_setting(plate, owner, layer), flying]


def medal_in_a_landscape(size: tuple[int, int], owner: Owner, pieces: Pieces) -> list[Placed]:
    """A whole picture, on a ground of sky."""
    width, height = size
    plate = plate_within((width / 2, height / 2), width, height)
    return [Placed(landscape(size), 0, 0, width, height, 0), *medal(plate, owner, pieces, 1)]


def unhatched_medal(plate: Disc, owner: Owner, layer: int, degrees: int) -> list[Placed]:
    asleep = in_colours_of(owner.colour, figure("chrysalis")).turned(degrees)
    centre, width = plate.at(0, -_BUTTERFLY_RISE), _CHRYSALIS_WIDTH * plate.radius
    return [*_setting(plate, owner, layer), placed(asleep, centre, width, layer + 1)]


def _setting(plate: Disc, owner: Owner, layer: int) -> list[Placed]:
    radius, under = plate.radius, plate.at(0, _ROSETTE_DROP)
    rosette = in_colours_of(owner.colour, figure("rosette"))
    drawings = [
        placed(backdrop(owner.colour), plate.centre, 2 * radius, layer),
        placed(rosette, under, _ROSETTE_WIDTH * radius, layer + 2),
        placed(portrait(owner.portrait, "proud"), under, _PORTRAIT_WIDTH * radius, layer + 3),
    ]
    if owner.is_marked:
        shape = mark(owner.colour)
        drawings.append(placed(shape, plate.at(*_MARK_AT), _MARK_WIDTH * radius, layer + 4))
    return drawings


def hatching(
    size: tuple[int, int], stage: CaterpillarStage, new: Hatching, is_marked: bool
) -> list[Placed]:
    """A chrysalis wobbles, and then the butterfly beats its wings among sparkles."""
    (width, height), owner = size, stage.owner(new.seat, is_marked)
    plate = plate_within((width / 2, height / 2), _HATCHING_SIZE * width, _HATCHING_SIZE * height)
    if new.share < HATCHES:
        lean = round(math.sin(new.share / HATCHES * math.tau))
        return unhatched_medal(plate, owner, layers.HELD_UP, lean * _WOBBLE_DEGREES)
    flown = share_of(new.share, (HATCHES, 1))
    drawings = medal(plate, owner, stage.pieces[new.seat], layers.HELD_UP, wing_spread(flown))
    return [*drawings, *_sparkles(plate, flown, layers.HELD_UP + LAYERS)]


def everyone_flies(canvas: Canvas, stage: CaterpillarStage, flight: Flight) -> list[Placed]:
    """All are the same size, in the order that they finished."""
    size, is_marked = canvas.picture_size, canvas.look.colour_blind
    drawings = [Placed(landscape(size), 0, 0, *size, _SKY)]
    drawings += confetti(size, flight.share, _CONFETTI)
    places = _equal_parts(len(flight.everyone), *size, _TILE_SHAPE)
    for seat, tile in zip(flight.everyone, places, strict=True):
        owner, layer = stage.owner(seat, is_marked), _MEDALS + LAYERS * seat
        spread = wing_spread(flight.share, beats=4)
        drawings += medal(plate_within(*tile), owner, stage.pieces[seat], layer, spread)
    return drawings


def _sparkles(plate: Disc, share: float, layer: int) -> list[Placed]:
    reach = (_SPARKLES_FROM + (_SPARKLES_TO - _SPARKLES_FROM) * share) * plate.radius
    centres = (plate.towards(360 * (n + 0.5) / _SPARKLES, reach) for n in range(_SPARKLES))
    return [placed(figure("sparkle"), at, _SPARKLE_WIDTH * plate.radius, layer) for at in centres]


def _equal_parts(
    count: int, width: float, height: float, shape: float
) -> list[tuple[Point, float, float]]:
    """The middle, width and height of equal parts, for things `shape` times as wide as high."""

    def room(columns: int) -> float:
        return min(width / columns / shape, height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=room)
    rows = math.ceil(count / columns)
    across, down = width / columns, height / rows
    found = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = width / 2 + (column - (in_row - 1) / 2) * across
        found.append(((x, (row + 0.5) * down), across, down))
    return found
