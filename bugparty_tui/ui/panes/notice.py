"""Something to tell the player, laid over the foot of a pane."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.lettering import wrap


def notice_lines(notice: str, width: int) -> tuple[str, ...]:
    return wrap(notice, width - 2) if notice else ()


def draw_notice(canvas: Canvas, notice: str) -> None:
    lines = notice_lines(notice, canvas.width)[: canvas.height]
    canvas.box(0, 2 * (canvas.height - len(lines)), canvas.width, 2 * len(lines), p.CREAM)
    for row, text in enumerate(lines, canvas.height - len(lines)):
        canvas.text(1, row, text, p.BLACK)
