"""The ladybug game's pictures for the menu and for help."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.ladybug.figures import ANT, DANDELION, LADYBUG, draw_ladybug

_COSTUME = (2, 3, 4, 6, 8)


def draw_cover(canvas: Canvas) -> None:
    width, down = canvas.width, 2 * canvas.height
    if canvas.look.pixels:
        canvas.clear(p.SKY)
        canvas.ellipse((width / 2, down + 1), width * 0.7, down * 0.3, p.LEAF)
    bug = LADYBUG.fit(canvas, width - 2, down - 2)
    if width >= bug.width + 12:
        ant = ANT.fit(canvas, width - bug.width - 3, down / 2)
        ant.mirrored.draw(canvas, width - ant.width - 1, down - ant.height - 2)
        width -= ant.width + 1
    draw_ladybug(canvas, bug, (width / 2, down - bug.height / 2 - 1.5), _COSTUME, facing_right=True)


def draw_lesson(canvas: Canvas, number: int) -> None:
    width, middle = canvas.width, canvas.height
    canvas.backdrop(p.PASTELS[(7, 4, 2, 5, 3)[number]])
    bug = LADYBUG.fit(canvas, width / 2, 2 * middle)
    left, right = (width / 4, middle), (3 * width / 4, middle)
    if number == 0:
        draw_ladybug(canvas, bug, left, _COSTUME, facing_right=True)
        DANDELION.fit(canvas, width / 2, 2 * middle).centre(canvas, right)
    elif number == 1:
        if canvas.look.pixels:
            canvas.ellipse(left, middle + 1, middle, p.GOLD)
            canvas.ellipse(left, 1.5, 1.5, p.WINE)
        canvas.line(left, (width / 2 - 2, middle), p.WINE, ">")
        draw_ladybug(canvas, bug, right, (5,) * 5)
    elif number in (2, 3):
        swapped = number == 2
        draw_ladybug(canvas, bug, left, (3, 3, 3, 3, 6 if swapped else 3), facing_right=True)
        draw_ladybug(
            canvas, bug, right, (6, 6, 6, 6, 3 if swapped else 6), facing_right=not swapped
        )
    else:
        for place in (left, right):
            ANT.fit(canvas, width / 2, 2 * middle).centre(canvas, place)
