"""The caterpillars: alone, or sharing a space."""

import math
from typing import NamedTuple

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import CATERPILLAR, place_in
from bugparty_tui.art.shared.labels import INITIALS, ink_on
from bugparty_tui.art.sprite import Inks, Sprite
from bugparty_tui.art.stage import Mood

STRIPES = {colour: palette.DEEP_OF[skin] for colour, skin in palette.NAMED.items()} | {
    "yellow": palette.DEEP_ORANGE
}
_FEELERS = {2: "\\/", 3: "╮ ╭"}
"""By the width of the head."""
_FACES = {"calm": ("● ●", "╰─╯"), "pleased": ("^ ^", "╰─╯"), "queasy": ("> <", "~~~")}
_ROWS_TO_REAR_UP = 3
"""Feelers, eyes and a body, one above another. In a crowd this takes only two columns."""
_NARROWEST = 2
_QUEASY_FACE = palette.LIME
_LONGEST_STRING = 6
"""The most cells that a caterpillar made of beads takes up."""


class Pose(NamedTuple):
    colour: str
    mood: Mood = "calm"
    faces_left: bool = False


def share_out(perch: Box, count: int, has_pixels: bool) -> list[Box]:
    """A part of a space for each of its caterpillars.

    They stand side by side if that gives each a face, and otherwise lie one above another.
    """
    have_faces = has_pixels and perch.rows >= _ROWS_TO_REAR_UP
    across = math.ceil(count / (perch.rows // _ROWS_TO_REAR_UP if have_faces else perch.rows))
    down = math.ceil(count / across)
    columns, rows = (
        max(perch.columns // across, _NARROWEST if have_faces else 1),
        perch.rows // down,
    )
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
        _write_face(canvas, sprite, x, y, pose)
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


def _write_face(canvas: Canvas, sprite: Sprite, x: int, y: int, pose: Pose) -> None:
    """A narrow head has only eyes. `x` and `y` are the sprite's corner."""
    down = sprite.middles["E"][1]
    first, last = sprite.rows[down].index("E"), sprite.rows[down].rindex("E")
    width, row = last - first + 1, (y + down) // 2
    eyes, mouth = _FACES[pose.mood]
    ink = palette.BLACK if pose.mood == "queasy" else ink_on(palette.NAMED[pose.colour])
    if width == _NARROWEST:
        canvas.text(x + first, row, eyes.replace(" ", ""), ink, style=BOLD)
    else:
        canvas.text(x + first, row, eyes, ink, style=BOLD)
        canvas.text(x + first, row + 1, mouth, ink, style=BOLD)
    crown = next(n for n, line in enumerate(sprite.rows) if "H" in line or "E" in line)
    if crown > 1:
        canvas.text(x + first, (y + crown) // 2 - 1, _FEELERS[width], palette.BLACK, style=BOLD)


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
