"""What each player has: a butterfly that fills in, and sparkles once it has flown."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import draw_butterfly
from bugparty_tui.art.caterpillar.stage import Orchard
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.shared.people import draw_people

_ROWS_FOR_A_GAP = 4
"""From so many, a line is left clear under each butterfly, to part it from the next."""


def draw_hands(canvas: Canvas, stage: Orchard) -> None:
    def holdings(on: Canvas, seat: int, cells: tuple[int, int, int, int]) -> list[Placed]:
        box, has_wings = Box(*cells), stage.crawlers[seat].has_wings
        if on.look.pixels and box.rows > 1:
            ground = palette.SKY if has_wings else palette.WHITE
            on.box(box.x, 2 * box.row, box.columns, box.height, ground)
        if on.look.pixels and box.rows >= _ROWS_FOR_A_GAP:
            draw_butterfly(on, box, stage.pieces[seat], gap_below=1)
        else:
            draw_butterfly(on, box, stage.pieces[seat])
        if has_wings:
            for x in box.x, box.x + box.columns - 1:
                on.text(x, box.row + box.rows - 1, "*", palette.DEEP_PURPLE, style=BOLD)
        return []

    draw_people(canvas, stage.people, holdings, stage.meter)
