"""The board: all its pieces put together, with what glows and what can be clicked."""

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas, Pick
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.shared import pictures as shared
from bugparty_tui.draw.stage import Glow
from bugparty_tui.games.caterpillar.art import layers
from bugparty_tui.games.caterpillar.art.badges import badges_of
from bugparty_tui.games.caterpillar.art.crawlers import crawlers, resting_on, spaces_in_use
from bugparty_tui.games.caterpillar.art.deck import deck
from bugparty_tui.games.caterpillar.art.ending import ending
from bugparty_tui.games.caterpillar.art.figures import FRUIT_LABELS, figure, fruit, fruit_name, hoop
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.ground import ground
from bugparty_tui.games.caterpillar.art.layout import TrackLayout, layout_of
from bugparty_tui.games.caterpillar.art.medals import everyone_flies, hatching
from bugparty_tui.games.caterpillar.art.ovals import cursor, lit, mat, wiped
from bugparty_tui.games.caterpillar.art.perches import SpaceLayout, name_on, places_on
from bugparty_tui.games.caterpillar.art.prize import prize
from bugparty_tui.games.caterpillar.art.stage import DECK, CaterpillarStage
from bugparty_tui.games.caterpillar.art.trail import trail
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS

SPARKLE = 1.3
"""In radii of an ordinary space."""
_SPARKLE_AT = 0.72, -0.3
"""From the middle of the fruit that has been eaten, in its widths and heights."""


def draw_board(canvas: Canvas, stage: CaterpillarStage) -> None:
    if stage.flight is not None:
        last_scene = everyone_flies if stage.flight.everyone else ending
        canvas.picture(palette.SKY, last_scene(canvas, stage, stage.flight))
        return
    layout = layout_of(stage.track, canvas.picture_size, canvas.look.grain)
    occupied = resting_on(stage)
    in_use = spaces_in_use(layout, tuple(occupied))
    keyed = [str(glow.place.which) for glow in stage.glows if glow.place != DECK]
    badges = badges_of(layout, keyed, in_use, canvas.look)
    drawings = [
        Placed(ground(layout), 0, 0, *layout.size, layers.GROUND),
        *_landmarks(canvas, layout, in_use),
        *_under_caterpillars(layout, stage, in_use),
        *trail(layout, stage, occupied),
        *deck(layout, stage.card, stage.cards_left),
        *crawlers(canvas, layout, stage),
    ]
    for number, glow in enumerate(stage.glows):
        box = _light(layout, in_use, glow)
        drawings += glowing(layout, glow, box, badges.get(str(glow.place.which)), number)
    if stage.just_eaten is not None and not layout.grid.is_coarse:
        drawings.append(_sparkle(layout, _places(layout, in_use, stage.just_eaten[1])))
    if stage.prize is not None:
        drawings += prize(layout, stage.prize, stage.crawlers[stage.prize.seat].colour)
    if stage.hatching is not None:
        drawings += hatching(layout.size, stage, stage.hatching, canvas.look.colour_blind)
    if not canvas.look.pixels:
        drawings += [wiped(item) for item in drawings if item.layer == layers.HELD_UP]
    # Flat spaces have no rims, so they need a deeper green behind them.
    canvas.picture(palette.LAWN if layout.grid.is_coarse else palette.MEADOW, drawings)
    has_keys = any(glow.number is not None for glow in stage.glows)
    _add_targets(canvas, layout, stage, in_use, badges if has_keys else {})


def _places(layout: TrackLayout, in_use: dict[str, SpaceLayout], name: str) -> SpaceLayout:
    return in_use.get(name) or places_on(layout, name, 0)


def _landmarks(canvas: Canvas, layout: TrackLayout, in_use: dict[str, SpaceLayout]) -> list[Placed]:
    drawings = []
    for layer, name in enumerate((*FRUITS, BUTTERFLY), layers.LANDMARK):
        box = _places(layout, in_use, name).landmark
        assert box
        drawings.append(box.holding(figure("host") if name == BUTTERFLY else fruit(name), layer))
        if name != BUTTERFLY and not canvas.look.pixels:
            box = name_on(layout, box)
            label = canvas.say(FRUIT_LABELS[name])[: round(box.width / layout.grid.grain)]
            drawings.append(box.holding(fruit_name(name, label), layers.NAME))
    return drawings


