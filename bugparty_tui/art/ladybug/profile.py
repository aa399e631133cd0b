"""A ladybug in characters. It is seen from the side, where its dome and head need fewest rows."""

from collections.abc import Iterator

from bugparty_tui.art.drawing import Drawing, Placed
from bugparty_tui.art.ladybug.pen import Pen, art, rounded
from bugparty_tui.art.stage import Point, Shine

UNITS = 8
"""How many units of the other drawings make one of profile.svg's."""
SMALL = 1 / 2
"""The zoom that stands for small-profile.svg, which is drawn cell by cell."""
_ZOOM_STEP = 1 / 2

# In half cells. Dots are measured across from the middle of the dome, and the home dot is first.
_DOME, _DOTS = -2, ((0, 3), (-2, 0), (2, 0), (-3, 3), (3, 3))
_SMALL_DOME, _SMALL_DOTS = -2.5, ((0, 0.5), (-1, -1.5), (1, -1.5), (-2, 0.5), (2, 0.5))
SIZE, SMALL_SIZE = (18, 10), (12, 6)
_MIDDLE, _SMALL_MIDDLE = (0, 1), (-1, -1)
_KEY, _SMALL_KEY = (-7.5, -3), (-6.5, -1)
_WINGS, _SMALL_WINGS = 6, 4
_DOT_WIDTH = 2


def zoom_for(room: float) -> float:
    """The largest that keeps the shapes even. At 1, a unit of profile.svg is a half cell."""
    return max(SMALL, room // _ZOOM_STEP * _ZOOM_STEP)


def zoom_of(pen: Pen) -> float:
    return zoom_for(pen.scale * UNITS / pen.grain)


def settled(pen: Pen) -> Pen:
    """Between two rows, so that eyes and digits have whole cells."""
    grain = pen.grain
    return Pen(
        rounded(pen.x, grain), rounded(pen.y, 2 * grain), zoom_of(pen) * grain / UNITS, grain
    )


def put(pen: Pen, shape: Drawing, layer: int) -> Placed:
    """For drawings whose unit is a half cell."""
    return pen._replace(scale=max(1, zoom_of(pen)) * pen.grain).put(shape, layer)


def name_for(pen: Pen) -> str:
    return "small-profile" if zoom_of(pen) == SMALL else "profile"


def size_of(pen: Pen) -> Point:
    width, height = SMALL_SIZE if zoom_of(pen) == SMALL else SIZE
    unit = max(1, zoom_of(pen)) * pen.grain
    return width * unit, height * unit


def middle_of(pen: Pen) -> Point:
    return _moved(pen, *(_SMALL_MIDDLE if zoom_of(pen) == SMALL else _MIDDLE)).point(0, 0)


def headroom(pen: Pen) -> float:
    """How far its wings reach above it, in pixels."""
    return (_SMALL_WINGS if zoom_of(pen) == SMALL else _WINGS * zoom_of(pen)) * pen.grain


def glow(pen: Pen, shine: Shine, layer: int) -> Placed:
    return put(pen, art("profile-glow").showing(name_for(pen), shine.value), layer)


def key_point(pen: Pen) -> Point:
    x, y = _SMALL_KEY if zoom_of(pen) == SMALL else _KEY
    return _moved(pen, x, y).mid_grain().mid_row().point(0, 0)


def dot_pens(pen: Pen, is_turned: bool, has_digits: bool) -> Iterator[Pen]:
    zoom = zoom_of(pen)
    dome, dots = (_SMALL_DOME, _SMALL_DOTS) if zoom == SMALL else (_DOME, _DOTS)
    for x, y in dots:
        across = dome + round(x * max(1, zoom)) / max(1, zoom)
        place = _moved(pen, -across if is_turned else across, y)
        if zoom * _DOT_WIDTH % 2:
            place = place.mid_grain()._replace(y=place.y - place.y % pen.grain + pen.grain // 2)
        # Of two rows that a dot lies between, its digit takes the upper.
        yield place._replace(y=place.y - 1).mid_row() if has_digits else place


def _moved(pen: Pen, x: float, y: float) -> Pen:
    unit = max(1, zoom_of(pen)) * pen.grain
    return pen._replace(x=round(pen.x + x * unit), y=round(pen.y + y * unit))
