"""The spaces that glow, and those that caterpillars stand on.

Most of these change at every action, so they are small and flat: each changed cell must be sent.
"""

from collections.abc import Collection, Sequence

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.cards import ROWS_FOR_A_BORDER
from bugparty_tui.art.caterpillar.cells.figures import draw_rim, draw_ring, draw_tile
from bugparty_tui.art.caterpillar.cells.ground import draw_space
from bugparty_tui.art.caterpillar.cells.layout import Layout
from bugparty_tui.art.caterpillar.stage import DECK
from bugparty_tui.art.shared.cells import RIMS, draw_glow
from bugparty_tui.art.stage import Glow, Place, Shine
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS


def space_of(place: Place) -> str:
    return BUTTERFLY if place == DECK else str(place.which)


def draw_places(
    canvas: Canvas, layout: Layout, glows: Sequence[Glow], visitors: Collection[str]
) -> None:
    """`visitors` are the spaces that have caterpillars, which stand on white."""
    if not canvas.look.pixels:
        _draw_outlines(canvas, layout, glows, visitors)
        return
    lit = {space_of(glow.place) for glow in glows if glow.place != DECK}
    # A lit card is gold within a dark border, unless it is too small to have one.
    is_deck_its_own_glow = layout.deck(BUTTERFLY in visitors).rows >= ROWS_FOR_A_BORDER
    for glow in sorted(glows, key=lambda glow: glow.shine is not Shine.OPEN):
        if glow.place != DECK or not is_deck_its_own_glow:
            _draw_glow(canvas, layout, glow, space_of(glow.place) in visitors)
    _redraw_stones(canvas, layout, lit, visitors)
    for space in visitors:
        draw_rim(canvas, layout.perch(space), palette.WHITE, -1 if space in lit else 0)


def _redraw_stones(
    canvas: Canvas, layout: Layout, lit: Collection[str], visited: Collection[str]
) -> None:
    """On a crowded board a glow reaches its neighbours, which must not seem to glow too."""
    for space in () if layout.kit.has_rims else layout.rooms:
        if space not in lit and space not in visited and space not in LANDMARKS:
            draw_space(canvas, layout, space)


def _draw_glow(canvas: Canvas, layout: Layout, glow: Glow, is_visited: bool) -> None:
    space = space_of(glow.place)
    box, grown = layout.rooms[space], 0 if layout.kit.has_rims else 1
    if space == BUTTERFLY:
        draw_glow(canvas, glow, box.centre, box.columns / 2 + 1, box.rows + 1)
        return
    if is_visited:
        grown = 1
    if space in FRUITS:
        box = layout.dish(space)
    if glow.shine is Shine.HINTED:
        draw_glow(canvas, glow, box.centre, box.columns / 2 + grown + 2, box.rows + grown + 2)
    draw_rim(canvas, box, RIMS[glow.shine], grown)
    draw_tile(canvas, box, palette.GOLD, grown - 1)


def _draw_outlines(
    canvas: Canvas, layout: Layout, glows: Sequence[Glow], visited: Collection[str]
) -> None:
    for glow in glows:
        room = layout.rooms[space_of(glow.place)]
        draw_glow(canvas, glow, room.centre, room.columns / 2 + 1, room.rows + 0.5)
    lit = {space_of(glow.place) for glow in glows}
    for space in visited:
        draw_ring(canvas, layout.rooms[space], palette.GOLD if space in lit else palette.WHITE)
