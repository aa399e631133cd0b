"""What each player has: a butterfly that fills in."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import draw_butterfly
from bugparty_tui.art.caterpillar.stage import Orchard
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.shared.people import draw_people


def draw_hands(canvas: Canvas, stage: Orchard) -> None:
    def holdings(on: Canvas, seat: int, cells: tuple[int, int, int, int]) -> list[Placed]:
        box = Box(*cells)
        if on.look.pixels:
            on.box(box.x, 2 * box.row, box.columns, box.height, palette.WHITE)
        draw_butterfly(on, box, stage.pieces[seat])
        return []

    draw_people(canvas, stage.people, holdings, stage.meter)
