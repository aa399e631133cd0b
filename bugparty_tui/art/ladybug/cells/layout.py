"""Where each place of the stage is, on a board of any size. Everything is in pixels."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import Point
from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.cells.figures import Size
from bugparty_tui.art.stage import Place
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

LAYOUTS_REMEMBERED = 16
TABLE = Place("table")


class Room(NamedTuple):
    """What the sprites of one size need, each as a width and a height."""

    board: tuple[int, int]
    bug: tuple[int, int]
    guest: tuple[int, int]
    stump: tuple[int, int]
    table_width: int


ROOMS = {
    Size.SMALL: Room((40, 22), (7, 6), (5, 4), (5, 4), 5),
    Size.MEDIUM: Room((56, 42), (12, 12), (7, 8), (7, 8), 7),
    Size.LARGE: Room((79, 60), (17, 18), (10, 12), (9, 10), 11),
    Size.HUGE: Room((158, 120), (34, 36), (20, 24), (18, 20), 22),
}

_WIDEST, _TALLEST = 1.5, 1.4
"""How far a board is spread beyond what its sprites need, before it gains margins instead."""
_CORNERS = 0.75
"""How far out the four slanting petals are along each axis, if there is room to draw them in."""
_ELBOW_ROOM = 1.3
"""From one ladybug to the next along a row, in their widths."""
_FLATTEST = 1.7
"""The most times that the flower is wider than it is high."""
_HUB_HEIGHT, _HUB_BULGE = 0.6, 2
"""The spinner's greatest radius: down, in heights of a ladybug, and the pixels more across."""
_SEATS_A_SIDE = len(BUGS) // 2


class Layout(NamedTuple):
    size: Size
    room: Room
    places: Mapping[Place, Point]
    hub: tuple[float, float]
    """The two radii of the spinner."""
    petal: tuple[float, float]
    """The two radii of a petal's round end."""
    vine_top: int

    def locate(self, place: Place) -> Point:
        return self.places[place]


def size_for(width: int, height: int) -> Size:
    fitting = (s for s, room in ROOMS.items() if room.board[0] <= width and room.board[1] <= height)
    return max(fitting, default=Size.SMALL)


def whole_rows(pixels: float) -> int:
    """A height, rounded down to the edge of a cell."""
    return 2 * math.floor(pixels / 2)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_for(columns: int, rows: int) -> Layout:
    size = size_for(columns, 2 * rows)
    room = ROOMS[size]
    width = min(columns, round(room.board[0] * _WIDEST))
    left = (columns - width) // 2
    vine_top = 2 * rows - room.stump[1]
    # The lowest ladybugs have an empty row in their sprites, which the ants' feelers may share.
    free = vine_top + 2 if size is Size.MEDIUM and 2 * rows == room.board[1] else vine_top
    height = min(free, whole_rows(room.board[1] * _TALLEST))
    top = whole_rows((free - height) / 2)

    flower_width = min(width - 2 * room.guest[0], round(height * _FLATTEST))
    places, hub, petal = _flower(room, (columns / 2, top + height / 2), flower_width, height)
    places |= _dandelions(room, left, width, top, min(height, vine_top))
    places |= _vine(room, left, width, vine_top)
    return Layout(size, room, places, hub, petal, vine_top)


def _flower(
    room: Room, centre: Point, width: int, height: int
) -> tuple[dict[Place, Point], tuple[float, float], tuple[float, float]]:
    """The places round the spinner, the spinner's radii and a petal's."""
    bug_width, bug_height = room.bug
    spare = max(0, min(width - 3 * bug_width, height - 3 * bug_height)) // 4
    far_x, far_y = (width - bug_width) / 2 - spare, (height - bug_height) / 2 - spare
    near_x = max(min(bug_width * _ELBOW_ROOM, far_x - 1), far_x * _CORNERS)
    near_y = max(min(bug_height, far_y), far_y * _CORNERS)
    first_half = [(0, -far_y), (near_x, -near_y), (far_x, 0), (near_x, near_y)]
    offsets = first_half + [(-x, -y) for x, y in first_half]

    places = {stage.SPINNER: centre}
    for bug, (across, down) in zip(BUGS, offsets, strict=True):
        left = math.floor(centre[0] + across - bug_width / 2 + 0.5)
        top = whole_rows(centre[1] + down - bug_height / 2 + 1)
        x, y = left + bug_width / 2, top + bug_height / 2
        places[stage.petal(bug)] = x, y
        places[stage.above(bug)] = x, y - min(top, whole_rows(spare))
        if across and down:  # Beside a corner is a neighbour's petal.
            inwards = math.copysign(bug_width, across), math.copysign(bug_height - 2, down)
            places[stage.beside(bug)] = x - inwards[0], y - inwards[1]
        elif across:
            places[stage.beside(bug)] = x - math.copysign(bug_width + 2, across), y
        else:
            places[stage.beside(bug)] = x, y - math.copysign(bug_height, down)
    hub_down = min(far_y - bug_height / 2, bug_height * _HUB_HEIGHT)
    hub = min(far_x - bug_width / 2, hub_down + _HUB_BULGE), hub_down
    return places, hub, (bug_width / 2 + 0.4 + spare, bug_height / 2 + 0.2 + spare)


def _dandelions(room: Room, left: int, width: int, top: int, height: int) -> dict[Place, Point]:
    """Down the left edge, and then down the right."""
    guest_width, guest_height = room.guest
    pitch = max(guest_height, whole_rows(height / _SEATS_A_SIDE))
    first = top + whole_rows((height - (_SEATS_A_SIDE - 1) * pitch - guest_height) / 2)
    sides = left + guest_width / 2, left + width - guest_width / 2
    places = {}
    for number in BUGS:
        side, seat = divmod(number - 1, _SEATS_A_SIDE)
        places[stage.dandelion(number)] = sides[side], first + seat * pitch + guest_height / 2
    return places


def _vine(room: Room, left: int, width: int, top: int) -> dict[Place, Point]:
    """From the stump, on the left, to the table."""
    stump_width, height = room.stump
    y = top + height / 2
    pitch = (width - stump_width - room.table_width) // LEAVES
    margin = (width - stump_width - room.table_width - LEAVES * pitch) // 2
    start = left + margin + stump_width
    places = {
        stage.ANTHILL: (-stump_width, y),
        stage.STUMP: (start - stump_width / 2, y),
        TABLE: (start + LEAVES * pitch + room.table_width / 2, y),
    }
    for number in range(1, LEAVES + 1):
        places[stage.leaf(number)] = start + (number - 1) * pitch + pitch // 2, y
    return places
