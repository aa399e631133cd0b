"""The board during play, with what glows and can be clicked, and the players' cards beside it."""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import BOLD, Canvas, Pick, Point
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.lettering import first_to_fit, shorten, width_of
from bugparty_tui.draw.palette import FAINT, MEADOW, SKY, TEXT
from bugparty_tui.draw.shared import pictures as shared
from bugparty_tui.draw.shared.people import draw_people
from bugparty_tui.draw.stage import Glow, Place
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.ladybug.art import figures, spinner
from bugparty_tui.games.ladybug.art.anchor import Anchor, anchor_at, rounded, svg
from bugparty_tui.games.ladybug.art.ending import ending
from bugparty_tui.games.ladybug.art.figures import BugFigure, Expression, Sign
from bugparty_tui.games.ladybug.art.layout import FlowerLayout, layout_for
from bugparty_tui.games.ladybug.art.race import race
from bugparty_tui.games.ladybug.art.scenery import scenery
from bugparty_tui.games.ladybug.art.stage import SPINNER, Bug, LadybugStage, petal
from bugparty_tui.games.ladybug.model import BUGS

# Layers, from the back. Each ladybug has its own.
_DANDELIONS, _GLOWS, _SPINNER = 10, 20, 40
_SITTING, _FLYING, _BADGES, _LOOSE_DOTS = 100, 200, 300, 400

# In the flower's units.
_BADGE_SIZE = 36
_KEY_COLUMNS = 3
_LOOSE_DOT_SIZE = 1.3
_DANDELION = 0, 14, 1.45

_LEAST_ROWS_EACH = 3
_READING_COLUMNS = len(" >99.9%")


def draw_board(canvas: Canvas, stage: LadybugStage) -> None:
    size, look = canvas.picture_size, canvas.look
    if stage.feast:
        canvas.picture(SKY, ending(size, look, stage.feast, stage.bugs))
        return
    layout = layout_for(size, look.grain)
    canvas.picture(MEADOW, pieces_of(layout, stage, look.digits))
    _add_targets(canvas, layout, stage)


def pieces_of(layout: FlowerLayout, stage: LadybugStage, has_digits: bool) -> Iterator[Placed]:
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
        anchor = _anchor(layout, bug)
        yield from figures.ladybug(_figure(bug), anchor, _layer(bug), has_digits)
        if bug.pose == "in_costume":
            yield anchor.at(*_DANDELION).put(svg("dandelion").showing("taken"), _DANDELIONS)
    for number, dot in enumerate(stage.dots):
        point = dot.spot.point(layout.locate, figures.HEIGHT * flower.scale)
        anchor = anchor_at(point, flower.scale * _LOOSE_DOT_SIZE, flower.grain)
        yield figures.dot(dot.colour, anchor, _LOOSE_DOTS + number, has_digits)


def _glow(layout: FlowerLayout, glow: Glow) -> Iterator[Placed]:
    if glow.place != SPINNER:
        anchor = layout.ladybug_at(layout.locate(glow.place))
        yield anchor.put(svg("glow").showing(glow.shine.value), _GLOWS + int(glow.place.which))
    grain = layout.flower.grain
    # An odd number of grains, as a key is.
    size = rounded(_BADGE_SIZE * layout.flower.scale - grain, 2 * grain) + grain
    yield from shared.badge(glow, badge_point(layout, glow.place), size, _BADGES)


def badge_point(layout: FlowerLayout, place: Place) -> Point:
    """Behind a ladybug's back, and wholly in sight."""
    if place == SPINNER:
        return layout.locate(place)
    x, y = layout.ladybug_at(layout.locate(place)).point(*figures.KEY)
    grain = layout.flower.grain
    return max(x // grain, _KEY_COLUMNS // 2) * grain + grain / 2, (y // grain + 1 / 2) * grain


def _layer(bug: Bug) -> int:
    return _FLYING if bug.pose == "flying" else _SITTING + bug.number * figures.LAYERS


def _anchor(layout: FlowerLayout, bug: Bug) -> Anchor:
    anchor = layout.ladybug_at(bug.spot.point(layout.locate, figures.HEIGHT * layout.flower.scale))
    if bug.pose == "flying":  # Its wings stay in sight.
        return anchor._replace(
            y=max(anchor.y, rounded(-figures.WING_TIP * anchor.scale, anchor.grain))
        )
    return anchor


def _figure(bug: Bug) -> BugFigure:
    figure = BugFigure(bug.number, bug.dots, _face(bug), new_dot=bug.new_dot, sign=_sign(bug))
    if bug.pose == "flying":
        return figure._replace(wings="up" if bug.wings_up else "down")
    return figure._replace(has_hat=bug.pose == "in_costume")


def _face(bug: Bug) -> Expression:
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


def _add_targets(canvas: Canvas, layout: FlowerLayout, stage: LadybugStage) -> None:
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


def draw_hands(canvas: Canvas, stage: LadybugStage) -> None:
    width, rows = canvas.width, canvas.height
    if stage.meter and rows > _LEAST_ROWS_EACH:
        rows -= 1
        _meter_row(canvas, stage.meter)
    elif stage.meter:
        width -= _READING_COLUMNS
        canvas.right(0, shorten(canvas.say(say("Chance")), _READING_COLUMNS - 1), FAINT)
        canvas.right(rows - 1, canvas.say(stage.meter).rjust(_READING_COLUMNS))
    people = canvas.blank(max(1, width), rows)
    draw_people(people, stage.people)
    canvas.paste(people)


def _meter_row(canvas: Canvas, meter: Words) -> None:
    reading, row = canvas.say(meter), canvas.height - 1
    start = canvas.width - width_of(reading) - 1
    titles = canvas.say(say("Chance to win")), canvas.say(say("Chance"))
    canvas.text(1, row, first_to_fit(titles, max(1, start - 2)), FAINT)
    canvas.text(start, row, reading, TEXT, style=BOLD)
