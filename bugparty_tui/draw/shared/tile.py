"""A picture in a frame, with a caption: something to pick. The frame is what glows."""

from collections.abc import Callable

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.draw.lettering import shorten
from bugparty_tui.engine.words import Words

_FRAME_COLUMNS = 2
_MARKS = "►◄"


def draw_tile(
    canvas: Canvas,
    draw: Callable[[Canvas], None],
    caption: Words,
    *,
    glows: bool,
    has_top: bool,
) -> None:
    """Fill the canvas. Marks round the caption show the glow where colours cannot."""
    colour, bottom = palette.GOLD if glows else palette.CARD, canvas.height - 1
    if canvas.look.pixels:
        canvas.fill(0, has_top, canvas.width, canvas.height, colour)
        for x in range(canvas.width * has_top):
            canvas.dot(x, 1, colour)
    else:
        _draw_lines(canvas, palette.GOLD if glows else palette.FAINT, has_top=has_top)
    picture = canvas.blank(max(1, canvas.width - _FRAME_COLUMNS), max(1, bottom - has_top))
    draw(picture)
    canvas.paste(picture, 1, has_top)
    text = shorten(canvas.say(caption), canvas.width - len(_MARKS))
    if glows:
        canvas.fill(0, bottom, canvas.width, 1, colour)
        canvas.centre(bottom, text.join(_MARKS), palette.BLACK, style=BOLD)
        canvas.focus = 0, bottom
    else:
        canvas.centre(bottom, text)


def _draw_lines(canvas: Canvas, ink: palette.Colour, *, has_top: bool) -> None:
    across = "─" * (canvas.width - _FRAME_COLUMNS)
    for row in range(canvas.height):
        canvas.text(0, row, "│", ink)
        canvas.right(row, "│", ink)
    if has_top:
        canvas.text(0, 0, f"╭{across}╮", ink)
    canvas.text(0, canvas.height - 1, f"╰{across}╯", ink)
