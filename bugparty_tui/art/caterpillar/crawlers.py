"""The caterpillars on the board: where each sits on its space."""

from bugparty_tui.art.canvas import between
from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.butterfly import resting_butterfly
from bugparty_tui.art.caterpillar.figures import caterpillar, figure
from bugparty_tui.art.caterpillar.layout import Disc, Layout
from bugparty_tui.art.caterpillar.stage import Crawler, Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

Perches = dict[int, tuple[Point, ...]]
"""For each number of caterpillars on a space, where they sit, in radii from its centre."""

_ON_A_STONE: Perches = {
    1: ((-0.03, -0.1),),
    2: ((-0.5, 0.3), (0.44, -0.34)),
    3: ((-0.52, -0.44), (0.46, -0.44), (-0.06, 0.46)),
    4: ((-0.52, -0.52), (0.46, -0.52), (-0.52, 0.46), (0.46, 0.46)),
}
_BY_A_FRUIT: Perches = {
    1: ((-0.44, 0.3),),
    2: ((-0.54, 0.5), (0.44, 0.5)),
    3: ((-0.72, 0.36), (0.62, 0.36), (-0.06, 0.66)),
    4: ((-0.76, 0.1), (0.68, 0.1), (-0.4, 0.66), (0.3, 0.66)),
}
_CORNERS_OF_THE_SUN = (-0.64, 0.22), (0.62, 0.22), (-0.66, -0.3), (0.62, -0.3)
_ROUND_THE_DECK: Perches = {count: _CORNERS_OF_THE_SUN[:count] for count in _ON_A_STONE}

# In radii of an ordinary space.
LARGE, MIDDLE, SMALL = 2.1, 1.65, 1.25
"""The widths of a caterpillar."""
_ROOMY_FRUIT = 1.2
_WINGS = 1.35
"""A butterfly is so many times wider than its caterpillar was."""

_CROWD_REACH = 0.94
"""In radii of a fruit's space."""
_CROWD_DEGREES_APART = 80
_MOST_IN_A_LARGE_RING = 3
_LEAST_PIXELS_FOR_A_RING = 24
"""The radius of a fruit's space. Round a smaller one, key badges would hide caterpillars."""

# In widths of the caterpillar that rides the leaf.
_RAFT_WIDTH, _RAFT_BELOW = 1.5, 0.42


def perch(layout: Layout, name: str, seat: int, company: tuple[int, ...]) -> tuple[Point, float]:
    """The middle and the width of a caterpillar, on a space that it shares with `company`."""
    space, count = layout.discs[name], len(company)
    if is_ringed(layout, name, count):
        width = MIDDLE if count <= _MOST_IN_A_LARGE_RING else SMALL
        centre = _round_a_fruit(layout, space, company.index(seat), count)
        return _kept_in_sight(layout, centre, width * layout.stone / 2), width * layout.stone
    if name == BUTTERFLY and layout.has_roomy_sun:
        perches, width = _ROUND_THE_DECK, MIDDLE if count <= 2 else SMALL
    elif name == BUTTERFLY or name in FRUITS:
        perches, width = _BY_A_FRUIT, MIDDLE if count == 1 else SMALL
    else:
        perches, width = _ON_A_STONE, {1: LARGE, 2: MIDDLE}.get(count, SMALL)
    return space.at(*perches[count][company.index(seat)]), width * layout.stone


def is_ringed(layout: Layout, name: str, count: int) -> bool:
    """Whether so many caterpillars sit round a fruit. On a crowded board they huddle under it."""
    least = max(_ROOMY_FRUIT * layout.stone, _LEAST_PIXELS_FOR_A_RING)
    return name in FRUITS and count > 1 and layout.discs[name].radius >= least


def _round_a_fruit(layout: Layout, fruit: Disc, place: int, count: int) -> Point:
    """On the side towards the middle of the picture, since a fruit may be at its very edge."""
    degrees = layout.inwards(fruit) + (place - (count - 1) / 2) * _CROWD_DEGREES_APART
    return fruit.towards(degrees, _CROWD_REACH * fruit.radius)


def _kept_in_sight(layout: Layout, point: Point, margin: float) -> Point:
    (x, y), (width, height) = point, layout.size
    return max(margin, min(x, width - margin)), max(margin, min(y, height - margin))


def crawlers(layout: Layout, stage: Orchard, is_marked: bool) -> list[Placed]:
    drawings = []
    for crawler in stage.crawlers:
        centre, width = whereabouts(layout, stage, crawler)
        layer = layers.IN_TURN if crawler.in_turn else layers.CRAWLER + crawler.seat
        if crawler.has_wings:
            wings = resting_butterfly(stage.pieces[crawler.seat], crawler.colour, is_marked)
            drawings.append(placed(wings, centre, _WINGS * width, layers.FINISHED + crawler.seat))
            continue
        has_to_play = crawler.in_turn and crawler.mood == "calm"
        body = caterpillar(crawler.colour, crawler.mood, in_turn=has_to_play, is_marked=is_marked)
        drawings.append(placed(body.mirrored(_heads_left(layout, crawler)), centre, width, layer))
        if crawler.rides_leaf and crawler.spot.end is not None:
            drawings.append(raft(centre, width))
    return drawings


def raft(rider: Point, width: float) -> Placed:
    """The leaf under a caterpillar of this width."""
    centre = rider[0], rider[1] + _RAFT_BELOW * width
    return placed(figure("raft"), centre, _RAFT_WIDTH * width, layers.RAFT)


def whereabouts(layout: Layout, stage: Orchard, crawler: Crawler) -> tuple[Point, float]:
    """On the move it makes for the perch that it will have, so it does not jump on arriving."""

    def perch_on(name: str) -> tuple[Point, float]:
        company = tuple(
            other.seat
            for other in stage.crawlers
            if other is crawler or (other.spot.end is None and other.spot.start.which == name)
        )
        return perch(layout, name, crawler.seat, company)

    spot = crawler.spot
    start, width = perch_on(str(spot.start.which))
    if spot.end is None:
        return start, width
    end, _ = perch_on(str(spot.end.which))
    x, y = between(start, end, spot.share)
    width = LARGE * layout.stone
    return (x, max(y - spot.lift * width, min(y, width / 2))), width


def _heads_left(layout: Layout, crawler: Crawler) -> bool:
    start, end = crawler.spot.start, crawler.spot.end
    if end is None:
        return False
    return layout.discs[str(end.which)].centre[0] < layout.discs[str(start.which)].centre[0]
