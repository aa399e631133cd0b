"""Where each space of a board is on a canvas, and how large.

Every space has a room of its own, and no two rooms overlap. Whoever stands on a space stays in its
room, so nothing can hide anything else or seem to be on two spaces.
"""

import math
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS, Track

Size = tuple[int, int]
"""Columns and rows."""


class Kit(NamedTuple):
    """Sizes that go together."""

    stone: Size
    """An ordinary space with nobody on it. It leaves some of its room for the path to show."""
    room: Size
    """An ordinary space's room, which one caterpillar fills."""
    fruit_room: Size
    sun_room: Size
    card: Size

    @property
    def has_rims(self) -> bool:
        """Whether a stone's room has a pixel to spare all round it."""
        return self.room[1] > self.stone[1]

    @property
    def path_width(self) -> int:
        """In pixels."""
        return max(1, self.room[1] // 2)

    def room_for(self, space: str) -> Size:
        if space == BUTTERFLY:
            return self.sun_room
        return self.fruit_room if space in FRUITS else self.room


KITS = (
    Kit((30, 12), (46, 14), (54, 28), (62, 32), (33, 19)),
    Kit((15, 6), (23, 7), (29, 14), (37, 17), (19, 11)),
    Kit((11, 5), (15, 6), (21, 12), (29, 14), (17, 10)),
    Kit((9, 4), (11, 5), (17, 10), (23, 11), (13, 8)),
    Kit((7, 3), (9, 4), (15, 8), (19, 9), (11, 6)),
    Kit((5, 2), (7, 3), (13, 7), (17, 8), (9, 5)),
    Kit((5, 2), (7, 3), (11, 6), (15, 7), (9, 5)),
    Kit((5, 2), (7, 3), (9, 6), (15, 7), (9, 5)),
    Kit((5, 2), (7, 3), (9, 5), (13, 6), (7, 4)),
    Kit((4, 2), (6, 2), (9, 5), (11, 5), (7, 3)),
    Kit((4, 2), (6, 2), (8, 4), (11, 4), (7, 2)),
    Kit((3, 1), (5, 1), (7, 3), (9, 3), (7, 2)),
    Kit((3, 1), (4, 1), (6, 3), (7, 3), (5, 2)),
    Kit((3, 1), (4, 1), (5, 2), (5, 2), (5, 1)),
)
"""Largest first. A board gets the first that it has room for."""

FULLEST = 0.7
"""The share of a canvas that rooms may take up. With more, the paths could not be followed."""
_WISHED_GAPS = (0.5, 0.5, 0.5, 0.3, 0.3, 0.2, 0.2)
"""For the first rounds, in pixels for each row of a room. Asking for too much evens rooms out."""
PUSHING_ROUNDS = 30
FURTHEST_PUSH = 0.16
"""As a share of the canvas. Further than this, a board would lose its shape."""
_MARGIN = 1
"""Columns left free at each side, for the rim of a space."""
_SLACK = 0.1
"""How many cells further than needed two rooms are pushed, so that a row of them soon settles."""
LAYOUTS_REMEMBERED = 16


class Layout:
    def __init__(self, track: Track, kit: Kit, rooms: dict[str, Box]) -> None:
        self.track, self.kit, self.rooms = track, kit, rooms

    def stone(self, space: str) -> Box:
        """What is seen of a space with nobody on it."""
        room = self.rooms[space]
        return room if space in LANDMARKS else room.middle(*self.kit.stone)

    def perch(self, space: str) -> Box:
        """Where caterpillars stand. At a fruit or the sun, that is under the fruit or the card."""
        if space in FRUITS:
            return self.dish(space)
        return self.rooms[space].bottom(self.kit.room[1]).middle(*self.kit.room)

    def dish(self, fruit: str) -> Box:
        """What a fruit stands in, or its visitors do."""
        room, (columns, rows) = self.rooms[fruit], self.kit.room
        return room.bottom(rows).middle(min(room.columns, columns + 2), rows)

    def shelf(self, space: str, has_visitors: bool) -> Box:
        """Where a fruit or the card is. It makes way for caterpillars, and for a key's number."""
        room = self.rooms[space]
        if has_visitors:
            return room.top(room.rows - self.kit.room[1])
        return room.top(self.badge(space, 1).row - room.row) if space in FRUITS else room

    def deck(self, has_visitors: bool) -> Box:
        shelf, (columns, rows) = self.shelf(BUTTERFLY, has_visitors), self.kit.card
        return shelf.middle(columns, min(rows, shelf.rows))

    def pips(self, space: str, count: int, is_lit: bool) -> Box:
        """Where a step is counted: on its stone, or under a fruit, the card or a key's number."""
        if is_lit or space in LANDMARKS:
            room = self.rooms[space]
            return room.bottom(1).middle(min(count + 2, room.columns), 1)
        return self.stone(space)

    def badge(self, space: str, columns: int) -> Box:
        """Where a key's number goes on a bare stone, or on the dish under a fruit."""
        room = self.rooms[space]
        if space in FRUITS:
            room = room.bottom(2 if self.kit.has_rims else 1).top(1)
        return room.middle(columns, 1)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_of(track: Track, columns: int, rows: int) -> Layout:
    for kit in KITS:
        needed = sum(math.prod(kit.room_for(space)) for space in track.places)
        if needed <= FULLEST * columns * rows and (
            rooms := _pushed_apart(_as_written(track, kit, columns, rows), columns, rows)
        ):
            return Layout(track, kit, rooms)
    return Layout(track, KITS[-1], _in_slots(track, KITS[-1], columns, rows))


class _Room:
    """A room while it is being pushed about. Its place is not yet a whole cell."""

    def __init__(self, x: float, row: float, size: Size) -> None:
        self.x, self.row = x, row
        self.columns, self.rows = size

    def keep_within(self, columns: int, rows: int) -> None:
        self.x = max(_MARGIN, min(self.x, columns - self.columns - _MARGIN))
        self.row = max(0, min(self.row, rows - self.rows))

    def push_from(self, other: "_Room", gap: float) -> None:
        """If they are less than so many pixels apart, part them by the shorter way."""
        right = other.x + other.columns / 2 - self.x - self.columns / 2
        across = (self.columns + other.columns) / 2 + gap - abs(right)
        if across <= 0:
            return
        below = other.row + other.rows / 2 - self.row - self.rows / 2
        down = (self.rows + other.rows) / 2 + gap / 2 - abs(below)
        if down <= 0:
            return
        if across < 2 * down:
            push = math.copysign(across / 2 + _SLACK, right)
            self.x, other.x = self.x - push, other.x + push
        else:
            push = math.copysign((down + _SLACK) / 2, below)
            self.row, other.row = self.row - push, other.row + push

    @property
    def box(self) -> Box:
        return Box(math.floor(self.x + 0.5), math.floor(self.row + 0.5), self.columns, self.rows)


def _as_written(track: Track, kit: Kit, columns: int, rows: int) -> dict[str, _Room]:
    """The board stretched over the canvas. Its rooms may overlap."""
    across, down = (_shares(axis) for axis in zip(*track.places.values(), strict=True))
    margin_x, margin_rows = (kit.room[0] + 1) / 2, kit.room[1] / 2
    rooms = {}
    for space, x, y in zip(track.places, across, down, strict=True):
        width, height = kit.room_for(space)
        middle_x = margin_x + x * (columns - 2 * margin_x)
        middle_row = margin_rows + y * (rows - 2 * margin_rows)
        rooms[space] = _Room(middle_x - width / 2, middle_row - height / 2, (width, height))
        rooms[space].keep_within(columns, rows)
    return rooms


def _shares(numbers: tuple[int, ...]) -> list[float]:
    low, reach = min(numbers), max(numbers) - min(numbers)
    return [(number - low) / reach if reach else 0.5 for number in numbers]


def _pushed_apart(rooms: dict[str, _Room], columns: int, rows: int) -> dict[str, Box] | None:
    """None if the rooms jam, or have to go too far."""
    reach_x, reach_rows = FURTHEST_PUSH * columns, FURTHEST_PUSH * rows
    began = {space: room.box for space, room in rooms.items()}
    if any(box.columns > columns or box.rows > rows for box in began.values()):
        return None
    in_reach = {space: _widened(box, 2 * reach_x, 2 * reach_rows) for space, box in began.items()}
    near = [(a, b) for a, b in combinations(rooms, 2) if in_reach[a].cells_shared_with(began[b])]

    def push(gap: float) -> None:
        for a, b in near:
            rooms[a].push_from(rooms[b], gap)
        for room in rooms.values():
            room.keep_within(columns, rows)

    for gap in _WISHED_GAPS:
        push(gap * min(room.rows for room in rooms.values()))
    for _ in range(PUSHING_ROUNDS):
        boxes = {space: room.box for space, room in rooms.items()}
        if any(
            abs(box.x - began[space].x) > reach_x or abs(box.row - began[space].row) > reach_rows
            for space, box in boxes.items()
        ):
            return None
        if not any(boxes[a].cells_shared_with(boxes[b]) for a, b in near):
            return boxes
        push(0)
    return None


def _widened(box: Box, columns: float, rows: float) -> Box:
    return box.middle(box.columns + 2 * math.ceil(columns), box.rows + 2 * math.ceil(rows))


def _in_slots(track: Track, kit: Kit, columns: int, rows: int) -> dict[str, Box]:
    """The last resort, which cannot jam: each space takes the nearest free slots of a grid."""
    pitch = kit.sun_room[0]
    slots = list(product(range(columns % pitch // 2, columns - pitch + 1, pitch), range(rows)))
    free, rooms = set(slots), {}
    wanted = _as_written(track, kit, columns, rows)
    for space in sorted(wanted, key=lambda space: space not in LANDMARKS):
        room = wanted[space]
        choices = [
            (math.hypot(x - room.x, 2 * (row - room.row)), x, row)
            for x, row in slots
            if all((x, row + n) in free for n in range(room.rows))
        ]
        if choices:  # Otherwise the canvas is smaller than any that the app gives a board.
            _, room.x, room.row = min(choices)
        rooms[space] = room.box
        free -= {(room.box.x, room.box.row + n) for n in range(room.rows)}
    return rooms
