"""The board during play: who stands where, what glows, and what a click asks for."""

import math
from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug import figures, spinner
from bugparty_tui.art.ladybug.ending import ending
from bugparty_tui.art.ladybug.figures import Face, Ladybug, Sign
from bugparty_tui.art.ladybug.layout import PETAL_RADIUS, Layout, layout_for
from bugparty_tui.art.ladybug.pen import Pen, art, pen_at
from bugparty_tui.art.ladybug.scenery import scenery
from bugparty_tui.art.ladybug.stage import SPINNER, Ant, Bug, Meadow, dandelion, petal
from bugparty_tui.art.palette import MEADOW, RAINBOW, SKY
from bugparty_tui.art.shared import pictures as shared
from bugparty_tui.art.stage import Glow, Point
from bugparty_tui.games.ladybug.model import BUGS

# Layers, from the back. Each ladybug and each ant has its own.
_DANDELIONS, _GLOWS, _SPINNER, _BURST, _ANTS = 10, 20, 30, 39, 40
_HOVERING, _SITTING, _BADGES, _FLYING, _REFUSING, _LOOSE_DOTS = 90, 100, 200, 300, 310, 400

# In the flower's units.
_GLOW_WIDTH = 2 * PETAL_RADIUS + 10
_SPINNER_HALO = 1.34
_BADGE_SIZE = 32
_BADGE_PLACE = 44, 41
"""On the side of a petal that is furthest from the spinner."""
_SHADOW_DROP = 50
_LOOSE_DOT_SIZE = 1.4

_ANT_HEIGHT, _ANT_SIZE = 46, 0.92
_SIGNS_FOR_THE_FLYER = ("no", "remembered")
"""They are on the side of the spinner, which a flyer comes from. Others have room outside."""


def draw_board(canvas: Canvas, stage: Meadow) -> None:
    has_digits = canvas.look.colour_blind
    if stage.feast:
        canvas.picture(SKY, ending(canvas.picture_size, stage.feast, stage.bugs, has_digits))
        return
    layout = layout_for(canvas.picture_size)
    canvas.picture(MEADOW, pieces_of(layout, stage, has_digits))
    _add_targets(canvas, layout, stage)


def pieces_of(layout: Layout, stage: Meadow, has_digits: bool) -> Iterator[Placed]:
    yield from scenery(layout.size)
    yield from _dandelions(layout, stage)
    wheel = layout.flower.at(0, 0, layout.plan.spinner_radius / spinner.RADIUS)
    has_found_ant = any(ant.has_just_stepped for ant in stage.ants)
    yield from spinner.spinner(wheel, stage.pointer, _SPINNER, has_found_ant)
    for number, ant in enumerate(stage.ants):
        yield from _ant(layout, ant, _ANTS + number)
    for glow in stage.glows:
        yield from _glow(layout, glow)
    for bug in stage.bugs:
        yield from _ladybug(layout, stage, bug, has_digits)
    for number, dot in enumerate(stage.dots):
        point = dot.spot.point(layout.locate, figures.HEIGHT * layout.flower.scale)
        pen = pen_at(point, layout.flower.scale * _LOOSE_DOT_SIZE)
        yield from figures.dot(dot.colour, "loose", pen, _LOOSE_DOTS + 2 * number, has_digits)


def _dandelions(layout: Layout, stage: Meadow) -> Iterator[Placed]:
    for number in BUGS:
        pen = pen_at(layout.locate(dandelion(number)), layout.flower.scale * layout.plan.guest_size)
        bloom = art("dandelion").showing("taken" if number <= stage.ready else "waiting")
        yield pen.put(bloom, _DANDELIONS + number)


def _ant(layout: Layout, ant: Ant, layer: int) -> Iterator[Placed]:
    point = ant.spot.point(layout.locate, _ANT_HEIGHT * layout.vine_scale)
    pen = pen_at(point, layout.vine_scale * _ANT_SIZE)
    yield pen.put(art("ant").showing("pleased" if ant.has_just_stepped else "calm"), layer)
    if ant.has_just_stepped and ant.spot.end is None:
        yield pen.put(art("burst"), _BURST)


