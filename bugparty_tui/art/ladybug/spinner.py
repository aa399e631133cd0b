"""The spinner: its wheel, its pointer, and the ant that looks out when the pointer finds a gap."""

import math
from functools import lru_cache

from bugparty_tui.art.drawing import Drawing, Placed
from bugparty_tui.art.ladybug import profile
from bugparty_tui.art.ladybug.pen import Pen, art, rounded
from bugparty_tui.art.palette import RAINBOW
from bugparty_tui.art.stage import Point
from bugparty_tui.games.ladybug.model import BUGS

RADIUS = 100
"""In the units of wheel.svg."""
POINTER_ANGLES = 32
_GAP_ANT_DISTANCE, _GAP_ANT_SIZE = 88, 1.1
_WHEEL_ANT_DISTANCE, _RING_RADIUS = 76, 84
_RING_MARKS = -1 / 6, 1 / 6, 1 / 2
"""In outlines, measured in petals from the middle of each wedge."""
_CHANCE_FOR_WHOLE_ANTS = 0.42
"""In narrower gaps, the ants are drawn smaller."""
_WHEELS_REMEMBERED = 8
_RING_TURN = POINTER_ANGLES // 16
"""In characters the first ladybug sits straight above the spinner, which turns to suit."""
_NEEDLES = {0: "straight", POINTER_ANGLES // 8: "diagonal"}
_FACE_RADIUS = 72
_PETAL_DISTANCE, _PETAL_RADIUS = 84, 27

# In half cells.
_USUAL_WIDTH, _NEAR_USUAL = 10.7, (10, 16)
_RACER_LENGTH, _RACER_DROP, _SMALL_RACER_FEET, _ROOM_FOR_LEGS = 10, 3, (3, 3), 6


def spinner(
    pen: Pen,
    ant_chance: float,
    pointer: float,
    layer: int,
    *,
    has_found_ant: bool = False,
    is_lit: bool = False,
) -> list[Placed]:
    """It takes four layers. `pointer` counts petals, as it does on the stage."""
    step = round(bearing(pointer) / math.tau * POINTER_ANGLES) % POINTER_ANGLES
    arrow = art("pointer").labelled(_found_at(step))
    if pen.grain > 1:
        step, pen = step - _RING_TURN, _fitted(pen)
        arrow = arrow.showing(_NEEDLES.get(step % (POINTER_ANGLES // 4), "slanted"))
    arrow = arrow.turned(step * 360 / POINTER_ANGLES)
    # An odd number of grains across, so that its narrow gaps need not be two grains wide.
    pen = pen.mid_grain()._replace(y=pen.y + pen.grain // 2)
    pieces = [pen.put(wheel(ant_chance, pen.grain > 1), layer)]
    if is_lit:
        pieces.append(pen.put(art("halo"), layer + 1))
    if has_found_ant and pen.grain > 1:
        return [*pieces, _found_ant(pen, layer + 2)]
    if has_found_ant:
        gap = pen.at(*towards(bearing(pointer), _GAP_ANT_DISTANCE), _GAP_ANT_SIZE)
        pieces.append(gap.put(art("gap-ant"), layer + 2))
    return [*pieces, pen.put(arrow, layer + 3)]


def _fitted(pen: Pen) -> Pen:
    """The usual wheel and its pointer are drawn cell by cell, so sizes near to it become it."""
    width = 2 * RADIUS * pen.scale / pen.grain
    if _NEAR_USUAL[0] <= width < _NEAR_USUAL[1]:
        return pen._replace(scale=pen.scale * _USUAL_WIDTH / width)
    return pen


def _found_ant(pen: Pen, layer: int) -> Placed:
    """In characters it takes the pointer's place, and is the largest that fits."""
    room = 2 * _FACE_RADIUS * pen.scale / pen.grain
    middle = pen._replace(x=pen.x - pen.grain // 2, scale=pen.grain).mid_row()
    if room > _RACER_LENGTH:
        middle = middle._replace(scale=profile.zoom_for(room / _RACER_LENGTH) * pen.grain)
        feet = middle.at(_RACER_LENGTH / 2, _RACER_DROP)
        feet = feet._replace(y=rounded(feet.y, 2 * pen.grain))
        return feet.put(art("racer").showing("ant", "antennae"), layer)
    ant = art("small-racer").showing("ant", "tall" if room >= _ROOM_FOR_LEGS else "low")
    return middle.at(*_SMALL_RACER_FEET).put(ant, layer)


def _found_at(step: int) -> str:
    """In outlines, the pointer's tip: a ladybug's number, an ant's head, or neither."""
    petals, part = divmod(step * len(BUGS) / POINTER_ANGLES, 1)
    return {0: "@", 1 / 2: str(int(petals) + 1)}.get(part, "#")


@lru_cache(maxsize=_WHEELS_REMEMBERED)
def wheel(ant_chance: float, is_in_ring: bool) -> Drawing:
    """The gaps between its wedges take the ants' share of it."""
    reach, ant_size = (1 - ant_chance) / 2, min(1, ant_chance / _CHANCE_FOR_WHOLE_ANTS)
    wedges = ants = ring = petals = ""
    for number, colour in zip(BUGS, RAINBOW, strict=True):
        bug = number - 1 / 2 if is_in_ring else number
        x, y = towards(bearing(bug), _PETAL_DISTANCE)
        petals += f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{_PETAL_RADIUS}" fill="{colour}"/>'
        start, end = (written(towards(bearing(bug + side), RADIUS)) for side in (-reach, reach))
        wedges += f'<path d="M0 0L{start}A{RADIUS} {RADIUS} 0 0 1 {end}z" fill="{colour}"/>'
        place = f"rotate({bug * 360 / len(BUGS)}) translate(0 -{_WHEEL_ANT_DISTANCE})"
        ants += f'<use href="#wheel-ant" transform="{place} scale({ant_size:.2f})"/>'
        for offset in _RING_MARKS:
            x, y = towards(bearing(bug + offset), _RING_RADIUS)
            mark = "o" if abs(offset) < reach else "."
            ring += f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}">{mark}</text>'
    blank = art("wheel")
    return blank._replace(
        shapes=blank.shapes.replace("<!--wedges-->", wedges + ants),
        flat=blank.flat_shapes.replace("<!--wedges-->", wedges).replace("<!--petals-->", petals),
        outline=ring,
    )


def bearing(pointer: float) -> float:
    """The direction of a petal or a gap on the spinner, in radians clockwise from the top."""
    return (pointer - 0.5) * math.tau / len(BUGS)


def towards(angle: float, distance: float, start: Point = (0, 0)) -> Point:
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
