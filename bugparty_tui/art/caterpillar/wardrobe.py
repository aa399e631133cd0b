"""The drawings that a board may need later, so that they can be got ready in idle time."""

from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar import trail
from bugparty_tui.art.caterpillar.badges import badges_of
from bugparty_tui.art.caterpillar.board import glowing, sunshine
from bugparty_tui.art.caterpillar.crawlers import LARGE, MIDDLE, SMALL, raft
from bugparty_tui.art.caterpillar.deck import LIFTS, WIDTHS, top_card
from bugparty_tui.art.caterpillar.figures import bead, caterpillar, figure, hoop, step
from bugparty_tui.art.caterpillar.layout import Layout, Nook, layout_of
from bugparty_tui.art.caterpillar.notes import junk_thought, pin, sparkles
from bugparty_tui.art.caterpillar.prize import prize
from bugparty_tui.art.caterpillar.stage import Card, Orchard, Prize, space
from bugparty_tui.art.drawing import Drawing, Placed, placed
from bugparty_tui.art.stage import Glow, Shine
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS, NUMBERS, PATTERNS

_USUAL_CHOICES = 7


def wardrobe(canvas: Canvas, stage: Orchard) -> Iterator[Placed]:
    """What still pictures need comes first, then what only animations do. None comes twice."""
    layout, is_marked = layout_of(stage.track, canvas.picture_size), canvas.look.colour_blind
    faces = [face for face, count in stage.track.board.cards.items() if count]
    outfits = (
        (top_card(layout, Card(face)) for face in faces),
        _glows(canvas, layout, stage),
        _caterpillars(layout, stage, is_marked),
        _trails(layout, stage, faces),
        _notes(layout, stage),
        _movements(layout, stage, faces, is_marked),
        _prizes(layout, stage),
    )
    seen = set()
    for outfit in outfits:
        for item in outfit:
            if item.raster not in seen:
                seen.add(item.raster)
                yield item


def _sized(layout: Layout, drawing: Drawing, radii: float) -> Placed:
    return placed(drawing, (0, 0), radii * layout.stone, 0)


def _glows(canvas: Canvas, layout: Layout, stage: Orchard) -> Iterator[Placed]:
    badges = badges_of(layout, canvas.look.cell[1])
    yield sunshine(layout, is_lit=True)
    ordinary = next(iter(stage.track.board.starts.values()))
    for name in ordinary, FRUITS[0], BUTTERFLY:
        for number in range(1, _USUAL_CHOICES + 1):
            for shine in Shine.OPEN, Shine.HIGHLIGHTED:
                glow = Glow(space(name), name, number, shine, shine is Shine.HIGHLIGHTED)
                yield from glowing(layout, glow, badges)


def _caterpillars(layout: Layout, stage: Orchard, is_marked: bool) -> Iterator[Placed]:
    for width in LARGE, MIDDLE, SMALL:
        for colour in (crawler.colour for crawler in stage.crawlers):
            yield _sized(layout, caterpillar(colour, in_turn=True, is_marked=is_marked), width)
            yield _sized(layout, caterpillar(colour, is_marked=is_marked), width)
            yield _sized(layout, caterpillar(colour, "queasy", is_marked=is_marked), width)
            if width != LARGE:
                yield _sized(layout, caterpillar(colour, "pleased", is_marked=is_marked), width)


def _trails(layout: Layout, stage: Orchard, faces: list[str]) -> Iterator[Placed]:
    most_steps = max((int(face) for face in faces if face in NUMBERS), default=0)
    yield _sized(layout, figure("leaf"), trail.FALLEN_LEAF)
    for colour in (crawler.colour for crawler in stage.crawlers):
        for is_bold in True, False:
            yield _sized(layout, bead(colour, is_bold), trail.BEAD)
            yield _sized(layout, hoop(colour, is_bold), trail.STEP)
        for count in range(1, most_steps + 1):
            for width in trail.STEP, trail.STEP_IN_A_GLOW, trail.STEP_ASIDE:
                yield _sized(layout, step(colour, count), width)


def _notes(layout: Layout, stage: Orchard) -> Iterator[Placed]:
    yield from sparkles(layout, layout.sun)
    roomiest = [(disc, layout.nooks(name)[0]) for name, disc in layout.discs.items()]
    tightest = layout.sun, Nook(degrees=0, room=0)
    for disc, nook in *roomiest, tightest:
        yield from junk_thought(layout, disc, nook)
        for person, crawler in zip(stage.people, stage.crawlers, strict=True):
            yield from pin(layout, disc, nook, person.portrait, crawler.colour)


def _movements(
    layout: Layout, stage: Orchard, faces: list[str], is_marked: bool
) -> Iterator[Placed]:
    for face in None, *faces:
        yield from (top_card(layout, Card(face, held_up=lift)) for lift in LIFTS)
        yield from (top_card(layout, Card(face, width, held_up=1)) for width in WIDTHS)
    for crawler in stage.crawlers:
        body = caterpillar(crawler.colour, in_turn=True, is_marked=is_marked)
        yield _sized(layout, body.mirrored(), LARGE)
    yield raft((0, 0), LARGE * layout.stone)


def _prizes(layout: Layout, stage: Orchard) -> Iterator[Placed]:
    for crawler in stage.crawlers:
        for pattern in 0, *PATTERNS:
            won = Prize(crawler.seat, FRUITS[0], (pattern,) * len(FRUITS), share=1)
            yield from prize(layout, won, crawler.colour)
