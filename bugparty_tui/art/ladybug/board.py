"""The board during play: who stands where, what glows, and what a click asks for."""

import math
from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug import figures, profile, spinner
from bugparty_tui.art.ladybug.ending import ending
from bugparty_tui.art.ladybug.figures import Face, Ladybug, Sign
from bugparty_tui.art.ladybug.layout import Layout, layout_for
from bugparty_tui.art.ladybug.pen import Pen, art, pen_at, rounded
from bugparty_tui.art.ladybug.scenery import scenery
from bugparty_tui.art.ladybug.stage import SPINNER, Ant, Bug, Meadow, dandelion, petal
from bugparty_tui.art.ladybug.track import race_along
from bugparty_tui.art.palette import MEADOW, SKY
from bugparty_tui.art.shared import pictures as shared
from bugparty_tui.art.stage import Glow, Place, Point, Spot

# Layers, from the back. Each ladybug and each ant has its own.
_DANDELIONS, _GLOWS, _HOVERING, _SPINNER, _BURST, _ANTS = 10, 20, 30, 40, 49, 50
_SITTING, _BADGES, _FLYING, _REFUSING, _LOOSE_DOTS = 100, 200, 300, 310, 400

# In the flower's units.
_BADGE_SIZE = 32
_BADGE_PLACE = 44, 41
_KEY_COLUMNS = 3
_LOOSE_DOT_SIZE = 1.4

_ANT_HEIGHT = 46
_ON_THE_LEFT, _UNDER_THE_SPINNER = (5, 6, 7, 8), (4, 5)


def draw_board(canvas: Canvas, stage: Meadow) -> None:
    size, look = canvas.picture_size, canvas.look
    if stage.feast:
        canvas.picture(SKY, ending(size, look, stage.feast, stage.bugs))
        return
    layout = layout_for(size, look.grain)
    canvas.picture(MEADOW, pieces_of(layout, stage, look.digits))
    _add_targets(canvas, layout, stage)


def pieces_of(layout: Layout, stage: Meadow, has_digits: bool) -> Iterator[Placed]:
    flower = layout.flower
    yield from race_along(layout, stage) if flower.grain > 1 else _garden(layout, stage)
    wheel = flower.at(0, 0, layout.plan.spinner_radius / spinner.RADIUS)
    yield from spinner.spinner(
        wheel,
        stage.ant_chance,
        stage.pointer,
        _SPINNER,
        has_found_ant=any(ant.has_just_stepped for ant in stage.ants),
        is_lit=any(glow.place == SPINNER for glow in stage.glows),
    )
    for glow in stage.glows:
        yield from _glow(layout, glow)
    for bug in stage.bugs:
        yield from figures.ladybug(_figure(bug), _pen(layout, bug), _layer(bug), has_digits)
    for number, dot in enumerate(stage.dots):
        point = dot.spot.point(layout.locate, figures.HEIGHT * flower.scale)
        pen = pen_at(point, flower.scale * _LOOSE_DOT_SIZE, flower.grain)
        yield figures.dot(dot.colour, "loose", pen, _LOOSE_DOTS + number, has_digits)


def _garden(layout: Layout, stage: Meadow) -> Iterator[Placed]:
    yield from scenery(layout.size)
    for number, ant in enumerate(stage.ants):
        yield from _ant(layout, ant, _ANTS + number)
    for bug in stage.bugs:
        pen = layout.ladybug_at(layout.locate(dandelion(bug.number)), is_guest=True)
        bloom = art("dandelion").showing("taken" if bug.pose == "in_costume" else "waiting")
        yield pen.put(bloom, _DANDELIONS + bug.number)


def _ant(layout: Layout, ant: Ant, layer: int) -> Iterator[Placed]:
    pen = layout.on_vine(ant.spot.point(layout.locate, _ANT_HEIGHT * layout.vine_scale))
    yield pen.put(art("ant").showing("pleased" if ant.has_just_stepped else "calm"), layer)
    if ant.has_just_stepped and ant.spot.end is None:
        yield pen.put(art("burst"), _BURST)


def _glow(layout: Layout, glow: Glow) -> Iterator[Placed]:
    if glow.place != SPINNER:
        pen = layout.ladybug_at(layout.locate(glow.place))
        layer = _GLOWS + int(glow.place.which)
        if pen.grain > 1:
            yield profile.glow(pen, glow.shine, layer)
        else:
            yield pen.put(art("glow").showing(glow.shine.value), layer)
    grain = layout.flower.grain
    size = (
        rounded(_BADGE_SIZE * layout.flower.scale - grain, 2 * grain) + grain
    )  # Odd, as a key is.
    yield from shared.badge(glow, badge_point(layout, glow.place), size, _BADGES)


