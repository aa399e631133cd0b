"""The board: the ground, and all that stands, glows and moves on it."""

from collections.abc import Iterator
from itertools import pairwise

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar.cells import marks
from bugparty_tui.art.caterpillar.cells.box import Box, box_round
from bugparty_tui.art.caterpillar.cells.cards import draw_deck, draw_step
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar, share_out
from bugparty_tui.art.caterpillar.cells.ending import draw_flight
from bugparty_tui.art.caterpillar.cells.figures import (
    FRUIT_FIGURES,
    LEAF_FIGURE,
    draw_figure,
    draw_plate,
)
from bugparty_tui.art.caterpillar.cells.finishers import (
    draw_everyone_flying,
    draw_hatching,
    draw_resting_butterfly,
)
from bugparty_tui.art.caterpillar.cells.ground import draw_path, draw_space, ground_of
from bugparty_tui.art.caterpillar.cells.layout import Layout, layout_of
from bugparty_tui.art.caterpillar.cells.places import draw_places, space_of
from bugparty_tui.art.caterpillar.cells.prize import draw_prize
from bugparty_tui.art.caterpillar.stage import DECK, Crawler, Orchard, Trail
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS

_TRAILS = palette.NAMED | {"yellow": palette.ORANGE}


def draw_board(canvas: Canvas, stage: Orchard) -> None:
    if stage.flight:
        last_scene = draw_everyone_flying if stage.flight.everyone else draw_flight
        last_scene(canvas, stage, stage.flight)
        return
    layout = layout_of(stage.track, canvas.width, canvas.height)
    visitors = visitors_of(stage)
    canvas.paste(ground_of(layout, canvas.width, canvas.height, canvas.look))
    if stage.trail:
        _draw_trail(canvas, layout, stage.trail)
    draw_places(canvas, layout, stage.glows, visitors)
    for fruit in FRUITS:
        draw_figure(canvas, FRUIT_FIGURES[fruit], layout.shelf(fruit, fruit in visitors))
    deck = layout.deck(BUTTERFLY in visitors)
    if not stage.card.held_up:
        draw_deck(canvas, deck, stage.card, any(glow.place == DECK for glow in stage.glows))
    if stage.trail:
        for box, count in _counted_steps(layout, stage):
            draw_step(canvas, box, count, stage.trail.colour)
    boxes = crawler_boxes(layout, stage, canvas.look.pixels)
    for crawler in sorted(stage.crawlers, key=lambda crawler: crawler.spot.end is not None):
        _draw_crawler(canvas, layout, crawler, boxes[crawler.seat])
    _add_targets(canvas, layout, stage, deck)
    _draw_marks(canvas, layout, stage, boxes, deck)
    if stage.card.held_up:
        draw_deck(canvas, deck, stage.card)
    if stage.prize:
        draw_prize(canvas, stage, stage.prize)
    if stage.hatching:
        draw_hatching(canvas, stage, stage.hatching)


def visitors_of(stage: Orchard) -> dict[str, list[int]]:
    """The seats that stand on each space that has any. One that is between spaces is on none."""
    visitors: dict[str, list[int]] = {}
    for crawler in stage.crawlers:
        if crawler.spot.end is None:
            visitors.setdefault(space_of(crawler.spot.start), []).append(crawler.seat)
    return visitors


def crawler_boxes(layout: Layout, stage: Orchard, has_pixels: bool) -> dict[int, Box]:
    """Where each seat's caterpillar is drawn."""
    boxes: dict[int, Box] = {}
    for space, seats in visitors_of(stage).items():
        shares = share_out(layout.perch(space), len(seats), has_pixels)
        boxes.update(zip(seats, shares, strict=True))
    columns, rows = layout.kit.room
    for crawler in stage.crawlers:
        if crawler.spot.end is not None:
            x, y = crawler.spot.point(lambda at: layout.perch(space_of(at)).centre, 2 * rows)
            boxes[crawler.seat] = box_round((x, max(rows, y)), columns, rows)
    return boxes


def _draw_trail(canvas: Canvas, layout: Layout, trail: Trail) -> None:
    """The paths walked take the player's colour. A leaf's flight follows no path."""
    if trail.is_leaf_flight:
        return
    spaces = [trail.start, *(step.space for step in trail.steps)]
    for here, there in pairwise(spaces):
        draw_path(canvas, layout, here, there, _TRAILS[trail.colour], "*")
    for space in spaces:
        draw_space(canvas, layout, space, palette.NAMED[trail.colour])


def _counted_steps(layout: Layout, stage: Orchard) -> Iterator[tuple[Box, int]]:
    """The place and the count of each step, but for those that would cover something."""
    if stage.trail is None or stage.trail.is_leaf_flight:
        return
    lit = {space_of(glow.place) for glow in stage.glows if glow.place != DECK}
    visitors = visitors_of(stage)
    for step in stage.trail.steps:
        is_lit = step.space in lit
        if step.space not in visitors and (layout.kit.has_rims or not is_lit):
            yield layout.pips(step.space, step.count, is_lit), step.count


def _draw_crawler(canvas: Canvas, layout: Layout, crawler: Crawler, box: Box) -> None:
    if crawler.has_wings:
        draw_resting_butterfly(canvas, box, crawler.colour)
        return
    spot, faces_left = crawler.spot, False
    if spot.end is not None:
        faces_left = layout.perch(space_of(spot.end)).x < layout.perch(space_of(spot.start)).x
        if crawler.rides_leaf:
            leaf = box._replace(row=box.row + 1).middle(box.columns + 6, box.rows + 4)
            draw_figure(canvas, LEAF_FIGURE, leaf)
        elif canvas.look.pixels:
            draw_plate(canvas, box, palette.WHITE, 1)
    draw_caterpillar(canvas, box, Pose(crawler.colour, crawler.mood, faces_left))


def _add_targets(canvas: Canvas, layout: Layout, stage: Orchard, deck: Box) -> None:
    """Every space has one, so that a wrong pick can be given a reason."""
    for space, room in layout.rooms.items():
        canvas.target(*room, Pick(space))
    if stage.card.face is None:
        canvas.target(*deck, Pick(None))
    for glow in stage.glows:
        canvas.target(*layout.rooms[space_of(glow.place)], Pick(glow.choice))


def _draw_marks(
    canvas: Canvas, layout: Layout, stage: Orchard, boxes: dict[int, Box], deck: Box
) -> None:
    pins, visitors = marks.Marks(canvas, layout), visitors_of(stage)
    for space in layout.rooms:
        pins.keep_clear(layout.stone(space), marks.STONE)
    for fruit in FRUITS:
        shelf = layout.shelf(fruit, fruit in visitors)
        pins.keep_clear(shelf.middle(shelf.columns - 4, shelf.rows), marks.FRUIT)
    pins.keep_clear(deck, marks.CARD)
    for box, _ in _counted_steps(layout, stage):
        pins.keep_clear(box, marks.FRUIT)
    for box in boxes.values():
        pins.keep_clear(box, marks.CATERPILLAR)
    keyed = [(space_of(glow.place), glow) for glow in stage.glows if glow.number is not None]
    taken = {BUTTERFLY, *visitors}
    for space, glow in sorted(keyed, key=lambda pair: pair[0] in taken):
        pins.badge(glow, space, is_bare=space not in taken)
    for crawler in stage.crawlers:
        if crawler.in_turn and crawler.spot.end is None:
            pins.arrow(boxes[crawler.seat], is_alone=len(crawler.sharing) == 1)
    for crawler in stage.crawlers:
        if crawler.mood == "queasy":
            pins.junk_food(layout.rooms[space_of(crawler.spot.start)])
