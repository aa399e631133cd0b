"""The ladybug game's pictures for the menu and for help."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.ladybug.figures import ANT, DANDELION, LADYBUG, draw_ladybug
from bugparty_tui.art.scene import draw_hill
from bugparty_tui.games.ladybug.model import DOTS

_ORANGE, _YELLOW, _GREEN, _LIGHT_BLUE, _BLUE, _PINK = 2, 3, 4, 5, 6, 8
_COSTUME = (_ORANGE, _YELLOW, _GREEN, _BLUE, _PINK)

_ROOM_FOR_AN_ANT = 12
_ANT_MARGINS = 3
_FEET_ABOVE_THE_EDGE = 1.5
_HUB_RADIUS = 1.5

# The lines of the game's `how_to_play`, in order.
_GOAL, _SPIN, _SWAP, _REFUSAL, _ANTS = range(5)
_BACKDROPS = {
    _GOAL: palette.PALE_PINK,
    _SPIN: palette.PALE_LIGHT_BLUE,
    _SWAP: palette.PALE_YELLOW,
    _REFUSAL: palette.PALE_BLUE,
    _ANTS: palette.PALE_GREEN,
}


def draw_cover(canvas: Canvas) -> None:
    width, height = canvas.width, 2 * canvas.height
    draw_hill(canvas, palette.SKY, palette.LEAF)
    bug = LADYBUG.fit(canvas, width - 2, height - 2)
    if width >= bug.width + _ROOM_FOR_AN_ANT:
        ant = ANT.fit(canvas, width - bug.width - _ANT_MARGINS, height / 2)
        ant.mirrored.draw(canvas, width - ant.width - 1, height - ant.height - 2)
        width -= ant.width + 1
    place = width / 2, height - bug.height / 2 - _FEET_ABOVE_THE_EDGE
    draw_ladybug(canvas, bug, place, _COSTUME, facing_right=True)


def draw_lesson(canvas: Canvas, number: int) -> None:
    """Two things side by side, each in the middle of its half of the canvas."""
    half, height = canvas.width / 2, 2 * canvas.height
    middle = height / 2
    left, right = (half / 2, middle), (half + half / 2, middle)
    canvas.backdrop(_BACKDROPS[number])
    bug = LADYBUG.fit(canvas, half, height)
    if number == _GOAL:
        draw_ladybug(canvas, bug, left, _COSTUME, facing_right=True)
        DANDELION.fit(canvas, half, height).centre(canvas, right)
    elif number == _SPIN:
        if canvas.look.pixels:
            canvas.ellipse(left, middle + 1, middle, palette.GOLD)
            canvas.ellipse(left, _HUB_RADIUS, _HUB_RADIUS, palette.WINE)
        canvas.line(left, (half - 2, middle), palette.WINE, ">")
        draw_ladybug(canvas, bug, right, [_LIGHT_BLUE] * DOTS)
    elif number in (_SWAP, _REFUSAL):
        flyer, host, swapped = [_YELLOW] * DOTS, [_BLUE] * DOTS, number == _SWAP
        if swapped:
            flyer[-1], host[-1] = host[-1], flyer[-1]
        draw_ladybug(canvas, bug, left, flyer, facing_right=True)
        draw_ladybug(canvas, bug, right, host, facing_right=not swapped)
    else:
        for place in (left, right):
            ANT.fit(canvas, half, height).centre(canvas, place)
