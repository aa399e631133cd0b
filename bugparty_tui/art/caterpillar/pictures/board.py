"""The board: all its pieces put together, with what glows and what can be clicked."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar.pictures import layers
from bugparty_tui.art.caterpillar.pictures.crawlers import crawlers, notes
from bugparty_tui.art.caterpillar.pictures.deck import deck, deck_centre
from bugparty_tui.art.caterpillar.pictures.ending import ending
from bugparty_tui.art.caterpillar.pictures.figures import figure, fruit
from bugparty_tui.art.caterpillar.pictures.ground import ground
from bugparty_tui.art.caterpillar.pictures.layout import Disc, Layout, layout_of
from bugparty_tui.art.caterpillar.pictures.prize import prize
from bugparty_tui.art.caterpillar.pictures.trail import trail
from bugparty_tui.art.caterpillar.stage import DECK, Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.shared import pictures as shared
from bugparty_tui.art.stage import Glow, Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

_FRUIT_WIDTH = 1.72
"""In radii of its space."""
_DECK_GLOW = 0.66
"""Its radius, in radii of the sun."""
# In radii of an ordinary space.
_GLOW_BEYOND, _BADGE_WIDTH = 0.36, 1.1
_SMALLEST_BADGE = 0.8
"""In heights of a cell, so that its number is about as large as text."""


def draw_board(canvas: Canvas, stage: Orchard) -> None:
    is_marked = canvas.look.colour_blind
    if stage.flight is not None:
        canvas.picture(palette.SKY, ending(canvas.picture_size, stage, stage.flight, is_marked))
        return
    layout = layout_of(stage.track, canvas.picture_size)
    drawings = [
        *_scenery(layout, stage),
        *trail(layout, stage),
        *deck(layout, stage.card, stage.cards_left),
        *crawlers(layout, stage, is_marked),
        *notes(layout, stage),
    ]
    for number, glow in enumerate(stage.glows):
        drawings += glowing(canvas, layout, glow, number)
    if stage.prize is not None:
        drawings += prize(layout, stage.prize, stage.crawlers[stage.prize.seat].colour)
    canvas.picture(palette.MEADOW, drawings)
    _add_targets(canvas, layout, stage)


def _scenery(layout: Layout, stage: Orchard) -> list[Placed]:
    colours = tuple(crawler.colour for crawler in stage.crawlers)
    drawings = [
        Placed(ground(layout, colours), 0, 0, *layout.size, layers.GROUND),
        placed(figure("sun"), layout.sun.centre, 2 * layout.sun.radius, layers.SUN),
    ]
    for name in FRUITS:
        centre, radius = layout.discs[name]
        drawings.append(placed(fruit(name), centre, _FRUIT_WIDTH * radius, layers.FRUIT))
    return drawings


def glowing(canvas: Canvas, layout: Layout, glow: Glow, number: int = 0) -> list[Placed]:
    """The light and the badge of the board's `number`th glow."""
    centre, radius = _light(layout, glow)
    layer = layers.SUN_GLOW if glow.place.which == BUTTERFLY else layers.GLOW + number
    drawings = shared.glow(glow, centre, 2 * radius, layer)
    if glow.place != DECK:
        centre, width = _badge(canvas, layout, glow)
        drawings += shared.badge(glow, centre, width, layers.BADGE + number)
    return drawings


def _light(layout: Layout, glow: Glow) -> Disc:
    if glow.place == DECK:
        return Disc(deck_centre(layout), max(_DECK_GLOW * layout.sun.radius, layout.stone))
    centre, radius = layout.discs[str(glow.place.which)]
    return Disc(centre, radius + _GLOW_BEYOND * layout.stone)


def _badge(canvas: Canvas, layout: Layout, glow: Glow) -> tuple[Point, float]:
    """Its middle, which is on the rim of its space, and its width."""
    name = str(glow.place.which)
    space = layout.discs[name]
    width = max(_BADGE_WIDTH * layout.stone, _SMALLEST_BADGE * canvas.look.cell[1])
    return space.towards(layout.nooks(name)[0].degrees, space.radius + width / 8), width


def _add_targets(canvas: Canvas, layout: Layout, stage: Orchard) -> None:
    """Later targets win: so first every space, then what glows, then the heart of each glow."""
    is_choosing = any(glow.place != DECK for glow in stage.glows)
    for name, (centre, radius) in layout.discs.items():
        pick = Pick(None if name == BUTTERFLY and not is_choosing else name)
        canvas.target_round(centre, 2 * radius, 2 * radius, pick)
    for glow in stage.glows:
        centre, radius = _light(layout, glow)
        canvas.target_round(centre, 2 * radius, 2 * radius, Pick(glow.choice))
    if not is_choosing:
        return
    for glow in stage.glows:
        centre, width = _badge(canvas, layout, glow)
        canvas.target_round(centre, width, width, Pick(glow.choice))
    for glow in stage.glows:
        badge_cell = _cell_at(canvas, _badge(canvas, layout, glow)[0])
        canvas.target(*_cell_at(canvas, _light(layout, glow).centre), 1, 1, Pick(glow.choice))
        canvas.target(*badge_cell, 1, 1, Pick(glow.choice))
        if glow.has_cursor:
            canvas.focus = badge_cell


def _cell_at(canvas: Canvas, point: Point) -> tuple[int, int]:
    across, down = canvas.look.cell
    return int(point[0] // across), int(point[1] // down)
