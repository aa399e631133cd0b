"""Where confetti is as it falls, for every medium."""

import math

from bugparty_tui.draw.stage import Point

# Stepping by these spreads points evenly, though they look random.
_STEP_X, _STEP_Y = 0.618, 0.4142
_SWAYS, _SWAY_WIDTH = 2, 0.02


def falling(count: int, width: float, height: float, share: float) -> list[Point]:
    """Each bit starts above the top, where its y is below 0, and lies still when `share` is 1."""
    to_fall = (1 - share) ** 2
    points = []
    for number in range(1, count + 1):
        x, y = number * _STEP_X % 1, number * _STEP_Y % 1
        sway = _SWAY_WIDTH * (1 - share) * math.sin(number + share * _SWAYS * math.tau)
        points.append(((x + sway) * width, (y - to_fall) * height))
    return points
