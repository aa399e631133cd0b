"""The board during play."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick, Point
from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.bugs import draw_bug, draw_guest, draw_wings
from bugparty_tui.art.ladybug.cells.ending import draw_feast
from bugparty_tui.art.ladybug.cells.figures import sized
from bugparty_tui.art.ladybug.cells.garden import garden
from bugparty_tui.art.ladybug.cells.layout import Layout, layout_for
from bugparty_tui.art.ladybug.cells.spinner import draw_spinner
from bugparty_tui.art.ladybug.stage import Bug, FlyingDot, Meadow
from bugparty_tui.art.shared.cells import draw_badge, draw_glow
from bugparty_tui.art.stage import Spot


def draw_board(canvas: Canvas, meadow: Meadow) -> None:
    if meadow.feast:
        draw_feast(canvas, meadow, meadow.feast)
        return
    layout = layout_for(canvas.width, canvas.height)
    canvas.paste(garden(canvas.width, canvas.height, canvas.look))
    for glow in meadow.glows:
        across, down = layout.hub if glow.place == stage.SPINNER else layout.petal
        draw_glow(canvas, glow, layout.locate(glow.place), across + 1, down + 1)
    draw_spinner(canvas, layout.locate(stage.SPINNER), layout.hub, meadow.pointer)
    _ants(canvas, layout, meadow)
    _bugs(canvas, layout, meadow)
    for dot in meadow.dots:
        _flying_dot(canvas, layout, dot)
    _targets(canvas, layout, meadow)
    for glow in meadow.glows:
        x, y = layout.locate(glow.place)
        side = 1 if x > canvas.width / 2 else -1
        draw_badge(
            canvas,
            glow,
            int(x + side * (layout.room.bug[0] / 2 - 1)),
            int(y - layout.room.bug[1] / 2) // 2,
        )


def _point(layout: Layout, spot: Spot) -> Point:
    return spot.point(layout.locate, layout.room.bug[1])


def _ants(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    sprite = sized(figures.ANT, layout.size, canvas.look)
    for ant in meadow.ants:
        sprite.centre(canvas, ant.spot.point(layout.locate, sprite.height))


def _bugs(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    for bug in meadow.bugs:
        if bug.pose == "flying":
            draw_wings(canvas, bug, _point(layout, bug.spot), layout.size)
    for bug in sorted(meadow.bugs, key=lambda bug: bug.pose == "flying"):
        draw = draw_guest if bug.pose == "in_costume" else draw_bug
        draw(canvas, bug, _point(layout, bug.spot), layout.size)
    for bug in meadow.bugs:
        _sign(canvas, layout, bug)


def _sign(canvas: Canvas, layout: Layout, bug: Bug) -> None:
    if bug.pose == "turned_away":
        x, y = _point(layout, bug.spot)
        cross = sized(figures.CROSS, layout.size, canvas.look)
        cross.centre(canvas, (x, y - layout.room.bug[1] / 2 + 1))


def _flying_dot(canvas: Canvas, layout: Layout, dot: FlyingDot) -> None:
    x, y = _point(layout, dot.spot)
    canvas.ellipse((x, y), 2, 2, palette.RAINBOW[dot.colour - 1])


def _targets(canvas: Canvas, layout: Layout, meadow: Meadow) -> None:
    def add(centre: Point, width: float, height: float, pick: Pick) -> None:
        x, y = centre
        canvas.target(
            round(x - width / 2), round((y - height / 2) / 2), round(width), round(height / 2), pick
        )

    add(layout.locate(stage.SPINNER), 2 * layout.hub[0], 2 * layout.hub[1], Pick(None))
    for bug in meadow.bugs:
        add(layout.locate(stage.petal(bug.number)), *layout.room.bug, Pick(bug.number))
