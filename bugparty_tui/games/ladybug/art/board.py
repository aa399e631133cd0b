"""The board during play: who stands where, what glows, and what a click asks for."""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import Canvas, Pick
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.palette import MEADOW, SKY
from bugparty_tui.draw.shared import pictures as shared
from bugparty_tui.draw.stage import Glow, Place, Point
from bugparty_tui.games.ladybug.art import figures, spinner
from bugparty_tui.games.ladybug.art.ending import ending
from bugparty_tui.games.ladybug.art.figures import Face, Ladybug, Sign
from bugparty_tui.games.ladybug.art.layout import Layout, layout_for
from bugparty_tui.games.ladybug.art.pen import Pen, art, pen_at, rounded
from bugparty_tui.games.ladybug.art.race import race
from bugparty_tui.games.ladybug.art.scenery import scenery
from bugparty_tui.games.ladybug.art.stage import SPINNER, Bug, Meadow, petal
from bugparty_tui.games.ladybug.model import BUGS

# Layers, from the back. Each ladybug has its own.
_DANDELIONS, _GLOWS, _SPINNER = 10, 20, 40
_SITTING, _FLYING, _BADGES, _LOOSE_DOTS = 100, 200, 300, 400

# In the flower's units.
_BADGE_SIZE = 36
_KEY_COLUMNS = 3
_LOOSE_DOT_SIZE = 1.3
_DANDELION = 0, 14, 1.45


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
    yield from scenery(layout.size, flower.grain)
    yield from race(layout, stage)
    yield from spinner.spinner(
        layout.wheel,
        stage.ant_chance,
        stage.pointer,
        _SPINNER,
        has_found_ant=any(ant.has_just_stepped for ant in stage.ants),
        is_lit=any(glow.place == SPINNER for glow in stage.glows),
        flyer=stage.flyer,
    )
    for glow in stage.glows:
        yield from _glow(layout, glow)
    for bug in stage.bugs:
        pen = _pen(layout, bug)
        yield from figures.ladybug(_figure(bug), pen, _layer(bug), has_digits)
        if bug.pose == "in_costume":
            yield pen.at(*_DANDELION).put(art("dandelion").showing("taken"), _DANDELIONS)
    for number, dot in enumerate(stage.dots):
        point = dot.spot.point(layout.locate, figures.HEIGHT * flower.scale)
        pen = pen_at(point, flower.scale * _LOOSE_DOT_SIZE, flower.grain)
        yield figures.dot(dot.colour, pen, _LOOSE_DOTS + number, has_digits)


def _glow(layout: Layout, glow: Glow) -> Iterator[Placed]:
    if glow.place != SPINNER:
        pen = layout.ladybug_at(layout.locate(glow.place))
        yield pen.put(art("glow").showing(glow.shine.value), _GLOWS + int(glow.place.which))
    grain = layout.flower.grain
    # An odd number of grains, as a key is.
    size = rounded(_BADGE_SIZE * layout.flower.scale - grain, 2 * grain) + grain
    yield from shared.badge(glow, badge_point(layout, glow.place), size, _BADGES)


def badge_point(layout: Layout, place: Place) -> Point:
    """Behind a ladybug's back, and wholly in sight."""
    if place == SPINNER:
        return layout.locate(place)
    x, y = layout.ladybug_at(layout.locate(place)).point(*figures.KEY)
    grain = layout.flower.grain
    return max(x // grain, _KEY_COLUMNS // 2) * grain + grain / 2, (y // grain + 1 / 2) * grain


def _layer(bug: Bug) -> int:
    return _FLYING if bug.pose == "flying" else _SITTING + bug.number * figures.LAYERS


def _pen(layout: Layout, bug: Bug) -> Pen:
    pen = layout.ladybug_at(bug.spot.point(layout.locate, figures.HEIGHT * layout.flower.scale))
    if bug.pose == "flying":  # Its wings stay in sight.
        return pen._replace(y=max(pen.y, rounded(-figures.WING_TIP * pen.scale, pen.grain)))
    return pen


def _figure(bug: Bug) -> Ladybug:
    figure = Ladybug(bug.number, bug.dots, _face(bug), new_dot=bug.new_dot, sign=_sign(bug))
    if bug.pose == "flying":
        return figure._replace(wings="up" if bug.wings_up else "down")
    return figure._replace(has_hat=bug.pose == "in_costume")


def _face(bug: Bug) -> Face:
    if bug.pose == "turned_away":
        return "turned"
    if bug.was_refused:
        return "sad"
    if bug.mood == "pleased" or bug.mood == "proud":
        return bug.mood
    if bug.pose == "asleep":
        return "asleep"
    return "eager" if bug.pose == "flying" else "calm"


def _sign(bug: Bug) -> Sign | None:
    if bug.pose == "turned_away":
        return "no"
    if bug.is_marked:
        return "remembered"
    if bug.was_refused:
        return "rain"
    if bug.mood == "pleased":
        return "heart"
    return "zzz" if bug.pose == "asleep" else None


def _add_targets(canvas: Canvas, layout: Layout, stage: Meadow) -> None:
    """Later targets win, so the keys come last."""
    scale, (across, down) = layout.flower.scale, canvas.look.cell
    for bug in BUGS:
        size = figures.LENGTH * scale, figures.HEIGHT * scale
        canvas.target_round(layout.locate(petal(bug)), *size, Pick(bug))
    wheel_width, badge = 2 * layout.spinner_radius, _BADGE_SIZE * scale
    canvas.target_round(layout.locate(SPINNER), wheel_width, wheel_width, Pick(None))
    key_size = max(badge, _KEY_COLUMNS * layout.flower.grain), badge
    for glow in stage.glows:
        if glow.number is not None:
            x, y = badge_point(layout, glow.place)
            canvas.target_round((x, (y // down + 1 / 2) * down), *key_size, Pick(glow.choice))
            if glow.has_cursor:
                canvas.focus = int(x // across), int(y // down)
