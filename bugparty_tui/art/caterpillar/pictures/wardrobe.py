"""The drawings that a board may need later, so that they can be got ready in idle time."""

from collections.abc import Iterator

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.pictures.deck import LIFTS, top_card
from bugparty_tui.art.caterpillar.pictures.layout import layout_of
from bugparty_tui.art.caterpillar.stage import Card, Orchard
from bugparty_tui.art.drawing import Placed


def wardrobe(canvas: Canvas, stage: Orchard) -> Iterator[Placed]:
    layout = layout_of(stage.track, canvas.picture_size)
    for face in stage.track.board.cards:
        for lift in LIFTS:
            yield top_card(layout, Card(face, held_up=lift))
