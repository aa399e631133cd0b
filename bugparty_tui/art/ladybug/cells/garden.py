"""What never moves: the ground, the petals, the spinner's face, the vine and the table."""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, between
from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint_round
from bugparty_tui.art.ladybug.cells.figures import sized
from bugparty_tui.art.ladybug.cells.layout import LAYOUTS_REMEMBERED, TABLE, Layout, layout_for
from bugparty_tui.art.ladybug.cells.spinner import draw_face
from bugparty_tui.art.look import Look
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_TAPER = (0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 1.0)
"""A petal is a row of discs, each this share of the way out and of the full size."""


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def garden(columns: int, rows: int, look: Look) -> Canvas:
    """To be pasted, and never drawn on."""
    canvas, layout = Canvas(columns, rows, look), layout_for(columns, rows)
    if look.pixels:
        canvas.clear(palette.GRASS)
        canvas.box(0, layout.vine_top, columns, 2 * rows, palette.MEADOW)
        _petals(canvas, layout)
        draw_face(canvas, layout.locate(stage.SPINNER), layout.hub)
        dandelion = sized(figures.DANDELION, layout.size, look)
        for number in BUGS:
            paint_round(canvas, dandelion, layout.locate(stage.dandelion(number)))
    _vine(canvas, layout)
    return canvas


def _petals(canvas: Canvas, layout: Layout) -> None:
    centre, (across, down) = layout.locate(stage.SPINNER), layout.petal
    for bug in BUGS:
        end = layout.locate(stage.petal(bug))
        for share in _TAPER:
            middle = between(centre, end, share)
            canvas.ellipse(middle, across * share**1.3, down * share**1.3, palette.PASTELS[bug - 1])


def _vine(canvas: Canvas, layout: Layout) -> None:
    look, size = canvas.look, layout.size
    stump, table = layout.locate(stage.STUMP), layout.locate(TABLE)
    if look.pixels:
        canvas.span(round(stump[0]), round(table[0]), 2 * canvas.height - 1, palette.LEAF)
    for number in range(1, LEAVES + 1):
        sized(figures.LEAF, size, look).centre(canvas, layout.locate(stage.leaf(number)))
    sized(figures.STUMP, size, look).centre(canvas, stump)
    sized(figures.TABLE, size, look).centre(canvas, table)
