"""Where a caterpillar rests: at its own space, and hiding as little of the board as it can.

Every spot near the space is given a cost, for what it covers and for how far it strays, and the
cheapest wins.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import Point
from bugparty_tui.art.caterpillar.garden import GardenPlan
from bugparty_tui.games.caterpillar.track import LANDMARKS

# What it costs to cover one pixel of each thing.
OWN_STONE = 0.6
FRUIT = 2.0
STONE = 5.0
NAME = 10.0
FRIEND = 20.0
NUMBER = 30.0

STRAY = 7.0
"""What it costs to stray one pixel from the space."""
_OUTSIDE_THE_FRUIT = 4
"""How many times more it costs to stray, once the head is out of the fruit."""

_HEAD_OFFSETS_IN_A_LENGTH = 3
"""The head is a third of a caterpillar's length from its middle."""
_SPACE_HEIGHT = 0.9
"""As a share of a space's width."""
_SEARCH_MARGIN = 3


class Patch(NamedTuple):
    """Something that is better left in sight."""

    centre: Point
    width: float
    height: float
    price: float

    def covered_by(self, centre: Point, width: int, height: int) -> float:
        """The area, in pixels, that a rectangle would hide of this patch."""
        across = (self.width + width) / 2 - abs(self.centre[0] - centre[0])
        down = (self.height + height) / 2 - abs(self.centre[1] - centre[1])
        return max(0, min(across, width, self.width)) * max(0, min(down, height, self.height))


def perch(plan: GardenPlan, space: str, width: int, height: int, others: list[Patch]) -> Point:
    """The middle of a caterpillar of so many pixels, among the numbers and its friends."""
    return _cheapest(plan, space, width, height, tuple(_near(plan, space, width, others)))


def _near(plan: GardenPlan, space: str, width: int, patches: list[Patch]) -> list[Patch]:
    """The patches that a caterpillar at this space could possibly cover."""
    home, reach = plan.point(space), plan.sizes[space] / 2 + width + _SEARCH_MARGIN
    return [patch for patch in patches if math.dist(patch.centre, home) < reach + patch.width]


@lru_cache(maxsize=256)
def _cheapest(
    plan: GardenPlan, space: str, width: int, height: int, others: tuple[Patch, ...]
) -> Point:
    home, size, patches = plan.point(space), plan.sizes[space], list(others)
    for other, wide in plan.sizes.items():
        price = FRUIT if other in LANDMARKS else OWN_STONE if other == space else STONE
        patches.append(Patch(plan.point(other), wide, wide * _SPACE_HEIGHT, price))
    for row, letters in enumerate(plan.picture.letters):  # The names of outlined fruits.
        names = (x for x, cell in letters.items() if cell[0].isalpha())
        patches += [Patch((x + 0.5, 2 * row + 1), 1, 2, NAME) for x in names]
    patches = _near(plan, space, width, patches)

    def stray(x: float, y: float) -> float:
        """How far a spot is from the ideal: standing on a stone, or with its head in a fruit."""
        if space not in LANDMARKS:
            feet = y + 2 if height > 2 else y
            return math.dist((x, feet), home)
        head = math.hypot(abs(x - home[0]) - width / _HEAD_OFFSETS_IN_A_LENGTH, y - home[1])
        return head + _OUTSIDE_THE_FRUIT * max(0, head - size / 2)

    # How many columns and rows it can move each way, and still touch the space.
    across, down = round((size + width) / 2) + 1, round((size + height) / 2 / 2)
    column, row = round(home[0] - width / 2), int(home[1] - height / 2) // 2
    lefts = range(max(0, column - across), min(column + across, plan.picture.width - width) + 1)
    tops = range(max(0, row - down), min(row + down, plan.picture.height - height // 2) + 1)
    spots = [(left + width / 2, 2 * top + height / 2) for top in tops for left in lefts]
    best, least = home, math.inf
    for cost, spot in sorted((STRAY * stray(*spot), spot) for spot in spots):
        if cost >= least:  # The rest stray further still.
            break
        cost += sum([patch.price * patch.covered_by(spot, width, height) for patch in patches])
        if cost < least:
            best, least = spot, cost
    return best
