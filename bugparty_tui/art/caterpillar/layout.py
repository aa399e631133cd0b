"""Where each space of a board lies in a picture, how large it is, and what room is left by it."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import Track

LAYOUTS_REMEMBERED = 8
DIRECTIONS = 16

_STONE_OF_SPACING = 0.435
"""An ordinary space's radius, as a share of the distance between the closest two spaces."""
_LARGEST_STONE, _LARGEST_SUN = 0.09, 0.22
"""Radii, as shares of the picture's shorter side."""
_FITTING_ROUNDS = 6
# In radii of an ordinary space.
_MARGIN = 1.52
_LARGEST_FRUIT, _ROOMY_SUN = 1.28, 2.0
_GAP = 0.08
_NOOK = 0.8
_PATH_IN_THE_WAY = 0.45
"""A note may lie on a path, but would rather not: a path counts as so much further away."""


class Disc(NamedTuple):
    centre: Point
    radius: float

    def at(self, across: float, down: float) -> Point:
        """A point that is given in radii from the centre."""
        return self.centre[0] + across * self.radius, self.centre[1] + down * self.radius

    def towards(self, degrees: float, distance: float) -> Point:
        """Degrees count clockwise from the right, and the distance is in pixels."""
        x, y = self.centre
        angle = math.radians(degrees)
        return x + distance * math.cos(angle), y + distance * math.sin(angle)

    def on_rim(self, degrees: float) -> Point:
        return self.towards(degrees, self.radius)


class Nook(NamedTuple):
    """A direction from a space, in which there may be room for a note about it."""

    degrees: float
    room: float
    """The pixels from the middle of such a note to the nearest other space, or to the edge."""


class Layout:
    def __init__(self, track: Track, size: tuple[int, int]) -> None:
        self.track, self.size = track, size
        self.stone, centres = _fit(track, size)
        """The radius of an ordinary space."""
        self.discs = {name: Disc(centre, self.stone) for name, centre in centres.items()}
        self._grow(FRUITS, _LARGEST_FRUIT * self.stone)
        self._grow((BUTTERFLY,), _LARGEST_SUN * min(size))
        self.sun = self.discs[BUTTERFLY]
        self.has_roomy_sun = self.sun.radius >= _ROOMY_SUN * self.stone
        """Whether caterpillars fit on it beside the deck."""
        self.links = sorted(
            (here, there)
            for here, near in track.neighbours.items()
            for there in near
            if here < there
        )
        self._nooks: dict[str, tuple[Nook, ...]] = {}

    def _grow(self, names: tuple[str, ...], largest: float) -> None:
        """Enlarge some spaces alike, as far as their neighbours and the edges allow."""
        radius, gap = largest, _GAP * self.stone
        for name in names:
            centre = self.discs[name].centre
            radius = min(radius, self.room_at(centre, but=(name,)) - gap)
        for a, b in combinations(names, 2):
            radius = min(radius, (math.dist(self.discs[a].centre, self.discs[b].centre) - gap) / 2)
        for name in names:
            self.discs[name] = Disc(self.discs[name].centre, max(self.stone, radius))

    def room_at(self, point: Point, but: tuple[str, ...] = ()) -> float:
        """How far a point is from the nearest space or edge."""
        (x, y), (width, height) = point, self.size
        spaces = (
            math.dist(point, disc.centre) - disc.radius
            for name, disc in self.discs.items()
            if name not in but
        )
        return min(x, y, width - x, height - y, *spaces)

    def inwards(self, disc: Disc) -> float:
        """The degrees from a space to the middle of the picture."""
        (x, y), (width, height) = disc.centre, self.size
        return math.degrees(math.atan2(height / 2 - y, width / 2 - x))

    def path_distance(self, point: Point, links: list[tuple[str, str]]) -> float:
        return min(
            distance_to_line(point, self.discs[a].centre, self.discs[b].centre) for a, b in links
        )

    def nooks(self, name: str) -> tuple[Nook, ...]:
        """Every direction from a space, the roomiest first. Of equals, upwards comes first."""
        if name not in self._nooks:
            disc, ranked = self.discs[name], []
            own_links = [link for link in self.links if name in link]
            for direction in range(DIRECTIONS):
                degrees = direction * 360 / DIRECTIONS
                point = disc.towards(degrees, disc.radius + _NOOK * self.stone)
                room = self.room_at(point, but=(name,))
                off_path = self.path_distance(point, own_links) + _PATH_IN_THE_WAY * self.stone
                worth = round(min(room, off_path, 2 * _NOOK * self.stone))
                ranked.append((-worth, point[1], Nook(degrees, room)))
            self._nooks[name] = tuple(nook for _, _, nook in sorted(ranked))
        return self._nooks[name]


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_of(track: Track, size: tuple[int, int]) -> Layout:
    return Layout(track, size)


def degrees_between(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def _fit(track: Track, size: tuple[int, int]) -> tuple[float, dict[str, Point]]:
    """Larger spaces need a wider margin, which leaves less room for them. This settles both."""
    stone = largest = _LARGEST_STONE * min(size)
    for _ in range(_FITTING_ROUNDS):
        centres = _stretched(track, size, _MARGIN * stone)
        spacing = min(math.dist(a, b) for a, b in combinations(centres.values(), 2))
        stone = min(largest, _STONE_OF_SPACING * spacing)
    return stone, centres


def _stretched(track: Track, size: tuple[int, int], margin: float) -> dict[str, Point]:
    def spread(numbers: tuple[int, ...], length: int) -> list[float]:
        low, reach = min(numbers), max(numbers) - min(numbers)
        shares = [(number - low) / reach if reach else 0.5 for number in numbers]
        return [margin + share * (length - 2 * margin) for share in shares]

    across, down = zip(*track.places.values(), strict=True)
    points = zip(spread(across, size[0]), spread(down, size[1]), strict=True)
    return dict(zip(track.places, points, strict=True))


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    share = min(1.0, max(0.0, along / (across**2 + down**2)))
    return math.dist(point, (start[0] + share * across, start[1] + share * down))
