"""A game in too little room for its board: the caterpillar that leads, and its butterfly so far."""

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.pictures import filling
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.figures import caterpillar, initial_of
from bugparty_tui.games.caterpillar.art.stage import Orchard


def draw_glimpse(canvas: Canvas, stage: Orchard) -> None:
    leader = max(stage.crawlers, key=lambda one: sum(map(bool, stage.pieces[one.seat])))
    colour, half = leader.colour, canvas.width // 2
    figures = (
        caterpillar(colour, "calm", initial_of(canvas, colour)),
        butterfly(stage.pieces[leader.seat], colour),
    )
    drawings = [
        filling(figure, (place * half, 0, half, canvas.height), canvas.look, 0)
        for place, figure in enumerate(figures)
    ]
    canvas.picture(palette.GRASS, drawings)
