"""The board during play."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point
from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint, paint_round
from bugparty_tui.art.ladybug.cells.bugs import draw_bug, draw_digit, draw_guest, draw_wings
from bugparty_tui.art.ladybug.cells.ending import draw_feast
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.cells.garden import garden
from bugparty_tui.art.ladybug.cells.layout import Layout, layout_for
from bugparty_tui.art.ladybug.cells.signs import badge_cell, draw_signs
from bugparty_tui.art.ladybug.cells.spinner import draw_dial
from bugparty_tui.art.ladybug.stage import FlyingDot, Meadow
from bugparty_tui.art.shared.cells import draw_badge, draw_glow
from bugparty_tui.art.stage import Spot
from bugparty_tui.games.ladybug.model import BUGS

_FLYING_DOT_RADIUS = {Size.SMALL: 1, Size.MEDIUM: 1, Size.LARGE: 2, Size.HUGE: 3}


def draw_board(canvas: Canvas, meadow: Meadow) -> None:
    if meadow.feast:
        draw_feast(canvas, meadow, meadow.feast)
        return
    layout = layout_for(canvas.width, canvas.height)
    canvas.paste(garden(canvas.width, canvas.height, canvas.look))
    if not canvas.look.pixels:
        _empty_places(canvas, layout, meadow)
    _glows(canvas, layout, meadow)
    hub = layout.locate(stage.SPINNER)
    draw_dial(canvas, hub, layout.hub, layout.size, meadow.pointer)
    _ants(canvas, layout, meadow)
    _bugs(canvas, layout, meadow)
    for dot in meadow.dots:
        _flying_dot(canvas, layout, dot)
    _targets(canvas, layout, meadow)
    for glow in meadow.glows:
        draw_badge(canvas, glow, *badge_cell(canvas, layout.locate(glow.place), layout.size))


def _point(layout: Layout, spot: Spot) -> Point:
    return spot.point(layout.locate, layout.room.bug[1])


def _empty_places(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    """An outline hides nothing behind it, so a place is drawn only while it is empty."""
    taken = {bug.spot.start for bug in meadow.bugs if bug.spot.end is None}
    petal = sized(figures.PETAL, layout.size, canvas.look)
    dandelion = sized(figures.DANDELION, layout.size, canvas.look)
    for number in BUGS:
        if taken.isdisjoint({stage.petal(number), stage.above(number)}):
            inks = {"C": palette.RAINBOW[number - 1]}
            paint_round(canvas, petal, layout.locate(stage.petal(number)), inks)
        if stage.dandelion(number) not in taken:
            paint_round(canvas, dandelion, layout.locate(stage.dandelion(number)))


def _glows(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    """The one with the cursor comes last, so that its rim is whole."""
    for glow in sorted(meadow.glows, key=lambda glow: glow.has_cursor):
        across, down = layout.hub if glow.place == stage.SPINNER else layout.petal
        wider = taller = 0.5
        if canvas.look.pixels and glow.place != stage.SPINNER:
            # The rim must leave some gold in sight, round the ladybug.
            wider, taller = 2 if layout.size is Size.SMALL else 1, 1
        draw_glow(canvas, glow, layout.locate(glow.place), across + wider, down + taller)


def _ants(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    sprite = sized(figures.ANT, layout.size, canvas.look)
    for ant in meadow.ants:
        centre = ant.spot.point(layout.locate, layout.room.stump[1])
        left, top = sprite.corner(centre)
        paint(canvas, sprite, left, top)
        if ant.has_just_stepped and ant.spot.end is None:
            canvas.text(left + sprite.width - 1, top // 2, "!", palette.WHITE, palette.RED, BOLD)


def _bugs(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    """Wings go behind everyone, and whoever is in the air goes in front."""
    in_order = sorted(meadow.bugs, key=lambda bug: bug.pose == "flying")
    placed = [(bug, _point(layout, bug.spot)) for bug in in_order]
    for bug, centre in placed:
        if bug.pose == "flying":
            draw_wings(canvas, bug, centre, layout.size)
    for bug, centre in placed:
        draw = draw_guest if bug.pose == "in_costume" else draw_bug
        draw(canvas, bug, centre, layout.size)
    for bug, centre in placed:
        draw_signs(canvas, bug, centre, layout.size)


def _flying_dot(canvas: Canvas, layout: Layout, dot: FlyingDot) -> None:
    x, y = map(round, _point(layout, dot.spot))
    if canvas.look.pixels:
        radius = _FLYING_DOT_RADIUS[layout.size]
        canvas.ellipse((x, y), radius + 1, radius + 1, palette.BLACK)
        canvas.ellipse((x, y), radius, radius, palette.RAINBOW[dot.colour - 1])
    else:
        canvas.text(x - 1, y // 2, "( )", palette.RAINBOW[dot.colour - 1])
    if canvas.look.digits:
        draw_digit(canvas, x, y // 2, dot.colour)


def _targets(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    """Whatever glows comes last, and so wins where two overlap."""

    def add(centre: Point, extent: tuple[float, float], pick: Pick) -> None:
        (x, y), (width, height) = centre, extent
        left, row = round(x - width / 2), round((y - height / 2) / 2)
        canvas.target(left, row, round(width), round(height / 2), pick)

    add(layout.locate(stage.SPINNER), (2 * layout.hub[0], 2 * layout.hub[1]), Pick(None))
    for bug in meadow.bugs:
        if bug.pose == "in_costume":
            add(_point(layout, bug.spot), layout.room.guest, Pick(bug.number))
    choices = {glow.choice for glow in meadow.glows}
    for number in sorted(BUGS, key=lambda number: number in choices):
        add(layout.locate(stage.petal(number)), layout.room.bug, Pick(number))