def _glow(layout: Layout, glow: Glow) -> Iterator[Placed]:
    centre, scale = layout.locate(glow.place), layout.flower.scale
    if glow.place == SPINNER:
        width = 2 * layout.plan.spinner_radius * _SPINNER_HALO
        yield from shared.glow(glow, centre, width * scale, _GLOWS)
    else:
        yield from shared.glow(glow, centre, _GLOW_WIDTH * scale, _GLOWS + int(glow.place.which))
        yield from shared.badge(glow, _badge_point(layout, glow), _BADGE_SIZE * scale, _BADGES)


def _badge_point(layout: Layout, glow: Glow) -> Point:
    x, y = layout.petals[int(glow.place.which) - 1]
    across, down = _BADGE_PLACE
    return layout.flower.point(x + math.copysign(across, x), y + math.copysign(down, y))


def _ladybug(layout: Layout, stage: Meadow, bug: Bug, has_digits: bool) -> Iterator[Placed]:
    layer = _SITTING + bug.number * figures.LAYERS
    if bug.spot.start.kind == "above" and bug.spot.end is None:
        # Behind its neighbours, so that its wings never cover their dots.
        layer = _HOVERING
        shadow = art("shadow").showing(home=RAINBOW[bug.number - 1])
        home = pen_at(layout.locate(petal(bug.number)), layout.flower.scale)
        yield home.at(0, _SHADOW_DROP).put(shadow, _HOVERING - 1)
    elif bug.pose == "flying":
        layer = _FLYING
    elif bug.pose == "turned_away":
        layer = _REFUSING
    yield from figures.ladybug(_figure(layout, stage, bug), _pen(layout, bug), layer, has_digits)


def _pen(layout: Layout, bug: Bug) -> Pen:
    """A ladybug has two sizes, and takes the smaller half way to its dandelion."""
    spot, scale = bug.spot, layout.flower.scale
    x, y = spot.point(layout.locate, figures.HEIGHT * scale)
    nearest = spot.end if spot.end and spot.share > 1 / 2 else spot.start
    if nearest.kind == "dandelion":
        scale *= layout.plan.guest_size
    highest_in_sight = figures.HEIGHT * scale / 2
    return pen_at((x, max(y, highest_in_sight)), scale).at(0, figures.SHELL_DROP)


def _figure(layout: Layout, stage: Meadow, bug: Bug) -> Ladybug:
    sign, is_on_left = _sign(bug), layout.petals[bug.number - 1][0] < 0
    figure = Ladybug(
        bug.number,
        bug.dots,
        face=_face(stage, bug),
        new_dot=bug.new_dot,
        sign=sign,
        has_sign_on_right=is_on_left if sign in _SIGNS_FOR_THE_FLYER else not is_on_left,
    )
    if bug.pose == "flying":
        return figure._replace(body="flying", wings="up" if bug.wings_up else "down")
    if bug.pose == "in_costume":
        return figure._replace(body="cheering", has_hat=True)
    if bug.pose == "turned_away":
        return figure._replace(body="turned")
    return figure._replace(body="cheering" if bug.mood == "pleased" else "sitting")


def _face(stage: Meadow, bug: Bug) -> Face:
    """While a ladybug is being picked, those that cannot be are dozing."""
    if bug.was_refused:
        return "sad"
    if bug.mood == "pleased" or bug.mood == "proud":
        return bug.mood
    choices = [glow.choice for glow in stage.glows if glow.place != SPINNER]
    if bug.pose == "flying":
        return "eager"
    return "dozing" if choices and bug.number not in choices else "calm"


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
    scale = layout.flower.scale
    petal_width, wheel_width = 2 * PETAL_RADIUS * scale, 2 * layout.plan.spinner_radius * scale
    canvas.target_round(layout.locate(SPINNER), wheel_width, wheel_width, Pick(None))
    for bug in stage.bugs:
        canvas.target_round(
            layout.locate(petal(bug.number)), petal_width, petal_width, Pick(bug.number)
        )
        if bug.pose == "in_costume":
            width = petal_width * layout.plan.guest_size
            canvas.target_round(layout.locate(bug.spot.start), width, width, Pick(bug.number))
    for glow in stage.glows:
        width = wheel_width if glow.place == SPINNER else petal_width
        canvas.target_round(layout.locate(glow.place), width, width, Pick(glow.choice))
    for glow in stage.glows:
        if glow.number is not None:
            x, y = _badge_point(layout, glow)
            canvas.target_round((x, y), _BADGE_SIZE * scale, _BADGE_SIZE * scale, Pick(glow.choice))
            if glow.has_cursor:
                canvas.focus = int(x // canvas.look.cell[0]), int(y // canvas.look.cell[1])
