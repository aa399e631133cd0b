"""The spinner: its wheel, its pointer, and the ant that looks out when the pointer finds a gap."""

import math
from functools import lru_cache

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing, Placed
from bugparty_tui.draw.palette import PASTELS, RAINBOW
from bugparty_tui.games.ladybug.art.anchor import Anchor, svg
from bugparty_tui.games.ladybug.model import BUGS

RADIUS = 100
"""In the units of wheel.svg."""
POINTER_ANGLES = 32
_WHEEL_ANT_DISTANCE, _RING_RADIUS = 76, 84
_RING_MARKS = -1 / 6, 1 / 6, 1 / 2
"""In outlines, measured in petals from the middle of each wedge."""
_CHANCE_FOR_WHOLE_ANTS = 0.42
"""In narrower gaps, the ants are drawn smaller."""
_WHEELS_REMEMBERED = 8
_NEEDLES = {0: "straight", POINTER_ANGLES // 8: "diagonal"}


def spinner(
    anchor: Anchor,
    ant_chance: float,
    pointer: float,
    layer: int,
    *,
    has_found_ant: bool = False,
    is_lit: bool = False,
    flyer: int | None = None,
) -> list[Placed]:
    """It takes four layers. `pointer` counts petals, as it does on the stage."""
    step = round(bearing(pointer) / math.tau * POINTER_ANGLES) % POINTER_ANGLES
    needle = _NEEDLES.get(step % (POINTER_ANGLES // 4), "slanted")
    arrow = (
        svg("pointer").showing("behind-ant" if has_found_ant else needle).labelled(_found_at(step))
    )
    pieces = [
        anchor.put(wheel(ant_chance), layer),
        anchor.put(arrow.turned(step * 360 / POINTER_ANGLES), layer + 2),
    ]
    if is_lit:
        pieces.append(anchor.put(svg("halo").showing("lit"), layer + 1))
    elif flyer and flyer == pointer:
        face = svg("halo").showing("chosen", home=RAINBOW[flyer - 1], pale=PASTELS[flyer - 1])
        pieces.append(anchor.put(face, layer + 1))
    if has_found_ant:
        pieces.append(anchor.put(svg("gap-ant"), layer + 3))
    return pieces


def _found_at(step: int) -> str:
    """In outlines, the pointer's tip: a ladybug's number, an ant's head, or neither."""
    petals, part = divmod(step * len(BUGS) / POINTER_ANGLES, 1)
    return {1 / 2: "@", 0: str(int(petals) + 1)}.get(part, "#")


@lru_cache(maxsize=_WHEELS_REMEMBERED)
def wheel(ant_chance: float) -> Drawing:
    """The gaps between its wedges take the ants' share of it."""
    reach, ant_size = (1 - ant_chance) / 2, min(1, ant_chance / _CHANCE_FOR_WHOLE_ANTS)
    wedges = ants = ring = ""
    for bug, colour in zip(BUGS, RAINBOW, strict=True):
        start, end = (written(towards(bearing(bug + side), RADIUS)) for side in (-reach, reach))
        wedges += f'<path d="M0 0L{start}A{RADIUS} {RADIUS} 0 0 1 {end}z" fill="{colour}"/>'
        place = f"rotate({(bug - 1 / 2) * 360 / len(BUGS)}) translate(0 -{_WHEEL_ANT_DISTANCE})"
        ants += f'<use href="#wheel-ant" transform="{place} scale({ant_size:.2f})"/>'
        for offset in _RING_MARKS:
            x, y = towards(bearing(bug + offset), _RING_RADIUS)
            mark = "o" if abs(offset) < reach else "."
            ring += f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}">{mark}</text>'
    blank = svg("wheel")
    return blank._replace(
        shapes=blank.shapes.replace("<!--wedges-->", wedges + ants),
        flat=blank.flat_shapes.replace("<!--wedges-->", wedges),
        outline=ring,
    )


def bearing(pointer: float) -> float:
    """The direction of a petal or a gap on the spinner, in radians clockwise from the top."""
    return (pointer - 1) * math.tau / len(BUGS)


def towards(angle: float, distance: float, start: Point = (0, 0)) -> Point:
    return start[0] + distance * math.sin(angle), start[1] - distance * math.cos(angle)


def written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
