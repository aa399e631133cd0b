"""Where things sit on a space: its fruit or the Butterfly, and up to four caterpillars."""

from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.draw.canvas import Point
from bugparty_tui.games.caterpillar.art.figures import figure, fruit
from bugparty_tui.games.caterpillar.art.geometry import NEAREST, UP, CellGrid, Rect, around
from bugparty_tui.games.caterpillar.art.layout import (
    CATERPILLAR_WIDTH,
    LAYOUTS_REMEMBERED,
    TrackLayout,
)
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS

PLACES_REMEMBERED = 512

_CATERPILLAR_SHAPE = 1.4
_OF_A_PAIR, _OF_A_CROWD = 0.76, 0.6
"""Widths, as shares of a caterpillar's that is alone."""
_LEAST_WIDTH, _LEAST_FOR_A_FACE = 3, 7
"""In grains."""
# From the middle of the space, in widths and heights of the caterpillars.
_ON_A_STONE = {
    1: ((0, 0),),
    2: ((0, -0.5), (0, 0.5)),
    3: ((-0.55, -0.5), (0.55, -0.5), (0, 0.5)),
    4: ((-0.55, -0.5), (0.55, -0.5), (-0.55, 0.5), (0.55, 0.5)),
}
_SIDE_BY_SIDE = (-0.52, 0), (0.52, 0)
# From the foot of the fruit, in the same units.
_BY_A_FRUIT = {
    1: ((0.22, 0.26),),
    2: ((-0.52, 0.26), (0.52, 0.26)),
    3: ((-0.55, 0.26), (0.55, 0.26), (0.84, -0.75)),
    4: ((-0.55, 0.26), (0.55, 0.26), (0.84, -0.75), (-0.84, -0.75)),
}
# From the middle of the lowest row on a plate, in the same units.
_ON_A_PLATE = {
    1: ((0, 0),),
    2: ((0, 0), (0.3, -1)),
    3: ((-0.55, 0), (0.55, 0), (0.55, -1)),
    4: ((-0.55, 0), (0.55, 0), (0.55, -1), (0.55, -2)),
}
_LEAST_PLATE, _LEAST_SMALL_HEIGHT = 8, 6
"""The heights, in grains, of a plate that can be shared, and of the fruit on it."""
_ONTO_A_FRUIT = 0.75
_NUDGE = 0.01
# As shares of the width of their space.
_FRUIT_WIDTH, _HOST_WIDTH, _FRUIT_RISE, _FRUIT_ASIDE = 0.66, 0.78, 0.13, 0.1
_SMALL_FRUIT, _SMALL_HOST = 0.45, 0.52
_NAME_RISE, _LONGEST_NAME = 0.08, 7
"""As a share of its fruit's height, and in letters."""
_LEAST_FRUIT = 1.8
"""In radii of an ordinary space."""
_GLOW_BEYOND = 0.3
"""How far a glow reaches past the caterpillars in it, in radii of an ordinary space."""


class SpaceLayout(NamedTuple):
    landmark: Rect | None
    perches: tuple[Rect, ...]
    """In seat order."""
    glow: Rect
    mat: Rect
    """The space, grown to hold all that is on it."""


def caterpillar_box(grid: CellGrid, centre: Point, width: float, way: float = NEAREST) -> Rect:
    rounded = max(grid.columns(width, way), _LEAST_WIDTH * grid.grain)
    return grid.on_cells(
        Rect(*centre, rounded, grid.rows(max(width, rounded) / _CATERPILLAR_SHAPE))
    )


def lone_caterpillar(layout: TrackLayout, centre: Point = (0, 0)) -> Rect:
    """A small one is rounded up. A large one would then reach into the next space."""
    way = NEAREST if _has_room_for_faces(layout) else UP
    return caterpillar_box(layout.grid, centre, CATERPILLAR_WIDTH * layout.stone, way)


def _has_room_for_faces(layout: TrackLayout) -> bool:
    return CATERPILLAR_WIDTH * layout.stone >= _LEAST_FOR_A_FACE * layout.grid.grain


@lru_cache(maxsize=PLACES_REMEMBERED)
def places_on(
    layout: TrackLayout, name: str, count: int, is_cramped: bool = False, lean: int = 0
) -> SpaceLayout:
    """With so many caterpillars. On an ordinary space they lean so many grains to the right."""
    space, grid = layout.spaces[name], layout.grid
    landmark = _landmark(layout, name, count) if name in LANDMARKS else None
    if not count:
        lit = [layout.glow_round(name)]
        if landmark:  # On a crowded board it may be larger than its space.
            lit.append(landmark._replace(width=landmark.width + 2 * grid.grain))
        return SpaceLayout(landmark, (), _cut_to_fit(layout, around(lit)), space)
    share = _OF_A_PAIR if count + is_cramped == 2 else _OF_A_CROWD
    body = lone_caterpillar(layout)
    if count > 1 or is_cramped:
        keeps_face = share == _OF_A_PAIR and _has_room_for_faces(layout)
        width = max(share * body.width, keeps_face * _LEAST_FOR_A_FACE * grid.grain)
        body = caterpillar_box(grid, (0, 0), width)
        if count == 1 or landmark or _runs_up_and_down(layout, name):  # It has room to sit up.
            body = body._replace(height=grid.rows(body.width / _CATERPILLAR_SHAPE + _NUDGE))
    body = body._replace(x=0, y=0)
    if landmark and grid.is_coarse and space.height >= _LEAST_PLATE * grid.grain:
        landmark, perches = _sharing_a_plate(layout, name, body, count)
    else:
        aside = 0 if landmark or body.width <= space.width else lean * grid.grain
        perches = _perches(layout, name, landmark, body.moved(aside, 0), count)
    whole = around([*perches, landmark] if landmark else perches)
    inside = whole._replace(width=whole.width + 2 * layout.margin).inside(layout.size)
    inside = inside._replace(width=whole.width)
    shift = inside.x - whole.x, inside.y - whole.y
    beyond = inside.grown(max(grid.grain, _GLOW_BEYOND * layout.stone))
    perches = [grid.on_cells(perch.moved(*shift)) for perch in perches]
    mat = _cut_to_fit(layout, around([inside, space]))
    glow = around([inside if landmark else beyond, layout.glow_round(name)])
    if grid.is_coarse:
        glow = around([mat.grown(grid.grain), layout.glow_round(name)])
    return SpaceLayout(
        landmark and landmark.moved(*shift), tuple(perches), _cut_to_fit(layout, glow), mat
    )


