"""One person's card, apart from its words and holdings."""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.drawing import Drawing, Placed, drawing, placed, sketch
from bugparty_tui.art.palette import CARD, DEEP_OF, GOLD, NAMED, NIGHT, Colour
from bugparty_tui.art.shared.pictures import DRAWINGS, portrait
from bugparty_tui.art.shared.seating import Box, Card
from bugparty_tui.art.stage import Mood, Person, Point

_WHOLE, _TILE, _PLATE, _PORTRAIT, _SIGN, LAYERS = range(6)
_CARDS_REMEMBERED = 128

_TINTS = {
    "fox": palette.PALE_LIGHT_BLUE,
    "bear": palette.PALE_GREEN,
    "frog": palette.PALE_PINK,
    "rabbit": palette.PALE_BLUE,
    "cat": palette.PALE_PINK,
    "owl": palette.PALE_GREEN,
    "pig": palette.PALE_LIGHT_BLUE,
    "panda": palette.PALE_GREEN,
    "robot-round": palette.PALE_PURPLE,
    "robot-square": palette.PALE_LIGHT_BLUE,
    "robot-tall": palette.PALE_PINK,
}
"""They part one card from the next, for people who have no colour."""

# As shares of a row's height.
_CORNER, _GAP = 0.45, 0.15
# As shares of the portrait's size.
_FACE, _CROWNED_FACE, _CROWN, _LEAST_SIGN = 0.92, 0.78, 0.52, 0.56
_CROWN_RISE = 0.3
_WAITING_FACE, _TIGHT_CARD_ROWS = 0.76, 4
"""With four butterflies every portrait has the same room, so those who wait take less of it."""


def ground_of(person: Person) -> Colour:
    """The colour of their tile."""
    if person.is_winner:
        return DEEP_OF[NAMED[person.colour]] if person.colour else NIGHT
    if person.in_turn:
        return GOLD
    return CARD if person.colour else _TINTS[person.portrait]


def ground_of_holdings(person: Person, card: Card) -> Colour:
    return ground_of(person) if card.tile == card.whole else CARD


def sign_of(person: Person) -> str:
    """The name of the figure beside a large portrait."""
    if person.is_winner:
        return "crown"
    return "hand" if person.is_called else "thinking"


def card_drawings(person: Person, card: Card, cell: tuple[int, int]) -> list[Placed]:
    """On the layers below `LAYERS`."""
    ground = ground_of_holdings(person, card)
    drawings = [_panel(card.whole, ground, _WHOLE, cell)]
    if ground_of(person) != ground:
        drawings.append(_panel(card.tile, ground_of(person), _TILE, cell))
    if person.colour and card.plate:
        drawings.append(_panel(card.plate, NAMED[person.colour], _PLATE, cell))
    x, y = _middle(card.portrait, cell)
    size = min(card.portrait.columns * cell[0], card.portrait.rows * cell[1])
    y -= _GAP * cell[1] / 2
    face = portrait(person.portrait, _mood(person))
    if person.is_winner:
        width = size * _CROWNED_FACE
        crown = drawing(DRAWINGS, "crown")
        drawings.append(placed(face, (x, y + (size - width) / 2), width, _PORTRAIT))
        drawings.append(placed(crown, (x, y - size * _CROWN_RISE), size * _CROWN, _SIGN))
        return drawings
    is_shrunk = person.colour and not person.in_turn and card.whole.rows == _TIGHT_CARD_ROWS
    drawings.append(placed(face, (x, y), size * (_WAITING_FACE if is_shrunk else _FACE), _PORTRAIT))
    if card.sign:
        drawings.append(_sign(drawing(DRAWINGS, sign_of(person)), card.sign, size, cell))
    return drawings


def _mood(person: Person) -> Mood:
    if person.is_winner:
        return "proud"
    return "pleased" if person.in_turn else "calm"


def _sign(sign: Drawing, box: Box, portrait_size: float, cell: tuple[int, int]) -> Placed:
    """If its box is too narrow, it overlaps the portrait's cheek."""
    room = min(box.columns * cell[0], box.rows * cell[1])
    width = max(portrait_size * _LEAST_SIGN, room * _FACE)
    x, y = _middle(box, cell)
    if width > box.columns * cell[0]:
        x, y = box.end * cell[0] - width / 2 - 1, y + width / 3
    return placed(sign, (x, y), width, _SIGN)


def _middle(box: Box, cell: tuple[int, int]) -> Point:
    return (box.x + box.columns / 2) * cell[0], (box.row + box.rows / 2) * cell[1]


@lru_cache(maxsize=_CARDS_REMEMBERED)
def _panel(box: Box, colour: Colour, layer: int, cell: tuple[int, int]) -> Placed:
    """It is flat and flush with its top row, because text covers whole cells with one colour."""
    width, height = max(1, box.columns * cell[0]), box.rows * cell[1]
    if box.rows > 1:
        height -= round(_GAP * cell[1])
    corner = _CORNER * cell[1]
    shapes = f'<rect width="{width}" height="{height}" rx="{corner:g}" fill="{colour}"/>'
    panel = sketch("card", width, height, shapes)
    return Placed(panel, box.x * cell[0], box.row * cell[1], width, height, layer)
