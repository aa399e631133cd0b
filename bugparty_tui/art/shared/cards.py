"""One person's card, apart from its words and holdings."""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.drawing import Placed, drawing, sketch
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import CARD, GOLD, NAMED, NIGHT, PALE_OF, Colour
from bugparty_tui.art.shared.pictures import DRAWINGS, filling, portrait
from bugparty_tui.art.shared.seating import LEAST_SIGN, Box, Card
from bugparty_tui.art.stage import Person

_WHOLE, _TILE, _LIGHT, _PLATE, _FIGURE, LAYERS = range(6)
_PANELS_REMEMBERED = 128

_TINTS = {
    "fox": palette.PALE_LIGHT_BLUE,
    "bear": palette.PALE_GREEN,
    "frog": palette.PALE_PINK,
    "rabbit": palette.PALE_BLUE,
    "cat": palette.PALE_PURPLE,
    "owl": palette.PALE_GREEN,
    "pig": palette.PALE_LIGHT_BLUE,
    "panda": palette.PALE_GREEN,
    "robot-round": palette.PALE_PURPLE,
    "robot-square": palette.PALE_LIGHT_BLUE,
    "robot-tall": palette.PALE_PINK,
}
"""They part one card from the next, for people who have no colour."""

# As shares of a row's height.
_CORNER, _GAP = 0.4, 0.12


def tint_of(person: Person) -> Colour:
    """The colour behind their portrait."""
    return PALE_OF[NAMED[person.colour]] if person.colour else _TINTS[person.portrait]


def ground_of(person: Person) -> Colour:
    """The colour behind their sign."""
    if person.is_winner:
        return NIGHT
    return GOLD if person.in_turn else tint_of(person)


def ground_of_name(person: Person, card: Card) -> Colour:
    """Their own colour, unless the light has nowhere else to be."""
    if person.colour and not (card.sign.is_empty and sign_of(person)):
        return NAMED[person.colour]
    return ground_of(person)


def sign_of(person: Person) -> str | None:
    """The name of the figure beside their portrait."""
    if person.is_winner:
        return "crown"
    if person.in_turn:
        return "hand" if person.is_called else "thinking"
    return None


def room_for_sign(card: Card, note_rows: int) -> Box | None:
    """Notes take its last rows. It keeps next to the portrait, and is no wider than that."""
    columns = min(card.sign.columns, max(LEAST_SIGN, card.portrait.columns) + 2)
    box = card.sign._replace(columns=columns, rows=card.sign.rows - note_rows)
    return box if min(box.columns, 2 * box.rows) >= LEAST_SIGN else None


def card_drawings(person: Person, card: Card, note_rows: int, look: Look) -> list[Placed]:
    """On the layers below `LAYERS`."""
    tile = card.whole._replace(columns=max(card.name.end, card.sign.end) - card.whole.x)
    panels = [(card.whole, CARD, _WHOLE)] if tile != card.whole else []
    panels.append((tile, tint_of(person), _TILE))
    sign = sign_of(person)
    if sign:
        panels.append((_light_in(tile, person, card), ground_of(person), _LIGHT))
    if person.colour or sign:
        panels.append((card.name, ground_of_name(person, card), _PLATE))
    drawings = [_panel(*panel, look.cell) for panel in panels if not panel[0].is_empty]
    if not card.portrait.is_empty:
        face = portrait(person.portrait, "proud" if person.is_winner else "calm")
        drawings.append(filling(face, card.portrait, look, _FIGURE))
    if sign and (room := room_for_sign(card, note_rows)):
        drawings.append(filling(drawing(DRAWINGS, sign), room, look, _FIGURE))
    return drawings


def _light_in(tile: Box, person: Person, card: Card) -> Box:
    """It leaves out the portrait, which is dear to repaint, where it is broad enough without."""
    beside = tile._replace(x=card.portrait.end, columns=tile.end - card.portrait.end)
    is_narrow = beside.columns < card.portrait.columns
    return tile if is_narrow and person.in_turn else beside


@lru_cache(maxsize=_PANELS_REMEMBERED)
def _panel(box: Box, colour: Colour, layer: int, cell: tuple[int, int]) -> Placed:
    """It is plain and flush with its top row, because text covers whole cells with one colour."""
    width, height = box.columns * cell[0], box.rows * cell[1]
    if box.rows > 1:
        height -= round(_GAP * cell[1])
    rect = f'<rect width="{width}" height="{height}" fill="{colour}"'
    panel = sketch("card", width, height, f'{rect} rx="{_CORNER * cell[1]:g}"/>', f"{rect}/>")
    return Placed(panel, box.x * cell[0], box.row * cell[1], width, height, layer)
