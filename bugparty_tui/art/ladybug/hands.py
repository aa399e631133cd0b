"""The hands pane: each person's swaps and, under them, the team's race with the ants."""

from collections.abc import Iterator
from functools import partial

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.ladybug.pen import Size, art, pen_at
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.lettering import first_to_fit, shorten, width_of
from bugparty_tui.art.palette import FAINT, PANEL, TEXT
from bugparty_tui.art.shared.people import Cells, draw_people, people_rows
from bugparty_tui.art.shared.pictures import numeral
from bugparty_tui.core.words import Words, say
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_TEAM_ROWS = 3
"""For the race, which gives one of them to the meter when that is on."""
_LARGE_TEAM_ROWS = 5
_LARGE_PANE = 34, 20
"""The columns and rows from which the race is drawn large."""
_FEWEST_PEOPLE_ROWS = 3
_READING_COLUMNS = len(" >99.9%")

_PLACES, _RUNNERS = 0, 10
"""Layers. Each place of a lane has its own."""
# A lane of the race is this many units high.
_LANE = 44
_START, _FINISH = 6, 76
_CAKE_INSET, _CAKE_SIZE = 38, 0.52
# As shares of the length of one place in a lane.
_SEAT, _LADYBUG, _LEAF, _ANT = 0.9, 1.0, 1.0, 1.12
_LEAF_DROP = 0.32

# In heights of a row.
_SWAP_WIDTH, _COUNT_HEIGHT, _COUNT_AT = 1.3, 0.55, 2.0
_SWAPS_ROOM = 2.5
_SWAPS_RISE = 0.1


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
    titles = canvas.say(say("Chance to win")), canvas.say(say("Chance"))
    canvas.text(1, row, first_to_fit(titles, max(1, start - 2)), FAINT)
    canvas.text(start, row, reading, TEXT, style=BOLD)


def _swaps(stage: Meadow, canvas: Canvas, seat: int, cells: Cells) -> list[Placed]:
    """Two dots that change places, and how often. A row of signs would be taken for lives."""
    across, down = canvas.look.cell
    count, y = stage.swaps[seat], (cells[3] / 2 - _SWAPS_RISE) * down
    if count == 0 or cells[2] * across < _SWAPS_ROOM * down:
        return []
    width = _SWAP_WIDTH * down
    return [
        placed(art("swap"), (width / 2, y), width, 0),
        *numeral(count, (_COUNT_AT * down, y), _COUNT_HEIGHT * down, 1, TEXT),
    ]


def _race(size: Size, stage: Meadow) -> Iterator[Placed]:
    """Two lanes of one length lead to the cake: a seat for each ladybug, a leaf for each ant."""
    width, height = size
    scale = height / 2 / _LANE
    start, length = _START * scale, max(1, width - (_START + _FINISH) * scale)
    cake = pen_at((width - _CAKE_INSET * scale, height * 0.9), scale * _CAKE_SIZE)
    yield cake.put(art("cake").showing("whole"), _PLACES)
    apart, y = length / len(BUGS), height / 4
    room = min(apart, height / 2)
    for number in range(len(BUGS)):
        centre = start + (number + 1 / 2) * apart, y
        if number < stage.ready:
            yield placed(art("token"), centre, _LADYBUG * room, _RUNNERS + number)
        else:
            yield placed(art("empty-seat"), centre, _SEAT * room, _PLACES + number)
    apart, y = length / LEAVES, height * 2 / 3
    room = min(apart, height / 2)
    for number in range(LEAVES):
        x = start + (number + 1 / 2) * apart
        yield placed(art("leaf"), (x, y + _LEAF_DROP * room), _LEAF * room, _PLACES + number)
        if number < stage.ant_steps // 2:
            yield placed(art("ant").showing("calm"), (x, y), _ANT * room, _RUNNERS + number)
