"""The cover for the menu, and a picture for each line of how to play.

Their places are measured from the middle of a frame, in the units of the drawings.
"""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.palette import MEADOW, SKY
from bugparty_tui.games.ladybug.art.ending import bunting
from bugparty_tui.games.ladybug.art.figures import LAYERS, Ladybug, dot, ladybug
from bugparty_tui.games.ladybug.art.pen import SMALL, UNIT, Pen, art, evened, pen_to_fit
from bugparty_tui.games.ladybug.art.race import laid_table
from bugparty_tui.games.ladybug.art.scenery import grass
from bugparty_tui.games.ladybug.art.spinner import spinner

_PROPS, _FRONT, _LADYBUGS = 10, 20, 100
_USUAL_ANT_CHANCE = 1 / 3
_LESSON_FRAME, _COVER_FRAME = (420, 120), (380, 120)
_COVER_PLACE, _ROOM_FOR_BUNTING, _ROOM_TO_FLY = 185, 160, 240
"""The length that a ladybug takes, and the heights that more things need."""

_RED_AT_HOME = Ladybug(1, (1, 1, 1, 1, 1))
_RED_IN_COSTUME = Ladybug(1, (1, 3, 4, 5, 8), "proud", has_hat=True)
_GREEN_IN_COSTUME = Ladybug(4, (4, 1, 2, 7, 8), "pleased", has_hat=True)
_BLUE_IN_COSTUME = Ladybug(6, (6, 2, 3, 5, 8), "eager", has_hat=True)

Cast = list[tuple[Ladybug, Pen]]


def draw_cover(canvas: Canvas) -> None:
    """Three ladybugs, or as many as there is room for."""
    size = canvas.picture_size
    pen = _pen_for(_COVER_FRAME, canvas)
    pen = pen._replace(scale=max(pen.scale, SMALL * pen.grain / UNIT))
    width, height = (length / pen.scale for length in size)
    floor = min(height / 2 - 68, 70)
    pieces = [grass(size, pen.at(0, floor + 40).y, pen.scale)]
    if height >= _ROOM_FOR_BUNTING:
        pieces += bunting(size, pen.at(0, 0, 0.8), 1)
    guests = [_RED_IN_COSTUME, _GREEN_IN_COSTUME, _BLUE_IN_COSTUME]
    cast = []
    if height >= _ROOM_TO_FLY:
        cast.append((guests.pop(0)._replace(wings="up"), pen.at(0, floor - 105)))
    guests = guests[: max(1, int(width // _COVER_PLACE))]
    for number, guest in enumerate(guests):
        place = pen.at((number - (len(guests) - 1) / 2) * _COVER_PLACE, floor)
        cast.append((guest, place))
    canvas.picture(SKY, [*pieces, *_ladybugs(cast, canvas.look.digits)])


def draw_lesson(canvas: Canvas, number: int) -> None:
    """Lessons count from 0."""
    lesson = (_dressing_up, _spinning, _swapping, _refusing, _ants_coming)[number]
    canvas.picture(MEADOW, lesson(_pen_for(_LESSON_FRAME, canvas), canvas.look.digits))


def _pen_for(frame: tuple[int, int], canvas: Canvas) -> Pen:
    pen = pen_to_fit(frame, canvas.picture_size, canvas.look.grain)
    return pen._replace(scale=evened(pen.scale, pen.grain))


def _ladybugs(cast: Cast, has_digits: bool) -> Iterator[Placed]:
    for number, (figure, pen) in enumerate(cast):
        yield from ladybug(figure, pen, _LADYBUGS + number * LAYERS, has_digits)


def _pair(left: Ladybug, right: Ladybug, pen: Pen, has_digits: bool) -> Iterator[Placed]:
    return _ladybugs([(left, pen.at(-115, -5)), (right, pen.at(115, -5))], has_digits)


def _arrow(pen: Pen, x: float) -> Placed:
    return pen.at(x, 10).put(art("arrow"), _PROPS)


def _dressing_up(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    yield _arrow(pen, 0)
    yield from _pair(_RED_AT_HOME, _RED_IN_COSTUME, pen, has_digits)


def _spinning(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    flyer = Ladybug(3, (3, 3, 3, 3, 3), "eager", "up")
    yield from spinner(pen.at(-130, 0, 0.6), _USUAL_ANT_CHANCE, 3, _PROPS, flyer=flyer.number)
    yield _arrow(pen, -35)
    yield from _ladybugs([(flyer, pen.at(110, 0))], has_digits)


def _swapping(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    flyer = Ladybug(1, (1, 1, 1, 1, 6), "pleased", new_dot=4, sign="heart")
    host = Ladybug(6, (6, 6, 6, 6, 1), "pleased", new_dot=4, sign="heart")
    yield dot(flyer.number, pen.at(-15, -30), _FRONT, has_digits)
    yield pen.at(20, -30).put(art("arrow"), _PROPS)
    yield dot(host.number, pen.at(15, 5), _FRONT, has_digits)
    yield pen.at(0, 35).put(art("arrow").mirrored(), _PROPS)
    yield from _pair(flyer, host, pen, has_digits)


def _refusing(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    host = Ladybug(4, (4, 4, 4, 4, 4), "turned", sign="no")
    return _pair(host, _RED_AT_HOME._replace(face="sad", sign="rain"), pen, has_digits)


def _ants_coming(pen: Pen, _has_digits: bool) -> Iterator[Placed]:
    yield from spinner(pen.at(-145, 0, 0.6), _USUAL_ANT_CHANCE, 2.5, _PROPS, has_found_ant=True)
    yield _arrow(pen, -60)
    yield pen.at(35, 40).put(art("ant").showing("walking", "pleased"), _FRONT)
    yield pen.at(115, 40).put(art("leaf").showing("free"), _PROPS)
    yield from laid_table(pen.at(175, 40, 0.85), _PROPS)
