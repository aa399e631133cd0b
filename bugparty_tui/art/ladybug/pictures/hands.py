"""The hands pane: each person's swaps and, under them, the team's race with the ants."""

from collections.abc import Iterator
from functools import partial

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.drawing import Placed, sketch
from bugparty_tui.art.ladybug.pictures.pen import Size, art, pen_at
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.lettering import shorten, width_of
from bugparty_tui.art.palette import BARK, CARD, FAINT, PANEL, RED, TEXT, Colour
from bugparty_tui.art.shared.people import Cells, draw_people, people_rows
from bugparty_tui.art.shared.pictures import numeral
from bugparty_tui.core.words import Words, say
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS

_TEAM_ROWS = 3
"""For the race, which gives one of them to the meter when that is on."""
_LARGE_TEAM_ROWS = 5
_LARGE_PANE = 34, 20
"""The columns and rows from which the race is drawn large."""
_FEWEST_PEOPLE_ROWS = 3
_READING_COLUMNS = len(" >99.9%")

_TRACK, _RUNNERS = 0, 1
# A lane of the race is this many units high.
_LANE, _STEP_HEIGHT = 44, 14
_START, _FINISH = 30, 96
_CAKE_INSET, _CAKE_SIZE = 42, 0.56
_RUNNER_SIZE = 0.9

_HEART = 34
"""The width of a heart and the space after it, in the units of sign.svg."""


def hands_rows(players: int, available: int) -> int:
    return people_rows(players, available - _TEAM_ROWS) + _TEAM_ROWS


def draw_hands(canvas: Canvas, stage: Meadow) -> None:
    """When rows are short the race goes first, since the board shows it too."""
    width, rows = canvas.width, canvas.height
    is_large = width >= _LARGE_PANE[0] and rows >= _LARGE_PANE[1]
    team_rows = _LARGE_TEAM_ROWS if is_large else _TEAM_ROWS
    if rows >= max(len(stage.people), _FEWEST_PEOPLE_ROWS) + team_rows:
        rows -= team_rows
        race_rows = team_rows - 1 if stage.meter else team_rows
        size = canvas.picture_size[0], race_rows * canvas.look.cell[1]
        canvas.picture(PANEL, _race(size, stage), (0, rows, width, race_rows))
        if stage.meter:
            _meter_row(canvas, stage.meter)
    elif stage.meter and rows > _FEWEST_PEOPLE_ROWS:
        rows -= 1
        _meter_row(canvas, stage.meter)
    elif stage.meter:
        width -= _READING_COLUMNS
        canvas.right(0, shorten(canvas.say(say("Chance")), _READING_COLUMNS - 1), FAINT)
        canvas.right(rows - 1, canvas.say(stage.meter).rjust(_READING_COLUMNS))
    people = canvas.blank(max(1, width), rows)
    draw_people(people, stage.people, partial(_swaps, stage))
    canvas.paste(people)


def _meter_row(canvas: Canvas, meter: Words) -> None:
    reading, row = canvas.say(meter), canvas.height - 1
    start = canvas.width - width_of(reading) - 1
    canvas.text(1, row, shorten(canvas.say(say("Chance to win")), max(1, start - 2)), FAINT)
    canvas.text(start, row, reading, TEXT, style=BOLD)


def _swaps(stage: Meadow, canvas: Canvas, seat: int, cells: Cells) -> list[Placed]:
    """A heart for each swap or, if they do not fit, one heart and their number."""
    across, down = canvas.look.cell
    count, width, y = stage.swaps[seat], cells[2] * across, cells[3] * down / 2
    step, heart = down * 0.9, art("sign").showing("heart")
    hearts = count if count * step <= width else 1
    if count == 0 or width < 2 * step:
        return []
    pieces = [
        pen_at(((number + 1 / 2) * step, y), step / _HEART).put(heart, number)
        for number in range(hearts)
    ]
    if hearts < count:
        pieces += numeral(count, (1.6 * step, y), 0.7 * step, hearts, TEXT)
    return pieces


def _race(size: Size, stage: Meadow) -> Iterator[Placed]:
    """Two lanes of the same length, which lead to one cake."""
    width, height = size
    scale = height / 2 / _LANE
    start, length = _START * scale, max(1, width - (_START + _FINISH) * scale)
    cake = pen_at((width - _CAKE_INSET * scale, height * 0.9), scale * _CAKE_SIZE)
    yield cake.put(art("cake").showing("whole"), _TRACK)
    lanes = (
        (art("token"), stage.ready, len(BUGS), RED),
        (art("ant").showing("calm"), stage.ant_steps, ANT_STEPS, BARK),
    )
    for number, (runner, done, steps, colour) in enumerate(lanes):
        y = (number + 1 / 2) * _LANE * scale
        for step in range(steps):
            left, fill = start + length * step / steps, colour if step < done else None
            yield _step(left, y, length / steps, _STEP_HEIGHT * scale, fill)
        _, top, _, tall = runner.view_box
        pen = pen_at((start + length * done / steps, y), scale * _RUNNER_SIZE)
        yield pen.at(0, -top - tall / 2).put(runner, _RUNNERS + number)


def _step(left: float, y: float, length: float, thickness: float, colour: Colour | None) -> Placed:
    width, height = max(2, int(length)), max(2, round(thickness))
    shapes = (
        f'<rect x="1" y=".5" width="{width - 2}" height="{height - 1}" rx="{height / 3:.1f}" '
        f'fill="{colour or CARD}" stroke="{colour or FAINT}"/>'
    )
    shape = sketch("step", width, height, shapes)
    return Placed(shape, round(left), round(y - height / 2), width, height, _TRACK)
