"""Reading a ladybug position back from the cells of a board, as a player would.

It knows where the layout's places are, and nothing of what was drawn there.
"""

from typing import NamedTuple

from rich.color import Color

from bugparty_tui.art import palette
from bugparty_tui.art.ladybug import profile
from bugparty_tui.art.ladybug.board import badge_point
from bugparty_tui.art.ladybug.layout import layout_for
from bugparty_tui.art.ladybug.stage import SPINNER, petal
from bugparty_tui.art.ladybug.track import track_of
from bugparty_tui.art.look import USUAL_CELL
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS

# Left, top, right and bottom, in half cells at a zoom of 1, for each of the two drawings.
HAT = {"profile": (4, -1.9, 7, 0.9), "small-profile": (1.5, -1, 4.5, -1)}
WING = {"profile": (-0.5, -3.5, 1.5, -2.5), "small-profile": (-0.5, -2.5, -0.5, -2.5)}
BEHIND_THE_BACK = {"profile": (-8.9, 3, -8.1, 3), "small-profile": (-6.5, 1, -6.5, 1)}
TURNED_EYES = {"profile": (-7.5, 1.9, -4, 3), "small-profile": (-4, 1, -1.5, 1)}
SPINNER_FACE = -30, 0, 30, 0
"""In the units of the flower."""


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
    lowest = profile.headroom(layout.flower)
    in_flight = {bug: layout.ladybug_at((pen.x, max(pen.y, lowest))) for bug, pen in homes.items()}

    def has(pen, part, colour, marks):
        unit = max(1, profile.zoom_of(pen)) * pen.grain
        return cells.show(pen._replace(scale=unit), part[profile.name_for(pen)], colour, marks)

    flyers = frozenset(bug for bug in BUGS if has(in_flight[bug], WING, palette.WHITE, "/"))

    def dots(bug):
        pen = in_flight[bug] if bug in flyers else homes[bug]
        is_turned = has(pen, TURNED_EYES, None, "><")
        return tuple(cells.dot_at(at, bug) for at in profile.dot_pens(pen, is_turned, look.digits))

    def glows(choice):
        if not look.pixels:
            key = cells.at(badge_point(layout, petal(choice) if choice else SPINNER))[0]
            return key in (str(choice), "*")
        if choice:
            return has(homes[choice], BEHIND_THE_BACK, palette.GOLD, "")
        return cells.show(layout.flower, SPINNER_FACE, palette.GOLD, "")

    def wears_hat(bug):
        return bug not in flyers and has(homes[bug], HAT, palette.DEEP_LIGHT_BLUE, "A_")

    return Reading(
        dots=tuple(map(dots, BUGS)),
        flyers=flyers,
        dressed=frozenset(filter(wears_hat, BUGS)),
        ant_steps=_ant_steps(cells, layout),
        glowing=frozenset(filter(glows, (None, *BUGS))),
    )


def _ant_steps(cells, layout):
    """From the length of the trail that the ant has left."""
    track, trail = track_of(layout), 0
    corner = track.floor._replace(x=layout.size[0])
    while cells.show(corner, (-trail - 0.5, -0.5) * 2, palette.BARK, "="):
        trail += 1
    noses = [track.nose("ant", steps / ANT_STEPS) for steps in range(ANT_STEPS + 1)]
    return noses.index(noses[0] + trail)


class _Cells:
    def __init__(self, rows, size, look):
        self._rows, self._size, self._look = rows, size, look

    def at(self, point):
        x, row = self._place(point)
        return self._rows[row][x]

    def dot_at(self, pen, owner):
        """A shell has its owner's colour, and its own dots are black."""
        cell = self.at(pen.point(0, 0))
        if self._look.digits:
            return int(cell[0]) if cell[0].isdigit() else None
        colours = dict(zip(BUGS, palette.RAINBOW, strict=True)) | {owner: palette.BLACK}
        found = [bug for bug, colour in colours.items() if _has_colour(cell, colour)]
        return found[0] if len(found) == 1 else None

    def show(self, pen, box, colour, marks):
        """Whether a part of a figure has a colour in it or, in outlines, any of some marks."""
        (left, top), (right, bottom) = (self._place(pen.point(*at)) for at in (box[:2], box[2:]))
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
