"""The cover for the menu, and a picture for each line of how to play.

Their places are measured from the middle of a frame, in the units of the drawings.
"""

from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug import profile
from bugparty_tui.art.ladybug.ending import bunting
from bugparty_tui.art.ladybug.figures import LAYERS, Ladybug, dot, ladybug
from bugparty_tui.art.ladybug.pen import Pen, Size, art, pen_to_fit, scale_to_fit
from bugparty_tui.art.ladybug.scenery import grass, laid_table
from bugparty_tui.art.ladybug.spinner import spinner
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import MEADOW, SKY

_PROPS, _FRONT, _LADYBUGS = 10, 20, 100
_USUAL_ANT_CHANCE = 1 / 3
_MOST_ENLARGED = 1.2
_PROFILE_RISE = 22
_LEAST_SCALE_FOR_THREE = 0.075
"""In grains to a unit."""
_ANT_SIZE = 1.8
_LESSON_FRAME = 490, 144
_COVER_FRAME, _LOW_COVER_FRAME = (380, 240), (340, 142)
_SMALLEST_COVER = 0.7
"""The whole cover gives way to the low one, sooner than be less than this share of its size."""

# In half cells.
_PARADE_FRAME, _ROOM_FOR_BUNTING = (34, 12), 12
_PARADE_PLACE, _SMALL_PARADE_PLACE = (17, 6), (12, 3)
"""The length that a ladybug takes, and how far below its pen its feet are."""
_GRASS_SHARE = 7

_RED_AT_HOME = Ladybug(1, (1, 1, 1, 1, 1))
_RED_IN_COSTUME = Ladybug(1, (1, 3, 4, 5, 8), "cheering", "proud", has_hat=True)
_GREEN_IN_COSTUME = Ladybug(4, (4, 1, 2, 7, 8), "cheering", "pleased", has_hat=True)
_BLUE_IN_COSTUME = Ladybug(6, (6, 2, 3, 5, 8), "cheering", "eager", has_hat=True)
_RED_FLYING = _RED_AT_HOME._replace(face="eager", wings="up")

Cast = list[tuple[Ladybug, Pen]]


def draw_cover(canvas: Canvas) -> None:
    size = canvas.picture_size
    if canvas.look.grain > 1:
        canvas.picture(SKY, _parade(size, canvas.look))
        return
    is_low = scale_to_fit(_COVER_FRAME, size) < _SMALLEST_COVER * scale_to_fit(
        _LOW_COVER_FRAME, size
    )
    pen = pen_to_fit(_LOW_COVER_FRAME if is_low else _COVER_FRAME, size, canvas.look.grain)
    pieces = [grass(size, pen.at(0, 52).y, pen.scale)]
    if is_low:
        star, left, right = pen.at(0, 24), pen.at(-116, 32, 0.85), pen.at(116, 32, 0.85)
    else:
        star, left, right = pen.at(0, 6, 1.05), pen.at(-132, 54, 0.85), pen.at(132, 54, 0.85)
        pieces += bunting(size, pen.at(0, 0, 0.7), 1)
        bloom = art("dandelion").showing("taken")
        pieces += [guest.put(bloom, _PROPS) for guest in (left, right)]
        pieces.append(pen.at(-38, 102).put(art("ant").showing("pleased"), _FRONT))
        pieces.append(pen.at(34, 113, 0.48).put(art("cake").showing("whole"), _FRONT))
    cast = [
        (_RED_IN_COSTUME._replace(face="eager", wings="up"), star),
        (_GREEN_IN_COSTUME, left),
        (_BLUE_IN_COSTUME._replace(face="proud"), right),
    ]
    canvas.picture(SKY, [*pieces, *_ladybugs(cast, canvas.look.digits)])


