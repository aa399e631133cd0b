"""The part of a board that never changes: paths, spaces and a few plants.

A path that would run under another space bends round it.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Point, between
from bugparty_tui.draw.drawing import Drawing, inlaid, sketch
from bugparty_tui.games.caterpillar.art.figures import figure
from bugparty_tui.games.caterpillar.art.geometry import distance_to_line
from bugparty_tui.games.caterpillar.art.layout import LAYOUTS_REMEMBERED, TrackLayout
from bugparty_tui.games.caterpillar.art.ovals import plate, stone
from bugparty_tui.games.caterpillar.model import BUTTERFLY
from bugparty_tui.games.caterpillar.track import LANDMARKS

_BENDS = 2.0, -2.0, 3.2, -3.2, 4.4, -4.4
"""How far to one side a path may be pulled, in radii of an ordinary space."""
_CLEAR = 0.3
"""From the middle of a path to a space that it passes, in the same radii."""
_MOST_BENT = 16
"""With more paths in the way than this, a board is a tangle, and bending would not help."""
_SHARES_CHECKED = 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8

# In radii of an ordinary space.
_PATH_WIDTH, _PATH_EDGE = 0.5, 0.06
_TANGLED_PATH_WIDTH = 0.14
_PLANT_WIDTH, _PLANT_ROOM, _PLANTS_APART = 1.15, 0.95, 3.4
_FLAT_PATH, _THIN_PATH, _LEAST_FOR_A_WIDE_PATH = 2, 1, 2.35
"""In grains."""
_PIECES_OF_A_LINE = 4

_PLANT_TRIES, _MOST_PLANTS = 90, 12
_SCATTER = 0.7549, 0.5698
"""Multiples of these two, past their whole part, scatter points evenly over a square."""


class Curve(NamedTuple):
    start: Point
    pull: Point
    end: Point

    def at(self, share: float) -> Point:
        leaving = between(self.start, self.pull, share)
        return between(leaving, between(self.pull, self.end, share), share)


class Paths(NamedTuple):
    curves: dict[tuple[str, str], Curve]
    """For each of `TrackLayout.links`."""
    is_tangle: bool

    def joining(self, here: str, there: str) -> Curve:
        if (here, there) in self.curves:
            return self.curves[here, there]
        back = self.curves[there, here]
        return Curve(back.end, back.pull, back.start)


def curve(start: Point, end: Point, bend: float = 0) -> Curve:
    """`bend` is how many pixels it is pulled to one side."""
    (x, y), aside = between(start, end, 0.5), bend / (math.dist(start, end) or 1)
    return Curve(start, (x + (end[1] - start[1]) * aside, y - (end[0] - start[0]) * aside), end)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def paths_of(layout: TrackLayout) -> Paths:
    curves = {
        (here, there): curve(layout.spaces[here].centre, layout.spaces[there].centre)
        for here, there in layout.links
    }
    blocked = [link for link in curves if _is_blocked(layout, link, curves[link])]
    if len(blocked) > _MOST_BENT:
        return Paths(curves, is_tangle=True)
    for link in blocked:
        start, _, end = curves[link]
        bent = (curve(start, end, bend * layout.stone) for bend in _BENDS)
        curves[link] = max(bent, key=lambda way: _clearance(layout, link, way))
    return Paths(curves, is_tangle=False)


def _is_blocked(layout: TrackLayout, link: tuple[str, str], straight: Curve) -> bool:
    middle, reach = straight.at(1 / 2), math.dist(straight.start, straight.end) / 2
    return any(
        distance_to_line(space.centre, straight.start, straight.end) < space.height / 2
        for name, space in layout.spaces.items()
        if name not in link and math.dist(space.centre, middle) < reach + space.height / 2
    )


def _clearance(layout: TrackLayout, link: tuple[str, str], way: Curve) -> float:
    """All that are clear enough count alike, so the gentlest of them is taken."""
    rooms = (layout.room_at(way.at(share), but=link) for share in _SHARES_CHECKED)
    return min(_CLEAR * layout.stone, *rooms)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def ground(layout: TrackLayout) -> Drawing:
    picture = _paths(layout)
    for name, space in layout.spaces.items():
        under = (plate if name in LANDMARKS else stone)(space.width, space.height)
        if name == BUTTERFLY:
            under = inlaid(under._replace(shapes=""), figure("sun"), *_filling(under))
        picture = inlaid(picture, under, space.centre, space.width)
    for number, point in enumerate([] if layout.grid.is_coarse else _plant_places(layout)):
        plant = figure("daisy" if number % 2 else "tuft")
        picture = inlaid(picture, plant, point, _PLANT_WIDTH * layout.stone)
    return picture


def _filling(base: Drawing) -> tuple[Point, float]:
    _, _, width, height = base.view_box
    return (width / 2, height / 2), width


def _paths(layout: TrackLayout) -> Drawing:
    """Each has an edge of its own, so that where two cross, one is seen to pass over."""
    paths, grain = paths_of(layout), layout.grid.grain
    width = layout.stone * (_TANGLED_PATH_WIDTH if paths.is_tangle else _PATH_WIDTH)
    edged = width + 2 * _PATH_EDGE * layout.stone
    edge = palette.MEADOW if paths.is_tangle else palette.WOOD
    is_thin = paths.is_tangle or layout.stone < _LEAST_FOR_A_WIDE_PATH * grain
    flat_width = grain * (_THIN_PATH if is_thin else max(_FLAT_PATH, round(width / grain)))
    ways = paths.curves.values()
    shapes = "".join(_line(way, edge, edged) + _line(way, palette.SAND, width) for way in ways)
    flat = "".join(_line(way, palette.SAND, flat_width) for way in ways)
    if is_thin:  # It would run between two rows of samples.
        flat = f'<g transform="translate(0 {grain / 2})">{flat}</g>'
    return sketch("ground", *layout.size, shapes, flat, "".join(map(_dotted_line, ways)))


def _line(way: Curve, colour: str, width: float) -> str:
    start, pull, end = (f"{x:.1f} {y:.1f}" for x, y in way)
    stroke = f'stroke="{colour}" stroke-width="{width:.1f}"'
    return f'<path d="M{start}Q{pull} {end}" fill="none" {stroke}/>'


def _dotted_line(way: Curve) -> str:
    points = (way.at(piece / _PIECES_OF_A_LINE) for piece in range(_PIECES_OF_A_LINE + 1))
    return "".join(
        f'<line data-letter="·" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" '
        f'fill="{palette.SAND}"/>'
        for (x1, y1), (x2, y2) in pairwise(points)
    )


def _plant_places(layout: TrackLayout) -> list[Point]:
    """Plants grow only where they are clear of everything, so a crowded board has none."""
    (width, height), room = layout.size, _PLANT_ROOM * layout.stone
    places: list[Point] = []
    for number in range(1, _PLANT_TRIES):
        point = number * _SCATTER[0] % 1 * width, number * _SCATTER[1] % 1 * height
        is_alone = all(math.dist(point, other) > _PLANTS_APART * layout.stone for other in places)
        if is_alone and layout.room_at(point) > room and layout.path_distance(point) > room:
            places.append(point)
    return places[:_MOST_PLANTS]
