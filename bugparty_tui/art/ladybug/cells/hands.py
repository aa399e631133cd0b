"""The hands pane: each person's swaps, and under them the team's race against the ants."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.lettering import first_to_fit, shorten, width_of
from bugparty_tui.art.shared.people import Cells, draw_people, people_rows
from bugparty_tui.art.sprite import Figure
from bugparty_tui.core.words import say
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_RACE_ROWS, _METER_ROWS = 2, 1
_COMPACT_ROWS = 2
_READING_COLUMNS = len(" >99.9%")
_TEAM_COLUMNS = 3


def hands_rows(players: int, available: int) -> int:
    under = _RACE_ROWS + _METER_ROWS
    return min(available, people_rows(players, max(1, available - under)) + under)


def draw_hands(canvas: Canvas, meadow: Meadow) -> None:
    """When rows are short the people come first, then the meter, and last the race."""
    columns, rows = canvas.width, canvas.height
    if meadow.meter and rows <= _COMPACT_ROWS:
        columns -= _READING_COLUMNS
        _small_meter(canvas, canvas.say(meadow.meter))
    elif meadow.meter:
        rows -= _METER_ROWS
        _meter(canvas, rows, canvas.say(meadow.meter))
    if rows - _RACE_ROWS >= max(len(meadow.people), _COMPACT_ROWS + 1):
        rows -= _RACE_ROWS
        _race(canvas, rows, meadow)

    def holdings(pane: Canvas, seat: int, cells: Cells) -> list[Placed]:
        _swaps(pane, meadow.swaps[seat], cells)
        return []

    pane = canvas.blank(columns, rows)
    draw_people(pane, meadow.people, holdings)
    canvas.paste(pane)


def _swaps(canvas: Canvas, count: int, cells: Cells) -> None:
    """A dot for each swap, or one dot and their number if there are too many."""
    x, row, columns, rows = cells
    text = "●" * count if count <= columns else f"●{count}"[-columns:]
    if count and len(str(count)) <= columns:
        canvas.text(x, row + (rows - 1) // 2, text, palette.DEEP_RED)


def _meter(canvas: Canvas, row: int, reading: str) -> None:
    starts = canvas.right(row, reading, palette.DEEP_GREEN)
    titles = canvas.say(say("Chance to win")), canvas.say(say("Chance"))
    canvas.text(0, row, first_to_fit(titles, starts - 1), palette.DEEP_GREEN)


def _small_meter(canvas: Canvas, reading: str) -> None:
    if canvas.height > 1:
        title = shorten(canvas.say(say("Chance")), _READING_COLUMNS - 1)
        canvas.right(0, title, palette.DEEP_GREEN)
    canvas.text(canvas.width - width_of(reading), canvas.height - 1, reading, palette.DEEP_GREEN)


def _race(canvas: Canvas, row: int, meadow: Meadow) -> None:
    """A lane for each team, with a bead for each dandelion or leaf. Both end at the cake."""
    table = sized(figures.TABLE, Size.SMALL, canvas.look)
    finish = canvas.width - table.width
    pitch = max(1, (finish - _TEAM_COLUMNS) // len(BUGS))
    if canvas.look.pixels:
        canvas.box(0, 2 * row, canvas.width, 2 * _RACE_ROWS, palette.MEADOW)
    paint(canvas, table, finish, 2 * row)

    def lane(at: int, team: Figure, colour: palette.Colour, done: int, places: int) -> None:
        paint(canvas, sized(team, Size.SMALL, canvas.look), 0, 2 * at)
        beads = "".join(("●" if n < done else "·").ljust(pitch) for n in range(places))
        canvas.text(finish - len(beads) + 1, at, beads.rstrip(), colour, style=BOLD)

    lane(row, figures.RACING_BUG, palette.RED, meadow.ready, len(BUGS))
    lane(row + 1, figures.RACING_ANT, palette.BARK, meadow.ant_steps // 2, LEAVES)
