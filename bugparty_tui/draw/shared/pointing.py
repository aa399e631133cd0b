"""A pointing hand and a "not that", drawn over any board in any look.

They need nothing of the game: the canvas's click targets say where each choice is.
"""

from bugparty_tui.draw.canvas import Area, Canvas, Pick
from bugparty_tui.draw.drawing import Placed, drawing, placed
from bugparty_tui.draw.shared.pictures import DRAWINGS
from bugparty_tui.draw.stage import Pointing
from bugparty_tui.engine.game import Choice

_NOT_THAT_LAYER, _HAND_LAYER = 900, 901
"""In front of every board. Each further hand takes the next layer."""
_LAST_LAYER = 999

# As shares of the board's height.
_ONE_HAND, _EACH_OF_SEVERAL, _NOT_THAT = 0.29, 0.2, 0.14
_SMALLEST_NOT_THAT = 3
"""In rows."""
_FINGERTIP = 0.38, 0.15
"""As shares of the width and the height of pointing.svg."""
_DRAWN_BACK = 0.16
"""Between taps, as a share of the hand's height."""
_LEAST_OF_THE_LARGEST = 1 / 3
_GRAINS_A_STEP, _FEWEST_STEPS = 4, 2
"""The flat hand is drawn for heights of 8 and 12 grains."""


def draw_pointing(canvas: Canvas, pointing: Pointing) -> None:
    if pointing.not_that:
        _draw_not_that(canvas, *pointing.not_that)
    share = _ONE_HAND if len(pointing.at) == 1 else _EACH_OF_SEVERAL
    for number, choice in enumerate(pointing.at):
        if area := area_of(canvas, choice):
            layer = min(_HAND_LAYER + number, _LAST_LAYER)
            _add(canvas, area.x, area.row, _hand(canvas, area, share, pointing.is_tapping, layer))


def area_of(canvas: Canvas, choice: Choice) -> Area | None:
    """Where a choice is. Of its targets the latest is the most exact, small labels aside."""
    areas = [area for area in canvas.targets if area.target == Pick(choice)]
    least = _LEAST_OF_THE_LARGEST * max((area.width * area.rows for area in areas), default=0)
    return next((area for area in reversed(areas) if area.width * area.rows >= least), None)


def _hand(canvas: Canvas, area: Area, share: float, is_tapping: bool, layer: int) -> Placed:
    """In the canvas's pixels, with its fingertip on the middle of an area."""
    across, down = canvas.look.cell
    glove = drawing(DRAWINGS, "pointing")
    glove = glove.showing("tapping") if is_tapping else glove
    grain = canvas.look.grain
    steps = round(share * canvas.height * down / (_GRAINS_A_STEP * grain))
    height = max(_FEWEST_STEPS, steps) * _GRAINS_A_STEP * grain
    width = height * glove.aspect
    to_middle_x = (1 / 2 - _FINGERTIP[0]) * width
    to_middle_y = (1 / 2 - _FINGERTIP[1] + (0 if is_tapping else _DRAWN_BACK)) * height
    x, y = (area.x + area.width / 2) * across, (area.row + area.rows / 2) * down
    if y + height > canvas.picture_size[1]:
        glove, to_middle_x, to_middle_y = glove.turned(180), -to_middle_x, -to_middle_y
    return placed(glove, (x + to_middle_x, y + to_middle_y), width, layer)


def _draw_not_that(canvas: Canvas, x: int, row: int) -> None:
    rows = max(_SMALLEST_NOT_THAT, _NOT_THAT * canvas.height)
    across, down = canvas.look.cell
    centre = (x + 1 / 2) * across, (row + 1 / 2) * down
    sign = placed(drawing(DRAWINGS, "not-that"), centre, rows * down, _NOT_THAT_LAYER)
    _add(canvas, x, row, sign)


def _add(canvas: Canvas, x: int, row: int, item: Placed) -> None:
    """Put a drawing, placed in the canvas's pixels, in front of the picture that has a cell."""
    across, down = canvas.look.cell
    x, row = max(0, x), max(0, row)
    for number, inset in enumerate(canvas.insets):
        if 0 <= x - inset.x < inset.columns and 0 <= row - inset.row < inset.rows:
            moved = item._replace(x=item.x - inset.x * across, y=item.y - inset.row * down)
            canvas.insets[number] = inset._replace(drawings=(*inset.drawings, moved))
