"""The caterpillars: alone, or sharing a space."""

import math
from typing import NamedTuple

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import CATERPILLAR, place_in
from bugparty_tui.art.shared.labels import INITIALS, ink_on
from bugparty_tui.art.sprite import Inks
from bugparty_tui.art.stage import Mood

STRIPES = {colour: palette.DEEP_OF[skin] for colour, skin in palette.NAMED.items()} | {
    "yellow": palette.DEEP_ORANGE
}
_FEELERS = "\\ /"
_FACES = {"calm": ("● ●", "\\_/"), "pleased": ("^ ^", "\\_/"), "queasy": ("> <", "~~~")}
_QUEASY_FACE = palette.LIME
_LONGEST_STRING = 6
"""The most cells that a caterpillar made of beads takes up."""


class Pose(NamedTuple):
    colour: str
    mood: Mood = "calm"
    faces_left: bool = False


def share_out(perch: Box, count: int) -> list[Box]:
    """A part of a space for each of its caterpillars: one above another, as far as that goes."""
    across = math.ceil(count / perch.rows)
    down = math.ceil(count / across)
    columns, rows = perch.columns // across, perch.rows // down
    gap = 1 if across > 1 and perch.columns >= across * (columns + 1) - 1 else 0
    used = perch.bottom(down * rows).middle(across * (columns + gap) - gap, down * rows)
    return [
        Box(used.x + n % across * (columns + gap), used.row + n // across * rows, columns, rows)
        for n in range(count)
    ]


def draw_caterpillar(canvas: Canvas, box: Box, pose: Pose) -> None:
    """As large as fits."""
    sprite = CATERPILLAR.fit(canvas, box.columns, box.height)
    if sprite.width > box.columns or sprite.height > box.height:
        _draw_beads(canvas, box, pose)
        return
    if pose.faces_left:
        sprite = sprite.mirrored
    x, y = place_in(box, sprite)
    inks = _inks(pose)
    sprite.draw(canvas, x, y, inks)
    if canvas.look.pixels and "E" in sprite.middles:
        across, down = sprite.middles["E"]
        _write_face(canvas, x + across - 1, (y + down) // 2, pose.mood)
        if down > 1:
            above = (y + down) // 2 - 1 - down // 4
            canvas.text(x + across - 1, above, _FEELERS, palette.BLACK, style=BOLD)
    if canvas.look.digits:
        across, down = sprite.middles["L"]
        _write_head(canvas, x + across, (y + down) // 2, pose)


def _inks(pose: Pose) -> Inks:
    skin = palette.NAMED[pose.colour]
    is_queasy = pose.mood == "queasy"
    face = _QUEASY_FACE if is_queasy else skin
    return {
        "C": skin,
        "L": skin,
        "c": STRIPES[pose.colour],
        "H": face,
        "E": face,
        "f": palette.BLACK,
        "m": palette.BLACK,
        "u": face if is_queasy else palette.BLACK,
        "n": palette.BLACK if is_queasy else face,
    }


def _write_face(canvas: Canvas, x: int, row: int, mood: Mood) -> None:
    for line, text in enumerate(_FACES[mood], row):
        canvas.text(x, line, text, palette.BLACK, style=BOLD)


def _write_head(canvas: Canvas, x: int, row: int, pose: Pose) -> None:
    """A head in one cell: two eyes, or the colour's initial where colour is not enough."""
    if canvas.look.digits:
        initial = canvas.say(INITIALS[pose.colour])
        skin = palette.NAMED[pose.colour]
        canvas.text(x, row, initial, ink_on(skin), skin, BOLD)
    else:
        canvas.text(x, row, ":", palette.WHITE, STRIPES[pose.colour], BOLD)


def _draw_beads(canvas: Canvas, box: Box, pose: Pose) -> None:
    """A string of beads with a head, in one row, for where no sprite fits."""
    string = box.middle(min(box.columns, _LONGEST_STRING), 1)
    bead = "~" if pose.mood == "queasy" else "●" if canvas.look.pixels else "o"
    body = bead * (string.columns - 1)
    skin = palette.NAMED[pose.colour]
    ink, ground = (STRIPES[pose.colour], skin) if canvas.look.pixels else (skin, palette.PANEL)
    head = canvas.text(string.x, string.row, body, ink, ground, BOLD)
    _write_head(canvas, head, string.row, pose)
