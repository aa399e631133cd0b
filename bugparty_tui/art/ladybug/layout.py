"""Where each place of the stage is, in a picture of any size.

The vine runs along the bottom, and the flower and the dandelions take the rest. Lengths are in
the units of the drawings, in which a ladybug is about 100 across.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.art.canvas import between
from bugparty_tui.art.ladybug import sizes, stage
from bugparty_tui.art.ladybug.figures import SHELL_DROP
from bugparty_tui.art.ladybug.pen import Pen, Size, pen_at, rounded, scale_to_fit
from bugparty_tui.art.stage import Place, Point
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

LAYOUTS_REMEMBERED = 8
TABLE = Place("table")

_ASKING_DISTANCE = 108
_LEAST_GUEST_SCALE = 0.25
"""In grains to a unit. Dandelions stand apart only if the ladybugs on them can be so large."""
_MOST_SPREAD = 1.3
_HAT_TOP = 88

_VINE_WIDTH, _VINE_LONGEST = 560, 800
_LEAST_VINE_SCALE = 0.066
"""In grains to a unit."""
_STUMP_INSET, _TABLE_INSET, _ANTHILL_DISTANCE = 36, 43, 40
_LEAF_HEIGHT, _STUMP_RISE, _TABLE_GAP = 17, 8, 6


class Plan(NamedTuple):
    """One way to arrange the flower and the dandelions, measured from the flower's middle."""

    frame: Point
    petals: tuple[Point, Point]
    """The first two. The other six are their mirror images."""
    spinner_radius: float
    dandelions: tuple[Point, Point] | None = None
    """With None, each opens on its ladybug's petal, and the flower spreads to fill the room."""
    guest_size: float = 1
    """The size of a ladybug on a dandelion, if one on a petal is 1."""
    petal_radius: float = 56
    spinner_drop: float = 0
    """Ladybugs are widest below their middles, so a spinner that is close to them sits low."""
    has_room_for_hats: bool = True
    vine_height: float = 80
    vine_share: float = 0.2
    """The most that the vine may take of the picture's height."""


_USUAL = Plan(
    frame=(606, 394),
    petals=((64, -131), (169, -63)),
    spinner_radius=73,
    dandelions=((264, -144), (264, -48)),
    guest_size=0.63,
    petal_radius=62,
    vine_height=62,
    vine_share=0.148,
)
_TALL = _USUAL._replace(frame=(496, 640), dandelions=((58, -256), (174, -256)), guest_size=0.8)
_LOW = _USUAL._replace(
    frame=(676, 322),
    petals=((84, -95), (203, -63)),
    spinner_radius=60,
    dandelions=((307, -117), (307, -39)),
    guest_size=0.51,
)
_WIDE = _LOW._replace(frame=(1010, 322), dandelions=((338, -73), (448, -73)), guest_size=0.9)
_ROOMY_PLANS = (_WIDE, _USUAL, _TALL, _LOW)
_CLOSE_PLANS = (
    Plan(frame=(448, 256), petals=((72, -72), (176, -72)), spinner_radius=46, spinner_drop=8),
    Plan(frame=(334, 448), petals=((58, -168), (111, -60)), spinner_radius=54, spinner_drop=8),
    Plan(
        frame=(528, 212),
        petals=((103, -53), (209, -53)),
        spinner_radius=53,
        has_room_for_hats=False,
    ),
)


