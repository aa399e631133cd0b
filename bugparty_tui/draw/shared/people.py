"""The "hands" pane beside the board: a card for each person, with the one in turn lit."""

from collections.abc import Callable, Sequence

from bugparty_tui.draw.canvas import Box, Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.lettering import width_of
from bugparty_tui.draw.palette import PANEL
from bugparty_tui.draw.shared import cards
from bugparty_tui.draw.shared.labels import name_of, write_labels
from bugparty_tui.draw.shared.seating import NO_HOLDINGS, WITH_A_PIECE, WITH_HOLDINGS, lay_out
from bugparty_tui.draw.stage import Person
from bugparty_tui.engine.words import Words

Holdings = Callable[[Canvas, int, Box], list[Placed]]
"""Shows what a seat has, in the cells left for it. It is not called when there are none.

It returns drawings, placed from those cells' corner.
"""

LOG_ROWS = 4
_LOG_SHARE = 1 / 5
_TALLEST_CARD, _GOOD_CARD_ROWS = 1 / 4, 5
"""A share of the pane's rows, since a pane is about as many columns wide as it is rows high."""
_LEAST_STACKED_ROWS = 4
"""With fewer rows each, cards may do better side by side, so they take all that there are."""
_TOP_LAYER = 999


def people_rows(players: int, available: int) -> int:
    """The rows wanted, out of so many that the log also needs."""
    room = available - max(LOG_ROWS, int(_LOG_SHARE * available))
    each = min(room // players, max(_GOOD_CARD_ROWS, int(_TALLEST_CARD * available)))
    return players * each if each >= _LEAST_STACKED_ROWS else max(1, room)


def draw_people(
    canvas: Canvas,
    people: Sequence[Person],
    holdings: Holdings | None = None,
    readings: Sequence[Words] = (),
    *,
    has_pieces: bool = False,
) -> None:
    """Fill the canvas. `readings` has the meter's words for each seat, or is empty.

    With `has_pieces`, the holdings also show what each seat moves on the board.
    """
    longest_name = max(width_of(name_of(canvas, person)) for person in people)
    shares = WITH_A_PIECE if has_pieces else WITH_HOLDINGS if holdings else NO_HOLDINGS
    layout = lay_out(canvas.width, canvas.height, len(people), longest_name, shares)
    drawings, plates = [], []
    for seat, (person, card) in enumerate(zip(people, layout, strict=True)):
        note_rows = bool(readings) + bool(person.note)
        plates.append(cards.ground_of_name(person, card, canvas.look, has_piece=has_pieces))
        drawings += cards.card_drawings(person, card, note_rows, canvas.look, plates[-1])
        if holdings and not card.holdings.is_empty:
            drawings += _in_its_cells(holdings, canvas, seat, card.holdings)
    canvas.picture(PANEL, drawings)
    for seat, (person, card) in enumerate(zip(people, layout, strict=True)):
        write_labels(canvas, person, card, readings[seat] if readings else None, plates[seat])


def _in_its_cells(draw: Holdings, canvas: Canvas, seat: int, cells: Box) -> list[Placed]:
    (across, down), (x, row, _, _) = canvas.look.cell, cells
    return [
        item._replace(
            x=item.x + x * across,
            y=item.y + row * down,
            layer=min(_TOP_LAYER, item.layer + cards.LAYERS),
        )
        for item in draw(canvas, seat, cells)
    ]
