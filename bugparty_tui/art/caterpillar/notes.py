"""Notes beside the caterpillars: a pin for the one in turn, and signs of what one has eaten."""

import math

from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.crawlers import is_ringed, whereabouts
from bugparty_tui.art.caterpillar.figures import disc, figure
from bugparty_tui.art.caterpillar.layout import Disc, Layout, Nook, degrees_between
from bugparty_tui.art.caterpillar.stage import Crawler, Orchard
from bugparty_tui.art.drawing import Drawing, Placed, placed
from bugparty_tui.art.palette import NAMED, WHITE
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.games.caterpillar.model import BUTTERFLY

# In radii of an ordinary space.
_ROOMY, _TIGHT = 2.6, 1.7
"""The two widths of a note."""
_SPARKLE = 0.7

# As shares of a note's width. Its pointer turns round a circle, which holds the picture.
_RADIUS, _REACH = 0.32, 0.39
_RING, _PORTRAIT, _JUNK = 0.58, 0.5, 0.56

_BEYOND_A_CROWD = 1.4
"""Where a note starts, in radii of a fruit that has caterpillars round it."""
_RING_WIDTH = 11
_NOTES_APART = 70
"""In degrees, round one space."""
_SPARKLES = (-0.95, -0.3), (0.9, 0.55), (0.55, 0.98)
"""In radii from the centre of the fruit that has been eaten."""


def notes(layout: Layout, stage: Orchard) -> list[Placed]:
    drawings: list[Placed] = []
    taken: dict[str, Nook] = {}
    for crawler in sorted(stage.crawlers, key=lambda crawler: not crawler.in_turn):
        name = str(crawler.spot.start.which)
        space = layout.discs[name]
        if is_ringed(layout, name, len(crawler.sharing)):
            space = space._replace(radius=_BEYOND_A_CROWD * space.radius)
        if crawler.mood == "queasy":
            nook = _nook_for(layout, stage, crawler, taken.get(name))
            drawings += junk_thought(layout, space, nook)
        elif crawler.mood == "pleased":
            drawings += sparkles(layout, space) if len(crawler.sharing) == 1 else []
        elif crawler.in_turn and not _is_under_way(stage, crawler):
            taken[name] = _nook_for(layout, stage, crawler, None)
            face = stage.people[crawler.seat].portrait
            drawings += pin(layout, space, taken[name], face, crawler.colour)
    return drawings


def pin(layout: Layout, space: Disc, nook: Nook, face: str, colour: str) -> list[Placed]:
    """It holds a player's portrait, in a ring of their colour."""
    frame = _frame(layout, space, nook, "turn", layers.PIN)
    ring = _inside(frame, disc(WHITE, NAMED[colour], _RING_WIDTH), _RING, 1)
    return [frame, ring, _inside(frame, portrait(face), _PORTRAIT, 2)]


def junk_thought(layout: Layout, space: Disc, nook: Nook) -> list[Placed]:
    frame = _frame(layout, space, nook, "thought", layers.THOUGHT)
    return [frame, _inside(frame, figure("junk"), _JUNK, 1)]


def sparkles(layout: Layout, space: Disc) -> list[Placed]:
    return [
        placed(figure("sparkle"), space.at(*place), _SPARKLE * layout.stone, layers.THOUGHT + n)
        for n, place in enumerate(_SPARKLES)
    ]


def _is_under_way(stage: Orchard, crawler: Crawler) -> bool:
    is_walking = stage.trail is not None and not stage.trail.is_ahead
    return crawler.spot.end is not None or (is_walking and stage.card.face is not None)


def _nook_for(layout: Layout, stage: Orchard, crawler: Crawler, taken: Nook | None) -> Nook:
    """The roomiest. On a large or shared space, though, a note keeps near its own caterpillar."""
    name = str(crawler.spot.start.which)
    free = [
        nook
        for nook in layout.nooks(name)
        if taken is None or degrees_between(nook.degrees, taken.degrees) > _NOTES_APART
    ]
    fitting = [nook for nook in free if nook.room >= _RADIUS * _TIGHT * layout.stone]
    if not fitting or (len(crawler.sharing) == 1 and name != BUTTERFLY):
        return free[0]
    space, (perch, _) = layout.discs[name], whereabouts(layout, stage, crawler)
    return min(fitting, key=lambda nook: math.dist(space.on_rim(nook.degrees), perch))


def _frame(layout: Layout, space: Disc, nook: Nook, kind: str, layer: int) -> Placed:
    is_roomy = nook.room >= _RADIUS * _ROOMY * layout.stone
    width = layout.stone * (_ROOMY if is_roomy else _TIGHT)
    centre = space.towards(nook.degrees, space.radius + _REACH * width)
    return placed(figure("pin").showing(kind).turned(nook.degrees + 180), centre, width, layer)


def _inside(frame: Placed, picture: Drawing, share: float, above: int) -> Placed:
    centre = frame.x + frame.width / 2, frame.y + frame.height / 2
    return placed(picture, centre, share * frame.width, frame.layer + above)
