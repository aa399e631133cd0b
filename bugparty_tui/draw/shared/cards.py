"""One person's card, apart from its words and holdings."""

from functools import lru_cache

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Box
from bugparty_tui.draw.drawing import Placed, drawing, placed, sketch
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import CARD, GOLD, NAMED, NIGHT, PALE_OF, PANEL, Colour
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling, portrait
from bugparty_tui.draw.shared.seating import LEAST_SIGN, CardLayout
from bugparty_tui.draw.stage import Person

_WHOLE, _TILE, _LIGHT, _PLATE, _FIGURE, LAYERS = range(6)
_PANELS_REMEMBERED = 128
_LEAST_FACE, _LEAST_ARROW, _LARGEST_ARROW = 6, 5, 9
"""In grains."""
_FACE_SHARE = 0.75
"""The most that a flat face has of its card's rows."""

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
    """The colour behind their portrait, in pictures."""
    return PALE_OF[NAMED[person.colour]] if person.colour else _TINTS[person.portrait]


def ground_of(person: Person, *, is_coarse: bool = False) -> Colour:
    """The colour behind their sign. In cells a card has none, unless it is lit."""
    if person.is_winner:
        return NIGHT
    if person.in_turn:
        return GOLD
    return PANEL if is_coarse else tint_of(person)


def ground_of_name(person: Person, card: CardLayout, look: Look, *, has_piece: bool) -> Colour:
    """Their own colour, unless their piece shows it, or the light has nowhere else to be."""
    if person.colour and not has_piece and not (card.sign.is_empty and sign_of(person)):
        if person.colour == "yellow" and look.grain > 1:  # It would be taken for the light.
            return palette.MUSTARD if person.in_turn else palette.DEEP_YELLOW
        return NAMED[person.colour]
    if has_piece and not sign_of(person):
        return CARD
    return ground_of(person, is_coarse=look.grain > 1)


def sign_of(person: Person) -> str | None:
    """The name of the figure beside their portrait."""
    if person.is_winner:
        return "crown"
    if person.in_turn:
        return "hand" if person.is_called else "thinking"
    return None


def room_for_sign(card: CardLayout, note_rows: int) -> Box | None:
    """Notes take its last rows. It keeps next to the portrait, and is no wider than that."""
    columns = min(card.sign.columns, max(LEAST_SIGN, card.portrait.columns) + 2)
    box = card.sign._replace(columns=columns, rows=card.sign.rows - note_rows)
    return box if min(box.columns, 2 * box.rows) >= LEAST_SIGN else None


def card_drawings(
    person: Person, card: CardLayout, note_rows: int, look: Look, plate: Colour
) -> list[Placed]:
    """On the layers below `LAYERS`. `plate` is the colour behind the name."""
    tile = card.whole._replace(columns=max(card.name.end, card.sign.end) - card.whole.x)
    panels = []
    if look.grain == 1:
        panels += [(card.whole, CARD, _WHOLE)] if tile != card.whole else []
        panels.append((tile, tint_of(person), _TILE))
    sign = sign_of(person)
    if sign:
        light = card.whole if look.grain > 1 else _light_in(tile, person, card)
        panels.append((light, ground_of(person), _LIGHT))
    if plate == CARD:  # A band across the top parts it from the card above.
        panels.append((card.whole._replace(rows=1), CARD, _TILE))
    if person.colour or sign:
        panels.append((card.name, plate, _PLATE))
    drawings = [_panel(*panel, look.cell) for panel in panels if not panel[0].is_empty]
    if not card.portrait.is_empty:
        face = portrait(person.portrait, "proud" if person.is_winner else "calm")
        drawings.append(_with_air(filling(face, card.portrait, look, _FIGURE), card, look))
    if sign and (room := room_for_sign(card, note_rows)):
        drawings.append(_sign(sign, room, look))
    return drawings


def _with_air(face: Placed, card: CardLayout, look: Look) -> Placed:
    """A flat face keeps away from the next card's."""
    most = max(_LEAST_FACE * look.grain, round(_FACE_SHARE * card.whole.rows) * look.cell[1])
    if look.grain == 1 or face.height <= most or card.portrait.rows < card.whole.rows:
        return face
    return placed(face.drawing, _middle_of(face), most, face.layer)


def _middle_of(item: Placed) -> tuple[float, float]:
    return item.x + item.width / 2, item.y + item.height / 2


def _sign(name: str, room: Box, look: Look) -> Placed:
    """The flat arrow needs a middle line, so it is an odd number of grains high."""
    sign = filling(drawing(DRAWINGS, name), room, look, _FIGURE)
    if name != "hand" or look.grain == 1:
        return sign
    if 2 * room.rows < _LEAST_ARROW or not look.pixels:
        return sign._replace(drawing=sign.drawing.showing("low"))
    tall = max(_LEAST_ARROW, min(2 * room.rows - 1, _LARGEST_ARROW)) * look.grain
    arrow = sign.drawing.showing("tall")
    return placed(arrow, _middle_of(sign), (tall + look.grain) / 2, _FIGURE, tall)


def _light_in(tile: Box, person: Person, card: CardLayout) -> Box:
    """A picture of a portrait is slow to repaint. It is left out, if the light is broad enough."""
    beside = tile._replace(x=card.portrait.end, columns=tile.end - card.portrait.end)
    return tile if beside.columns < card.portrait.columns and person.in_turn else beside


@lru_cache(maxsize=_PANELS_REMEMBERED)
def _panel(box: Box, colour: Colour, layer: int, cell: tuple[int, int]) -> Placed:
    """It is plain and flush with its top row, because text covers whole cells with one colour."""
    width, height = box.columns * cell[0], box.rows * cell[1]
    if box.rows > 1:
        height -= round(_GAP * cell[1])
    rect = f'<rect width="{width}" height="{height}" fill="{colour}"'
    panel = sketch("card", width, height, f'{rect} rx="{_CORNER * cell[1]:g}"/>', f"{rect}/>")
    return Placed(panel, box.x * cell[0], box.row * cell[1], width, height, layer)
