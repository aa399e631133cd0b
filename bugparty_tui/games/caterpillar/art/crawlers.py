"""The caterpillars on the board, at rest and on the move."""

from functools import lru_cache

from bugparty_tui.draw.canvas import Canvas, between
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.butterfly import resting_butterfly
from bugparty_tui.games.caterpillar.art.figures import caterpillar, figure, initial_of
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.layout import TrackLayout
from bugparty_tui.games.caterpillar.art.perches import (
    SpaceLayout,
    lone_caterpillar,
    middles_of,
    places_on,
)
from bugparty_tui.games.caterpillar.art.stage import CaterpillarStage, Crawler
from bugparty_tui.games.caterpillar.model import FRUITS

CROWDS_REMEMBERED = 128

# In widths of the caterpillar that rides the leaf.
_RAFT_WIDTH, _RAFT_BELOW = 1.3, 0.36


@lru_cache(maxsize=CROWDS_REMEMBERED)
def spaces_in_use(layout: TrackLayout, spaces: tuple[str, ...]) -> dict[str, SpaceLayout]:
    """The places on each space that has caterpillars, given the space of each.

    They are smaller where they would touch others or hide another space, and flat ones lean away.
    """
    roomy = {name: places_on(layout, name, spaces.count(name)) for name in spaces}

    def places(name: str) -> SpaceLayout:
        own, x = roomy[name].perches, layout.spaces[name].x
        others = [box for other in roomy if other != name for box in roomy[other].perches]
        others += [box for other, box in middles_of(layout).items() if other != name]
        near = [box for box in others if any(perch.gap(box) < 0 for perch in own)]
        plates = (layout.spaces[other] for other in FRUITS)
        xs = [box.x for box in (*near, *plates) if any(perch.gap(box) < 0 for perch in own)]
        lean = (min(xs) < x) - (max(xs) > x) if near and layout.grid.is_coarse else 0
        return places_on(layout, name, len(own), bool(near), lean)

    return {name: places(name) for name in roomy}


def resting_on(stage: CaterpillarStage) -> list[str]:
    return [str(one.spot.start.which) for one in stage.crawlers if one.spot.end is None]


def crawlers(canvas: Canvas, layout: TrackLayout, stage: CaterpillarStage) -> list[Placed]:
    drawings = []
    for crawler in stage.crawlers:
        box, initial = whereabouts(layout, stage, crawler), initial_of(canvas, crawler.colour)
        layer = layers.IN_TURN if crawler.in_turn else layers.CRAWLER + crawler.seat
        if crawler.has_wings:
            body = resting_butterfly(stage.pieces[crawler.seat], crawler.colour, initial)
        else:
            body = caterpillar(crawler.colour, crawler.mood, initial)
        drawings.append(box.holding(body.mirrored(_heads_left(layout, crawler)), layer))
        if crawler.rides_leaf and crawler.spot.end is not None:
            drawings.append(raft(box))
    return drawings


def raft(rider: Rect) -> Placed:
    """The leaf under a caterpillar."""
    centre = rider.x, rider.y + _RAFT_BELOW * rider.width
    return placed(figure("raft"), centre, _RAFT_WIDTH * rider.width, layers.RAFT)


def whereabouts(layout: TrackLayout, stage: CaterpillarStage, crawler: Crawler) -> Rect:
    """On the move it makes for the perch that it will have, so it does not jump on arriving."""

    def perch_on(name: str) -> Rect:
        spaces = [
            name if other is crawler else str(other.spot.start.which)
            for other in stage.crawlers
            if other is crawler or other.spot.end is None
        ]
        earlier = stage.crawlers[: crawler.seat]
        place = sum(other.spot.end is None and other.spot.start.which == name for other in earlier)
        return spaces_in_use(layout, tuple(spaces))[name].perches[place]

    spot = crawler.spot
    start = perch_on(str(spot.start.which))
    if spot.end is None:
        return start
    x, y = between(start.centre, perch_on(str(spot.end.which)).centre, spot.share)
    centre = x, y - spot.lift * lone_caterpillar(layout).height
    return lone_caterpillar(layout, centre).inside(layout.size)


def _heads_left(layout: TrackLayout, crawler: Crawler) -> bool:
    start, end = crawler.spot.start, crawler.spot.end
    return end is not None and layout.spaces[str(end.which)].x < layout.spaces[str(start.which)].x
