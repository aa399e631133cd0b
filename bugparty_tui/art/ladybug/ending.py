"""The endings: the winners feast at the table, and the ladybugs are sorted by their magnets."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bugparty_tui.art.drawing import Drawing, Placed
from bugparty_tui.art.ladybug.figures import LAYERS, Ladybug, ladybug
from bugparty_tui.art.ladybug.pen import Pen, Size, art, pen_at, pen_to_fit, scale_to_fit
from bugparty_tui.art.ladybug.ring_dance import ring_dance
from bugparty_tui.art.ladybug.scenery import grass
from bugparty_tui.art.ladybug.stage import Bug, Feast
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import BLUE, PANEL, RAINBOW, RED, Colour
from bugparty_tui.art.shared.pictures import confetti
from bugparty_tui.art.stage import Point

_BUNTING, _CONFETTI, _BALLOONS, _GUESTS, _TABLE, _CAKE, _ON_CAKE = 1, 2, 3, 10, 100, 101, 102
_CARDS, _MAGNETS, _SORTED = 110, 111, 120

# Measured from the middle of the table's far edge.
_LADYBUG_SEATS = (
    *((-212, -36), (-110, -36), (110, -36), (212, -36)),
    *((-204, -160), (-66, -160), (66, -160), (204, -160)),
)
_ANT_SEATS = (
    *((-208, -20, "hungry"), (-112, -20, "full"), (112, -20, "hungry"), (208, -20, "full")),
    *((-160, -122, "cheering"), (158, -122, "cheering"), (4, -85, "full")),
)
_AT_THE_TABLE = 4
"""The first guests sit, and the others are in the air or on the cake."""
_GUEST_SIZE, _FLYER_SIZE, _ANT_SIZE = 0.9, 0.76, 1.05
_CAKE_PLACE = 0, 18
_ANT_HAND = 32, -32
_HORIZON = -24
_HOPS, _HOP_HEIGHT = 4, 12
_BUNTING_WIDTH = 280


class Plan(NamedTuple):
    """One way to arrange the table and the two cards of magnets, measured from the middle."""

    frame: Point
    table: Point
    north_card: Point
    """The south card is its mirror image."""
    card: Point
    """Half its width, and half its height."""
    magnet: Point
    seats: tuple[Point, ...]
    bug_size: float


_PLANS = (
    Plan(
        frame=(560, 420),
        table=(0, 50),
        north_card=(-139, 165),
        card=(134, 40),
        magnet=(-107, 0),
        seats=((-55, 9), (-3, 9), (49, 9), (101, 9)),
        bug_size=0.56,
    ),
    Plan(
        frame=(830, 336),
        table=(0, 92),
        north_card=(-340, 22),
        card=(70, 130),
        magnet=(0, -92),
        seats=((-33, -2), (33, -2), (-33, 86), (33, 86)),
        bug_size=0.66,
    ),
)
_MAGNET_SIZE = 0.7


def ending(size: Size, look: Look, feast: Feast, bugs: Sequence[Bug]) -> Iterator[Placed]:
    if look.grain > 1:
        yield from ring_dance(size, look, feast, bugs)
        return
    plan = max(_PLANS, key=lambda plan: scale_to_fit(plan.frame, size))
    middle, has_digits = pen_to_fit(plan.frame, size, look.grain), look.digits
    table, ladybugs_won = middle.at(*plan.table), feast.winner == "ladybugs"
    yield grass(size, table.at(0, _HORIZON).y, table.scale)
    yield from bunting(size, table, _BUNTING)
    yield from confetti((size[0], table.y), feast.share, _CONFETTI)
    yield table.put(art("long-table"), _TABLE)
    cake = art("cake").showing("whole" if ladybugs_won else "nibbled")
    yield table.at(*_CAKE_PLACE).put(cake, _CAKE)
    if ladybugs_won:
        yield from _ladybugs_feasting(table, bugs, feast.share, has_digits)
    else:
        yield from _ants_feasting(table, feast.share)
    x, y = plan.north_card
    for card, numbers, colour, turn in (
        (middle.at(x, y), feast.north, RED, 0),
        (middle.at(-x, y), feast.south, BLUE, 180),
    ):
        yield card.put(_card(plan.card, colour), _CARDS)
        magnet = art("magnet").showing(home=colour).turned(turn)
        yield card.at(*plan.magnet, _MAGNET_SIZE).put(magnet, _MAGNETS)
        for number, seat in zip(numbers, plan.seats, strict=False):
            figure = Ladybug(
                number, bugs[number - 1].dots, face="calm" if ladybugs_won else "amazed"
            )
            pen = card.at(*seat, plan.bug_size)
            yield from ladybug(figure, pen, _SORTED + number * LAYERS, has_digits)


def bunting(size: Size, pen: Pen, layer: int) -> Iterator[Placed]:
    """Strings of flags, right across the top of a picture."""
    strings = max(1, round(size[0] / (_BUNTING_WIDTH * pen.scale)))
    width = size[0] / strings
    for number in range(strings):
        middle = pen_at(((number + 1 / 2) * width, 0), width / _BUNTING_WIDTH, pen.grain)
        yield middle.put(art("bunting"), layer)


def _hop(guest: int, share: float) -> float:
    """Neighbours take turns to hop, and all have landed when the celebration is over."""
    wave = math.sin(share * _HOPS * math.tau)
    return _HOP_HEIGHT * max(0, wave if guest % 2 else -wave)


def _ladybugs_feasting(
    table: Pen, bugs: Sequence[Bug], share: float, has_digits: bool
) -> Iterator[Placed]:
    for guest, (bug, (x, y)) in enumerate(zip(bugs, _LADYBUG_SEATS, strict=False)):
        hop = _hop(guest, share)
        figure = Ladybug(bug.number, bug.dots, "cheering", "proud", has_hat=True)
        pen = table.at(x, y - hop, _GUEST_SIZE)
        if guest >= _AT_THE_TABLE:
            pen = table.at(x, y - hop, _FLYER_SIZE)
            figure = figure._replace(face="eager", wings="down" if hop > 1 else "up")
        layer = _GUESTS + (len(bugs) - guest) * LAYERS
        yield from ladybug(figure, pen, layer, has_digits)


def _ants_feasting(table: Pen, share: float) -> Iterator[Placed]:
    for guest, (x, y, mood) in enumerate(_ANT_SEATS):
        pen = table.at(
            x, y - _hop(guest, share), _ANT_SIZE if guest < _AT_THE_TABLE else _GUEST_SIZE
        )
        ant = art("party-ant").showing(mood, home=RAINBOW[guest])
        yield pen.put(ant, _ON_CAKE if guest == len(_ANT_SEATS) - 1 else _GUESTS + guest)
        if mood == "cheering":
            balloon = art("balloon").showing(home=RAINBOW[guest - _AT_THE_TABLE])
            yield pen.at(*_ANT_HAND).put(balloon, _BALLOONS)


def _card(half: Point, edge: Colour) -> Drawing:
    across, down = half
    shapes = (
        f'<rect x="{2 - across}" y="{2 - down}" width="{2 * across - 4}" height="{2 * down - 4}" '
        f'rx="14" fill="{PANEL}" stroke="{edge}" stroke-width="3"/>'
    )
    return Drawing("card", (-across, -down, 2 * across, 2 * down), shapes)
