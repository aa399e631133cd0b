"""Where each person's card lies in the hands pane, and where its parts are. All is in cells.

There are two kinds of card. People who have a colour have a piece of their own, and holdings
worth comparing, so those stay still and only the portrait beside them grows. Other people's
holdings are a small count, and their whole card grows.
"""

import math
from functools import lru_cache
from typing import NamedTuple


class Box(NamedTuple):
    x: int
    row: int
    columns: int
    rows: int

    @property
    def end(self) -> int:
        """The column after its last."""
        return self.x + self.columns

    @property
    def bottom(self) -> int:
        """The row after its last."""
        return self.row + self.rows


class Card(NamedTuple):
    whole: Box
    tile: Box
    """The part that lights up on their turn."""
    portrait: Box
    name: Box | None
    holdings: Box | None
    sign: Box | None = None
    """For the pointing hand, the thought bubble or the crown."""
    note: Box | None = None
    """Without this, a note shares the name's row."""
    plate: Box | None = None
    """In the person's colour: all of the name's row, or one cell before the name."""


LAYOUTS_REMEMBERED = 128
_WIDE_PANE = 40
"""From so many columns, cards stand side by side."""

# Cards with large holdings.
_LEAST_ROWS_FOR_HOLDINGS, _LEAST_COLUMNS = 3, 20
_TILE_SHARE, _WIDEST_TILE = 0.54, 17
_SQUARE_ROWS = 3
"""In cells, a portrait of fewer rows has no room for a chin."""

# Cards with the portrait on the left, and the name and holdings beside it.
_SMALL_ROWS, _LARGE_ROWS = 2, 4
_TALLEST_NARROW, _TALLEST_WIDE = 5, 8
_STRETCH = 4
"""The most rows that a grown card takes beyond its tallest, so as to leave no gap."""
_NARROW_COLUMNS = 24
_BROAD_PORTRAIT = 6
_LEAST_NAME, _GOOD_NAME = 3, 7
_SMALL_SIGN = 5
_FEW_HOLDINGS, _MANY_HOLDINGS = 5, 9
_LEAST_COLOURED_CARD, _GOOD_CARD = 10, 12


class _Plan(NamedTuple):
    """A way to share rows between those who wait and the one whose card has grown."""

    rows_each: int
    least_grown: int
    is_paired: bool = False

    def rows_left(self, rows: int, people: int) -> int:
        """For the grown card, whichever seat has it."""
        lines = min(people - 1, math.ceil(people / 2)) if self.is_paired else people - 1
        return rows - self.rows_each * lines


