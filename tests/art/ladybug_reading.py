"""Reading a ladybug position back from the cells of a board, as a player would.

It knows where the layout's places are, and nothing of what was drawn there.
"""

from typing import NamedTuple

from rich.color import Color

from bugparty_tui.art import palette
from bugparty_tui.art.ladybug.board import badge_point
from bugparty_tui.art.ladybug.figures import dot_pens
from bugparty_tui.art.ladybug.layout import layout_for
from bugparty_tui.art.ladybug.stage import SPINNER, STUMP, dandelion, leaf, petal
from bugparty_tui.art.look import USUAL_CELL
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

# Left, top, right and bottom, in the units of the drawings.
HAT = 0, -68, 0, -50
WINGS = (-34, -56, -30, -44), (30, -56, 34, -44)
BESIDE_THE_HEAD = -34, -56, 34, -40
SPINNER_FACE = -20, -20, 20, 20
ANT = -20, -36, 20, -16


class Reading(NamedTuple):
    dots: tuple[tuple[int | None, ...], ...]
    flyers: frozenset[int]
    dressed: frozenset[int]
    ant_steps: int
    glowing: frozenset[int | None]
    """None is the spinner."""


def reading_of(position, choices):
    """What a board should be read as. With no choices, the spinner glows."""
    flyers = frozenset({position.flyer} - {None})
    glowing = frozenset(choices or {None})
    return Reading(position.dots, flyers, frozenset(position.party), position.ant_steps, glowing)


def read_back(rows_of_cells, board_size, look):
    """The rows start at the board's corner, and `board_size` is its columns and rows.

    A cell starts with its letter, ink and paper, as a canvas's and pyte's do. Colours are in hex,
    either the palette's own or those of its stand-ins among 256.
    """
    size = board_size[0] * USUAL_CELL[0], board_size[1] * USUAL_CELL[1]
    layout, cells = layout_for(size, look.grain), _Cells(rows_of_cells, board_size, look)
    homes = {bug: layout.ladybug_at(layout.locate(petal(bug))) for bug in BUGS}
    seats = {bug: layout.ladybug_at(layout.locate(dandelion(bug)), is_guest=True) for bug in BUGS}
    dressed = frozenset(bug for bug in BUGS if cells.show(seats[bug], HAT, palette.BLUE, "A_"))
    pens = {bug: seats[bug] if bug in dressed else homes[bug] for bug in BUGS}

    def has_wings(bug):
        return any(
            cells.show(homes[bug], wing, palette.PALE_BLUE, stroke)
            for wing, stroke in zip(WINGS, "\\/", strict=True)
        )

    def has_ant(place):
        return cells.show(layout.on_vine(layout.locate(place)), ANT, palette.BLACK, '@"')

    def glows(choice):
        if not look.pixels:
            key = cells.at(badge_point(layout, petal(choice) if choice else SPINNER))[0]
            return key == str(choice) or (key == "*" and choice not in dressed)
        pen, box = (homes[choice], BESIDE_THE_HEAD) if choice else (layout.flower, SPINNER_FACE)
        return cells.show(pen, box, palette.GOLD, "")

    return Reading(
        dots=tuple(tuple(map(cells.dot_at, dot_pens(pens[bug]))) for bug in BUGS),
        flyers=frozenset(filter(has_wings, BUGS)),
        dressed=dressed,
        ant_steps=has_ant(STUMP) + 2 * sum(has_ant(leaf(n)) for n in range(1, LEAVES + 1)),
        glowing=frozenset(filter(glows, (None, *BUGS))),
    )


class _Cells:
    def __init__(self, rows, size, look):
        self._rows, self._size, self._look = rows, size, look

    def at(self, point):
        x, row = self._place(point)
        return self._rows[row][x]

    def dot_at(self, pen):
        cell = self.at(pen.point(0, 0))
        if self._look.digits:
            return int(cell[0]) if cell[0].isdigit() else None
        found = [bug for bug in BUGS if _has_colour(cell, palette.RAINBOW[bug - 1])]
        return found[0] if len(found) == 1 else None

    def show(self, pen, box, colour, marks):
        """Whether a part of a figure has a colour in it or, in outlines, any of some marks."""
        (left, top), (right, bottom) = (self._place(pen.point(*at)) for at in (box[:2], box[2:]))
        cells = [cell for row in self._rows[top : bottom + 1] for cell in row[left : right + 1]]
        if self._look.pixels:
            return any(_has_colour(cell, colour) for cell in cells)
        return any(cell[0] in marks for cell in cells)

    def _place(self, point):
        return tuple(
            min(max(0, int(length // cell)), most - 1)
            for length, cell, most in zip(point, USUAL_CELL, self._size, strict=True)
        )


_NAMES = {
    colour: {colour[1:], Color.from_ansi(of_256).get_truecolor().hex[1:]}
    for colour, (of_256, _) in palette.STAND_INS.items()
}


def _has_colour(cell, colour):
    letter, ink, paper = cell[:3]
    seen = (paper,) if letter == " " else (ink, paper)
    return any(name.removeprefix("#") in _NAMES[colour] for name in seen)
