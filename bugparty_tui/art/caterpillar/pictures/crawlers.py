"""The caterpillars on the board: where each sits on its space, and the notes beside them."""

from bugparty_tui.art.canvas import between
from bugparty_tui.art.caterpillar.pictures import layers
from bugparty_tui.art.caterpillar.pictures.figures import caterpillar, disc, figure
from bugparty_tui.art.caterpillar.pictures.layout import Layout, Nook
from bugparty_tui.art.caterpillar.stage import Crawler, Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.palette import NAMED, PALE_OF
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

Perches = dict[int, tuple[Point, ...]]
"""For each number of caterpillars on a space, where they sit, in radii from its centre."""

_ON_A_STONE: Perches = {
    1: ((-0.03, -0.1),),
    2: ((-0.46, -0.3), (0.36, 0.26)),
    3: ((-0.52, -0.44), (0.46, -0.44), (-0.06, 0.46)),
    4: ((-0.52, -0.52), (0.46, -0.52), (-0.52, 0.46), (0.46, 0.46)),
}
_BY_A_FRUIT: Perches = {
    1: ((-0.42, 0.32),),
    2: ((-0.56, 0.44), (0.44, 0.48)),
    3: ((-0.76, 0.2), (0.62, 0.26), (-0.08, 0.62)),
    4: ((-0.82, -0.06), (0.7, -0.06), (-0.42, 0.62), (0.3, 0.62)),
}
_CORNERS_OF_THE_SUN = (-0.62, 0.42), (0.6, 0.42), (-0.66, -0.26), (0.62, -0.26)
_ROUND_THE_DECK: Perches = {count: _CORNERS_OF_THE_SUN[:count] for count in _ON_A_STONE}

# In radii of an ordinary space.
LARGE, MIDDLE, SMALL = 2.3, 1.75, 1.4
"""The widths of a caterpillar."""
_LARGE_SUN = 2.2
_NOTE_WIDTHS = 2.5, 1.9, 1.4

# As shares of a note's width. Its pointer turns round a circle, which holds the picture.
_NOTE_RADIUS, _NOTE_REACH = 0.33, 0.36
_PORTRAIT_RING, _PORTRAIT, _JUNK = 0.6, 0.52, 0.52
_NOTES_APART = 80
"""Degrees between two notes about one space."""

# In widths of the caterpillar that rides the leaf.
_RAFT_WIDTH, _RAFT_BELOW = 1.5, 0.42


def perch(layout: Layout, name: str, seat: int, company: tuple[int, ...]) -> tuple[Point, float]:
    """The middle and the width of a caterpillar, on a space that it shares with `company`."""
    space, count = layout.discs[name], len(company)
    if name == BUTTERFLY and space.radius >= _LARGE_SUN * layout.stone:
        perches, width = _ROUND_THE_DECK, MIDDLE
    elif name == BUTTERFLY or name in FRUITS:
        perches, width = _BY_A_FRUIT, MIDDLE if count == 1 else SMALL
    else:
        perches, width = _ON_A_STONE, {1: LARGE, 2: MIDDLE}.get(count, SMALL)
    return space.at(*perches[count][company.index(seat)]), width * layout.stone


def crawlers(layout: Layout, stage: Orchard, is_marked: bool) -> list[Placed]:
    drawings = []
    for crawler in stage.crawlers:
        centre, width = _whereabouts(layout, stage, crawler)
        layer = layers.CRAWLER + 10 * crawler.seat
        if crawler.spot.end is not None:
            layer = layers.MOVER
        body = caterpillar(
            crawler.colour, crawler.mood, in_turn=crawler.in_turn, is_marked=is_marked
        )
        drawings.append(placed(body.mirrored(_heads_left(layout, crawler)), centre, width, layer))
        if crawler.rides_leaf and crawler.spot.end is not None:
            drawings.append(raft(centre, width, layer - 1))
    return drawings


def raft(rider: Point, width: float, layer: int) -> Placed:
    """The leaf under a caterpillar of this width."""
    centre = rider[0], rider[1] + _RAFT_BELOW * width
    return placed(figure("raft"), centre, _RAFT_WIDTH * width, layer)


def _whereabouts(layout: Layout, stage: Orchard, crawler: Crawler) -> tuple[Point, float]:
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


def notes(layout: Layout, stage: Orchard) -> list[Placed]:
    """A pin with the portrait of the player in turn, and the junk food that one has eaten."""
    drawings: list[Placed] = []
    taken: dict[str, Nook] = {}
    for crawler in sorted(stage.crawlers, key=lambda crawler: not crawler.in_turn):
        name = str(crawler.spot.start.which)
        if crawler.mood == "queasy":
            drawings += junk_note(layout, name, _nook_apart(layout, name, taken.get(name)))
        elif crawler.in_turn and not _is_under_way(stage, crawler):
            taken[name] = layout.nooks(name)[0]
            drawings += pin(layout, name, stage.people[crawler.seat].portrait, crawler.colour)
    return drawings


def _is_under_way(stage: Orchard, crawler: Crawler) -> bool:
    is_walking = stage.trail is not None and not stage.trail.is_ahead
    return crawler.spot.end is not None or (is_walking and stage.card.face is not None)


def _nook_apart(layout: Layout, name: str, taken: Nook | None) -> Nook:
    return next(
        nook
        for nook in layout.nooks(name)
        if taken is None or _NOTES_APART < (nook.degrees - taken.degrees) % 360 < 360 - _NOTES_APART
    )


def _note(layout: Layout, name: str, nook: Nook, kind: str, layer: int) -> tuple[Placed, Point]:
    """The largest frame that fits a nook, pointing at its space, and that frame's middle."""
    widths = [width * layout.stone for width in _NOTE_WIDTHS]
    width = next((width for width in widths if _NOTE_RADIUS * width <= nook.room), widths[-1])
    space = layout.discs[name]
    centre = space.towards(nook.degrees, space.radius + _NOTE_REACH * width)
    frame = figure("pin").showing(kind).turned(nook.degrees + 180)
    return placed(frame, centre, width, layer), centre


def pin(layout: Layout, name: str, face: str, colour: str) -> list[Placed]:
    frame, centre = _note(layout, name, layout.nooks(name)[0], "turn", layers.NOTE + 2)
    ring = disc(PALE_OF[NAMED[colour]], NAMED[colour])
    return [
        frame,
        placed(ring, centre, _PORTRAIT_RING * frame.width, frame.layer + 1),
        placed(portrait(face), centre, _PORTRAIT * frame.width, frame.layer + 2),
    ]


def junk_note(layout: Layout, name: str, nook: Nook) -> list[Placed]:
    frame, centre = _note(layout, name, nook, "thought", layers.NOTE)
    return [frame, placed(figure("junk"), centre, _JUNK * frame.width, frame.layer + 1)]
