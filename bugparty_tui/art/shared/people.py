"""The frame of the hands pane: a card for each person, with the one in turn lit and grown."""

from collections.abc import Callable, Sequence

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.palette import PANEL
from bugparty_tui.art.shared import cards
from bugparty_tui.art.shared.labels import write_labels
from bugparty_tui.art.shared.seating import Card, lay_out
from bugparty_tui.art.stage import Person
from bugparty_tui.core.words import Words

Cells = tuple[int, int, int, int]
"""An x, a row, and so many columns and rows."""
Holdings = Callable[[Canvas, int, Cells], list[Placed]]
"""Shows what a seat has, in the cells left for it. It is not called when there are none.

It returns drawings, placed from those cells' corner.
"""

LOG_ROWS = 5
_TALL_PANE = 26
_MOST_ROWS_EACH, _MOST_ROWS_EACH_IF_TALL = 5, 7
_LEAST_EVEN_ROWS = 4
_TOP_LAYER = 999


def people_rows(players: int, available: int) -> int:
    """The rows wanted, out of so many that the log also needs."""
    room = available - max(LOG_ROWS, available // 4)
    each = min(
        room // players, _MOST_ROWS_EACH_IF_TALL if available >= _TALL_PANE else _MOST_ROWS_EACH
    )
    return players * each if each >= _LEAST_EVEN_ROWS else max(1, room)


def draw_people(
    canvas: Canvas, people: Sequence[Person], holdings: Holdings, readings: Sequence[Words] = ()
) -> None:
    """Fill the canvas. `readings` has the meter's words for each seat, or is empty."""
    large = next((seat for seat, one in enumerate(people) if one.in_turn or one.is_winner), None)
    has_colours = any(person.colour for person in people)
    layout = lay_out(canvas.width, canvas.height, len(people), large, has_colours)
    canvas.picture(PANEL, _drawings(canvas, people, layout, holdings))
    for seat, (person, card) in enumerate(zip(people, layout, strict=True)):
        write_labels(canvas, person, card, readings[seat] if readings else None)


def _drawings(
    canvas: Canvas, people: Sequence[Person], layout: Sequence[Card], holdings: Holdings
) -> list[Placed]:
    across, down = canvas.look.cell
    drawings = []
    for seat, (person, card) in enumerate(zip(people, layout, strict=True)):
        drawings += cards.card_drawings(person, card, canvas.look.cell)
        if box := card.holdings:
            drawings += [
                item._replace(
                    x=item.x + box.x * across,
                    y=item.y + box.row * down,
                    layer=min(_TOP_LAYER, item.layer + cards.LAYERS),
                )
                for item in holdings(canvas, seat, box)
            ]
    return drawings
