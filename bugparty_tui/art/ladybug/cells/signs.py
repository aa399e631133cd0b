"""What goes beside a ladybug's head: its key's number, a heart, or a cross."""

import math

from bugparty_tui.art.canvas import Canvas, Point
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.cells.layout import ROOMS
from bugparty_tui.art.ladybug.stage import Bug
from bugparty_tui.art.sprite import Sprite

_HEAD_WIDTH = {Size.SMALL: 3, Size.MEDIUM: 6, Size.LARGE: 11, Size.HUGE: 22}
_EYE_ROW = {Size.SMALL: 0, Size.MEDIUM: 1, Size.LARGE: 1, Size.HUGE: 3}
_CROSS_RISE = {Size.SMALL: 0, Size.MEDIUM: 1, Size.LARGE: 1, Size.HUGE: 2}
_HEART_DOWN = {Size.SMALL: 0, Size.MEDIUM: 8, Size.LARGE: 12, Size.HUGE: 24}
"""Below where a neighbour's wing may be."""
_BADGE_WIDTH = 3


def badge_cell(canvas: Canvas, centre: Point, size: Size) -> tuple[int, int]:
    """The middle of the badge of a ladybug at a point."""
    left = _beside_head(centre, size, _BADGE_WIDTH, outer_is_right(canvas, centre))
    return left + _BADGE_WIDTH // 2, _top(centre, size) // 2 + _EYE_ROW[size]


def draw_signs(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    """A cross for a refusal, a heart for a swap, and the memory helper's smaller cross."""

    def show(sign: Sprite, down: int = 0, inwards: int = 0) -> None:
        on_right = not outer_is_right(canvas, centre)
        left = _beside_head(centre, size, sign.width, on_right)
        left += -inwards if on_right else inwards
        paint(canvas, sign, left, _top(centre, size) + down)

    if bug.pose == "turned_away":
        # On the back of the head, so that nobody can doubt whose it is, but above the dots.
        rise = _CROSS_RISE[size] if canvas.look.pixels else 0
        show(sized(figures.CROSS, size, canvas.look), -rise, inwards=size)
    elif bug.pose == "sitting" and bug.mood == "pleased":
        show(sized(figures.HEART, size, canvas.look), _HEART_DOWN[size], inwards=-1)
    elif bug.is_marked:
        show(sized(figures.CROSS, Size(max(size - 1, Size.SMALL)), canvas.look))


def outer_is_right(canvas: Canvas, centre: Point) -> bool:
    return centre[0] >= canvas.width / 2


def _top(centre: Point, size: Size) -> int:
    return 2 * math.floor((centre[1] - ROOMS[size].bug[1] / 2) / 2 + 0.5)


def _beside_head(centre: Point, size: Size, width: int, on_right: bool) -> int:
    """The left edge of something so wide that touches the head."""
    head_starts = math.floor(centre[0] - _HEAD_WIDTH[size] / 2 + 0.5)
    return head_starts + _HEAD_WIDTH[size] if on_right else head_starts - width
