"""The caterpillar game's position, read back from cells as a player would.

It knows the layout's places, and nothing of what was drawn there but the cells.
"""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.labels import INITIALS
from bugparty_tui.draw.shared.people import draw_people
from bugparty_tui.draw.stage import people_in
from bugparty_tui.games.caterpillar.art.crawlers import spaces_in_use
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.hands import (
    butterfly_in,
    has_room_for_pieces,
    strip_in,
    tally_in,
)
from bugparty_tui.games.caterpillar.art.layout import layout_of
from bugparty_tui.games.caterpillar.art.perches import places_on
from bugparty_tui.games.caterpillar.model import FRUITS, JUNK, LEAF

ACROSS, DOWN = 10, 20
DECK = "deck"
_BLOCKS = range(0x2580, 0x25A0), range(0x1FB00, 0x1FB3C)
_PIPS = [*product((0.28, 0.72), (0.27, 0.5, 0.73)), (0.5, 0.5)]
"""As shares of a card's width and height."""


class Reading(NamedTuple):
    spaces: tuple[str, ...]
    """By seat."""
    card: str | None
    glowing: frozenset[str]
    """The names of spaces, or `DECK`."""
    fruits: tuple[frozenset[str], ...] | None
    """Those that each seat has pieces for. None if the hands were not given."""


def expected(scene):
    """What `read_back` should find in a still scene of a game that is not over."""
    position = scene.position
    fruits = (
        frozenset(fruit for fruit, piece in zip(FRUITS, own, strict=True) if piece)
        for own in position.pieces
    )
    glowing = frozenset(scene.numbered.values() or [DECK])
    return Reading(position.spaces, position.card, glowing, tuple(fruits))


def read_back(board, hands, any_scene, look, as_shown=lambda colour: colour):
    """`board` and `hands` are the rows of each pane, and a cell starts with letter, ink and paper.

    `any_scene` of the game gives only its board and its players. `as_shown` turns a colour of the
    palette into what the cells hold for it. In outlines only the letters are read.
    """
    pane, players = _Pane(board, look, as_shown), any_scene.game.players
    layout = layout_of(any_scene.game.track, pane.size, look.grain)
    spaces = _spaces(pane, layout, [player.colour for player in players])
    fruits = hands and _fruits(_Pane(hands, look, as_shown), people_in(any_scene))
    return Reading(spaces, _card(pane, layout.card), _glowing(pane, layout, spaces), fruits)


@cache
def _cells_under(box, size):
    left, top = box.x - box.width / 2, box.y - box.height / 2
    right, bottom = min(left + box.width, size[0]), min(top + box.height, size[1])
    columns = range(max(0, math.floor(left / ACROSS)), math.ceil(right / ACROSS))
    rows = range(max(0, math.floor(top / DOWN)), math.ceil(bottom / DOWN))
    return frozenset(product(columns, rows))


@cache
def _perches_on(layout, name, players):
    crowds = product(range(1, players + 1), (False, True), (-1, 0, 1))
    return {box for load in crowds for box in places_on(layout, name, *load).perches}


class _Pane:
    def __init__(self, rows, look, as_shown):
        self.rows, self.look, self._as_shown = rows, look, as_shown
        self.size = len(rows[0]) * ACROSS, len(rows) * DOWN
        self.all = set(product(range(len(rows[0])), range(len(rows))))

    def under(self, box):
        return _cells_under(box, self.size)

    def letter(self, cell):
        return self.rows[cell[1]][cell[0]][0] if cell in self.all else " "

    def text(self, box):
        return "".join(map(self.letter, self.under(box)))

    def painted(self, colour, cells):
        """The ink of a letter does not count."""
        wanted, found = self._as_shown(colour), set()
        for x, row in cells:
            letter, ink, paper, *_ = self.rows[row][x]
            if paper == wanted or (ink == wanted and any(ord(letter) in one for one in _BLOCKS)):
                found.add((x, row))
        return found

    def dots(self, colour, cells):
        wanted = "●", self._as_shown(colour)
        return {(x, row) for x, row in cells if tuple(self.rows[row][x][:2]) == wanted}


def _signs_of(pane, layout, colour):
    """The cells of a caterpillar's dark segments, or of its initial."""
    if not pane.look.digits:
        deep = palette.DEEP_OF[palette.NAMED[colour]]
        stripes = pane.painted(deep, pane.all) | pane.dots(deep, pane.all)
        is_leaf = colour == "green" and _card(pane, layout.card) == LEAF
        return stripes - pane.under(layout.card) or stripes if is_leaf else stripes
    initial = pane.look.language.render(INITIALS[colour])
    # A capital that starts a fruit's name is not one. An "o" is an eye.
    return {
        (x, row)
        for x, row in pane.all
        if pane.letter((x, row)) == initial
        and not pane.letter((x + 1, row)).replace("o", " ").islower()
    }


