"""The board."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar.cells.cards import draw_card
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar, share_out
from bugparty_tui.art.caterpillar.cells.figures import FRUIT_FIGURES, draw_figure, draw_plate
from bugparty_tui.art.caterpillar.cells.layout import layout_of
from bugparty_tui.art.caterpillar.stage import DECK, Orchard
from bugparty_tui.art.shared.cells import draw_badge
from bugparty_tui.games.caterpillar.model import BUTTERFLY


def draw_board(canvas: Canvas, stage: Orchard) -> None:
    layout = layout_of(stage.track, canvas.width, canvas.height)
    canvas.backdrop(palette.MEADOW)
    visited = {crawler.spot.start.which for crawler in stage.crawlers}
    for space, others in stage.track.neighbours.items():
        for other in others:
            canvas.line(layout.stone(space).centre, layout.stone(other).centre, palette.WOOD)
    for space, room in layout.rooms.items():
        draw_plate(canvas, layout.stone(space), palette.WHITE)
        if space in FRUIT_FIGURES:
            draw_figure(canvas, FRUIT_FIGURES[space], layout.shelf(space, space in visited))
        canvas.target(*room, Pick(space))
    deck = layout.shelf(BUTTERFLY, BUTTERFLY in visited).middle(*layout.kit.card)
    draw_card(canvas, deck, stage.card.face)
    for crawler in stage.crawlers:
        parts = share_out(layout.perch(str(crawler.spot.start.which)), len(crawler.sharing))
        draw_caterpillar(canvas, parts[crawler.sharing.index(crawler.seat)], Pose(crawler.colour))
    for glow in stage.glows:
        room = layout.rooms[BUTTERFLY if glow.place == DECK else str(glow.place.which)]
        canvas.target(*room, Pick(glow.choice))
        draw_badge(canvas, glow, room.x + room.columns // 2, room.row)
