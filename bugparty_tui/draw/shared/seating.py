"""Where each person's card lies in the hands pane, and where its parts are. All is in cells.

The cards are alike, and whose turn it is moves nothing.
"""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from bugparty_tui.draw.canvas import Box


class CardLayout(NamedTuple):
    """A part for which there is no room is empty."""

    whole: Box
    portrait: Box
    name: Box
    sign: Box
    """For the light of the turn with its hand or thought bubble, or the crown, and for notes."""
    holdings: Box


class Shares(NamedTuple):
    holdings: float
    """Of a card's width."""
    sign: float
    """The least that it has of the width that it shares with the portrait."""
    columns_a_row: int = 3
    """The most that holdings have, for each of their rows."""


NO_HOLDINGS, WITH_HOLDINGS = Shares(0, 1 / 3), Shares(0.46, 1 / 3)
WITH_A_PIECE = Shares(0.63, 0, 4)
"""The holdings show a person's piece too, in the room that a sign would have."""

LAYOUTS_REMEMBERED = 128
_LEAST_HOLDINGS = 5
_GOOD_CARD = 24
"""In columns. Holdings have room enough with their share of this."""
LEAST_SIGN, _GOOD_SIGN = 4, 8
_MARGINS = 2
_LEAST_FACE = 4
"""In columns. A name gives way to a portrait of this size, and a larger one to the name."""
_LONGEST_NAME_KEPT = 8


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def lay_out(
    columns: int, rows: int, people: int, longest_name: int, shares: Shares
) -> tuple[CardLayout, ...]:
    """A card for each seat, in reading order."""

    good_holdings, columns_a_row = round(shares.holdings * _GOOD_CARD), shares.columns_a_row

    def merit(cards: tuple[CardLayout, ...]) -> tuple[int, ...]:
        card = cards[0]
        face = min(card.portrait.columns, 2 * card.portrait.rows)
        return (
            min(card.holdings.columns, _LEAST_HOLDINGS),
            min(face, _LEAST_FACE),
            min(card.holdings.columns, card.holdings.rows * columns_a_row, good_holdings),
            min(card.name.columns, longest_name, _LONGEST_NAME_KEPT),
            face,
            min(card.sign.columns, 2 * card.sign.rows, LEAST_SIGN),
            min(card.name.columns, longest_name),
            min(card.sign.columns, 2 * card.sign.rows, _GOOD_SIGN),
        )

    return max(_seatings(columns, rows, people, longest_name, shares), key=merit)


def _seatings(
    columns: int, rows: int, people: int, name: int, shares: Shares
) -> Iterator[tuple[CardLayout, ...]]:
    for across in range(math.ceil(people / max(1, rows)), people + 1):
        width, height = columns // across, rows // math.ceil(people / across)
        boxes = [
            Box(seat % across * width, seat // across * height, width, height)
            for seat in range(people)
        ]
        for arrange in _name_above, _name_beside, partial(_in_a_row, name), _without_sign:
            yield tuple(arrange(box, shares) for box in boxes)


def _name_beside(box: Box, shares: Shares) -> CardLayout:
    """The portrait has every row, and the name is over the sign."""
    holdings = _holdings_in(box, shares)
    portrait = _portrait_in(box._replace(columns=holdings.x - box.x), shares)
    name = Box(portrait.end, box.row, holdings.x - portrait.end, 1)
    return CardLayout(
        box, portrait, name, name._replace(row=name.bottom, rows=box.rows - 1), holdings
    )


def _name_above(box: Box, shares: Shares) -> CardLayout:
    """The name is over both the portrait and the sign."""
    holdings = _holdings_in(box, shares)
    name = box._replace(columns=holdings.x - box.x, rows=1)
    under = name._replace(row=name.bottom, rows=box.rows - 1)
    portrait = _portrait_in(under, shares)
    sign = under._replace(x=portrait.end, columns=under.end - portrait.end)
    return CardLayout(box, portrait, name, sign, holdings)


def _in_a_row(longest_name: int, box: Box, shares: Shares) -> CardLayout:
    """The name is between the portrait and the sign, so that both have every row."""
    card = _name_beside(box, shares)
    name = card.name._replace(columns=min(card.name.columns, longest_name + _MARGINS))
    return card._replace(name=name, sign=box._replace(x=name.end, columns=card.name.end - name.end))


def _without_sign(box: Box, shares: Shares) -> CardLayout:
    """For a very small card. Any holdings are under the name."""
    portrait = box._replace(columns=min(_LEAST_FACE, 2 * box.rows, max(0, box.columns - 1)))
    name = Box(portrait.end, box.row, box.end - portrait.end, 1)
    under = name._replace(row=name.bottom, rows=box.rows - 1)
    nothing = under._replace(columns=0, rows=0)
    if shares.holdings:
        return CardLayout(box, portrait, name, nothing, nothing if under.is_empty else under)
    return CardLayout(box, portrait, name, under, nothing)


def _holdings_in(box: Box, shares: Shares) -> Box:
    wanted = min(round(shares.holdings * box.columns), shares.columns_a_row * box.rows)
    columns = max(wanted, min(_LEAST_HOLDINGS, box.columns // 2)) if shares.holdings else 0
    return box._replace(x=box.end - columns, columns=columns)


def _portrait_in(box: Box, shares: Shares) -> Box:
    """An even number of columns, so that a square fills whole rows."""
    if not shares.sign:
        return box
    room = box.columns - max(LEAST_SIGN, round(shares.sign * box.columns))
    side = 2 * max(0, min(box.rows, room // 2))
    is_roomy = box.columns >= 2 * (side + _MARGINS) and side > _LEAST_FACE
    return box._replace(columns=side + _MARGINS if is_roomy else side)
