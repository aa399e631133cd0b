"""The board: all its pieces put together, with what glows and what can be clicked."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar import layers
from bugparty_tui.art.caterpillar.badges import badges_of, clear_of_crowds
from bugparty_tui.art.caterpillar.crawlers import crawlers, is_ringed
from bugparty_tui.art.caterpillar.deck import deck, deck_centre
from bugparty_tui.art.caterpillar.ending import ending
from bugparty_tui.art.caterpillar.figures import figure, fruit
from bugparty_tui.art.caterpillar.finishers import everyone_flies, hatching
from bugparty_tui.art.caterpillar.ground import ground
from bugparty_tui.art.caterpillar.layout import Disc, Layout, layout_of
from bugparty_tui.art.caterpillar.notes import notes
from bugparty_tui.art.caterpillar.prize import prize
from bugparty_tui.art.caterpillar.stage import DECK, Orchard
from bugparty_tui.art.caterpillar.trail import trail
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.shared import pictures as shared
from bugparty_tui.art.stage import Glow, Point
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

# In radii of the fruit's space.
_FRUIT_WIDTH = 1.72
_FRUIT_MAKES_ROOM = {0: (0.0, 0.0), 1: (0.2, -0.14)}
"""Where it lies with so many caterpillars on its space."""
_FRUIT_OVER_A_CROWD = 0.0, -0.3
# In radii of the sun.
_HOST_AT, _HOST_WIDTH = (0, -0.34), 1.3
_DECK_GLOW = 0.7
_SUN_IN_A_GLOW = 0.86
"""It draws in its rays, so that they leave the gold in sight."""

_GLOW_BEYOND = 0.3
"""How far a glow reaches past its space, in radii of an ordinary space."""


def draw_board(canvas: Canvas, stage: Orchard) -> None:
    is_marked = canvas.look.colour_blind
    if stage.flight is not None:
        last_scene = everyone_flies if stage.flight.everyone else ending
        canvas.picture(palette.SKY, last_scene(canvas.picture_size, stage, stage.flight, is_marked))
        return
    layout = layout_of(stage.track, canvas.picture_size)
    is_choosing = any(glow.place != DECK for glow in stage.glows)
    badges = badges_of(layout, canvas.look.cell[1]) if is_choosing else {}
    badges = clear_of_crowds(layout, stage, badges)
    drawings = [
        *_scenery(layout, stage),
        *trail(layout, stage, badges),
        *deck(layout, stage.card, stage.cards_left),
        *crawlers(layout, stage, is_marked),
        *notes(layout, stage),
    ]
    for number, glow in enumerate(stage.glows):
        drawings += glowing(layout, glow, badges, number)
    if stage.prize is not None:
        drawings += prize(layout, stage.prize, stage.crawlers[stage.prize.seat].colour)
    if stage.hatching is not None:
        drawings += hatching(layout.size, stage, stage.hatching, is_marked)
    canvas.picture(palette.MEADOW, drawings)
    _add_targets(canvas, layout, stage)
    if is_choosing:
        _add_badge_targets(canvas, layout, stage, badges)


def _scenery(layout: Layout, stage: Orchard) -> list[Placed]:
    colours, sun = tuple(crawler.colour for crawler in stage.crawlers), layout.sun
    is_lit = any(glow.place.which == BUTTERFLY for glow in stage.glows)
    drawings = [
        Placed(ground(layout, colours), 0, 0, *layout.size, layers.GROUND),
        sunshine(layout, is_lit),
        placed(figure("host"), sun.at(*_HOST_AT), _HOST_WIDTH * sun.radius, layers.HOST),
    ]
    occupied = [crawler.spot.start.which for crawler in stage.crawlers if crawler.spot.end is None]
    for number, name in enumerate(FRUITS):
        space = layout.discs[name]
        centre = space.at(*_FRUIT_MAKES_ROOM.get(occupied.count(name), _FRUIT_OVER_A_CROWD))
        if is_ringed(layout, name, occupied.count(name)):
            centre = space.centre
        width = _FRUIT_WIDTH * space.radius
        drawings.append(placed(fruit(name), centre, width, layers.FRUIT + number))
    return drawings


def sunshine(layout: Layout, is_lit: bool) -> Placed:
    width = 2 * layout.sun.radius * (_SUN_IN_A_GLOW if is_lit else 1)
    return placed(figure("sun"), layout.sun.centre, width, layers.SUN)


def glowing(layout: Layout, glow: Glow, badges: dict[str, Disc], number: int = 0) -> list[Placed]:
    """The light and the badge of the board's `number`th glow."""
    centre, radius = _light(layout, glow)
    layer = layers.SUN_GLOW if glow.place.which == BUTTERFLY else layers.GLOW + number
    drawings = shared.glow(glow, centre, 2 * radius, layer)
    if glow.place != DECK:
        centre, radius = badges[str(glow.place.which)]
        drawings += shared.badge(glow, centre, 2 * radius, layers.BADGE + number)
    return drawings


def _light(layout: Layout, glow: Glow) -> Disc:
    if glow.place == DECK:
        return Disc(deck_centre(layout), _DECK_GLOW * layout.sun.radius)
    centre, radius = layout.discs[str(glow.place.which)]
    return Disc(centre, radius + _GLOW_BEYOND * layout.stone)


def _add_targets(canvas: Canvas, layout: Layout, stage: Orchard) -> None:
    """Later targets win. The sun is the deck, except while a card lies face up on it."""
    for name, space in layout.discs.items():
        is_deck = name == BUTTERFLY and stage.card.face is None
        _target(canvas, space, Pick(None if is_deck else name))
    for glow in stage.glows:
        if glow.place == DECK:
            _target(canvas, layout.sun, Pick(None))
        _target(canvas, _light(layout, glow), Pick(glow.choice))


def _add_badge_targets(
    canvas: Canvas, layout: Layout, stage: Orchard, badges: dict[str, Disc]
) -> None:
    """Where lights overlap, each choice keeps its own space, and above all its badge."""
    for discs in layout.discs, badges:
        for glow in stage.glows:
            _target(canvas, discs[str(glow.place.which)], Pick(glow.choice))
    for discs in layout.discs, badges:
        for glow in stage.glows:
            cell = _cell_at(canvas, discs[str(glow.place.which)].centre)
            canvas.target(*cell, 1, 1, Pick(glow.choice))
            if glow.has_cursor:
                canvas.focus = cell


def _target(canvas: Canvas, disc: Disc, pick: Pick) -> None:
    canvas.target_round(disc.centre, 2 * disc.radius, 2 * disc.radius, pick)


def _cell_at(canvas: Canvas, point: Point) -> tuple[int, int]:
    across, down = canvas.look.cell
    return int(point[0] // across), int(point[1] // down)
