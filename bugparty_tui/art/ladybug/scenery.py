"""What never moves: the grass, the petals, the vine and the table at its end."""

import math
from functools import lru_cache

from bugparty_tui.art.drawing import Drawing, Placed, sketch
from bugparty_tui.art.ladybug.layout import (
    LAYOUTS_REMEMBERED,
    PETAL_RADIUS,
    TABLE,
    layout_for,
)
from bugparty_tui.art.ladybug.pen import Pen, Size, art
from bugparty_tui.art.ladybug.stage import STUMP, leaf
from bugparty_tui.art.palette import DEEP_GREEN, GRASS, PALE_OF, RAINBOW, Colour
from bugparty_tui.art.stage import Point
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_GRASS, _STALK, _PETALS, _PLANTS, _CAKE = range(5)

_PETAL_EDGE = 3
_NECK_DISTANCE, _NECK_ANGLE = 0.6, 0.12
"""Where a petal starts, under the spinner: in its radii, and in radians to either side."""
_CAKE_ON_TABLE = 0, -21, 0.33
_HORIZON_DROP = 14
_HILL_HEIGHT = 10


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def scenery(size: Size) -> tuple[Placed, ...]:
    layout = layout_for(size)
    table = layout.on_vine(TABLE)
    leaves = [layout.on_vine(leaf(number)) for number in range(1, LEAVES + 1)]
    return (
        grass(size, round(layout.horizon + _HORIZON_DROP * layout.vine_scale), layout.vine_scale),
        layout.flower.put(flower(layout.petals, layout.plan.spinner_radius), _PETALS),
        _stalk(layout.on_vine(STUMP), table),
        layout.on_vine(STUMP).put(art("stump"), _PLANTS),
        *(pen.put(art("leaf"), _PLANTS) for pen in leaves),
        table.put(art("table"), _PLANTS),
        table.at(*_CAKE_ON_TABLE).put(art("cake").showing("whole"), _CAKE),
    )


def grass(size: Size, top: int, scale: float) -> Placed:
    """Gentle hills, from `top` to the bottom of a picture."""
    width, height, hill = size[0], max(1, size[1] - top), round(_HILL_HEIGHT * scale)
    hills = f"M0 {hill / 2}q{width / 8} {-hill} {width / 4} 0" + f"t{width / 4} 0" * 3
    shape = sketch("grass", width, height, f'<path d="{hills}V{height}H0z" fill="{GRASS}"/>')
    return Placed(shape, 0, top, width, height, _GRASS)


def _stalk(stump: Pen, table: Pen) -> Placed:
    length, waves = (table.x - stump.x) / stump.scale, 2 * (LEAVES + 1)
    path = f"M0 14q{length / waves / 2:.1f} -7 {length / waves:.1f} 0"
    path += f"t{length / waves:.1f} 0" * (waves - 1)
    shapes = f'<path d="{path}" fill="none" stroke="{DEEP_GREEN}" stroke-width="3"/>'
    return stump.put(Drawing("stalk", (0, 8, round(length), 12), shapes), _STALK)


def flower(petals: tuple[Point, ...], spinner_radius: float) -> Drawing:
    """Each petal grows from its own wedge of the spinner, wherever its ladybug sits."""
    across = max(x for x, _ in petals) + PETAL_RADIUS + _PETAL_EDGE
    down = max(y for _, y in petals) + PETAL_RADIUS + _PETAL_EDGE
    furthest_first = sorted(BUGS, key=lambda bug: -math.hypot(*petals[bug - 1]))
    shapes = "".join(
        _petal(petals[bug - 1], bearing(bug), spinner_radius, RAINBOW[bug - 1])
        for bug in furthest_first
    )
    return Drawing("flower", (-across, -down, 2 * across, 2 * down), shapes)


def bearing(pointer: float) -> float:
    """The direction of a petal or a gap on the spinner, in radians clockwise from the top."""
    return (pointer - 0.5) * math.tau / len(BUGS)


def towards(angle: float, distance: float, start: Point = (0, 0)) -> Point:
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def _petal(middle: Point, wedge: float, spinner_radius: float, colour: Colour) -> str:
    """A circle, and the two straight lines that touch it on their way from the spinner."""
    necks, shoulders = [], []
    for side in (-1, 1):
        neck = towards(wedge + side * _NECK_ANGLE, spinner_radius * _NECK_DISTANCE)
        to_neck = math.atan2(neck[0] - middle[0], middle[1] - neck[1])
        to_shoulder = to_neck - side * math.acos(PETAL_RADIUS / math.dist(neck, middle))
        necks.append(_written(neck))
        shoulders.append(_written(towards(to_shoulder, PETAL_RADIUS, middle)))
    arc = f"A{PETAL_RADIUS} {PETAL_RADIUS} 0 1 1 {shoulders[1]}"
    return (
        f'<path d="M{necks[0]}L{shoulders[0]}{arc}L{necks[1]}z" fill="{PALE_OF[colour]}" '
        f'stroke="{colour}" stroke-width="{_PETAL_EDGE}"/>'
    )


def _written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
