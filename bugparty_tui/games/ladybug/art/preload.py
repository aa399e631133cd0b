"""The drawings that a board may need later, found by drawing stages that are made up."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.stage import Glow, Shine, Spot
from bugparty_tui.games.ladybug.art.board import pieces_of
from bugparty_tui.games.ladybug.art.ending import ending
from bugparty_tui.games.ladybug.art.layout import layout_for
from bugparty_tui.games.ladybug.art.spinner import POINTER_ANGLES
from bugparty_tui.games.ladybug.art.stage import (
    SPINNER,
    STUMP,
    Ant,
    Bug,
    Feast,
    LadybugStage,
    Thrown,
    leaf,
    petal,
)
from bugparty_tui.games.ladybug.model import BUGS, DOTS, Winner

_ENDINGS: tuple[tuple[Winner, float], ...] = (
    ("ladybugs", 1),
    ("ladybugs", 0.3),
    ("ladybugs", 0.2),
    ("ants", 1),
)
"""Each winner, at shares of the celebration that between them show all its poses."""
_AT_HOME = tuple(Bug(bug, (bug,) * DOTS, Spot(petal(bug))) for bug in BUGS)


def to_preload(canvas: Canvas, stage: LadybugStage) -> Iterator[Placed]:
    """Each drawing comes once, in about the order that a game needs them."""
    size, look = canvas.picture_size, canvas.look
    layout, half = layout_for(size, look.grain), len(BUGS) // 2
    start = replace(stage, bugs=_AT_HOME, dots=(), hat=None, ants=(), glows=(), party=())
    colourful = [replace(bug, dots=(BUGS + BUGS)[bug.number - 1 :][:DOTS]) for bug in _AT_HOME]
    feasts = (Feast(winner, BUGS[:half], BUGS[half:], share) for winner, share in _ENDINGS)
    pictures = chain(
        (pieces_of(layout, made_up, look.digits) for made_up in _made_up_stages(start)),
        (ending(size, look, feast, colourful) for feast in feasts),
    )
    seen = set()
    for piece in chain.from_iterable(pictures):
        if piece.raster not in seen:
            seen.add(piece.raster)
            yield piece


def _made_up_stages(start: LadybugStage) -> Iterator[LadybugStage]:
    def everyone(**changes: object) -> LadybugStage:
        return replace(start, bugs=tuple(replace(bug, **changes) for bug in _AT_HOME))

    def flying(**changes: object) -> Iterator[LadybugStage]:
        return (everyone(pose="flying", wings_up=is_up, **changes) for is_up in (True, False))

    def choosing(shine: Shine, has_cursor: bool) -> LadybugStage:
        glows = (Glow(petal(bug), bug, bug, shine, has_cursor) for bug in BUGS)
        return replace(start, glows=tuple(glows))

    for step in range(POINTER_ANGLES):
        yield replace(start, pointer=step * len(BUGS) / POINTER_ANGLES)
    for bug in BUGS:
        yield replace(start, pointer=bug, flyer=bug)
    yield from flying()
    yield choosing(Shine.OPEN, has_cursor=False)
    yield choosing(Shine.HIGHLIGHTED, has_cursor=True)
    yield replace(start, glows=(Glow(petal(1), 1, 1),))
    yield replace(start, glows=(Glow(SPINNER, None),))
    yield replace(start, ants=(Ant(Spot(STUMP)),))
    for gap in BUGS:
        yield replace(start, ants=(Ant(Spot(STUMP), has_just_stepped=True),), pointer=gap + 1 / 2)
    yield replace(start, ants=(Ant(Spot(leaf(1))), Ant(Spot(leaf(1)), has_just_stepped=True)))
    yield replace(start, dots=tuple(Thrown(bug, Spot(SPINNER)) for bug in BUGS))
    yield everyone(mood="pleased", new_dot=0)
    yield everyone(pose="turned_away")
    yield everyone(was_refused=True)
    yield everyone(is_marked=True)
    yield from flying(mood="pleased")
    yield from flying(was_refused=True)
    yield everyone(pose="asleep")
    yield replace(everyone(pose="in_costume", mood="proud"), party=BUGS)
    yield choosing(Shine.HINTED, has_cursor=True)
