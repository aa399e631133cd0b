"""The cards. A number is shown as pips alone, so that it cannot be taken for a key."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import JUNK_FOOD, LEAF_FIGURE, WINGS, draw_figure
from bugparty_tui.games.caterpillar.model import JUNK, LEAF


def draw_card(canvas: Canvas, box: Box, face: str | None) -> None:
    card = canvas.blank(box.columns, box.rows, palette.NIGHT)
    whole = Box(0, 0, box.columns, box.rows)
    if face is None:
        draw_figure(card, WINGS, whole, dict.fromkeys("12345", palette.WHITE))
    elif face in (LEAF, JUNK):
        draw_figure(card, LEAF_FIGURE if face == LEAF else JUNK_FOOD, whole)
    else:
        card.centre(box.rows // 2, "●" * int(face), palette.WHITE, style=BOLD)
    canvas.paste(card, box.x, box.row)
