"""A caterpillar's trail: beads along the way, and the pips of each step on its space."""

import math
from itertools import pairwise

from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.badges import TOP_LEFT, TOP_RIGHT
from bugparty_tui.art.caterpillar.figures import bead, figure, hoop, step
from bugparty_tui.art.caterpillar.layout import Disc, Layout
from bugparty_tui.art.caterpillar.paths import Curve, curve, paths_of
from bugparty_tui.art.caterpillar.stage import Orchard, Trail
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.track import LANDMARKS

# In radii of an ordinary space.
BEAD, FALLEN_LEAF = 0.44, 0.85
STEP, STEP_IN_A_GLOW, STEP_ASIDE = 2.0, 1.6, 0.95
_BEADS_APART, _LEAVES_APART = 0.8, 1.3

_MOST_BEADS, _MOST_LEAVES = 8, 8
"""Between two spaces."""


def trail(layout: Layout, stage: Orchard, badges: dict[str, Disc]) -> list[Placed]:
    walk = stage.trail
    if walk is None:
        return []
    names = [walk.start, *(footstep.space for footstep in walk.steps)]
    start, drawings = layout.discs[walk.start], []
    # It fades, and is no longer counted, when the move is over and the card has been put away.
    is_bold = walk.is_ahead or stage.card.face is not None
    for name in names[:1] if is_bold else names:
        if name not in LANDMARKS:
            ring, centre = hoop(walk.colour, is_bold), layout.discs[name].centre
            drawings.append(placed(ring, centre, STEP * layout.stone, layers.STEP))
    if walk.is_leaf_flight:
        return drawings + _fallen_leaves(layout, start, layout.discs[names[-1]])
    dot, apart = bead(walk.colour, is_bold), _BEADS_APART * layout.stone
    for number, (here, there) in enumerate(pairwise(names)):
        way = paths_of(layout).joining(here, there)
        for point in _along(way, layout.discs[here], layout.discs[there], apart, _MOST_BEADS):
            drawings.append(placed(dot, point, BEAD * layout.stone, layers.BEAD + number))
    return drawings + _steps(layout, stage, walk, badges) if is_bold else drawings


def _fallen_leaves(layout: Layout, start: Disc, end: Disc) -> list[Placed]:
    if start == end:
        return []
    way, width = curve(start.centre, end.centre), FALLEN_LEAF * layout.stone
    points = _along(way, start, end, _LEAVES_APART * layout.stone, _MOST_LEAVES)
    return [placed(figure("leaf"), point, width, layers.LEAVES) for point in points]


def _along(way: Curve, here: Disc, there: Disc, apart: float, most: int) -> list[Point]:
    """Points that are spread over the gap between two spaces."""
    distance = math.dist(here.centre, there.centre)
    gap = distance - here.radius - there.radius
    count = min(most, max(1, round(gap / apart)))
    distances = (here.radius + gap * (number + 0.5) / count for number in range(count))
    return [way.at(gone / distance) for gone in distances]


def _steps(layout: Layout, stage: Orchard, walk: Trail, badges: dict[str, Disc]) -> list[Placed]:
    """A step fills its space, or sits at a corner of one that has something on it."""
    occupied = {crawler.spot.start.which for crawler in stage.crawlers if crawler.spot.end is None}
    glowing = {glow.place.which for glow in stage.glows}
    drawings = []
    for footstep in walk.steps:
        name, space = footstep.space, layout.discs[footstep.space]
        centre, width, layer = space.centre, STEP, layers.STEP
        if name in LANDMARKS or name in occupied:
            centre, width, layer = space.on_rim(TOP_LEFT), STEP_ASIDE, layers.STEP_ASIDE
            if name in glowing and math.dist(centre, badges[name].centre) < width * layout.stone:
                centre = space.on_rim(TOP_RIGHT)
        elif name in glowing:
            width, layer = STEP_IN_A_GLOW, layers.STEP_IN_A_GLOW
        pips = step(walk.colour, footstep.count)
        drawings.append(placed(pips, centre, width * layout.stone, layer + footstep.count))
    return drawings
