"""The hands pane: the people and, under them, the team's race with the ants."""

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.ladybug.race import race
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.lettering import first_to_fit, shorten, width_of
from bugparty_tui.art.palette import FAINT, PANEL, TEXT
from bugparty_tui.art.shared.people import draw_people, people_rows
from bugparty_tui.core.words import Words, say

_LEAST_RACE_ROWS = 6
_RACE_STEP = 3
_COLUMNS_FOR_A_STEP, _ROWS_FOR_A_STEP = 12, 11
"""The race grows by so many rows at a time, for so much more of its pane."""
_LEAST_ROWS_EACH = 3
_READING_COLUMNS = len(" >99.9%")


def hands_rows(players: int, available: int) -> int:
    """In characters the people take the race's rows too."""
    race_rows = max(_LEAST_RACE_ROWS, available // _ROWS_FOR_A_STEP * _RACE_STEP)
    with_race = people_rows(players, available - race_rows)
    if with_race >= _LEAST_ROWS_EACH * players:
        return with_race + race_rows
    return people_rows(players, available)


def draw_hands(canvas: Canvas, stage: Meadow) -> None:
    """When rows are short the race goes first, since the board shows it too.

    In characters only the board shows it.
    """
    width, rows = canvas.width, canvas.height
    if stage.meter and rows > _LEAST_ROWS_EACH:
        rows -= 1
        _meter_row(canvas, stage.meter)
    elif stage.meter:
        width -= _READING_COLUMNS
        canvas.right(0, shorten(canvas.say(say("Chance")), _READING_COLUMNS - 1), FAINT)
        canvas.right(rows - 1, canvas.say(stage.meter).rjust(_READING_COLUMNS))
    spare = rows - _LEAST_ROWS_EACH * len(stage.people)
    race_rows = min(width // _COLUMNS_FOR_A_STEP, spare // _RACE_STEP) * _RACE_STEP
    if race_rows >= _LEAST_RACE_ROWS and canvas.look.grain == 1:
        rows -= race_rows
        size = canvas.picture_size[0], race_rows * canvas.look.cell[1]
        canvas.picture(PANEL, race(size, stage), (0, rows, width, race_rows))
    people = canvas.blank(max(1, width), rows)
    draw_people(people, stage.people)
    canvas.paste(people)


def _meter_row(canvas: Canvas, meter: Words) -> None:
    reading, row = canvas.say(meter), canvas.height - 1
    start = canvas.width - width_of(reading) - 1
    titles = canvas.say(say("Chance to win")), canvas.say(say("Chance"))
    canvas.text(1, row, first_to_fit(titles, max(1, start - 2)), FAINT)
    canvas.text(start, row, reading, TEXT, style=BOLD)
