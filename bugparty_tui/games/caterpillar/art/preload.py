"""The drawings that a board may need later, so that they can be got ready in idle time."""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, Placed, placed
from bugparty_tui.draw.stage import Glow, Mood, Shine
from bugparty_tui.games.caterpillar.art import trail
from bugparty_tui.games.caterpillar.art.badges import badge_size
from bugparty_tui.games.caterpillar.art.board import SPARKLE, glowing
from bugparty_tui.games.caterpillar.art.crawlers import raft
from bugparty_tui.games.caterpillar.art.deck import LIFTS, WIDTHS, drawn_card
from bugparty_tui.games.caterpillar.art.figures import (
    bead,
    caterpillar,
    figure,
    hoop,
    initial_of,
    step,
)
from bugparty_tui.games.caterpillar.art.layout import TrackLayout, layout_of
from bugparty_tui.games.caterpillar.art.perches import lone_caterpillar, places_on
from bugparty_tui.games.caterpillar.art.prize import prize
from bugparty_tui.games.caterpillar.art.stage import CaterpillarStage, DrawnCard, Prize, space
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS, NUMBERS, PATTERNS
from bugparty_tui.games.caterpillar.track import LANDMARKS

_USUAL_CHOICES = 7
_MOODS: tuple[Mood, ...] = "calm", "pleased", "queasy"


def to_preload(canvas: Canvas, stage: CaterpillarStage) -> Iterator[Placed]:
    """What still pictures need comes first, then what only animations do. None comes twice."""
    layout = layout_of(stage.track, canvas.picture_size, canvas.look.grain)
    faces = [face for face, count in stage.track.board.cards.items() if count]
    ordinary = next((name for name in layout.spaces if name not in LANDMARKS), BUTTERFLY)
    groups = (
        (drawn_card(layout, DrawnCard(face)) for face in faces),
        _glows(canvas, layout, ordinary),
        _caterpillars(canvas, layout, stage, ordinary),
        _trails(layout, stage, faces, ordinary),
        _movements(canvas, layout, stage, faces),
        _prizes(layout, stage),
    )
    seen = set()
    for group in groups:
        for item in group:
            if item.raster not in seen:
                seen.add(item.raster)
                yield item


def _sized(layout: TrackLayout, drawing: Drawing, radii: float) -> Placed:
    return placed(drawing, (0, 0), radii * layout.stone, 0)


def _glows(canvas: Canvas, layout: TrackLayout, ordinary: str) -> Iterator[Placed]:
    key = badge_size(layout, canvas.look.cell[1])
    for name in ordinary, FRUITS[0], BUTTERFLY:
        for number in range(1, _USUAL_CHOICES + 1):
            for shine in Shine.OPEN, Shine.HIGHLIGHTED:
                glow = Glow(space(name), name, number, shine, shine is Shine.HIGHLIGHTED)
                for count in 0, 1:
                    yield from glowing(layout, glow, places_on(layout, name, count).glow, key)


def _caterpillars(
    canvas: Canvas, layout: TrackLayout, stage: CaterpillarStage, name: str
) -> Iterator[Placed]:
    for count in 1, 2, 3:
        box = places_on(layout, name, count).perches[0]
        for colour in (crawler.colour for crawler in stage.crawlers):
            for mood in _MOODS:
                yield box.holding(caterpillar(colour, mood, initial_of(canvas, colour)), 0)


def _trails(
    layout: TrackLayout, stage: CaterpillarStage, faces: list[str], ordinary: str
) -> Iterator[Placed]:
    most_steps = max((int(face) for face in faces if face in NUMBERS), default=0)
    yield _sized(layout, figure("leaf"), trail.FALLEN_LEAF)
    yield _sized(layout, figure("sparkle"), SPARKLE)
    for colour in (crawler.colour for crawler in stage.crawlers):
        yield layout.glow_round(ordinary).holding(hoop(colour), 0)
        for is_bold in True, False:
            yield _sized(layout, bead(colour, is_bold), trail.BEAD)
            yield _sized(layout, hoop(colour, is_bold), trail.STEP)
        for count in range(1, most_steps + 1):
            for width in trail.STEP, trail.STEP_IN_A_GLOW, trail.STEP_ASIDE:
                yield _sized(layout, step(colour, count), width)


def _movements(
    canvas: Canvas, layout: TrackLayout, stage: CaterpillarStage, faces: list[str]
) -> Iterator[Placed]:
    for face in None, *faces:
        yield from (drawn_card(layout, DrawnCard(face, held_up=lift)) for lift in LIFTS)
        yield from (drawn_card(layout, DrawnCard(face, width, held_up=1)) for width in WIDTHS)
    for colour in (crawler.colour for crawler in stage.crawlers):
        body = caterpillar(colour, "calm", initial_of(canvas, colour))
        yield lone_caterpillar(layout).holding(body.mirrored(), 0)
    yield raft(lone_caterpillar(layout))


def _prizes(layout: TrackLayout, stage: CaterpillarStage) -> Iterator[Placed]:
    for crawler in stage.crawlers:
        for pattern in 0, *PATTERNS:
            won = Prize(crawler.seat, FRUITS[0], (pattern,) * len(FRUITS), share=1)
            yield from prize(layout, won, crawler.colour)
