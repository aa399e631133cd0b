"""The frame of the hands pane: a card for each person."""

from collections.abc import Callable, Sequence

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.palette import PANEL
from bugparty_tui.art.stage import Person
from bugparty_tui.core.words import Words

Cells = tuple[int, int, int, int]
Holdings = Callable[[Canvas, int, Cells], list[Placed]]


def people_rows(players: int, available: int) -> int:
    return max(1, min(available - 5, 4 * players))


def draw_people(
    canvas: Canvas, people: Sequence[Person], holdings: Holdings, readings: Sequence[Words] = ()
) -> None:
    rows = max(1, canvas.height // len(people))
    for seat, person in enumerate(people):
        cells = 10, seat * rows, canvas.width - 10, rows
        drawings = holdings(canvas, seat, cells)
        if canvas.look.protocol:
            canvas.picture(PANEL, drawings, cells)
        canvas.text(0, seat * rows, person.name[:9])
