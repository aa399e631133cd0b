"""The spaces that glow, and those that have grown round their caterpillars.

Most of these change at every action, so they are small and flat: each changed cell must be sent.
"""

from collections.abc import Collection, Mapping, Sequence

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.cards import ROWS_FOR_A_BORDER
from bugparty_tui.art.caterpillar.cells.crawlers import STRIPES
from bugparty_tui.art.caterpillar.cells.figures import draw_plate, draw_rim, draw_ring, draw_tile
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
    canvas: Canvas, layout: Layout, glows: Sequence[Glow], visitors: Mapping[str, Sequence[str]]
) -> None:
    """`visitors` has the colours of the caterpillars on each space that has any."""
    if not canvas.look.pixels:
        _draw_outlines(canvas, layout, glows, visitors)
        return
    lit = {space_of(glow.place) for glow in glows if glow.place != DECK}
    # A lit card is gold within a dark border, unless it is too small to have one.
    is_deck_its_own_glow = layout.deck(BUTTERFLY in visitors).rows >= ROWS_FOR_A_BORDER
    stands = {space: _stand(layout, space) for space in visitors}
    for space, (box, grown) in stands.items():
        if space not in lit and (layout.kit.has_rims or space in FRUITS):
            first, *others = visitors[space]
            draw_plate(canvas, box, palette.SLATE if others else STRIPES[first], grown + 1)
    for glow in sorted(glows, key=lambda glow: glow.shine is not Shine.OPEN):
        if glow.place != DECK or not is_deck_its_own_glow:
            _draw_glow(canvas, layout, glow, space_of(glow.place) in visitors)
    _redraw_stones(canvas, layout, lit, visitors)
    for space, (box, grown) in stands.items():
        draw_plate(canvas, box, palette.WHITE, 0 if space in lit else grown)


def _redraw_stones(
    canvas: Canvas, layout: Layout, lit: Collection[str], visited: Collection[str]
) -> None:
    """On a crowded board a glow reaches its neighbours, which must not seem to glow too."""
    for space in () if layout.kit.has_rims else layout.rooms:
        if space not in lit and space not in visited and space not in LANDMARKS:
            draw_space(canvas, layout, space)


def _stand(layout: Layout, space: str) -> tuple[Box, int]:
    """The white that a space's caterpillars stand on: a box, and the pixels to add round it.

    On a crowded board a stone has no rim round that, since it would run into the caterpillar.
    """
    box = layout.perch(space) if space == BUTTERFLY else layout.rooms[space]
    return box, 0 if space in FRUITS else 1


def _draw_glow(canvas: Canvas, layout: Layout, glow: Glow, is_visited: bool) -> None:
    space = space_of(glow.place)
    box, grown = layout.rooms[space], 0 if layout.kit.has_rims else 1
    if space == BUTTERFLY:
        draw_glow(canvas, glow, box.centre, box.columns / 2 + 1, box.rows + 1)
        return
    if is_visited:
        grown = 2
    elif space in FRUITS:
        box = layout.dish(space)
    outer, inner = (draw_plate, draw_plate) if is_visited else (draw_rim, draw_tile)
    if glow.shine is Shine.HINTED:
        draw_glow(canvas, glow, box.centre, box.columns / 2 + grown + 2, box.rows + grown + 2)
    outer(canvas, box, RIMS[glow.shine], grown)
    inner(canvas, box, palette.GOLD, grown - 1)


def _draw_outlines(
    canvas: Canvas, layout: Layout, glows: Sequence[Glow], visited: Collection[str]
) -> None:
    for glow in glows:
        room = layout.rooms[space_of(glow.place)]
        draw_glow(canvas, glow, room.centre, room.columns / 2 + 1, room.rows + 0.5)
    lit = {space_of(glow.place) for glow in glows}
    for space in visited:
        draw_ring(canvas, layout.rooms[space], palette.GOLD if space in lit else palette.WHITE)
