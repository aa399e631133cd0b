"""The pictures that are not the board: the cover, how to play, and a saved game's thumbnail.

Their places are measured from the middle of a frame, in the units of the drawings.
"""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.palette import MEADOW, SKY, WHITE
from bugparty_tui.games.ladybug.art.anchor import (
    SMALL,
    UNIT,
    Anchor,
    anchor_at,
    anchor_to_fit,
    evened,
    scale_to_fit,
    svg,
)
from bugparty_tui.games.ladybug.art.ending import bunting
from bugparty_tui.games.ladybug.art.figures import LAYERS, MIDDLE, BugFigure, dot, hat, ladybug
from bugparty_tui.games.ladybug.art.race import laid_table
from bugparty_tui.games.ladybug.art.scenery import grass
from bugparty_tui.games.ladybug.art.spinner import spinner
from bugparty_tui.games.ladybug.art.stage import LadybugStage
from bugparty_tui.games.ladybug.model import BUGS

_BEHIND, _FRONT, _LADYBUGS = 10, 20, 100
_USUAL_ANT_CHANCE = 1 / 3
_LESSON_FRAME, _COVER_FRAME = (420, 120), (380, 120)
_COVER_PLACE, _ROOM_FOR_BUNTING, _ROOM_TO_FLY = 185, 160, 240
"""The length that a ladybug takes, and the heights that more things need."""

_RED_AT_HOME = BugFigure(1, (1, 1, 1, 1, 1))
_RED_IN_COSTUME = BugFigure(1, (1, 3, 4, 5, 8), "proud", has_hat=True)
_GREEN_IN_COSTUME = BugFigure(4, (4, 1, 2, 7, 8), "pleased", has_hat=True)
_BLUE_IN_COSTUME = BugFigure(6, (6, 2, 3, 5, 8), "eager", has_hat=True)

Figures = list[tuple[BugFigure, Anchor]]

_HATS, _ANT, _LADYBUG = 1, 2, 3
# In the units of the drawings.
_THUMBNAIL_FRAME = 300, 100
_LADYBUG_X, _ANT_PLACE = -60, (105, 50)
_HAT_SHAPE = 3 / 4


