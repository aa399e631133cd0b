"""A caterpillar's trail: beads along the way, and each step's pips or an arrow on its space."""

import math
from itertools import pairwise

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.figures import bead, figure, hoop, signpost, step
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.ground import Curve, curve, paths_of
from bugparty_tui.games.caterpillar.art.layout import TrackLayout
from bugparty_tui.games.caterpillar.art.stage import CaterpillarStage, Trail
from bugparty_tui.games.caterpillar.track import LANDMARKS

# In radii of an ordinary space.
BEAD, FALLEN_LEAF = 0.44, 0.85
STEP, STEP_IN_A_GLOW, STEP_ASIDE = 2.0, 1.6, 0.95
_BEADS_APART, _LEAVES_APART = 0.8, 1.6

_ASIDE = 0.36
"""How far up and left of the middle of its space a step sits aside, in widths of that space."""
_LEAST_FOR_PIPS = 8
"""The radius of a space, in grains."""
_LEAST_APART = 3
"""In grains."""
_MOST_BEADS, _MOST_LEAVES = 8, 8
"""Between two spaces."""


def trail(layout: TrackLayout, stage: CaterpillarStage, occupied: list[str]) -> list[Placed]:
    walk = stage.trail
    if walk is None:
        return []
    names = [walk.start, *(footstep.space for footstep in walk.steps)]
    drawings = _fallen_leaves(layout, names) if walk.is_leaf_flight else _beads(layout, walk, names)
    if layout.stone < _LEAST_FOR_PIPS * layout.grid.grain:
        return drawings + _signposts(layout, stage, walk, names, occupied)
    for name in names if walk.is_over else names[:1]:
        if name not in LANDMARKS:
            ring = hoop(walk.colour, is_bold=not walk.is_over)
            drawings.append(layout.spaces[name].holding(ring, layers.STEP))
    if walk.is_over or walk.is_leaf_flight:
        return drawings
    return drawings + _steps(layout, stage, walk, occupied)


def _beads(layout: TrackLayout, walk: Trail, names: list[str]) -> list[Placed]:
    dot, drawings = bead(walk.colour, is_bold=not walk.is_over), []
    for number, (here, there) in enumerate(pairwise(names)):
        way, ends = paths_of(layout).joining(here, there), (here, there)
        for point in _along(layout, way, ends, _BEADS_APART, _MOST_BEADS):
            drawings.append(placed(dot, point, BEAD * layout.stone, layers.BEAD + number))
    return drawings


def _fallen_leaves(layout: TrackLayout, names: list[str]) -> list[Placed]:
    ends = names[0], names[-1]
    way = curve(layout.spaces[names[0]].centre, layout.spaces[names[-1]].centre)
    width = FALLEN_LEAF * layout.stone
    return [
        placed(figure("leaf"), point, width, layers.LEAVES)
        for point in _along(layout, way, ends, _LEAVES_APART, _MOST_LEAVES)
        if layout.room_at(point) > width / 2
    ]


def _along(
    layout: TrackLayout, way: Curve, ends: tuple[str, str], apart: float, most: int
) -> list[Point]:
    """Points that are spread over the gap between two spaces, if it has room."""
    here, there = (layout.spaces[name] for name in ends)
    distance = math.dist(here.centre, there.centre)
    gap = distance - (here.width + there.width) / 2
    least = _LEAST_APART * layout.grid.grain
    count = min(most, max(1, round(gap / max(least, apart * layout.stone)))) if gap > least else 0
    distances = (here.width / 2 + gap * (number + 0.5) / count for number in range(count))
    return [way.at(gone / distance) for gone in distances]


def _signposts(
    layout: TrackLayout, stage: CaterpillarStage, walk: Trail, names: list[str], occupied: list[str]
) -> list[Placed]:
    """Each free space points on to the next. The last points the way that it was come to."""
    glowing = [glow.place.which for glow in stage.glows]
    ways = [_way(layout.spaces[here], layout.spaces[there]) for here, there in pairwise(names)]
    return [
        layout.spaces[name].holding(
            signpost(walk.colour, way, is_bold=not walk.is_over), layers.STEP_IN_A_GLOW
        )
        for name, way in zip(names, [*ways, ways[-1]], strict=True)
        if name not in (*LANDMARKS, *occupied, *glowing)
    ]


def _way(here: Rect, there: Rect) -> str:
    across, down = there.x - here.x, there.y - here.y
    if abs(across) >= abs(down):
        return "right" if across > 0 else "left"
    return "down" if down > 0 else "up"


def _steps(
    layout: TrackLayout, stage: CaterpillarStage, walk: Trail, occupied: list[str]
) -> list[Placed]:
    """A step fills its space, or sits at a corner of one that has something on it."""
    glowing = {glow.place.which for glow in stage.glows}
    drawings = []
    for footstep in walk.steps:
        name, space = footstep.space, layout.spaces[footstep.space]
        width, layer = STEP, layers.STEP
        if name in LANDMARKS or name in occupied:
            space = space.moved(-_ASIDE * space.width, -_ASIDE * space.width)
            width, layer = STEP_ASIDE, layers.STEP_ASIDE
        elif name in glowing:
            width, layer = STEP_IN_A_GLOW, layers.STEP_IN_A_GLOW
        box = layout.grid.oval(space.centre, width * layout.stone).inside(layout.size)
        drawings.append(box.holding(step(walk.colour, footstep.count), layer + footstep.count))
    return drawings
