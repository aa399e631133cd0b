"""Reading a ladybug position back from the cells of a board, as a player would.

It knows where the layout's places are, and nothing of what was drawn there.
"""

from typing import NamedTuple

from rich.color import Color

from bugparty_tui.draw import palette
from bugparty_tui.draw.look import USUAL_CELL
from bugparty_tui.games.ladybug.art.board import badge_point
from bugparty_tui.games.ladybug.art.figures import WING_TIP, dot_anchors
from bugparty_tui.games.ladybug.art.layout import layout_for
from bugparty_tui.games.ladybug.art.stage import SPINNER, STUMP, leaf, petal
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

# Left, top, right and bottom, in the units of the drawings.
HAT = 50, -20, 65, 5
WING, WING_IN_OUTLINES = (-75, -45, -55, -35), (-40, -35, -25, -35)
BETWEEN_THE_LEGS = -45, 52, -5, 55
TURNED_EYES = -75, 20, -40, 40
SPINNER_FACE = -55, -30, 55, 30
ON_A_LEAF, STUMP_TOP = (-5, -25, 5, -15), (-15, 5, 5, 15)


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
    # In the top row a flyer comes down, so that its wings are in sight.
    lowest = -WING_TIP * layout.flower.scale
    in_flight = {
        bug: anchor._replace(y=max(anchor.y, round(lowest, -1))) for bug, anchor in homes.items()
    }
    wing = WING if look.pixels else WING_IN_OUTLINES
    flyers = frozenset(bug for bug in BUGS if cells.show(in_flight[bug], wing, palette.BLUE, "\\"))

    turned = {bug for bug in BUGS if cells.show(homes[bug], TURNED_EYES, None, ">")}

    def dots(bug):
        anchor = in_flight[bug] if bug in flyers else homes[bug]
        is_turned = bug in turned
        return tuple(cells.dot_at(at, bug) for at in dot_anchors(anchor, is_turned, look.digits))

    def glows(choice):
        if not look.pixels:
            key = cells.at(badge_point(layout, petal(choice) if choice else SPINNER))[0]
            return key in (str(choice), "*")
        if choice:
            return cells.show(homes[choice], BETWEEN_THE_LEGS, palette.GOLD, "")
        return cells.show(layout.wheel, SPINNER_FACE, palette.GOLD, "")

    def wears_hat(bug):
        return bug not in flyers | turned and cells.show(
            homes[bug], HAT, palette.DEEPS[bug - 1], "A"
        )

    return Reading(
        dots=tuple(map(dots, BUGS)),
        flyers=flyers,
        dressed=frozenset(filter(wears_hat, BUGS)),
        ant_steps=_ant_steps(cells, layout),
        glowing=frozenset(filter(glows, (None, *BUGS))),
    )


def _ant_steps(cells, layout):
    """Two for each ant on a leaf, and one for an ant on the stump."""
    stump, *leaves = (
        layout.in_race(layout.locate(place)) for place in (STUMP, *map(leaf, range(1, LEAVES + 1)))
    )
    arrived = sum(cells.show(anchor, ON_A_LEAF, palette.BLACK, "o@") for anchor in leaves)
    return 2 * arrived + cells.show(stump, STUMP_TOP, palette.WOOD, "=")


class _Cells:
    def __init__(self, rows, size, look):
        self._rows, self._size, self._look = rows, size, look

    def at(self, point):
        x, row = self._place(point)
        return self._rows[row][x]

    def dot_at(self, anchor, owner):
        """A shell has its owner's colour, and its own dots are black."""
        cell = self.at(anchor.point(0, 0))
        if self._look.digits:
            return int(cell[0]) if cell[0].isdigit() else None
        colours = dict(zip(BUGS, palette.RAINBOW, strict=True)) | {owner: palette.BLACK}
        found = [bug for bug, colour in colours.items() if _has_colour(cell, colour)]
        return found[0] if len(found) == 1 else None

    def show(self, anchor, box, colour, marks):
        """Whether a part of a figure has a colour in it or, in outlines, any of some marks."""
        (left, top), (right, bottom) = (self._place(anchor.point(*at)) for at in (box[:2], box[2:]))
        cells = [cell for row in self._rows[top : bottom + 1] for cell in row[left : right + 1]]
        if self._look.pixels and colour:
            return any(_has_colour(cell, colour) for cell in cells if not cell[0].isdigit())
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
