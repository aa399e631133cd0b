"""The paths between spaces. One that would run under another space bends round it."""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.draw.canvas import between
from bugparty_tui.draw.stage import Point
from bugparty_tui.games.caterpillar.art.layout import LAYOUTS_REMEMBERED, Layout
from bugparty_tui.games.caterpillar.art.shapes import distance_to_line

_BENDS = 2.0, -2.0, 3.2, -3.2, 4.4, -4.4
"""How far to one side a path may be pulled, in radii of an ordinary space."""
_CLEAR = 0.3
"""From the middle of a path to a space that it passes, in the same radii."""
_MOST_BENT = 16
"""With more paths in the way than this, a board is a tangle, and bending would not help."""
_SHARES_CHECKED = 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8


class Curve(NamedTuple):
    start: Point
    pull: Point
    end: Point

    def at(self, share: float) -> Point:
        leaving = between(self.start, self.pull, share)
        return between(leaving, between(self.pull, self.end, share), share)


class Paths(NamedTuple):
    curves: dict[tuple[str, str], Curve]
    """For each of `Layout.links`."""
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
def paths_of(layout: Layout) -> Paths:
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


def _is_blocked(layout: Layout, link: tuple[str, str], straight: Curve) -> bool:
    middle, reach = straight.at(1 / 2), math.dist(straight.start, straight.end) / 2
    return any(
        distance_to_line(space.centre, straight.start, straight.end) < space.height / 2
        for name, space in layout.spaces.items()
        if name not in link and math.dist(space.centre, middle) < reach + space.height / 2
    )


def _clearance(layout: Layout, link: tuple[str, str], way: Curve) -> float:
    """All that are clear enough count alike, so the gentlest of them is taken."""
    rooms = (layout.room_at(way.at(share), but=link) for share in _SHARES_CHECKED)
    return min(_CLEAR * layout.stone, *rooms)
