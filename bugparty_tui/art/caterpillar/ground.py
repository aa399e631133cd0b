"""The part of a board that never changes: paths, ordinary spaces, START flags and a few plants."""

import math
from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.caterpillar.figures import figure
from bugparty_tui.art.caterpillar.layout import LAYOUTS_REMEMBERED, Layout
from bugparty_tui.art.caterpillar.paths import paths_of
from bugparty_tui.art.drawing import Drawing, inlaid, sketch
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

# In radii of an ordinary space.
_PATH_WIDTH, _PATH_EDGE, _RIM = 0.5, 0.06, 0.06
_TANGLED_PATH_WIDTH = 0.14
_FLAG_WIDTH, _FLAGS_APART = 0.9, 0.25
_PLANT_WIDTH, _PLANT_ROOM, _PLANTS_APART = 1.15, 0.95, 3.4

_PLANT_TRIES, _MOST_PLANTS = 90, 12
_SCATTER = 0.7549, 0.5698
"""Multiples of these two, past their whole part, scatter points evenly over a square."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def ground(layout: Layout, colours: tuple[str, ...]) -> Drawing:
    """`colours` are those of the caterpillars that play."""
    picture = sketch("ground", *layout.size, _paths(layout) + _stones(layout))
    for number, point in enumerate(_plant_places(layout)):
        plant = figure("daisy" if number % 2 else "tuft")
        picture = inlaid(picture, plant, point, _PLANT_WIDTH * layout.stone)
    starts = layout.track.board.starts
    for colour in colours:
        together = [other for other in colours if starts[other] == starts[colour]]
        aside = (together.index(colour) - (len(together) - 1) / 2) * _FLAGS_APART
        flag = figure("flag").showing(cloth=palette.PALE_OF[palette.NAMED[colour]])
        centre = layout.discs[starts[colour]].at(aside, 0)
        picture = inlaid(picture, flag, centre, _FLAG_WIDTH * layout.stone)
    return picture


def _paths(layout: Layout) -> str:
    """Each has an edge of its own, so that where two cross, one is seen to pass over."""
    paths = paths_of(layout)
    width = layout.stone * (_TANGLED_PATH_WIDTH if paths.is_tangle else _PATH_WIDTH)
    edged = width + 2 * _PATH_EDGE * layout.stone
    edge = palette.MEADOW if paths.is_tangle else palette.WOOD
    lines = []
    for way in paths.curves.values():
        start, pull, end = (f"{x:.1f} {y:.1f}" for x, y in way)
        lines.append(
            f'<path d="M{start}Q{pull} {end}" stroke="{edge}" stroke-width="{edged:.1f}"/>'
            f'<path d="M{start}Q{pull} {end}" stroke="{palette.SAND}" stroke-width="{width:.1f}"/>'
        )
    return f'<g fill="none">{"".join(lines)}</g>'


def _stones(layout: Layout) -> str:
    rim, circles = _RIM * layout.stone, []
    for name, ((x, y), radius) in layout.discs.items():
        if name != BUTTERFLY:
            fill = palette.WHITE if name in FRUITS else palette.PANEL
            circles.append(
                f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius - rim / 2:.1f}" fill="{fill}"/>'
            )
    return f'<g stroke="{palette.BARK}" stroke-width="{rim:.1f}">{"".join(circles)}</g>'


def _plant_places(layout: Layout) -> list[Point]:
    """Plants grow only where they are clear of everything, so a crowded board has none."""
    (width, height), room = layout.size, _PLANT_ROOM * layout.stone
    places: list[Point] = []
    for number in range(1, _PLANT_TRIES):
        point = number * _SCATTER[0] % 1 * width, number * _SCATTER[1] % 1 * height
        is_alone = all(math.dist(point, other) > _PLANTS_APART * layout.stone for other in places)
        is_clear = is_alone and layout.room_at(point) > room
        if is_clear and layout.path_distance(point, layout.links) > room:
            places.append(point)
    return places[:_MOST_PLANTS]
