"""The race in characters: a ladybug and an ant come from either side to the cake between them.

It stands for the vine, the dandelions and the race in the hands, which cells have no room for.
Lengths are in half cells.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bugparty_tui.art.drawing import Drawing, Placed, sketch
from bugparty_tui.art.ladybug.layout import Layout
from bugparty_tui.art.ladybug.pen import Pen, art
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.palette import BARK, BLACK, DEEP_GREEN, RED, WHITE, Colour
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS, LEAVES

Side = Literal["ladybug", "ant"]

_GROUND, _LANES, _CAKE, _RACERS = range(3, 7)

# At a zoom of 1.
_CAKE_WIDTH, _NARROW_CAKE_WIDTH = 8, 4
_LENGTHS: dict[Side, int] = {"ladybug": 8, "ant": 10}
_SMALL_LENGTH = 4
_ROWS_OF_A_RACER, _SMALL_RACER_MIDDLE = 3, 3
SPOTS = ":·:"


class Track(NamedTuple):
    floor: Pen
    """At the bottom left corner, for drawings whose unit is a half cell."""
    zoom: float
    lane: int
    is_narrow: bool
    rows: int

    @property
    def is_low(self) -> bool:
        return self.rows < _ROWS_OF_A_RACER

    def has_small(self, side: Side) -> bool:
        """The ant needs a column for each of its steps, so it is the first to shrink."""
        return self.is_low or (self.is_narrow and side == "ant")

    def nose(self, side: Side, share: float) -> int:
        """How far a racer is from its own edge of the board."""
        length = _SMALL_LENGTH if self.has_small(side) else round(_LENGTHS[side] * self.zoom)
        return length + round(share * (self.lane - length))


def track_of(layout: Layout) -> Track:
    (width, height), grain, zoom = layout.size, layout.flower.grain, layout.vine_scale
    rows = (height - layout.horizon) // (2 * grain)
    is_narrow = rows < _ROWS_OF_A_RACER or width // grain < _CAKE_WIDTH + 2 * (
        _LENGTHS["ant"] + ANT_STEPS
    )
    lane = int(width / grain - (_NARROW_CAKE_WIDTH if is_narrow else _CAKE_WIDTH * zoom)) // 2
    return Track(Pen(0, height, grain, grain), zoom, max(1, lane), is_narrow, rows)


def race_along(layout: Layout, stage: Meadow) -> Iterator[Placed]:
    track, width = track_of(layout), layout.size[0]
    grain = track.floor.grain
    yield ground(layout)
    cake = track.floor._replace(x=width // (2 * grain) * grain, scale=track.zoom * grain)
    shape = "low" if track.rows < 2 else "narrow" if track.is_narrow else "tall"
    yield cake.put(art("prize").showing(shape), _CAKE)
    yield from _side(track, "ladybug", stage.ready / len(BUGS), len(BUGS), RED)
    is_arriving = any(ant.spot.end and ant.spot.share > 1 / 2 for ant in stage.ants)
    for piece in _side(track, "ant", (stage.ant_steps + is_arriving) / ANT_STEPS, LEAVES, BARK):
        yield piece._replace(drawing=piece.drawing.mirrored(), x=width - piece.x - piece.width)


def ground(layout: Layout) -> Placed:
    width, height = layout.size[0], max(1, layout.size[1] - layout.horizon)
    strip = sketch("strip", 1, 1, f'<rect width="1" height="1" fill="{WHITE}"/>')
    return Placed(strip, 0, layout.horizon, width, height, _GROUND)


def small_racer(side: Side, track: Track) -> Drawing:
    parts = ("low",) if track.is_low else ("tall",)
    return art("small-racer").showing(side, *parts, *(("legs",) if track.rows > 1 else ()))


def put_small(track: Track, nose: int, racer: Drawing, layer: int) -> Placed:
    """It keeps its size at any zoom."""
    drop = _SMALL_RACER_MIDDLE - 1 if track.rows < 2 else 0
    return track.floor.at(nose, drop).put(racer, layer)


def _side(track: Track, side: Side, share: float, stones: int, colour: Colour) -> Iterator[Placed]:
    """Behind the racer is its trail, and before it a stone for each step that is left."""
    start, nose = track.nose(side, 0), track.nose(side, share)
    shapes = outline = ""
    if nose > start:
        shapes = f'<rect y="-1" width="{nose - start}" height="1" fill="{colour}"/>'
        outline = (
            f'<text x="{(nose - start) / 2}" y="-1" fill="{colour}">{"=" * (nose - start)}</text>'
        )
    for stone in range(1, stones + 1):
        if (end := track.nose(side, stone / stones)) > nose:
            shapes += f'<rect x="{end - 1}" y="-1" width="1" height="1" fill="{DEEP_GREEN}"/>'
            outline += f'<text x="{end - 1}.5" y="-1" fill="{DEEP_GREEN}">.</text>'
    yield track.floor.put(Drawing("lane", (0, -2, track.lane, 2), shapes, outline=outline), _LANES)
    if track.has_small(side):
        racer = small_racer(side, track).showing(home=RED, ink=BLACK).labelled(SPOTS)
        yield put_small(track, nose, racer, _RACERS)
    else:
        pen = track.floor.at(nose, 0, track.zoom)
        yield pen.put(art("racer").showing(side, "antennae"), _RACERS)
