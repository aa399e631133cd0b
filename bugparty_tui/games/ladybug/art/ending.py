"""The endings: the winners feast at the table, and the ladybugs are sorted by their magnets."""

import math
from collections.abc import Iterator, Sequence

from bugparty_tui.draw.drawing import Drawing, Placed, placed
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import BLUE, PANEL, RAINBOW, RED, Colour
from bugparty_tui.draw.shared.pictures import confetti
from bugparty_tui.games.ladybug.art.anchor import UNIT, Anchor, Size, anchor_at, anchor_to_fit, svg
from bugparty_tui.games.ladybug.art.figures import (
    FEET,
    LAYERS,
    MIDDLE,
    BugFigure,
    Expression,
    ladybug,
)
from bugparty_tui.games.ladybug.art.scenery import grass
from bugparty_tui.games.ladybug.art.stage import Bug, Feast

_BUNTING, _CONFETTI, _TABLE, _CAKE, _BALLOONS, _GUESTS = 1, 2, 3, 4, 5, 10
_CARDS, _MAGNETS, _SORTED = 110, 111, 120

# Measured from the middle of the table's far edge.
_LADYBUG_SEATS = (
    *((0, -95), (180, -95), (160, 5), (180, 120)),
    *((0, 120), (-180, 120), (-160, 5), (-175, -95)),
)
"""Where their feet are."""
_LADYBUG_SIZE, _MOST_SPREAD = 0.8, 1.25
_ANT_SEATS = (
    *((-208, -20, "hungry"), (-112, -20, "full"), (112, -20, "hungry"), (208, -20, "full")),
    *((-160, -130, "cheering"), (160, -130, "cheering"), (0, -80, "full")),
)
_IN_THE_AIR = -50
_CAKE_PLACE = 0, 10, 0.9
_ANT_HAND = 32, -32
_HORIZON = -24
_HOPS, _HOP_HEIGHT = 4, 12
_BUNTING_WIDTH = 280

# Measured from the middle of the picture, and from the middle of a card.
_FRAME = 560, 400
_TABLE_DROP, _CARD_DROP = {"ladybugs": 10, "ants": 60}, 168
_CARD_HEIGHT, _WIDEST_CARD, _CARD_GAP = 60, 400, 10
_PLACES_ON_A_CARD = 5
"""A magnet, and its four ladybugs."""
_MAGNET_WIDTH, _SORTED_LENGTH = 36, 165


def ending(size: Size, look: Look, feast: Feast, bugs: Sequence[Bug]) -> Iterator[Placed]:
    middle, has_digits = anchor_to_fit(_FRAME, size, look.grain), look.digits
    table, ladybugs_won = middle.at(0, _TABLE_DROP[feast.winner]), feast.winner == "ladybugs"
    yield grass(size, table.at(0, _HORIZON).y, table.scale)
    yield from bunting(size, table, _BUNTING)
    yield from confetti((size[0], table.y), feast.share, _CONFETTI)
    yield table.put(svg("long-table"), _TABLE)
    cake = svg("cake").showing("whole" if ladybugs_won else "nibbled")
    yield table.at(*_CAKE_PLACE).put(cake, _CAKE)
    if ladybugs_won:
        yield from _ladybugs_feasting(table, size[0], bugs, feast.share, has_digits)
    else:
        yield from _ants_feasting(table, feast.share)
    yield from _magnets(middle, size[0], feast, bugs, has_digits)


def _magnets(
    middle: Anchor, width: int, feast: Feast, bugs: Sequence[Bug], has_digits: bool
) -> Iterator[Placed]:
    length = min(_WIDEST_CARD, width / 2 / middle.scale)
    step = (length - _CARD_GAP) / _PLACES_ON_A_CARD
    face: Expression = "calm" if feast.winner == "ladybugs" else "amazed"
    for side, numbers, colour, turn in ((-1, feast.north, RED, 0), (1, feast.south, BLUE, 180)):
        card = middle.at(side * length / 2, _CARD_DROP).mid_row()
        yield card.put(_card(length - _CARD_GAP, colour), _CARDS)
        magnet = svg("magnet").showing(home=colour).turned(turn)
        yield placed(magnet, card.point(-2 * step, 0), _MAGNET_WIDTH * card.scale, _MAGNETS)
        for place, number in enumerate(numbers, -1):
            anchor = card.at(place * step - _CARD_GAP / 2, 0, step / _SORTED_LENGTH).at(0, -MIDDLE)
            figure = BugFigure(number, bugs[number - 1].dots, face)
            yield from ladybug(figure, anchor, _SORTED + number * LAYERS, has_digits)


def bunting(size: Size, anchor: Anchor, layer: int) -> Iterator[Placed]:
    """Strings of flags, right across the top of a picture."""
    strings = max(1, round(size[0] / (_BUNTING_WIDTH * anchor.scale)))
    width = size[0] / strings
    for number in range(strings):
        middle = anchor_at(((number + 1 / 2) * width, 0), width / _BUNTING_WIDTH, anchor.grain)
        yield middle.put(svg("bunting"), layer)


def _hop(guest: int, share: float) -> float:
    """Neighbours take turns to hop, and all have landed when the celebration is over."""
    wave = math.sin(share * _HOPS * math.tau)
    return _HOP_HEIGHT * max(0, wave if guest % 2 else -wave)


def _ladybugs_feasting(
    table: Anchor, width: int, bugs: Sequence[Bug], share: float, has_digits: bool
) -> Iterator[Placed]:
    # Where grains are few, they take the room round them sooner than lose detail.
    size = max(_LADYBUG_SIZE, min(1, table.grain / UNIT / table.scale))
    spread = min(_MOST_SPREAD, width / table.scale / _FRAME[0])
    for bug, (x, y) in zip(bugs, _LADYBUG_SEATS, strict=True):
        hop = _hop(bug.number, share)
        figure = BugFigure(bug.number, bug.dots, "proud", has_hat=True)
        if y < _IN_THE_AIR:  # Flyers dip, and so stay in sight.
            figure, hop = figure._replace(face="eager", wings="down" if hop > 1 else "up"), -hop
        anchor = table.at(x * spread, y - hop, size).at(0, -FEET)
        yield from ladybug(figure, anchor, _GUESTS + bug.number * LAYERS, has_digits)


def _ants_feasting(table: Anchor, share: float) -> Iterator[Placed]:
    for guest, (x, y, mood) in enumerate(_ANT_SEATS):
        anchor = table.at(x, y - _hop(guest, share))
        ant = svg("party-ant").showing(mood, home=RAINBOW[guest])
        yield anchor.put(ant, _GUESTS + guest)
        if mood == "cheering":
            balloon = svg("balloon").showing(home=RAINBOW[-guest])
            yield anchor.at(*_ANT_HAND).put(balloon, _BALLOONS)


def _card(length: float, edge: Colour) -> Drawing:
    across, down = round(length / 2), _CARD_HEIGHT // 2
    shapes = (
        f'<rect x="{2 - across}" y="{2 - down}" width="{2 * across - 4}" height="{2 * down - 4}" '
        f'rx="14" fill="{PANEL}" stroke="{edge}" stroke-width="3"/>'
    )
    flat = f'<path d="M{-across} {-down}H{across}V{down}H{-across}z" fill="{PANEL}"/>'
    return Drawing("card", (-across, -down, 2 * across, 2 * down), shapes, flat=flat)
