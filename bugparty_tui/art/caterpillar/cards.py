"""The movement cards."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.fruit import JUNK_CARD, LEAF_CARD
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.games.caterpillar.model import JUNK, LEAF

_NUMERALS = {
    "1": ".u. uu. .u. .u. uuu",
    "2": "uu. ..u .u. u.. uuu",
    "3": "uu. ..u .u. ..u uu.",
    "4": "u.u u.u uuu ..u ..u",
    "5": "uuu u.. uu. ..u uu.",
    "6": ".uu u.. uuu u.u uuu",
}


def draw_card(canvas: Canvas, x: int, row: int, width: int, rows: int, card: str | None) -> None:
    """A card with its number and as many dots to count, or with its picture. None is its back."""
    face = canvas.blank(width, rows)
    centre = width / 2, rows
    if canvas.look.pixels:
        face.clear(p.CREAM if card else p.BLUE)
    else:
        for n in range(rows):
            edge = rows > 2 and n in (0, rows - 1)
            inside = ("-" if edge else " " if card else "#") * (width - 2)
            face.text(0, n, f"+{inside}+" if edge else f"|{inside}|", p.WHITE)
    ink = p.PLUM if canvas.look.pixels else p.WHITE
    if card is None:
        if canvas.look.pixels:
            face.ellipse(centre, rows * 0.7, rows * 0.7, p.GOLD)
    elif card in (LEAF, JUNK) and rows > 1:
        sprite = (LEAF_CARD if card == LEAF else JUNK_CARD).fit(face, width - 2, 2 * rows - 2)
        if canvas.look.pixels and rows == 3:
            sprite.draw(face, 0, 1)
            face.text(sprite.width + 1, 1, card, ink, style=BOLD)
        else:
            sprite.centre(face, centre)
    elif card in (LEAF, JUNK):
        face.centre(0, card, ink, style=BOLD)
    elif canvas.look.pixels and rows >= 5:
        Sprite(_NUMERALS[card].split()).draw(face, (width - 3) // 2, rows - 4)
        face.centre(rows - 1 - (rows > 5), " ".join("●" * int(card)), ink)
    else:
        face.centre(rows // 2, f"{card} {'●' * int(card)}", ink, style=BOLD)
    canvas.paste(face, x, row)
