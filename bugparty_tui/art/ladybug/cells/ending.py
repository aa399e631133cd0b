"""The ending: the winners at the laid table in party hats, and the magnets revealed."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint
from bugparty_tui.art.ladybug.cells.bugs import HATS, draw_bug, draw_digit, draw_party_ant
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.cells.layout import ROOMS, size_for, whole_rows
from bugparty_tui.art.ladybug.stage import Feast, Meadow
from bugparty_tui.art.shared.cells import draw_confetti
from bugparty_tui.core.words import say_as
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_AT_THE_BACK = 4
_HOPS = 4
"""Over the whole celebration. Neighbours take turns."""
_FLAG_WIDTH = 5
_TABLE_DEPTH = {Size.SMALL: 2, Size.MEDIUM: 6, Size.LARGE: 8, Size.HUGE: 16}
_WIDEST = 1.3
"""How far the party is spread beyond what its sprites need."""
_SCALLOP = "\\_/"


class _Hall(NamedTuple):
    """Where the parts of the party are, in pixels."""

    size: Size
    left: int
    width: int
    table_top: int
    hem: int
    front_feet: int
    magnets_top: int


def draw_feast(canvas: Canvas, meadow: Meadow, feast: Feast) -> None:
    hall = _hall(canvas)
    _garden(canvas, hall, feast.share)
    _table(canvas, hall)
    guests = LEAVES if feast.winner == "ants" else len(BUGS)
    in_order = feast.north + feast.south
    for number, (x, feet) in enumerate(_seats(canvas, hall, guests)):
        if feast.share < 1 and int(feast.share * 2 * _HOPS + number) % 2 == 1:
            feet -= 2
        centre = x, feet - ROOMS[hall.size].bug[1] / 2
        if feast.winner == "ants":
            draw_party_ant(canvas, centre, hall.size, HATS[number])
        else:
            draw_bug(canvas, meadow.bugs[in_order[number] - 1], centre, hall.size)
    _magnets(canvas, hall, feast)


def _hall(canvas: Canvas) -> _Hall:
    size = size_for(canvas.width, 2 * canvas.height)
    room = ROOMS[size]
    width = min(canvas.width, round(room.board[0] * _WIDEST))
    magnets_top = 2 * canvas.height - sized(figures.TOKEN, size, canvas.look).height
    spare = 2 * canvas.height - room.board[1]
    front_feet = magnets_top - whole_rows(spare / 3)
    hem = front_feet - room.bug[1] - (2 if size is Size.SMALL else 0)
    left = (canvas.width - width) // 2
    return _Hall(size, left, width, hem - _TABLE_DEPTH[size], hem, front_feet, magnets_top)


def _seats(canvas: Canvas, hall: _Hall, guests: int) -> Iterator[Point]:
    """The x and the feet of each guest. The back row leaves its middle to the cake."""
    cake = sized(figures.CAKE, hall.size, canvas.look).width
    pitch = (hall.width - cake) / _AT_THE_BACK
    for seat in range(_AT_THE_BACK):
        past_the_cake = cake if seat >= _AT_THE_BACK / 2 else 0
        yield hall.left + (seat + 0.5) * pitch + past_the_cake, hall.table_top
    in_front = guests - _AT_THE_BACK
    for seat in range(in_front):
        yield hall.left + hall.width * (seat + 0.5) / in_front, hall.front_feet


def _garden(canvas: Canvas, hall: _Hall, share: float) -> None:
    """The sky and the lawn, with confetti and a string of flags."""
    if canvas.look.pixels:
        canvas.clear(palette.SKY)
        canvas.box(0, hall.table_top + 2, canvas.width, 2 * canvas.height, palette.MEADOW)
    draw_confetti(canvas, share, hall.table_top)
    for number, left in enumerate(range(0, canvas.width, _FLAG_WIDTH + 1)):
        colour = palette.RAINBOW[number % len(palette.RAINBOW)]
        if not canvas.look.pixels:
            canvas.text(left, 0, "-\\_/--", colour)
            continue
        for y in range(math.ceil(_FLAG_WIDTH / 2)):
            canvas.span(left + y, left + _FLAG_WIDTH - y, y, colour)


def _table(canvas: Canvas, hall: _Hall) -> None:
    """A white cloth with a checked hem, and the cake on it."""
    left, right, top = hall.left + 1, hall.left + hall.width - 1, hall.table_top
    if canvas.look.pixels:
        canvas.box(left, top, right - left, hall.hem - top, palette.WHITE)
        for x in range(left, right - 1, 4):
            canvas.span(x, x + 2, hall.hem - 1, palette.RED)
        for x in (left, right - 1):
            canvas.box(x, hall.hem, 1, hall.hem - top, palette.BARK)
    else:
        scallops = _SCALLOP * ((right - left) // len(_SCALLOP))
        canvas.text(left, hall.hem // 2 - 1, scallops, palette.WHITE)
        canvas.text(left, top // 2, "=" * len(scallops), palette.WHITE)
    cake = sized(figures.CAKE, hall.size, canvas.look)
    stands_at = top + whole_rows((hall.hem - top) / 2) if canvas.look.pixels else top
    paint(canvas, cake, (canvas.width - cake.width) // 2, stands_at - cake.height)


def _magnets(canvas: Canvas, hall: _Hall, feast: Feast) -> None:
    """Along the bottom, two groups: a magnet, and the four ladybugs that had it."""
    token = sized(figures.TOKEN, hall.size, canvas.look)
    magnet = sized(figures.MAGNET, hall.size, canvas.look)
    top, half = hall.magnets_top, canvas.width // 2
    pitch = min(token.width + 1, (half - magnet.width - 2) // len(feast.north))
    width = magnet.width + 1 + len(feast.north) * pitch
    # Translators: the initials of a magnet's north and south poles.
    north = say_as("letter for north", "N"), feast.north, palette.RED, palette.PALE_RED
    south = say_as("letter for south", "S"), feast.south, palette.BLUE, palette.PALE_BLUE
    for side, (pole, bugs, colour, ground) in enumerate((north, south)):
        x = side * half + (half - width) // 2
        if canvas.look.pixels:
            canvas.box(side * half, top, canvas.width, token.height, ground)
        paint(canvas, magnet, x, top, {"M": colour})
        canvas.text(x + magnet.width // 2, top // 2, canvas.say(pole), style=BOLD)
        for number, bug in enumerate(bugs):
            left = x + magnet.width + 1 + number * pitch
            paint(canvas, token, left, top, {"C": palette.RAINBOW[bug - 1]})
            row = (top + token.height // 2) // 2
            draw_digit(canvas, left + token.width // 2, row, bug)
