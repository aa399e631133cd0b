"""A finished butterfly on a plate of its owner's colour, over a rosette with their portrait."""

from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.draw.stage import Point
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.ending import landscape
from bugparty_tui.games.caterpillar.art.figures import backdrop, figure, in_colours_of, mark
from bugparty_tui.games.caterpillar.art.shapes import Disc
from bugparty_tui.games.caterpillar.art.stage import Owner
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
