"""The spinner: its wheel, its pointer, and the ant that looks out when the pointer finds a gap."""

import math

from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug.pen import Pen, art
from bugparty_tui.art.ladybug.scenery import bearing, towards

RADIUS = 100
"""In the units of wheel.svg."""
POINTER_ANGLES = 32
_GAP_ANT_DISTANCE, _GAP_ANT_SIZE = 88, 1.1


def spinner(pen: Pen, pointer: float, layer: int, has_found_ant: bool = False) -> list[Placed]:
    """It takes three layers. `pointer` counts petals, as it does on the stage."""
    step = round(bearing(pointer) / math.tau * POINTER_ANGLES) % POINTER_ANGLES
    arrow = art("pointer").turned(step * 360 / POINTER_ANGLES)
    pieces = [pen.put(art("wheel"), layer), pen.put(arrow, layer + 2)]
    if has_found_ant:
        gap = pen.at(*towards(bearing(pointer), _GAP_ANT_DISTANCE), _GAP_ANT_SIZE)
        pieces.append(gap.put(art("gap-ant"), layer + 1))
    return pieces