def badge_point(layout: Layout, place: Place) -> Point:
    """Away from the spinner or, in characters, behind a ladybug's back."""
    (x, y), flower = layout.locate(place), layout.flower
    if place == SPINNER:
        return x, y
    if flower.grain > 1:
        x, y = profile.key_point(layout.ladybug_at((x, y)))
        return max(x, _KEY_COLUMNS * flower.grain / 2), y
    across, down = (length * flower.scale for length in _BADGE_PLACE)
    return int(x + math.copysign(across, x - flower.x)), int(y + math.copysign(down, y - flower.y))


def _layer(bug: Bug) -> int:
    if bug.pose == "flying":
        # At home it is at the back, so that its wings never cover dots or the pointer.
        return _HOVERING if bug.spot == Spot(petal(bug.number)) else _FLYING
    return _REFUSING if bug.pose == "turned_away" else _SITTING + bug.number * figures.LAYERS


def _pen(layout: Layout, bug: Bug) -> Pen:
    """A ladybug has two sizes, and takes the smaller half way to its dandelion."""
    spot, scale = bug.spot, layout.flower.scale
    x, y = spot.point(layout.locate, figures.HEIGHT * scale)
    nearest = spot.end if spot.end and spot.share > 1 / 2 else spot.start
    if spot.end not in (None, spot.start):
        y = max(y, min(figures.HEIGHT * scale / 2, layout.locate(nearest)[1]))  # In sight.
    if bug.pose == "flying" and layout.flower.grain > 1:
        y = max(y, profile.headroom(layout.flower))
    return layout.ladybug_at((x, y), is_guest=nearest.kind == "dandelion")


def _figure(bug: Bug) -> Ladybug:
    """Signs are on the side towards the middle, and badges on the other."""
    figure = Ladybug(
        bug.number,
        bug.dots,
        face=_face(bug),
        new_dot=bug.new_dot,
        sign=_sign(bug),
        has_sign_on_right=bug.number in _ON_THE_LEFT,
        has_sign_low=bug.number in _UNDER_THE_SPINNER,
    )
    if bug.pose == "flying":
        return figure._replace(wings="up" if bug.wings_up else "down")
    if bug.pose == "in_costume":
        return figure._replace(body="cheering", has_hat=True)
    return figure._replace(body="turned") if bug.pose == "turned_away" else figure


def _face(bug: Bug) -> Face:
    if bug.was_refused:
        return "sad"
    if bug.mood == "pleased" or bug.mood == "proud":
        return bug.mood
    return "eager" if bug.pose == "flying" else "calm"


def _sign(bug: Bug) -> Sign | None:
    if bug.pose == "turned_away":
        return "no"
    if bug.was_refused:
        return "rain"
    if bug.is_marked:
        return "remembered"
    return "heart" if bug.mood == "pleased" else None


def _add_targets(canvas: Canvas, layout: Layout, stage: Meadow) -> None:
    """Later targets win, so what glows comes last."""
    plan, scale = layout.plan, layout.flower.scale
    petal_size, wheel_width = layout.ladybug_size, 2 * plan.spinner_radius * scale
    across, down = canvas.look.cell
    is_text = layout.flower.grain > 1
    key_size: Point = (_KEY_COLUMNS * across, down) if is_text else (_BADGE_SIZE * scale,) * 2
    for bug in stage.bugs:
        canvas.target_round(layout.middle_of(petal(bug.number)), *petal_size, Pick(bug.number))
        if bug.pose == "in_costume":
            width, height = (length * plan.guest_size for length in petal_size)
            canvas.target_round(layout.middle_of(bug.spot.start), width, height, Pick(bug.number))
    canvas.target_round(layout.locate(SPINNER), wheel_width, wheel_width, Pick(None))
    for glow in stage.glows:
        size = (wheel_width, wheel_width) if glow.place == SPINNER else petal_size
        canvas.target_round(layout.middle_of(glow.place), *size, Pick(glow.choice))
    for glow in stage.glows:
        if glow.number is not None:
            x, y = badge_point(layout, glow.place)
            canvas.target_round((x, y), *key_size, Pick(glow.choice))
            if glow.has_cursor:
                canvas.focus = int(x // across), int(y // down)
