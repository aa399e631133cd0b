"""A caterpillar's trail: beads along the way, and the pips of each step on its space."""

import math
from itertools import pairwise

from bugparty_tui.art.canvas import between
from bugparty_tui.art.caterpillar.pictures import layers
from bugparty_tui.art.caterpillar.pictures.figures import bead, figure, step
from bugparty_tui.art.caterpillar.pictures.layout import Disc, Layout
from bugparty_tui.art.caterpillar.stage import Orchard, Trail
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.games.caterpillar.track import LANDMARKS

# In radii of an ordinary space.
BEAD, START_BEAD, FALLEN_LEAF = 0.48, 0.9, 0.85
STEP, STEP_IN_A_GLOW, STEP_ASIDE = 2.0, 1.6, 1.0
_BEADS_APART, _LEAVES_APART = 0.7, 1.3

_MOST_BEADS, _MOST_LEAVES = 3, 8
"""Between two spaces."""
_ASIDE = 0.72, -0.72
"""Where a step is counted on a space that has something on it, in radii from its centre."""


def trail(layout: Layout, stage: Orchard) -> list[Placed]:
    if stage.trail is None:
        return []
    names = [stage.trail.start, *(footstep.space for footstep in stage.trail.steps)]
    spaces, dot = [layout.discs[name] for name in names], bead(stage.trail.colour)
    drawings = []
    if stage.trail.start not in LANDMARKS:
        drawings.append(placed(dot, spaces[0].centre, START_BEAD * layout.stone, layers.BEAD))
    if stage.trail.is_leaf_flight:
        points = _along(spaces[0], spaces[-1], _LEAVES_APART * layout.stone, _MOST_LEAVES)
        leaf, width = figure("leaf"), FALLEN_LEAF * layout.stone
        return drawings + [placed(leaf, point, width, layers.LEAVES) for point in points]
    for here, there in pairwise(spaces):
        points = _along(here, there, _BEADS_APART * layout.stone, _MOST_BEADS)
        drawings += [placed(dot, point, BEAD * layout.stone, layers.BEAD) for point in points]
    return drawings + _steps(layout, stage, stage.trail)


def _along(here: Disc, there: Disc, apart: float, most: int) -> list[tuple[float, float]]:
    """Points that are spread over the gap between two spaces."""
    distance = math.dist(here.centre, there.centre)
    gap = distance - here.radius - there.radius
    if gap <= 0:
        return []
    count = min(most, max(1, round(gap / apart)))
    distances = (here.radius + gap * (number + 0.5) / count for number in range(count))
    return [between(here.centre, there.centre, gone / distance) for gone in distances]


def _steps(layout: Layout, stage: Orchard, walk: Trail) -> list[Placed]:
    occupied = {crawler.spot.start.which for crawler in stage.crawlers if crawler.spot.end is None}
    glowing = {glow.place.which for glow in stage.glows}
    drawings = []
    for footstep in walk.steps:
        name, space = footstep.space, layout.discs[footstep.space]
        centre, width, layer = space.centre, STEP, layers.STEP
        if name in LANDMARKS or name in occupied:
            centre = space.towards(layout.nooks(name)[0].degrees + 180, space.radius)
            width, layer = STEP_ASIDE, layers.STEP_ASIDE
        elif name in glowing:
            width, layer = STEP_IN_A_GLOW, layers.STEP_IN_A_GLOW
        pips = step(walk.colour, footstep.count)
        drawings.append(placed(pips, centre, width * layout.stone, layer + footstep.count))
    return drawings