def _perches(
    layout: TrackLayout, name: str, landmark: Rect | None, body: Rect, count: int
) -> list[Rect]:
    grid = layout.grid
    x, y, offsets = *layout.spaces[name].centre, _ON_A_STONE[count]
    if landmark:
        x, y, offsets = landmark.x, landmark.y + landmark.height / 2, _BY_A_FRUIT[count]
        # With no room under the fruit, those of one row lie on its lower half.
        y -= body.height * _ONTO_A_FRUIT * (body.height <= 2 * grid.grain)
    elif count == 2 and _runs_up_and_down(layout, name):
        offsets = _SIDE_BY_SIDE
    # Of two rows it takes the upper, so that its body is on its space.
    return [
        grid.on_cells(body.moved(x + across * body.width, y + down * body.height - _NUDGE))
        for across, down in offsets
    ]


def _sharing_a_plate(
    layout: TrackLayout, name: str, body: Rect, count: int
) -> tuple[Rect, list[Rect]]:
    """Flat figures that overlap run together. So the fruit shrinks to a corner of its plate."""
    space, grid = layout.spaces[name], layout.grid
    drawing, share = (
        (figure("host"), _SMALL_HOST) if name == BUTTERFLY else (fruit(name), _SMALL_FRUIT)
    )
    small = grid.fitted(drawing, (0, 0), share * space.width)
    small = small._replace(height=max(small.height, _LEAST_SMALL_HEIGHT * grid.grain))
    foot = space.y + (space.height - body.height) / 2 - _NUDGE
    perches = [
        grid.on_cells(body.moved(space.x + across * body.width, foot + down * body.height))
        for across, down in _ON_A_PLATE[count]
    ]
    # Over the back of one alone, or else beside the one that has the upper row.
    right = space.x + grid.grain / 2 if count == 1 else perches[-1].x - body.width / 2
    bottom = perches[0].y - body.height / (4 if count == 1 else 2)
    corner = small._replace(x=right - small.width / 2, y=bottom - small.height / 2)
    return grid.on_cells(corner), perches


def _runs_up_and_down(layout: TrackLayout, name: str) -> bool:
    """Two on a space sit across its path. Along it, they would seem to be on two spaces."""
    here = layout.spaces[name]
    near = [layout.spaces[other] for other in layout.track.neighbours[name]]
    return sum(abs(box.y - here.y) - abs(box.x - here.x) for box in near) > 0


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def middles_of(layout: TrackLayout) -> dict[str, Rect]:
    """The middle of each space, which only its own caterpillars should cover."""
    return {name: Rect(*box.centre).grown(box.height / 4) for name, box in layout.spaces.items()}


def _landmark(layout: TrackLayout, name: str, count: int) -> Rect:
    """It rises to make room for caterpillars."""
    space, grid = layout.spaces[name], layout.grid
    drawing, share = (
        (figure("host"), _HOST_WIDTH) if name == BUTTERFLY else (fruit(name), _FRUIT_WIDTH)
    )
    least = max(_LEAST_FRUIT * layout.stone, _LEAST_WIDTH * grid.grain)
    box = grid.fitted(drawing, (0, 0), max(share * space.width, least))
    box = box._replace(x=space.x, y=space.y).inside(layout.size)
    if not count:
        return box
    aside = _FRUIT_ASIDE * space.width if count == 1 and name != BUTTERFLY else 0
    return grid.on_cells(box.moved(-aside, -_FRUIT_RISE * space.width))


def name_on(layout: TrackLayout, landmark: Rect) -> Rect:
    """The row for a fruit's name, in outlines. On a crowded board only its start has room."""
    grain = layout.grid.grain
    width = min(_LONGEST_NAME * grain, layout.spaces[FRUITS[0]].width + 2 * grain)
    name = Rect(landmark.x, landmark.y - _NAME_RISE * landmark.height, width, 2 * grain)
    return layout.grid.on_cells(name.inside(layout.size))


def _cut_to_fit(layout: TrackLayout, glow: Rect) -> Rect:
    """A glow at an edge is made smaller, and so stays whole."""
    inside = glow.inside(layout.size)
    across, down = inside.x - glow.x, inside.y - glow.y
    return Rect(
        glow.x + across / 2, glow.y + down / 2, glow.width - abs(across), glow.height - abs(down)
    )