def draw_cover(canvas: Canvas) -> None:
    """Three ladybugs, or as many as there is room for."""
    size = canvas.picture_size
    anchor = _anchor_for(_COVER_FRAME, canvas)
    anchor = anchor._replace(scale=max(anchor.scale, SMALL * anchor.grain / UNIT))
    width, height = (length / anchor.scale for length in size)
    floor = min(height / 2 - 68, 70)
    pieces = [grass(size, anchor.at(0, floor + 40).y, anchor.scale)]
    if height >= _ROOM_FOR_BUNTING:
        pieces += bunting(size, anchor.at(0, 0, 0.8), 1)
    guests = [_RED_IN_COSTUME, _GREEN_IN_COSTUME, _BLUE_IN_COSTUME]
    figures = []
    if height >= _ROOM_TO_FLY:
        figures.append((guests.pop(0)._replace(wings="up"), anchor.at(0, floor - 105)))
    guests = guests[: max(1, int(width // _COVER_PLACE))]
    for number, guest in enumerate(guests):
        place = anchor.at((number - (len(guests) - 1) / 2) * _COVER_PLACE, floor)
        figures.append((guest, place))
    canvas.picture(SKY, [*pieces, *_ladybugs(figures, canvas.look.digits)])


def draw_lesson(canvas: Canvas, number: int) -> None:
    """Lessons count from 0."""
    lesson = (_dressing_up, _spinning, _swapping, _refusing, _ants_coming)[number]
    canvas.picture(MEADOW, lesson(_anchor_for(_LESSON_FRAME, canvas), canvas.look.digits))


def _anchor_for(frame: tuple[int, int], canvas: Canvas) -> Anchor:
    anchor = anchor_to_fit(frame, canvas.picture_size, canvas.look.grain)
    return anchor._replace(scale=evened(anchor.scale, anchor.grain))


def _ladybugs(figures: Figures, has_digits: bool) -> Iterator[Placed]:
    for number, (figure, anchor) in enumerate(figures):
        yield from ladybug(figure, anchor, _LADYBUGS + number * LAYERS, has_digits)


def _pair(left: BugFigure, right: BugFigure, anchor: Anchor, has_digits: bool) -> Iterator[Placed]:
    return _ladybugs([(left, anchor.at(-115, -5)), (right, anchor.at(115, -5))], has_digits)


def _arrow(anchor: Anchor, x: float) -> Placed:
    return anchor.at(x, 10).put(svg("arrow"), _BEHIND)


def _dressing_up(anchor: Anchor, has_digits: bool) -> Iterator[Placed]:
    yield _arrow(anchor, 0)
    yield from _pair(_RED_AT_HOME, _RED_IN_COSTUME, anchor, has_digits)


def _spinning(anchor: Anchor, has_digits: bool) -> Iterator[Placed]:
    flyer = BugFigure(3, (3, 3, 3, 3, 3), "eager", "up")
    yield from spinner(anchor.at(-130, 0, 0.6), _USUAL_ANT_CHANCE, 3, _BEHIND, flyer=flyer.number)
    yield _arrow(anchor, -35)
    yield from _ladybugs([(flyer, anchor.at(110, 0))], has_digits)


def _swapping(anchor: Anchor, has_digits: bool) -> Iterator[Placed]:
    flyer = BugFigure(1, (1, 1, 1, 1, 6), "pleased", new_dot=4, sign="heart")
    host = BugFigure(6, (6, 6, 6, 6, 1), "pleased", new_dot=4, sign="heart")
    yield dot(flyer.number, anchor.at(-15, -30), _FRONT, has_digits)
    yield anchor.at(20, -30).put(svg("arrow"), _BEHIND)
    yield dot(host.number, anchor.at(15, 5), _FRONT, has_digits)
    yield anchor.at(0, 35).put(svg("arrow").mirrored(), _BEHIND)
    yield from _pair(flyer, host, anchor, has_digits)


def _refusing(anchor: Anchor, has_digits: bool) -> Iterator[Placed]:
    host = BugFigure(4, (4, 4, 4, 4, 4), "turned", sign="no")
    return _pair(host, _RED_AT_HOME._replace(face="sad", sign="rain"), anchor, has_digits)


def _ants_coming(anchor: Anchor, _has_digits: bool) -> Iterator[Placed]:
    yield from spinner(anchor.at(-145, 0, 0.6), _USUAL_ANT_CHANCE, 2.5, _BEHIND, has_found_ant=True)
    yield _arrow(anchor, -60)
    yield anchor.at(35, 40).put(svg("ant").showing("walking", "pleased"), _FRONT)
    yield anchor.at(115, 40).put(svg("leaf").showing("free"), _BEHIND)
    yield from laid_table(anchor.at(175, 40, 0.85), _BEHIND)


def draw_thumbnail(canvas: Canvas, stage: LadybugStage) -> None:
    """A ladybug, an ant, and a hat for each one that is dressed."""
    (width, height), grain = canvas.picture_size, canvas.look.grain
    step = max(1, width // len(BUGS) // grain) * grain
    hat_height = max(1, round(_HAT_SHAPE * step / grain)) * grain
    horizon = height - hat_height
    scale = max(
        SMALL * grain / UNIT, evened(scale_to_fit(_THUMBNAIL_FRAME, (width, horizon)), grain)
    )
    anchor = anchor_at((width / 2, horizon / 2), scale, grain)
    bug = stage.bugs[(stage.flyer or (stage.party or BUGS)[-1]) - 1]
    figure = BugFigure(bug.number, bug.dots, has_hat=bug.number in stage.party)
    drawings = [
        grass((width, height), horizon, scale, WHITE),
        *ladybug(figure, anchor.at(_LADYBUG_X, -MIDDLE), _LADYBUG, canvas.look.digits),
        anchor.at(*_ANT_PLACE).put(svg("ant").showing("walking", "calm").mirrored(), _ANT),
    ]
    left, waiting = (width - len(BUGS) * step) // 2, svg("dandelion").showing("waiting")
    for place in range(len(BUGS)):
        mark = hat(stage.party[place]) if place < len(stage.party) else waiting
        drawings.append(Placed(mark, left + place * step, horizon, step, hat_height, _HATS))
    canvas.picture(MEADOW, drawings)