def _parade(size: Size, look: Look) -> Iterator[Placed]:
    """The cover in characters: as many ladybugs as can walk in a line."""
    grain = look.grain
    width, height = size[0] // grain, size[1] // grain
    zoom = profile.zoom_for(scale_to_fit(_PARADE_FRAME, (width, height)))
    length, legs = (
        _SMALL_PARADE_PLACE if zoom == profile.SMALL else (zoom * n for n in _PARADE_PLACE)
    )
    figures = (_RED_IN_COSTUME, _GREEN_IN_COSTUME, _BLUE_IN_COSTUME)[: max(1, int(width // length))]
    y = int(height - legs - height // _GRASS_SHARE) // 2 * 2
    yield grass(size, int(y + legs - 1) * grain, 1)
    if y >= _ROOM_FOR_BUNTING * zoom:
        yield from bunting(size, Pen(0, 0, grain / profile.UNITS, grain), 1)
    for number, figure in enumerate(figures):
        x = width * (2 * number + 1) // (2 * len(figures))
        pen = Pen(x * grain, y * grain, zoom * grain / profile.UNITS, grain)
        yield from ladybug(figure._replace(face="proud"), pen, _LADYBUGS, look.digits)


def draw_lesson(canvas: Canvas, number: int) -> None:
    """Lessons count from 0."""
    lesson = (_dressing_up, _spinning, _swapping, _refusing, _ants_coming)[number]
    pen = pen_to_fit(_LESSON_FRAME, canvas.picture_size, canvas.look.grain)
    canvas.picture(MEADOW, lesson(pen, canvas.look.digits))


def _ladybugs(cast: Cast, has_digits: bool) -> Iterator[Placed]:
    for number, (figure, pen) in enumerate(cast):
        yield from ladybug(figure, _fitted(pen), _LADYBUGS + number * LAYERS, has_digits)


def _fitted(pen: Pen) -> Pen:
    """In characters a ladybug takes some of the room round it, sooner than be the small one."""
    if pen.grain == 1:
        return pen
    most = min(_MOST_ENLARGED * pen.scale, pen.grain / profile.UNITS)
    return pen.at(0, -_PROFILE_RISE)._replace(scale=max(pen.scale, most))


def _arrow(pen: Pen, x: float) -> Placed:
    return pen.at(x, 10).put(art("arrow"), _PROPS)


def _dressing_up(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    guest = pen.at(168, 12, 0.9) if pen.grain == 1 else pen.at(160, 22)
    half_way = Ladybug(1, (1, 1, 1, 5, 8), face="eager")
    if pen.grain == 1:
        yield guest.put(art("dandelion").showing("taken"), _PROPS)
    cast = [
        (_RED_AT_HOME, pen.at(-170, 22)),
        (half_way, pen.at(-8, 22)),
        (_RED_IN_COSTUME, guest),
    ]
    if pen.scale < _LEAST_SCALE_FOR_THREE * pen.grain and pen.grain > 1:
        yield _arrow(pen, 0)
        yield from _ladybugs(
            [(_RED_AT_HOME, pen.at(-130, 22)), (_RED_IN_COSTUME, pen.at(130, 22))], has_digits
        )
        return
    yield from (_arrow(pen, -88), _arrow(pen, 74))
    yield from _ladybugs(cast, has_digits)


def _spinning(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    flyer = Ladybug(2, (2, 2, 2, 2, 2), "sitting", "eager", "up")
    yield from spinner(pen.at(-120, 0, 0.68), _USUAL_ANT_CHANCE, flyer.number, _PROPS)
    yield _arrow(pen, -12)
    yield from _ladybugs([(flyer, pen.at(110, 16))], has_digits)


def _swapping(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    flyer = _RED_FLYING._replace(dots=(1, 1, 1, 1, 6), face="pleased", new_dot=4)
    host = Ladybug(6, (6, 6, 6, 6, 1), "cheering", "pleased", new_dot=4)
    yield pen.at(10, -42, 1.3).mid_grain().put(art("sign").showing("heart"), _PROPS)
    yield dot(flyer.number, "loose", pen.at(-10, 2, 1.4), _FRONT, has_digits)
    yield pen.at(30, 2).put(art("arrow"), _PROPS)
    yield dot(host.number, "loose", pen.at(30, 42, 1.4), _FRONT, has_digits)
    yield pen.at(-10, 42).put(art("arrow").mirrored(), _PROPS)
    yield from _ladybugs([(flyer, pen.at(-125, 16)), (host, pen.at(125, 18))], has_digits)


def _refusing(pen: Pen, has_digits: bool) -> Iterator[Placed]:
    flyer = _RED_FLYING._replace(face="sad", wings="down", sign="rain")
    host = Ladybug(4, (4, 4, 4, 4, 4), "turned", sign="no")
    cast = [(flyer, pen.at(-85, 16)), (host, pen.at(85, 18))]
    if pen.grain > 1:  # There the host turns to the left.
        cast = [(host, pen.at(-120, 22)), (flyer._replace(wings=None), pen.at(120, 22))]
    yield from _ladybugs(cast, has_digits)


def _ants_coming(pen: Pen, _has_digits: bool) -> Iterator[Placed]:
    yield from spinner(pen.at(-174, 0, 0.64), _USUAL_ANT_CHANCE, 2.5, _PROPS, has_found_ant=True)
    yield _arrow(pen, -78)
    if pen.grain > 1:
        zoom = max(1, profile.zoom_of(pen.at(0, 0, _ANT_SIZE)))
        feet = profile.settled(pen.at(100, 34))._replace(scale=zoom * pen.grain)
        yield feet.put(art("racer").showing("ant", "antennae"), _FRONT)
        yield pen.at(176, 46, 0.85).mid_grain().put(art("cake").showing("whole"), _PROPS)
        return
    for x, mood in ((-16, "calm"), (58, "pleased"), (132, None)):
        place = pen.at(x, 40, 1.25)
        yield place.put(art("leaf"), _PROPS)
        if mood:
            yield place.put(art("ant").showing(mood), _FRONT)
    yield from laid_table(pen.at(201, 58, 1.16), _PROPS)
