"""Where a board's spaces are drawn: as written, or nudged apart if some would overlap."""

import math
from collections.abc import Mapping
from itertools import combinations, product

from bugparty_tui.games.caterpillar.model import Coordinates

# The smallest screen has room for 13 spaces across and 11 down.
GAPS_ACROSS, GAPS_DOWN = 12, 10
GAP = 100
"""Nudged places are measured so that two spaces need this much between them, across or down."""
WIDTH, HEIGHT = GAPS_ACROSS * GAP, GAPS_DOWN * GAP
PUSHING_ROUNDS = 200


def places_to_draw(written: Mapping[str, Coordinates]) -> dict[str, Coordinates]:
    """Any two are a twelfth of the width apart across, or a tenth of the height apart down."""
    places = list(written.values())
    if has_room(places):
        return dict(written)
    across, down = zip(*places, strict=True)
    wanted = list(zip(_stretched(across, WIDTH), _stretched(down, HEIGHT), strict=True))
    nudged = _pushed_apart(wanted)
    if not has_room(nudged):
        nudged = _on_a_grid(wanted)
    return dict(zip(written, nudged, strict=True))


def has_room(places: list[Coordinates]) -> bool:
    """Whether every space can be drawn clear of the others, on the smallest screen."""
    width, height = (max(1, max(axis) - min(axis)) for axis in zip(*places, strict=True))
    return all(
        abs(ax - bx) * GAPS_ACROSS >= width or abs(ay - by) * GAPS_DOWN >= height
        for (ax, ay), (bx, by) in combinations(places, 2)
    )


def _stretched(numbers: tuple[int, ...], size: int) -> list[int]:
    low, reach = min(numbers), max(numbers) - min(numbers)
    return [(number - low) * size // reach if reach else size // 2 for number in numbers]


def _pushed_apart(wanted: list[Coordinates]) -> list[Coordinates]:
    """Push each two that overlap away from each other. That keeps a curve smooth, but can jam."""
    places = list(wanted)
    for _ in range(PUSHING_ROUNDS):
        before = list(places)
        for a, b in combinations(range(len(places)), 2):
            (ax, ay), (bx, by) = places[a], places[b]
            apart = max(abs(bx - ax), abs(by - ay))
            if 0 < apart < GAP:
                push = math.ceil((GAP - apart) / 2)
                right, down = round(push * (bx - ax) / apart), round(push * (by - ay) / apart)
                places[a] = _on_the_board(ax - right, ay - down)
                places[b] = _on_the_board(bx + right, by + down)
        if places == before:
            break
    return places


def _on_the_board(x: int, y: int) -> Coordinates:
    return min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)


def _on_a_grid(wanted: list[Coordinates]) -> list[Coordinates]:
    """Give each space a point of the grid, then exchange points for as long as that helps."""
    grid = list(product(range(0, WIDTH + 1, GAP), range(0, HEIGHT + 1, GAP)))

    def strain(space: int, point: Coordinates) -> int:
        """The first points of `grid` belong to the spaces, in order. The others are spare."""
        if space >= len(wanted):
            return 0
        x, y = wanted[space]
        return (point[0] - x) ** 2 + (point[1] - y) ** 2

    improved = True
    while improved:
        improved = False
        for a in range(len(wanted)):
            for b in range(a + 1, len(grid)):
                now = strain(a, grid[a]) + strain(b, grid[b])
                if strain(a, grid[b]) + strain(b, grid[a]) < now:
                    grid[a], grid[b] = grid[b], grid[a]
                    improved = True
    return grid[: len(wanted)]
