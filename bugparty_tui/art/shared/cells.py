"""The shared pieces in cells and in outlines. Sizes and places are in the canvas's pixels."""

from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point
from bugparty_tui.art.palette import BLACK, GOLD, RAINBOW, SUN, WOOD
from bugparty_tui.art.stage import Glow, Shine


def draw_glow(canvas: Canvas, glow: Glow, centre: Point, across: float, down: float) -> None:
    if canvas.look.pixels:
        canvas.ellipse(centre, across, down, SUN if glow.shine is Shine.OPEN else GOLD)


def draw_badge(canvas: Canvas, glow: Glow, x: int, row: int) -> None:
    if glow.number is None:
        return
    text = f">{glow.number}<" if glow.has_cursor else f" {glow.number} "
    left = x - len(text) // 2
    canvas.text(left, row, text, BLACK, GOLD, BOLD)
    canvas.target(left, row, len(text), 1, Pick(glow.choice))
    if glow.has_cursor:
        canvas.focus = left + 1, row


def draw_portrait(canvas: Canvas, name: str, centre: Point, width: float, height: float) -> None:
    radius = min(width, height, 16) / 2
    canvas.ellipse(centre, radius, radius, WOOD)


def draw_confetti(canvas: Canvas, share: float, height: int) -> None:
    """`height` is how many pixels down from the top it may fall."""
    for n, colour in enumerate(RAINBOW):
        canvas.dot(canvas.width * n // 8, int(share * height / 2), colour)
