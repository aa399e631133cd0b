"""The hands pane: the people, and the team's chance to win."""

from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.draw.lettering import first_to_fit, shorten, width_of
from bugparty_tui.draw.palette import FAINT, TEXT
from bugparty_tui.draw.shared.people import draw_people
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.ladybug.art.stage import Meadow

_LEAST_ROWS_EACH = 3
_READING_COLUMNS = len(" >99.9%")


def draw_hands(canvas: Canvas, stage: Meadow) -> None:
    width, rows = canvas.width, canvas.height
    if stage.meter and rows > _LEAST_ROWS_EACH:
        rows -= 1
        _meter_row(canvas, stage.meter)
    elif stage.meter:
        width -= _READING_COLUMNS
        canvas.right(0, shorten(canvas.say(say("Chance")), _READING_COLUMNS - 1), FAINT)
        canvas.right(rows - 1, canvas.say(stage.meter).rjust(_READING_COLUMNS))
    people = canvas.blank(max(1, width), rows)
    draw_people(people, stage.people)
    canvas.paste(people)


def _meter_row(canvas: Canvas, meter: Words) -> None:
    reading, row = canvas.say(meter), canvas.height - 1
    start = canvas.width - width_of(reading) - 1
    titles = canvas.say(say("Chance to win")), canvas.say(say("Chance"))
    canvas.text(1, row, first_to_fit(titles, max(1, start - 2)), FAINT)
    canvas.text(start, row, reading, TEXT, style=BOLD)
