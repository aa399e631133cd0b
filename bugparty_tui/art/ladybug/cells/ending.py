"""The ending: the winners at the laid table, and the magnets revealed."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.bugs import draw_bug
from bugparty_tui.art.ladybug.cells.figures import sized
from bugparty_tui.art.ladybug.cells.layout import size_for
from bugparty_tui.art.ladybug.stage import Feast, Meadow
from bugparty_tui.art.shared.cells import draw_confetti


def draw_feast(canvas: Canvas, meadow: Meadow, feast: Feast) -> None:
    size = size_for(canvas.width, 2 * canvas.height)
    canvas.backdrop(palette.SKY)
    draw_confetti(canvas, feast.share, canvas.height)
    for n, bug in enumerate(meadow.bugs):
        row, seat = divmod(n, 4)
        centre = canvas.width * (seat + 0.5) / 4, canvas.height * (row + 0.6)
        if feast.winner == "ants":
            sized(figures.BIG_ANT, size, canvas.look).centre(canvas, centre)
        else:
            draw_bug(canvas, bug, centre, size)
