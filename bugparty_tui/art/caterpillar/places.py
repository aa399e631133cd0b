"""Where things sit on a space: its fruit or the Butterfly, and up to four caterpillars."""

from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.caterpillar.figures import figure, fruit
from bugparty_tui.art.caterpillar.grid import NEAREST, UP, Grid
from bugparty_tui.art.caterpillar.layout import CATERPILLAR_WIDTH, Layout
from bugparty_tui.art.caterpillar.shapes import Box, around
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS

PLACES_REMEMBERED = 512

_CATERPILLAR_SHAPE = 1.4
_OF_A_PAIR, _OF_A_CROWD = 0.76, 0.6
"""Widths, as shares of a caterpillar's that is alone."""
_LEAST_WIDTH = 3
"""In grains."""
# From the middle of the space, in widths and heights of the caterpillars.
_ON_A_STONE = {
    1: ((0, 0),),
    2: ((0, -0.5), (0, 0.5)),
    3: ((-0.55, -0.5), (0.55, -0.5), (0, 0.5)),
    4: ((-0.55, -0.5), (0.55, -0.5), (-0.55, 0.5), (0.55, 0.5)),
}
# From the foot of the fruit, in the same units.
_BY_A_FRUIT = {
    1: ((0.22, 0.25),),
    2: ((-0.52, 0.25), (0.52, 0.25)),
    3: ((-0.55, 0.25), (0.55, 0.25), (1.1, -0.75)),
    4: ((-0.55, 0.25), (0.55, 0.25), (1.1, -0.75), (-1.1, -0.75)),
}
# As shares of the width of their space.
_FRUIT_WIDTH, _HOST_WIDTH, _FRUIT_RISE, _FRUIT_ASIDE = 0.66, 0.78, 0.13, 0.1
_NAME_RISE, _LONGEST_NAME = 0.08, 7
"""As a share of its fruit's height, and in letters."""
_GLOW_BEYOND = 0.3
"""How far a glow reaches past the caterpillars in it, in radii of an ordinary space."""


class Places(NamedTuple):
    landmark: Box | None
    perches: tuple[Box, ...]
    """In seat order."""
    glow: Box
    mats: tuple[Box, ...] = ()
    """The ground that the caterpillars take."""


def caterpillar_box(grid: Grid, centre: Point, width: float, way: float = NEAREST) -> Box:
    width = max(grid.columns(width, way), _LEAST_WIDTH * grid.grain)
    return grid.on_cells(Box(*centre, width, grid.rows(width / _CATERPILLAR_SHAPE)))


def lone_caterpillar(layout: Layout, centre: Point = (0, 0)) -> Box:
    return caterpillar_box(layout.grid, centre, CATERPILLAR_WIDTH * layout.stone, UP)


@lru_cache(maxsize=PLACES_REMEMBERED)
def places_on(layout: Layout, name: str, count: int, is_cramped: bool = False) -> Places:
    """With so many caterpillars."""
    space, grid = layout.spaces[name], layout.grid
    landmark = _landmark(layout, name, count) if name in LANDMARKS else None
    if not count:
        return Places(landmark, (), _cut_to_fit(layout, layout.glow_round(name)))
    share = _OF_A_PAIR if count + is_cramped == 2 else _OF_A_CROWD
    body = lone_caterpillar(layout)
    if count > 1 or is_cramped:
        body = caterpillar_box(grid, (0, 0), share * body.width)
    x, y = (landmark.x, landmark.y + landmark.height / 2) if landmark else space.centre
    perches = [
        grid.on_cells(body._replace(x=x + across * body.width, y=y + down * body.height))
        for across, down in (_BY_A_FRUIT if landmark else _ON_A_STONE)[count]
    ]
    whole = around([*perches, landmark] if landmark else perches)
    inside = whole.inside(layout.size)
    shift = inside.x - whole.x, inside.y - whole.y
    lit = inside.grown(max(grid.grain, _GLOW_BEYOND * layout.stone))
    perches = [grid.on_cells(perch.moved(*shift)) for perch in perches]
    return Places(
        landmark and landmark.moved(*shift),
        tuple(perches),
        _cut_to_fit(layout, around([inside if landmark else lit, layout.glow_round(name)])),
        tuple(perches) if landmark else (around([*perches, space]),),
    )


def _landmark(layout: Layout, name: str, count: int) -> Box:
    """It rises to make room for caterpillars."""
    space, grid = layout.spaces[name], layout.grid
    drawing, share = (
        (figure("host"), _HOST_WIDTH) if name == BUTTERFLY else (fruit(name), _FRUIT_WIDTH)
    )
    box = grid.fitted(drawing, (0, 0), max(share * space.width, _LEAST_WIDTH * grid.grain))
    box = box._replace(x=space.x, y=space.y)
    if not count:
        return box
    aside = _FRUIT_ASIDE * space.width if count == 1 and name != BUTTERFLY else 0
    return grid.on_cells(box.moved(-aside, -_FRUIT_RISE * space.width))


def name_on(layout: Layout, landmark: Box) -> Box:
    """The row for a fruit's name, in outlines. On a crowded board only its start has room."""
    grain = layout.grid.grain
    width = min(_LONGEST_NAME * grain, layout.spaces[FRUITS[0]].width + 2 * grain)
    name = Box(landmark.x, landmark.y - _NAME_RISE * landmark.height, width, 2 * grain)
    return layout.grid.on_cells(name.inside(layout.size))


def _cut_to_fit(layout: Layout, glow: Box) -> Box:
    """A glow at an edge is made smaller, and so stays whole."""
    inside = glow.inside(layout.size)
    across, down = inside.x - glow.x, inside.y - glow.y
    return Box(
        glow.x + across / 2, glow.y + down / 2, glow.width - abs(across), glow.height - abs(down)
    )