class Layout(NamedTuple):
    size: Size
    plan: Plan
    flower: Pen
    """At the spinner."""
    guest_scale: float
    vine_scale: float
    horizon: int
    points: dict[Place, Point]
    """In pixels: the middle of a ladybug, or the feet of an ant."""

    def locate(self, place: Place) -> Point:
        return self.points[place]

    def on_vine(self, point: Point) -> Pen:
        return pen_at(point, self.vine_scale, self.flower.grain).mid_grain()

    def ladybug_at(self, middle: Point, is_guest: bool = False) -> Pen:
        """At the middle of its shell."""
        scale = self.guest_scale if is_guest else self.flower.scale
        shell = int(middle[0]), int(middle[1] + SHELL_DROP * scale)
        return sizes.ladybug_pen(Pen(*shell, scale, self.flower.grain))


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_for(size: Size, grain: int) -> Layout:
    """Of the plans that there is room for, the first that makes the flower largest."""
    roomy, close = (
        max((_laid_out(plan, size, grain) for plan in plans), key=lambda one: one.flower.scale)
        for plans in (_ROOMY_PLANS, _CLOSE_PLANS)
    )
    return roomy if roomy.guest_scale >= _LEAST_GUEST_SCALE * grain else close


def _laid_out(plan: Plan, size: Size, grain: int) -> Layout:
    width, height = size
    vine_scale = scale_to_fit((_VINE_WIDTH, plan.vine_height), (width, height * plan.vine_share))
    vine_scale = sizes.ant_scale(max(vine_scale, _LEAST_VINE_SCALE * grain), grain)
    horizon = max(1, height - rounded(plan.vine_height * vine_scale, 2 * grain))
    scale = sizes.ladybug_scale(scale_to_fit(plan.frame, (width, horizon)), grain)
    guest_scale = scale * plan.guest_size
    most = scale if plan.dandelions else scale * _MOST_SPREAD
    across, down = min(most, width / plan.frame[0]), min(most, horizon / plan.frame[1])
    x, y = width / 2, horizon / 2
    flower = pen_at((x, y + plan.spinner_drop * scale), scale, grain)
    points = {stage.SPINNER: flower.point(0, 0), **_vine(size, vine_scale, grain)}
    layout = Layout(size, plan, flower, guest_scale, vine_scale, horizon, points)
    seats = _mirrored(plan.dandelions or plan.petals)
    for bug, petal, seat in zip(BUGS, _mirrored(plan.petals), seats, strict=True):
        shell = layout.ladybug_at((x + rounded(petal[0] * across, grain), y + petal[1] * down))
        home = points[stage.petal(bug)] = shell.point(0, -SHELL_DROP)
        nearer = _ASKING_DISTANCE * scale / math.dist(home, (x, y))
        points[stage.beside(bug)] = between(home, (x, y), nearer)
        apart = x + seat[0] * across, y + seat[1] * down
        points[stage.dandelion(bug)] = apart if plan.dandelions else _under_a_hat(shell, plan)
    return layout


def _under_a_hat(shell: Pen, plan: Plan) -> Point:
    """On its own petal, but lower if its hat would be out of sight."""
    hidden = max(0, _HAT_TOP * shell.scale - shell.y) if plan.has_room_for_hats else 0
    return shell.x, shell.y + hidden - SHELL_DROP * shell.scale


def _mirrored(top_right: tuple[Point, Point]) -> tuple[Point, ...]:
    """Clockwise from the top."""
    right = [*top_right, *((x, -y) for x, y in reversed(top_right))]
    return (*right, *((-x, -y) for x, y in right))


def _vine(size: Size, scale: float, grain: int) -> dict[Place, Point]:
    width, height = size
    length = min(width, _VINE_LONGEST * scale) - (_STUMP_INSET + _TABLE_INSET) * scale
    step = length / (LEAVES + 1) // grain * grain
    start = (width - step * (LEAVES + 1) + (_STUMP_INSET - _TABLE_INSET) * scale) / 2
    start, y = start // grain * grain, height - _LEAF_HEIGHT * scale
    return {
        stage.ANTHILL: (-_ANTHILL_DISTANCE * scale, y),
        stage.STUMP: (start, y - _STUMP_RISE * scale // grain * grain),
        **{stage.leaf(number): (start + number * step, y) for number in range(1, LEAVES + 1)},
        TABLE: (start + (LEAVES + 1) * step + _TABLE_GAP * scale, height),
    }
