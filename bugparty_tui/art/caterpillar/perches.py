"""Where a caterpillar rests: at its own space, and hiding as little of the board as it can."""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import Point
from bugparty_tui.art.caterpillar.garden import GardenPlan
from bugparty_tui.games.caterpillar.track import LANDMARKS

# What it costs to cover one pixel of each thing, and to stray one pixel from the space.
OWN_STONE, FRUIT, STONE, NAME, FRIEND, NUMBER, STRAY = 0.6, 2.0, 5.0, 10.0, 20.0, 30.0, 7.0


class Patch(NamedTuple):
    """Something that is better left in sight."""

    centre: Point
    width: float
    height: float
    price: float

    def covered_by(self, centre: Point, width: int, height: int) -> float:
        across = (self.width + width) / 2 - abs(self.centre[0] - centre[0])
        down = (self.height + height) / 2 - abs(self.centre[1] - centre[1])
        return max(0, min(across, width, self.width)) * max(0, min(down, height, self.height))


def perch(plan: GardenPlan, space: str, width: int, height: int, others: list[Patch]) -> Point:
    """The middle of a caterpillar of so many pixels, among the numbers and its friends."""
    return _cheapest(plan, space, width, height, tuple(_near(plan, space, width, others)))


def _near(plan: GardenPlan, space: str, width: int, patches: list[Patch]) -> list[Patch]:
    home, reach = plan.point(space), plan.sizes[space] / 2 + width + 3
    return [patch for patch in patches if math.dist(patch.centre, home) < reach + patch.width]


@lru_cache(maxsize=256)
def _cheapest(
    plan: GardenPlan, space: str, width: int, height: int, others: tuple[Patch, ...]
) -> Point:
    home, size, patches = plan.point(space), plan.sizes[space], list(others)
    for other, wide in plan.sizes.items():
        price = FRUIT if other in LANDMARKS else OWN_STONE if other == space else STONE
        patches.append(Patch(plan.point(other), wide, wide * 0.9, price))
    for row, letters in enumerate(plan.picture.letters):  # An outline is known by its name.
        names = (x for x, cell in letters.items() if cell[0].isalpha())
        patches += [Patch((x + 0.5, 2 * row + 1), 1, 2, NAME) for x in names]
    patches = _near(plan, space, width, patches)

    def stray(x: float, y: float) -> float:
        """It stands on a stone, which shows under its feet, and has its head in a fruit."""
        if space not in LANDMARKS:
            return math.dist((x, y + 2 * (height > 2)), home)
        head = math.hypot(abs(x - home[0]) - width / 3, y - home[1])
        return head + 4 * max(0, head - size / 2)

    across, down = round((size + width) / 2) + 1, round((size + height) / 4)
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
