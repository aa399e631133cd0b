"""The caterpillars on the board, at rest and on the move."""

from functools import lru_cache
from itertools import product

from bugparty_tui.art.canvas import Canvas, between
from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.butterfly import resting_butterfly
from bugparty_tui.art.caterpillar.figures import caterpillar, figure, initial_of
from bugparty_tui.art.caterpillar.layout import Layout
from bugparty_tui.art.caterpillar.places import Places, hearts_of, lone_caterpillar, places_on
from bugparty_tui.art.caterpillar.shapes import Box
from bugparty_tui.art.caterpillar.stage import Crawler, Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.games.caterpillar.model import FRUITS

CROWDS_REMEMBERED = 128

# In widths of the caterpillar that rides the leaf.
_RAFT_WIDTH, _RAFT_BELOW = 1.3, 0.36
_TAG_BASES = 7, 5
"""In grains. The smaller is for where the larger would cover more."""
_WAYS = {"down": (0, 1), "up": (0, -1), "right": (1, 0), "left": (-1, 0)}
_TAG_SLIDES = 0, 2, -2, 3, -3
"""From the middle of a caterpillar's side, in grains."""


@lru_cache(maxsize=CROWDS_REMEMBERED)
def crowds_on(layout: Layout, spaces: tuple[str, ...]) -> dict[str, Places]:
    """The places on each space that has caterpillars, given the space of each.

    They are smaller where they would touch others or hide another space, and flat ones lean away.
    """
    roomy = {name: places_on(layout, name, spaces.count(name)) for name in spaces}

    def places(name: str) -> Places:
        own, x = roomy[name].perches, layout.spaces[name].x
        others = [box for other in roomy if other != name for box in roomy[other].perches]
        others += [box for other, box in hearts_of(layout).items() if other != name]
        near = [box for box in others if any(perch.gap(box) < 0 for perch in own)]
        plates = (layout.spaces[other] for other in FRUITS)
        xs = [box.x for box in (*near, *plates) if any(perch.gap(box) < 0 for perch in own)]
        lean = (min(xs) < x) - (max(xs) > x) if near and layout.grid.is_coarse else 0
        return places_on(layout, name, len(own), bool(near), lean)

    return {name: places(name) for name in roomy}


def resting_on(stage: Orchard) -> list[str]:
    return [str(one.spot.start.which) for one in stage.crawlers if one.spot.end is None]


def crawlers(canvas: Canvas, layout: Layout, stage: Orchard) -> list[Placed]:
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


def turn_tags(layout: Layout, stage: Orchard) -> dict[str, Box]:
    """In characters an arrow points at the caterpillar in turn, at rest. Its key is its way."""
    crawler = next((one for one in stage.crawlers if one.in_turn), None)
    if crawler is None or crawler.spot.end or not layout.grid.is_coarse:
        return {}
    perch = whereabouts(layout, stage, crawler)
    if perch.width < min(_TAG_BASES) * layout.grid.grain:
        return {}
    return dict([_tag_beside(layout, perch, tuple(resting_on(stage)))])


@lru_cache(maxsize=CROWDS_REMEMBERED)
def _tag_beside(layout: Layout, perch: Box, spaces: tuple[str, ...]) -> tuple[str, Box]:
    """On the side where it covers least."""
    crowds, grain, tags = crowds_on(layout, spaces), layout.grid.grain, []
    bases = (base for base in _TAG_BASES if base * grain <= perch.width)
    for base, (way, (across, down)), slide in product(bases, _WAYS.items(), _TAG_SLIDES):
        size = base * grain, (base + 1) / 2 * grain
        width, height = size[::-1] if across else size
        x = perch.x - across * (perch.width + width) / 2 + abs(down) * slide * grain
        y = perch.y - down * (perch.height + height) / 2 + abs(across) * (slide + 1 / 2) * grain
        if abs(slide) * grain < (perch.width if down else perch.height) / 2:
            tags.append((way, Box(x, y, width, height)))
    figures = [box for crowd in crowds.values() for box in (*crowd.perches, crowd.landmark) if box]
    things = [box for name, box in layout.spaces.items() if name not in crowds]

    def harm(tag: Box) -> tuple[float, ...]:
        is_cut = tag.inside(layout.size) != tag
        covered = (figures, [layout.card], things, [layout.deck])
        return is_cut, *(sum(map(tag.overlap, boxes)) for boxes in covered)

    return min(tags, key=lambda tag: harm(tag[1]))


def raft(rider: Box) -> Placed:
    """The leaf under a caterpillar."""
    centre = rider.x, rider.y + _RAFT_BELOW * rider.width
    return placed(figure("raft"), centre, _RAFT_WIDTH * rider.width, layers.RAFT)


def whereabouts(layout: Layout, stage: Orchard, crawler: Crawler) -> Box:
    """On the move it makes for the perch that it will have, so it does not jump on arriving."""

    def perch_on(name: str) -> Box:
        spaces = [
            name if other is crawler else str(other.spot.start.which)
            for other in stage.crawlers
            if other is crawler or other.spot.end is None
        ]
        earlier = stage.crawlers[: crawler.seat]
        place = sum(other.spot.end is None and other.spot.start.which == name for other in earlier)
        return crowds_on(layout, tuple(spaces))[name].perches[place]

    spot = crawler.spot
    start = perch_on(str(spot.start.which))
    if spot.end is None:
        return start
    x, y = between(start.centre, perch_on(str(spot.end.which)).centre, spot.share)
    centre = x, y - spot.lift * lone_caterpillar(layout).height
    return lone_caterpillar(layout, centre).inside(layout.size)


def _heads_left(layout: Layout, crawler: Crawler) -> bool:
    start, end = crawler.spot.start, crawler.spot.end
    return end is not None and layout.spaces[str(end.which)].x < layout.spaces[str(start.which)].x
