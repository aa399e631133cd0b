"""What stays in its place in a picture: the grass, the petals, the vine and the table."""

import math
from functools import lru_cache

from bugparty_tui.art.drawing import Drawing, Placed, sketch
from bugparty_tui.art.ladybug.layout import LAYOUTS_REMEMBERED, TABLE, Layout, layout_for
from bugparty_tui.art.ladybug.pen import Pen, Size, art
from bugparty_tui.art.ladybug.spinner import bearing, towards, written
from bugparty_tui.art.ladybug.stage import STUMP, leaf, petal
from bugparty_tui.art.palette import DEEP_GREEN, GRASS, PALE_OF, RAINBOW
from bugparty_tui.art.stage import Point
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_GRASS, _STALK, _PETALS, _PLANTS = range(4)

_PETAL_EDGE = 3
_NECK_DISTANCE, _NECK_ANGLE = 0.6, 0.12
"""Where a petal starts, under the spinner: in its radii, and in radians to either side."""
_HORIZON_DROP = 14
_HILL_HEIGHT = 10
_CAKE_ON_TABLE = 0, -22, 0.33


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def scenery(size: Size) -> tuple[Placed, ...]:
    layout = layout_for(size, 1)
    places = STUMP, *map(leaf, range(1, LEAVES + 1)), TABLE
    stump, *leaves, table = (layout.on_vine(layout.locate(place)) for place in places)
    top = round(layout.horizon + _HORIZON_DROP * layout.vine_scale)
    return (
        grass(size, top, layout.vine_scale),
        layout.flower.put(_flower(layout), _PETALS),
        _stalk(leaves[0]._replace(x=stump.x), table),
        stump.put(art("stump"), _PLANTS),
        *(pen.put(art("leaf"), _PLANTS) for pen in leaves),
        *laid_table(table, _PLANTS),
    )


def laid_table(pen: Pen, layer: int) -> list[Placed]:
    """It takes two layers."""
    cake = art("cake").showing("whole")
    return [pen.put(art("table"), layer), pen.at(*_CAKE_ON_TABLE).put(cake, layer + 1)]


def grass(size: Size, top: int, scale: float) -> Placed:
    """Gentle hills, from `top` to the bottom of a picture."""
    width, height, hill = size[0], max(1, size[1] - top), round(_HILL_HEIGHT * scale)
    hills = f"M0 {hill / 2}q{width / 8} {-hill} {width / 4} 0" + f"t{width / 4} 0" * 3
    shapes = f'<path d="{hills}V{height}H0z" fill="{GRASS}"/>'
    flat = f'<path d="M0 0H{width}V{height}H0z" fill="{GRASS}"/>'
    return Placed(sketch("grass", width, height, shapes, flat), 0, top, width, height, _GRASS)


def _stalk(start: Pen, table: Pen) -> Placed:
    length, waves = max(1, (table.x - start.x) / start.scale), 2 * (LEAVES + 1)
    path = f"M0 7q{length / waves / 2:.1f} -7 {length / waves:.1f} 0"
    path += f"t{length / waves:.1f} 0" * (waves - 1)
    shapes = f'<path d="{path}" fill="none" stroke="{DEEP_GREEN}" stroke-width="3"/>'
    stalk = Drawing("stalk", (0, 0, round(length), 20), shapes)
    return start.put(stalk, _STALK)


def _flower(layout: Layout) -> Drawing:
    """Each petal grows from its own wedge of the spinner, wherever its ladybug sits."""
    pen, shapes = layout.flower, ""
    points = [layout.locate(petal(bug)) for bug in BUGS]
    middles = [((x - pen.x) / pen.scale, (y - pen.y) / pen.scale) for x, y in points]
    radius = layout.plan.petal_radius - _PETAL_EDGE
    for bug in sorted(BUGS, key=lambda bug: -math.hypot(*middles[bug - 1])):
        path = _petal(middles[bug - 1], radius, bearing(bug), layout.plan.spinner_radius)
        colour = RAINBOW[bug - 1]
        shapes += f'<path d="{path}" fill="{PALE_OF[colour]}" stroke="{colour}"/>'
    across, down = (
        max(map(abs, lengths)) + layout.plan.petal_radius for lengths in zip(*middles, strict=True)
    )
    shapes = f'<g stroke-width="{_PETAL_EDGE}">{shapes}</g>'
    return Drawing("flower", (-across, -down, 2 * across, 2 * down), shapes)


def _petal(middle: Point, radius: float, wedge: float, spinner_radius: float) -> str:
    """A circle, and the two straight lines that touch it on their way from the spinner."""
    necks, shoulders = [], []
    for side in (-1, 1):
        neck = towards(wedge + side * _NECK_ANGLE, spinner_radius * _NECK_DISTANCE)
        to_neck = math.atan2(neck[0] - middle[0], middle[1] - neck[1])
        to_shoulder = to_neck - side * math.acos(radius / max(radius, math.dist(neck, middle)))
        necks.append(written(neck))
        shoulders.append(written(towards(to_shoulder, radius, middle)))
    return f"M{necks[0]}L{shoulders[0]}A{radius} {radius} 0 1 1 {shoulders[1]}L{necks[1]}z"