_PLANS = (
    _Plan(rows_each=4, least_grown=8),
    _Plan(rows_each=3, least_grown=4),
    _Plan(rows_each=2, least_grown=3),
    _Plan(rows_each=2, least_grown=3, is_paired=True),
    _Plan(rows_each=1, least_grown=1),
)
"""The roomiest first."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def lay_out(
    columns: int, rows: int, people: int, large: int | None, has_colours: bool
) -> tuple[Card, ...]:
    """A card for each seat, in reading order. `large` is the seat whose portrait is to grow."""
    if has_colours and rows // people >= _LEAST_ROWS_FOR_HOLDINGS and columns >= _LEAST_COLUMNS:
        return _beside_holdings(columns, rows // people, people, large)
    if rows < people or (rows <= _SMALL_ROWS and columns >= _WIDE_PANE):
        boxes = _side_by_side(columns, rows, people, large, has_colours)
    elif has_colours or large is None:
        boxes = _even(columns, rows, people)
    else:
        boxes = _one_grown(columns, rows, people, large)
    cards = [_card_in(box, seat == large, has_colours) for seat, box in enumerate(boxes)]
    return tuple(map(_with_small_plate, cards) if has_colours else cards)


def _beside_holdings(columns: int, each: int, people: int, large: int | None) -> tuple[Card, ...]:
    across = min(_WIDEST_TILE, round(columns * _TILE_SHARE))
    tiles = [Box(0, seat * each, across, each) for seat in range(people)]
    small_rows = min(each - 1, _LARGE_ROWS, max(_SQUARE_ROWS, math.ceil(each / 2)))
    cards = []
    for seat, tile in enumerate(tiles):
        rows = tile.rows - 1 if seat == large else small_rows
        width = min(max(2 * rows, _BROAD_PORTRAIT), across - _SMALL_SIGN)
        portrait = Box(0, tile.row + 1, width, rows)
        rest = Box(width, portrait.row, across - width, rows)
        plate = tile._replace(rows=1)
        cards.append(
            Card(
                whole=Box(0, seat * each, columns, each),
                tile=tile,
                portrait=portrait,
                name=plate._replace(x=1, columns=across - 2),
                holdings=Box(across, seat * each, columns - across, each),
                sign=rest if seat == large else None,
                note=Box(0, portrait.bottom - 1, across, 1),
                plate=plate,
            )
        )
    return tuple(cards)


def _even(columns: int, rows: int, people: int) -> list[Box]:
    each = min(rows // people, _LARGE_ROWS)
    return [Box(0, seat * each, columns, each) for seat in range(people)]


def _tallest(columns: int) -> int:
    """The rows of the largest portrait that leaves room for a name beside it."""
    return _TALLEST_WIDE if columns > _NARROW_COLUMNS else _TALLEST_NARROW


def _one_grown(columns: int, rows: int, people: int, large: int) -> list[Box]:
    """One above another. When rows are short, those who wait sit two to a line."""
    tallest = _tallest(columns)
    plan = next(p for p in _PLANS if min(tallest, p.rows_left(rows, people)) >= p.least_grown)
    grown = min(tallest, plan.rows_left(rows, people))
    lines = [[seat] for seat in range(people)]
    if plan.is_paired:
        lines = [*_pairs(range(large)), [large], *_pairs(range(large + 1, people))]
    waiting, each = len(lines) - 1, plan.rows_each
    if waiting:
        each = max(each, min((rows - grown) // waiting, grown - 1, _LARGE_ROWS))
    grown = min(rows - each * waiting, tallest + _STRETCH)
    boxes, row = [], 0
    for line in lines:
        height = grown if line == [large] else each
        width = columns // len(line)
        boxes += [Box(place * width, row, width, height) for place in range(len(line))]
        row += height
    return boxes


def _pairs(seats: range) -> list[list[int]]:
    return [list(seats[first : first + 2]) for first in range(0, len(seats), 2)]


def _side_by_side(
    columns: int, rows: int, people: int, large: int | None, has_colours: bool
) -> list[Box]:
    """In one line of two rows if there are just two, and otherwise in lines of one row."""
    would_lose_holdings = has_colours and columns // people < _LEAST_COLOURED_CARD
    each = _SMALL_ROWS if rows == _SMALL_ROWS and not would_lose_holdings else 1
    in_a_line = math.ceil(people / (rows // each))
    width = columns // in_a_line
    widths = [width] * people
    is_cramped = in_a_line == people > 1 and width < _GOOD_CARD
    if large is not None and is_cramped and not has_colours:
        least = 2 * each  # A square portrait, and nothing else.
        width = min(width, max(least, (columns - _GOOD_CARD) // (people - 1)))
        widths = [width] * people
        widths[large] = columns - width * (people - 1)
    boxes = []
    for seat in range(people):
        line, place = divmod(seat, in_a_line)
        boxes.append(Box(sum(widths[seat - place : seat]), line * each, widths[seat], each))
    return boxes


def _card_in(box: Box, is_large: bool, has_colour: bool) -> Card:
    """The portrait on the left, the name beside it, and the holdings under or after that."""
    width = min(2 * box.rows, 2 * _tallest(box.columns), box.columns)
    if box.rows == _SMALL_ROWS and box.columns >= _NARROW_COLUMNS:
        width = _BROAD_PORTRAIT
    portrait = box._replace(columns=width)
    x = portrait.end + 1 if box.columns > _GOOD_CARD else portrait.end
    text = Box(x, box.row, box.end - x, box.rows)
    if text.columns < _LEAST_NAME:
        return Card(box, box, portrait, name=None, holdings=None)
    wanted = _FEW_HOLDINGS if box.rows == 1 else _MANY_HOLDINGS
    if box.rows == 1 or (has_colour and text.columns >= wanted + _GOOD_NAME):
        return _holdings_after_name(box, portrait, text, wanted)
    return _holdings_under_name(box, portrait, text, is_large)


def _with_small_plate(card: Card) -> Card:
    """On a small card, a whole row of colour would outshine the light of the turn."""
    plate = Box(card.portrait.end, card.whole.row, 1, 1)
    if card.name is None:
        return card._replace(plate=plate if plate.end <= card.whole.end else None)
    name = card.name._replace(x=plate.end, columns=card.name.end - plate.end)
    return card._replace(plate=plate, name=name)


def _holdings_after_name(box: Box, portrait: Box, text: Box, wanted: int) -> Card:
    if text.columns < wanted + _LEAST_NAME:
        return Card(box, box, portrait, name=text, holdings=None)
    holdings = text._replace(x=text.end - wanted, columns=wanted)
    name = text._replace(columns=text.columns - wanted, rows=1)
    note = name._replace(row=name.row + 1) if box.rows > 1 else None
    return Card(
        box, box._replace(columns=box.columns - wanted), portrait, name, holdings, note=note
    )


def _holdings_under_name(box: Box, portrait: Box, text: Box, is_large: bool) -> Card:
    sign: Box | None = None
    if is_large and box.rows > _LARGE_ROWS:
        # The hand has rows of its own, between the name and the holdings.
        margin = 1 if box.rows > _TALLEST_NARROW + 1 else 0
        name = text._replace(row=text.row + margin, rows=1)
        holdings = name._replace(row=text.bottom - 1 - margin)
        sign = text._replace(row=name.bottom, rows=holdings.row - name.bottom)
        return Card(box, box, portrait, name, holdings, sign)
    if is_large and text.columns >= _GOOD_NAME + 2 * box.rows:
        text = text._replace(columns=text.columns - 2 * box.rows)
        sign = text._replace(x=text.end, columns=2 * box.rows)
    margin = 1 if box.rows >= _LARGE_ROWS else 0
    name = text._replace(row=text.row + margin, rows=1)
    return Card(box, box, portrait, name, name._replace(row=name.bottom), sign)
