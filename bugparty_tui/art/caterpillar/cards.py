"""The movement cards."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.fruit import CARD_NAMES, JUNK_CARD, LEAF_CARD
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.games.caterpillar.model import JUNK, LEAF

CARD_COLUMNS, CARD_ROWS = 11, 3
"""The size of a card that lies on the table."""
_ROWS_FOR_A_NUMERAL = 5
_NUMERAL_RISE = 4
"""How many pixels above the middle of the card a numeral starts."""
_SUN_RADIUS = 0.7
"""Of the sun on a card's back, as a share of the way from the middle to the top."""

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
        face.clear(palette.CREAM if card else palette.BLUE)
    else:
        _draw_frame(face, filling=" " if card else "#")
    ink = palette.PLUM if canvas.look.pixels else palette.WHITE
    if card is None:
        if canvas.look.pixels:
            face.ellipse(centre, rows * _SUN_RADIUS, rows * _SUN_RADIUS, palette.GOLD)
    elif card in (LEAF, JUNK) and rows > 1:
        sprite = (LEAF_CARD if card == LEAF else JUNK_CARD).fit(face, width - 2, 2 * rows - 2)
        if canvas.look.pixels and rows == CARD_ROWS:
            sprite.draw(face, 0, 1)
            face.text(sprite.width + 1, 1, canvas.say(CARD_NAMES[card]), ink, style=BOLD)
        else:
            sprite.centre(face, centre)
    elif card in (LEAF, JUNK):
        face.centre(0, canvas.say(CARD_NAMES[card]), ink, style=BOLD)
    elif canvas.look.pixels and rows >= _ROWS_FOR_A_NUMERAL:
        numeral = Sprite(_NUMERALS[card].split())
        numeral.draw(face, (width - numeral.width) // 2, rows - _NUMERAL_RISE)
        dots_row = rows - 2 if rows > _ROWS_FOR_A_NUMERAL else rows - 1
        face.centre(dots_row, " ".join("●" * int(card)), ink)
    else:
        face.centre(rows // 2, f"{card} {'●' * int(card)}", ink, style=BOLD)
    canvas.paste(face, x, row)


def _draw_frame(face: Canvas, filling: str) -> None:
    """A card in outline. It has a top and a bottom edge only if that leaves a row between."""
    inside = face.width - 2
    for row in range(face.height):
        is_edge = face.height > 2 and row in (0, face.height - 1)
        face.text(
            0, row, f"+{'-' * inside}+" if is_edge else f"|{filling * inside}|", palette.WHITE
        )
