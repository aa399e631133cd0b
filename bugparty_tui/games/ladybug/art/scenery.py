"""What stays in its place in a picture: the grass and the petals."""

import math
from functools import lru_cache

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed, sketch
from bugparty_tui.draw.palette import GRASS, PALE_OF, RAINBOW, WHITE, Colour
from bugparty_tui.games.ladybug.art.anchor import Size
from bugparty_tui.games.ladybug.art.layout import LAYOUTS_REMEMBERED, FlowerLayout, layout_for
from bugparty_tui.games.ladybug.art.spinner import bearing, towards, written
from bugparty_tui.games.ladybug.art.stage import petal
from bugparty_tui.games.ladybug.model import BUGS

_GRASS, _PETALS = range(2)

_PETAL_EDGE, _PETAL_RADIUS, _PETAL_SQUASH = 3, 96, 0.66
_NECK_DISTANCE, _NECK_ANGLE = 0.6, 0.12
"""Where a petal starts, under the spinner: in its radii, and in radians to either side."""
_HILL_HEIGHT = 10


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def scenery(size: Size, grain: int) -> tuple[Placed, ...]:
    layout = layout_for(size, grain)
    lawn = grass(size, layout.horizon, layout.race_scale, WHITE)
    return lawn, layout.flower.put(_flower(layout), _PETALS)


def grass(size: Size, top: int, scale: float, flat_colour: Colour = GRASS) -> Placed:
    """Gentle hills, from `top` to the bottom of a picture."""
    width, height, hill = size[0], max(1, size[1] - top), round(_HILL_HEIGHT * scale)
    hills = f"M0 {hill / 2}q{width / 8} {-hill} {width / 4} 0" + f"t{width / 4} 0" * 3
    shapes = f'<path d="{hills}V{height}H0z" fill="{GRASS}"/>'
    flat = f'<path d="M0 0H{width}V{height}H0z" fill="{flat_colour}"/>'
    return Placed(sketch("grass", width, height, shapes, flat), 0, top, width, height, _GRASS)


def _flower(layout: FlowerLayout) -> Drawing:
    """Each petal grows from its own wedge of the spinner, wherever its ladybug sits."""
    anchor, shapes = layout.flower, ""
    points = [layout.locate(petal(bug)) for bug in BUGS]
    middles = [
        ((x - anchor.x) / anchor.scale, (y - anchor.y) / anchor.scale / _PETAL_SQUASH)
        for x, y in points
    ]
    for bug in sorted(BUGS, key=lambda bug: -math.hypot(*middles[bug - 1])):
        path = _petal(
            middles[bug - 1], _PETAL_RADIUS, bearing(bug), layout.spinner_radius / anchor.scale
        )
        colour = RAINBOW[bug - 1]
        shapes += f'<path d="{path}" fill="{PALE_OF[colour]}" stroke="{colour}"/>'
    across, down = (
        max(map(abs, lengths)) + _PETAL_RADIUS + _PETAL_EDGE
        for lengths in zip(*middles, strict=True)
    )
    down *= _PETAL_SQUASH
    shapes = f'<g transform="scale(1 {_PETAL_SQUASH})" stroke-width="{_PETAL_EDGE}">{shapes}</g>'
    return Drawing("flower", (-across, -down, 2 * across, 2 * down), shapes, flat="")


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
