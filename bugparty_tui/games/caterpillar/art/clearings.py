"""Finding room for the cards among the spaces and paths of a board."""

import math
from itertools import product

from bugparty_tui.draw.canvas import between
from bugparty_tui.draw.stage import Point
from bugparty_tui.games.caterpillar.art.grid import Grid
from bugparty_tui.games.caterpillar.art.shapes import Box

_TRIES_ACROSS_A_CARD = 9
_POINTS_OF_A_PATH = 0.2, 0.35, 0.5, 0.65, 0.8
_MOST_PATHS = 40
"""With more, a board has no clearings worth looking for."""
_AIR = 0.06
"""The least gap between a card and a space, as a share of the card's width."""


def two_clearings(
    card: Box, spaces: list[Box], ways: list[tuple[Point, Point]], size: tuple[int, int], grid: Grid
) -> tuple[Box, Box] | None:
    """The two roomiest places for a card, from left to right."""
    if len(ways) > _MOST_PATHS:
        return None
    things = [*spaces, *(Box(*between(*way, at)) for way, at in product(ways, _POINTS_OF_A_PATH))]
    air, rooms = _AIR * card.width, {}
    step = max(grid.grain, round(card.width / _TRIES_ACROSS_A_CARD))
    left, top = round(card.width / 2 + step), round(card.height / 2 + step)
    for y in {grid.middle((0, y))[1] for y in range(top, size[1] - top, step)}:
        level = [
            thing for thing in things if abs(thing.y - y) < (thing.height + card.height) / 2 + air
        ]
        reaches = [(thing.x, (thing.width + card.width) / 2 + air) for thing in level]
        for x in range(left, size[0] - left, step):
            if all(abs(x - at) >= reach for at, reach in reaches):
                place = grid.on_cells(card.moved(x, y))
                edge = min(x, size[0] - x) - card.width / 2, min(y, size[1] - y) - card.height / 2
                # The gap at the sides settles a tie.
                sides = min((abs(x - at) - reach for at, reach in reaches), default=0)
                rooms[place] = min(*edge, *(_distance(place, space) for space in spaces)), sides, -y
    ranked = sorted(rooms, key=rooms.__getitem__, reverse=True)
    other = next((place for place in ranked if place.gap(ranked[0]) >= 2 * step), None)
    return None if other is None else (min(ranked[0], other), max(ranked[0], other))


def _distance(card: Box, space: Box) -> float:
    across, down = abs(card.x - space.x) - card.width / 2, abs(card.y - space.y) - card.height / 2
    return math.hypot(max(0, across), max(0, down)) - space.width / 2
