"""The cards. A number is shown as pips alone, so that it cannot be taken for a key."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box, box_round
from bugparty_tui.art.caterpillar.cells.butterfly import draw_emblem
from bugparty_tui.art.caterpillar.cells.crawlers import STRIPES
from bugparty_tui.art.caterpillar.cells.figures import (
    JUNK_FOOD,
    LEAF_FIGURE,
    draw_figure,
    draw_tile,
)
from bugparty_tui.art.caterpillar.stage import Card
from bugparty_tui.art.palette import Colour
from bugparty_tui.games.caterpillar.model import JUNK, LEAF

PICTURES = {LEAF: LEAF_FIGURE, JUNK: JUNK_FOOD}
_PIPS = {
    1: ("...", ".o.", "..."),
    2: (".o.", "...", ".o."),
    3: (".o.", ".o.", ".o."),
    4: ("o.o", "...", "o.o"),
    5: ("o.o", ".o.", "o.o"),
    6: ("o.o", "o.o", "o.o"),
}
"""As on playing cards, and not as on a die."""
_GRID = 3
"""How many pips fit across a card, and down it."""
ROWS_FOR_A_BORDER = 4

_HELD_HEIGHT, _HELD_SHAPE = 0.75, 0.8
"""A card held up: its share of the board's height, and its width divided by its height."""
_STEP_GROUNDS = {name: palette.PALE_OF[skin] for name, skin in palette.NAMED.items()} | {
    "yellow": palette.PALE_ORANGE
}
_PILE_COLUMNS, _LEAST_COLUMNS_FOR_A_PILE = 2, 9
"""The cards under the top one show at its side."""
_SWAY = 2
"""How many columns the deck moves to each side while it is shuffled."""


def draw_deck(canvas: Canvas, box: Box, card: Card, is_lit: bool = False) -> None:
    """The top card, on its way between its box on the sun and the middle of the board."""
    if canvas.look.pixels and box.columns >= _LEAST_COLUMNS_FOR_A_PILE:
        if box.columns == _LEAST_COLUMNS_FOR_A_PILE:  # The pile must fit on the sun.
            box = box._replace(columns=box.columns - _PILE_COLUMNS)
        if not card.held_up:
            _draw_pile(canvas, box)
    if card.sway:
        draw_card(canvas, box._replace(x=box.x - round(card.sway * _SWAY)), None)
        box = box._replace(x=box.x + round(card.sway * _SWAY))
    if card.held_up:
        rows = max(box.rows, _HELD_HEIGHT * canvas.height)
        held = canvas.width / 2, canvas.height, 2 * rows * _HELD_SHAPE, rows
        lying = *box.centre, box.columns, box.rows
        x, y, columns, rows = (a + (b - a) * card.held_up for a, b in zip(lying, held, strict=True))
        box = box_round((x, y), round(columns) | 1, round(rows))
    draw_card(canvas, box, card.face, card.width, is_lit)


def _draw_pile(canvas: Canvas, top: Box) -> None:
    x, y = top.x + _PILE_COLUMNS, 2 * top.row + 1
    canvas.box(x, y, top.columns, top.height + 1, palette.NIGHT)
    canvas.box(x + 1, y + 1, top.columns - 2, top.height - 1, palette.LIGHT_BLUE)


def draw_card(
    canvas: Canvas, box: Box, face: str | None, width: float = 1.0, is_lit: bool = False
) -> None:
    """`face` is None for its back. With a `width` of less than 1, it is being turned over."""
    card = canvas.blank(box.columns, box.rows)
    back = palette.GOLD if is_lit else palette.SKY
    inside = _draw_blank(card, palette.WHITE if face else back)
    if face is None:
        draw_emblem(card, inside)
    elif face in PICTURES:
        draw_figure(card, PICTURES[face], inside)
    else:
        draw_pips(card, inside, int(face), palette.BLACK)
    seen = box.middle(max(1, round(box.columns * width)), box.rows)
    canvas.paste(card if seen == box else _narrowed(card, seen.columns), max(0, seen.x), seen.row)


def _draw_blank(card: Canvas, paper: Colour) -> Box:
    """Returns the box inside the border. In pixels its top and bottom lines may be border too."""
    whole = Box(0, 0, card.width, card.height)
    has_border = card.height >= ROWS_FOR_A_BORDER
    if card.look.pixels:
        card.clear(palette.NIGHT)
        edge = 1 if has_border else 0
        card.box(1, edge, card.width - 2, 2 * (card.height - edge), paper)
        return whole.middle(card.width - 2, card.height - 2 * edge)
    for row in range(card.height):
        is_edge = has_border and row in (0, card.height - 1)
        corner, filling = "+-" if is_edge else "| "
        card.text(0, row, corner + filling * (card.width - 2) + corner, palette.WHITE)
    return whole.middle(card.width - 2, card.height - 2 if has_border else card.height)


def _narrowed(card: Canvas, columns: int) -> Canvas:
    kept = [round(n * (card.width - 1) / max(1, columns - 1)) for n in range(columns)]
    narrow = card.blank(columns, card.height)
    narrow.pixels = [[line[x] for x in kept] for line in card.pixels]
    narrow.letters = [{n: row[x] for n, x in enumerate(kept) if x in row} for row in card.letters]
    return narrow


def draw_step(canvas: Canvas, box: Box, count: int, colour: str) -> None:
    """A counted step of a caterpillar's trail."""
    if canvas.look.pixels:
        draw_tile(canvas, box, _STEP_GROUNDS[colour])
    draw_pips(canvas, box, count, STRIPES[colour] if canvas.look.pixels else palette.WHITE)


def draw_pips(canvas: Canvas, box: Box, count: int, ink: Colour) -> None:
    """So many dots to count, as on a playing card where there is room."""
    pitch = min(box.columns + 1, box.height + 1) // _GRID
    if canvas.look.pixels and pitch >= _GRID:
        _draw_large_pips(canvas, box, count, pitch, ink)
        return
    pip = "●" if canvas.look.unicode and not canvas.look.wide_symbols else "@"
    if box.rows >= _GRID and box.columns >= 2 * _GRID - 1:
        lines = [" ".join(line).replace(".", " ").replace("o", pip) for line in _PIPS[count]]
    elif count > box.columns * box.rows:
        lines = [":" * (count // 2) + "." * (count % 2)]
    elif count == 2 and box.rows > 1:
        lines = [f"{pip}  ", f"  {pip}"]  # Side by side, they would be taken for eyes.
    else:
        in_a_row = count if box.rows == 1 or count <= _GRID else math.ceil(count / 2)
        gap = " " if box.rows > 1 and 2 * in_a_row - 1 <= box.columns else ""
        lines = [gap.join(pip * n) for n in (in_a_row, count - in_a_row) if n]
    for row, line in enumerate(lines, box.middle(0, len(lines)).row):
        canvas.text(box.middle(len(line), 1).x, row, line, ink)


def _draw_large_pips(canvas: Canvas, box: Box, count: int, pitch: int, ink: Colour) -> None:
    size = pitch - math.ceil(pitch / 4)
    reach = 2 * pitch + size
    left, top = box.x + (box.columns - reach) // 2, 2 * box.row + (box.height - reach) // 2
    for down, line in enumerate(_PIPS[count]):
        for across, mark in enumerate(line):
            if mark == "o":
                centre = left + across * pitch + size / 2, top + down * pitch + size / 2
                canvas.ellipse(centre, size / 2, size / 2, ink)
