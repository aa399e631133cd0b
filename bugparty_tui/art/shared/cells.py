"""The shared pieces in cells and in outlines. Sizes and places are in the canvas's pixels."""

import math
from functools import cache
from itertools import cycle
from pathlib import Path

from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point
from bugparty_tui.art.palette import AMBER, BLACK, GOLD, RAINBOW, TEXT, WHITE
from bugparty_tui.art.shared.confetti import falling
from bugparty_tui.art.shared.fine import FineFigure
from bugparty_tui.art.sprite import Figure
from bugparty_tui.art.stage import Glow, Shine

SPRITES = Path(__file__).parent / "sprites"

RIMS = {Shine.OPEN: AMBER, Shine.HIGHLIGHTED: BLACK, Shine.HINTED: BLACK}
"""Gold alone is too pale to have a shape on a light ground."""
_OUTLINE_MARKS = {Shine.OPEN: ":", Shine.HIGHLIGHTED: "#", Shine.HINTED: "*"}
_BEAD_SPACING = 3
"""Pixels between the white beads round a hint's glow."""
_PIXELS_FOR_EACH_BIT = 50
_CONFETTI_LETTERS = "*+'~."


@cache
def figure(name: str) -> Figure:
    return FineFigure(SPRITES, name)


def draw_glow(canvas: Canvas, glow: Glow, centre: Point, across: float, down: float) -> None:
    """The light behind a thing that can be picked. `across` and `down` are its radii."""
    if not canvas.look.pixels:
        _outline_glow(canvas, _OUTLINE_MARKS[glow.shine], centre, across, down)
        return
    canvas.ellipse(centre, across, down, RIMS[glow.shine])
    if min(across, down) > 1:
        canvas.ellipse(centre, across - 1, down - 1, GOLD)
    if glow.shine is Shine.HINTED:
        beads = round(math.pi * (across + down) / _BEAD_SPACING)
        for bead in range(beads):
            angle = math.tau * (bead + 0.5) / beads
            x = centre[0] + (across - 0.5) * math.cos(angle)
            y = centre[1] + (down - 0.5) * math.sin(angle)
            canvas.dot(math.floor(x), math.floor(y), WHITE)


def _outline_glow(canvas: Canvas, mark: str, centre: Point, across: float, down: float) -> None:
    """A mark at each end of every row, since light cannot be shown."""
    x, y = centre
    for row in range(math.floor((y - down) / 2), math.ceil((y + down) / 2)):
        if (rest := 1 - ((2 * row + 1 - y) / down) ** 2) > 0:
            half = across * math.sqrt(rest)
            canvas.text(math.floor(x - half + 0.5), row, mark, GOLD, style=BOLD)
            canvas.text(math.floor(x + half - 0.5), row, mark, GOLD, style=BOLD)


def draw_badge(canvas: Canvas, glow: Glow, x: int, row: int) -> None:
    """The number of its key, if it has one, centred on a cell but kept on the canvas."""
    if glow.number is None:
        return
    before, after = ("►", "◄") if glow.has_cursor else (" ", " ")
    if glow.shine is Shine.HINTED:
        before, after = ("►" if glow.has_cursor else "*"), "*"
    text = f"{before}{glow.number}{after}"
    left = max(0, min(x - len(text) // 2, canvas.width - len(text)))
    row = max(0, min(row, canvas.height - 1))
    # In the same pen as the gold round it, a badge costs hardly any bytes.
    canvas.text(left, row, text, TEXT, GOLD, BOLD if glow.has_cursor else 0)
    canvas.target(left, row, len(text), 1, Pick(glow.choice))
    if glow.has_cursor:
        canvas.focus = left + len(before), row


def draw_portrait(canvas: Canvas, name: str, centre: Point, width: float, height: float) -> None:
    """The largest that fits. The smallest is 4 by 4."""
    figure(name).fit(canvas, width, height).centre(canvas, centre)


def draw_confetti(canvas: Canvas, share: float, height: int) -> None:
    """It falls over so many pixels from the top, and lies scattered when `share` is 1."""
    points = falling(canvas.width * height // _PIXELS_FOR_EACH_BIT, canvas.width, height, share)
    for point, colour, letter in zip(points, cycle(RAINBOW), cycle(_CONFETTI_LETTERS)):
        x, y = map(math.floor, point)
        if not 0 <= y < 2 * canvas.height or x in canvas.letters[y // 2]:
            continue
        if canvas.look.pixels:
            canvas.dot(x, y, colour)
        else:
            canvas.text(x, y // 2, letter, colour)
