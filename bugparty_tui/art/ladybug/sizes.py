"""The sizes that figures come in. On a coarse grain, only a few keep their shapes even."""

from bugparty_tui.art.ladybug.pen import Pen

# In grains to a unit of the drawings.
SMALLEST_WITH_DOTS = 0.075
_LADYBUGS = (0.06, SMALLEST_WITH_DOTS, 0.1, 0.125, 0.156, 0.1875, 0.225, 0.25, 0.281, 0.3125)
_ANTS = (0.066, 0.1, 0.15, 0.2, 0.25, 0.3)
_SQUEEZE = 1.04
"""A figure may be so much too large for its room, sooner than go down a size."""
_PLAIN, _PLAIN_IN_A_HAT = 0.125, 0.1
_FLAT_DOT_WIDTH = 17
"""As in dot.svg."""
_LEAST_DRAWN_DOT = 1.75
"""In grains. A smaller dot is a character, and so one grain wide."""


def ladybug_scale(scale: float, grain: int) -> float:
    return _stepped(scale, grain, _LADYBUGS)


def ant_scale(scale: float, grain: int) -> float:
    return _stepped(scale, grain, _ANTS)


def _stepped(scale: float, grain: int, steps: tuple[float, ...]) -> float:
    """Beyond either end of the steps, any size will do."""
    if grain == 1 or scale > steps[-1] * grain:
        return scale
    return max((step * grain for step in steps if step * grain <= scale * _SQUEEZE), default=scale)


def ladybug_pen(pen: Pen) -> Pen:
    """The nearest pen at which a ladybug's middle dot is in the very middle of its shell."""
    pen = pen._replace(x=pen.x - pen.x % pen.grain, scale=ladybug_scale(pen.scale, pen.grain))
    return pen.mid_row().mid_grain() if dot_width(pen) % 2 else pen.mid_row()


def dot_width(pen: Pen) -> int:
    """In grains."""
    width = _FLAT_DOT_WIDTH * pen.scale / pen.grain
    return round(width) if width >= _LEAST_DRAWN_DOT else 1


def ant_pen(pen: Pen) -> Pen:
    return pen._replace(scale=ant_scale(pen.scale, pen.grain)).mid_grain()


def enlarged(pen: Pen, most: float, has_hat: bool = False) -> Pen:
    """A figure that would be hard to make out takes the room round it, up to a scale of `most`."""
    plain = (_PLAIN_IN_A_HAT if has_hat else _PLAIN) * pen.grain
    return pen._replace(scale=max(pen.scale, min(plain, most)))