def _under_caterpillars(
    layout: TrackLayout, stage: CaterpillarStage, in_use: dict[str, SpaceLayout]
) -> list[Placed]:
    if layout.grid.is_coarse:
        return [_mat(stage, name, space) for name, space in in_use.items()]
    return [
        layout.glow_round(name).holding(hoop(crawler.colour), layers.IN_TURN_RING)
        for crawler in stage.crawlers
        if crawler.in_turn and not crawler.spot.end
        if (name := str(crawler.spot.start.which)) not in LANDMARKS
    ]


def _mat(stage: CaterpillarStage, name: str, space: SpaceLayout) -> Placed:
    """In white, that of an ordinary space would run together with the spaces beside it."""
    first = next(one for one in stage.crawlers if one.spot.start.which == name)
    fill = palette.WHITE if space.landmark else palette.PALE_OF[palette.NAMED[first.colour]]
    return space.mat.holding(mat(space.mat.width, space.mat.height, fill), layers.MAT)


def _sparkle(layout: TrackLayout, places: SpaceLayout) -> Placed:
    assert places.landmark
    x, y, width, height = places.landmark
    side = SPARKLE * layout.stone
    box = Rect(x + _SPARKLE_AT[0] * width, y + _SPARKLE_AT[1] * height, side, side)
    return box.inside(layout.size).holding(figure("sparkle"), layers.SPARKLE)


def glowing(
    layout: TrackLayout, glow: Glow, box: Rect, key: Rect | None, number: int = 0
) -> list[Placed]:
    """The light and the key of the board's `number`th glow."""
    layer = layers.DECK_GLOW if glow.place == DECK else layers.GLOW + number
    drawings = shared.glow(glow, box.centre, box.width, layer, box.height)
    if layout.grid.is_coarse:
        # A circle of a few cells would be all but hidden by what stands in it.
        is_bare = glow.place != DECK and box == places_on(layout, str(glow.place.which), 0).glow
        drawings = [box.holding(lit(box.width, box.height, is_bare=is_bare), layer)]
        if glow.has_cursor and glow.place != DECK:
            rim = box.grown(layout.grid.grain)
            drawings.append(rim.holding(cursor(rim.width, rim.height), layers.CURSOR))
    if key:
        drawings += shared.badge(glow, key.centre, key.width, layers.BADGE + number)
    return drawings


def _light(layout: TrackLayout, in_use: dict[str, SpaceLayout], glow: Glow) -> Rect:
    if glow.place == DECK:
        return layout.deck_glow
    return _places(layout, in_use, str(glow.place.which)).glow


def _add_targets(
    canvas: Canvas,
    layout: TrackLayout,
    stage: CaterpillarStage,
    in_use: dict[str, SpaceLayout],
    keys: dict[str, Rect],
) -> None:
    """Later targets win: where lights overlap, a choice keeps its space, and above all its key."""
    choices = {str(glow.place.which): glow for glow in stage.glows if glow.place != DECK}
    lights = {name: _places(layout, in_use, name).glow for name in choices}
    areas: list[tuple[str | None, Rect]] = [] if choices else [(None, layout.card)]
    areas += [*lights.items(), (None, layout.deck if choices else layout.deck_glow)]
    areas += [(name, box) for name, box in layout.spaces.items() if name not in choices]
    areas += [(name, box) for name, space in in_use.items() for box in space.perches]
    areas += [*((name, layout.spaces[name]) for name in choices), *keys.items()]
    for choice, box in areas:
        canvas.target_round(box.centre, box.width, box.height, Pick(choice))
    across, down = canvas.look.cell
    for name, box in (*((name, layout.spaces[name]) for name in choices), *keys.items()):
        cell = int(box.x // across), int(box.y // down)
        canvas.target(*cell, 1, 1, Pick(name))
        if choices[name].has_cursor:
            canvas.focus = cell
