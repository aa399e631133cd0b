"""The caterpillars: alone, or sharing a space."""

import math
from typing import NamedTuple

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import CATERPILLAR, place_in
from bugparty_tui.art.sprite import Inks, Sprite
from bugparty_tui.art.stage import Mood
from bugparty_tui.core.words import say

# Translators: one letter each for red, yellow, green and blue. All four must differ.
INITIALS = {"red": say("R"), "yellow": say("Y"), "green": say("G"), "blue": say("B")}
_QUEASY_FACE = palette.PALE_GREEN
_LONGEST_STRING = 6
"""The most cells that a caterpillar made of beads takes up."""
_SHORTEST_STRING = 3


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
    used = perch.middle(across * (columns + gap) - gap, down * rows)
    return [
        Box(used.x + n % across * (columns + gap), used.row + n // across * rows, columns, rows)
        for n in range(count)
    ]


def draw_caterpillar(canvas: Canvas, box: Box, pose: Pose) -> None:
    sprite = CATERPILLAR.fit(canvas, box.columns, box.height)
    if sprite.width > box.columns or sprite.height > box.height:
        _draw_beads(canvas, box, pose)
        return
    if pose.faces_left:
        sprite = sprite.mirrored
    x, y = place_in(box, sprite)
    if canvas.look.pixels:
        sprite.halo.draw(canvas, x - 1, y - 1)
    sprite.draw(canvas, x, y, _inks(pose))
    if canvas.look.digits:
        _write_initial(canvas, sprite, x, y, pose.colour)


def _inks(pose: Pose) -> Inks:
    skin = palette.NAMED[pose.colour]
    is_queasy = pose.mood == "queasy"
    face = _QUEASY_FACE if is_queasy else skin
    return {
        "C": skin,
        "L": skin,
        "c": palette.PALE_OF[skin],
        "H": face,
        "m": palette.BLACK,
        "u": face if is_queasy else palette.BLACK,
        "n": palette.BLACK if is_queasy else face,
    }


def _write_initial(canvas: Canvas, sprite: Sprite, x: int, y: int, colour: str) -> None:
    across, down = sprite.middles["L"]
    initial = canvas.say(INITIALS[colour])
    canvas.text(x + across, (y + down) // 2, initial, palette.BLACK, palette.NAMED[colour], BOLD)


def _draw_beads(canvas: Canvas, box: Box, pose: Pose) -> None:
    """A string of beads with a head, in one row, for where no sprite fits."""
    skin = palette.NAMED[pose.colour]
    string = box.middle(min(box.columns, _LONGEST_STRING), 1)
    bead = "●" if canvas.look.pixels else "o"
    head = canvas.text(string.x, string.row, bead * (string.columns - 1), skin, palette.BLACK)
    face = canvas.say(INITIALS[pose.colour]) if canvas.look.digits else ":"
    canvas.text(head, string.row, face, palette.BLACK, skin, BOLD)