def _spaces(pane, layout, colours):
    """The one position in which every caterpillar would be where it is seen."""
    signs = [_signs_of(pane, layout, colour) for colour in colours]
    assert all(signs), "A caterpillar is not in sight."

    def holds(perch, cells):
        if not cells <= pane.under(perch):
            return False
        body = perch._replace(x=perch.x - perch.width / 4, width=perch.width / 2)
        if perch.height == 2 * DOWN:
            body = body._replace(y=perch.y + DOWN / 2, height=DOWN)
        return cells & pane.under(body)

    def could_be_on(name, cells):
        x, row = min(cells)
        space = layout.spaces[name]
        if space.gap(Rect(x * ACROSS, row * DOWN)) > 4 * max(layout.stone, DOWN):
            return False
        return any(holds(perch, cells) for perch in _perches_on(layout, name, len(colours)))

    def fits(spaces):
        crowds = spaces_in_use(layout, spaces)
        return all(
            holds(crowds[name].perches[spaces[:seat].count(name)], signs[seat])
            for seat, name in enumerate(spaces)
        )

    near = [[name for name in layout.spaces if could_be_on(name, cells)] for cells in signs]
    found = list(filter(fits, product(*near)))
    assert len(found) == 1, f"The caterpillars could be on any of {found}."
    return found[0]


def _card(pane, box):
    if pane.look.pixels:
        cells = pane.under(box)
        is_junk, is_leaf = pane.painted(palette.PINK, cells), pane.painted(palette.GREEN, cells)
        is_leaf = len(is_leaf) > len(cells) / 6
    else:
        inside = pane.text(box._replace(width=box.width - 2 * ACROSS))
        is_junk, is_leaf = "~" in inside, "/" in inside and not set("●o") & set(inside)
    left, top = box.x - box.width / 2, box.y - box.height / 2
    places = {((left + x * box.width) // ACROSS, (top + y * box.height) // DOWN) for x, y in _PIPS}
    cells = {(int(x), int(row)) for x, row in places}
    pips = {cell for cell in cells if pane.letter(cell) in "●o"}
    if pane.look.pixels and not pips and not (is_junk or is_leaf):
        pips = pane.painted(palette.NIGHT, cells)
    return str(len(pips)) if pips else JUNK if is_junk else LEAF if is_leaf else None


def _glowing(pane, layout, spaces):
    """Gold that could be of two glows goes to the nearer, unless another explains it."""
    crowds = spaces_in_use(layout, spaces)
    boxes = {name: (crowds.get(name) or places_on(layout, name, 0)).glow for name in layout.spaces}
    cells = {name: pane.under(box) for name, box in boxes.items()}
    if pane.look.pixels:
        keys = [cell for cell in pane.all if pane.letter(cell).isdigit()]
        tags = {(x + aside, row) for x, row in keys for aside in (-1, 0, 1)}
        gold = pane.painted(palette.GOLD, pane.all - tags)
    else:
        gold = {cell for cell in pane.all if pane.letter(cell) == "*"}
    if gold and gold <= pane.under(layout.deck_glow):
        return frozenset([DECK])
    lit = {
        name
        for name, own in cells.items()
        if gold & own.difference(*(other for other in cells.values() if other is not own))
    }
    for x, row in gold.difference(*(cells[name] for name in lit)):
        point = (x + 1 / 2) * ACROSS, (row + 1 / 2) * DOWN
        near = [name for name in cells if (x, row) in cells[name]]
        lit.update(sorted(near, key=lambda name: math.dist(point, layout.spaces[name].centre))[:1])
    return frozenset(lit)


def _fruits(pane, people):
    rooms = []

    def note_room(_canvas, _seat, cells):
        rooms.append(cells)
        return []

    canvas = Canvas(len(pane.rows[0]), len(pane.rows), pane.look)
    draw_people(canvas, people, note_room, has_pieces=has_room_for_pieces(canvas, len(people)))
    return tuple(_fruits_in(pane, *room) for room in rooms)


def _fruits_in(pane, x, row, columns, rows):
    size, corner = (columns * ACROSS, rows * DOWN), (x * ACROSS, row * DOWN)
    whole = butterfly_in(size, pane.look)
    if whole is None:
        slots = zip(FRUITS, strip_in(size, pane.look), strict=True)
        return frozenset(
            fruit for fruit, box in slots if not set("·-") & set(pane.text(box.moved(*corner)))
        )
    whole = whole.moved(*corner)
    if not pane.look.pixels:
        return _names_in(pane, whole)
    fruits = _wings_in(pane, whole)
    tally = ["·" not in pane.text(box.moved(*corner)) for box in tally_in(size, pane.look)]
    assert tally == [place < len(fruits) for place in range(len(FRUITS))]
    return fruits


def _wings_in(pane, whole):
    def quarter(across, down):
        x, y = whole.x + across * whole.width / 4, whole.y + down * whole.height / 4
        return Rect(x, y, whole.width / 2, whole.height / 2)

    wings = {
        "apple": (palette.RED, quarter(-1.5, -1)._replace(width=whole.width / 4)),
        "pear": (palette.LEAF, quarter(1, -1)),
        "plum": (palette.PURPLE, quarter(-1, 1)),
        "strawberry": (palette.BERRY, quarter(1, 1)),
        "orange": (palette.ORANGE, whole),
    }
    return frozenset(
        fruit for fruit, (colour, box) in wings.items() if pane.painted(colour, pane.under(box))
    )


def _names_in(pane, whole):
    """Its last three lines hold the two upper wings, the two lower, and the body."""
    cells = pane.under(whole)
    columns, rows = (sorted(set(axis)) for axis in zip(*cells, strict=True))
    lines = ["".join(pane.letter((x, row)) for x in columns) for row in rows]
    upper, lower, body = [line for line in lines if "(" in line]
    half = len(columns) // 2
    places = upper[:half], upper[half:], lower[:half], lower[half:], body
    return frozenset(
        fruit for fruit, text in zip(FRUITS, places, strict=True) if any(map(str.isalpha, text))
    )
