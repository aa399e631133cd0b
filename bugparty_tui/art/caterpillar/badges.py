"""Where the number of each space's key goes, when that space can be picked."""

import math
from functools import lru_cache
from itertools import combinations

from bugparty_tui.art.caterpillar.crawlers import is_ringed
from bugparty_tui.art.caterpillar.layout import LAYOUTS_REMEMBERED, Disc, Layout
from bugparty_tui.art.caterpillar.stage import Orchard

TOP_LEFT, TOP_RIGHT = 225, 315
"""In degrees. A caterpillar leaves the top left of its space empty."""
_RADIUS, _LARGEST = 0.52, 0.72
"""In radii of an ordinary space."""
_SMALLEST = 0.4
"""In heights of a cell, so that its number is never much smaller than text."""
_OUTSIDE, _INSIDE = 0.5, -0.15
"""From the rim of its space to its centre, in its own radii."""
_BEHIND_A_FRUIT = 0.78
"""From its centre, in radii of its space."""
_MOST_SPACES = 40
"""A board with more is always taken to be crowded."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def badges_of(layout: Layout, cell_height: int) -> dict[str, Disc]:
    """Each is on the roomiest side of its space, unless the board is too crowded for that."""
    radius = min(max(_RADIUS * layout.stone, _SMALLEST * cell_height), _LARGEST * layout.stone)

    def badge(name: str, degrees: float, beyond: float) -> Disc:
        space = layout.discs[name]
        return Disc(space.towards(degrees, space.radius + beyond * radius), radius)

    if len(layout.discs) <= _MOST_SPACES:
        sides = {name: layout.nooks(name)[0].degrees for name in layout.discs}
        roomy = {name: badge(name, degrees, _OUTSIDE) for name, degrees in sides.items()}
        pairs = combinations(roomy.values(), 2)
        if all(math.dist(one.centre, other.centre) >= 2 * radius for one, other in pairs):
            return roomy
    return {name: badge(name, TOP_LEFT, _INSIDE) for name in layout.discs}


def clear_of_crowds(layout: Layout, stage: Orchard, badges: dict[str, Disc]) -> dict[str, Disc]:
    """A fruit with caterpillars round it has its badge on the side that they leave free."""
    moved = dict(badges)
    for crawler in stage.crawlers:
        name = str(crawler.spot.start.which)
        if name in badges and is_ringed(layout, name, len(crawler.sharing)):
            fruit = layout.discs[name]
            centre = fruit.towards(layout.inwards(fruit), -_BEHIND_A_FRUIT * fruit.radius)
            moved[name] = badges[name]._replace(centre=centre)
    return moved
