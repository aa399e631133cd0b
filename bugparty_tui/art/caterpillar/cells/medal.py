"""A finished butterfly with a rim of its owner's colour, and their portrait above or beside it."""

from typing import NamedTuple

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.butterfly import draw_shape
from bugparty_tui.art.caterpillar.cells.figures import WINGS, draw_plate
from bugparty_tui.art.caterpillar.stage import Owner
from bugparty_tui.art.shared.cells import figure
from bugparty_tui.art.shared.labels import INITIALS
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.games.caterpillar.model import Pieces

_RIMS = 2
"""The pixels that the rim takes on both sides together."""
_FACE_ABOVE, _FACE_BESIDE = 0.37, 0.35
"""The most of the box's height, or of its width, that the portrait takes."""
_RIM_FROM = 19
"""A rim would blur the shape of a narrower butterfly."""
_HEAD_FROM = 6
"""A portrait of this size is the butterfly's head, and sits between its wings."""


class _Fit(NamedTuple):
    wings: Sprite
    wings_at: Box
    face: Sprite
    face_at: Box


def draw_medal(canvas: Canvas, box: Box, owner: Owner, pieces: Pieces) -> None:
    face = owner.portrait
    fits = _face_above(canvas, box, face), _face_beside(canvas, box, face)
    fit = max(fits, key=lambda fit: fit.wings.width * fit.wings.height)
    colour, x, y = palette.NAMED[owner.colour], fit.wings_at.x, 2 * fit.wings_at.row
    if canvas.look.pixels and fit.wings.width >= _RIM_FROM:
        fit.wings.halo.draw(canvas, x - 1, y - 1, {"k": colour})
    draw_shape(canvas, fit.wings, x, y, pieces)
    if canvas.look.pixels:
        draw_plate(canvas, fit.face_at, colour, 1)
        draw_plate(canvas, fit.face_at, palette.PALE_OF[colour])
    fit.face.draw(canvas, fit.face_at.x, 2 * fit.face_at.row)
    if owner.is_marked:
        initial, right = canvas.say(INITIALS[owner.colour]), fit.face_at.x + fit.face_at.columns
        if canvas.look.pixels:
            canvas.text(right, fit.face_at.row, initial, palette.BLACK, palette.WHITE, BOLD)
        else:
            canvas.text(right, fit.face_at.row, initial, colour, style=BOLD)


def _rows(sprite: Sprite) -> int:
    return (sprite.height + 1) // 2


def _face_above(canvas: Canvas, box: Box, portrait: str) -> _Fit:
    side = _FACE_ABOVE * min(box.height, box.columns)
    face = figure(portrait).fit(canvas, side, side)
    is_head = canvas.look.pixels and face.height >= _HEAD_FROM
    above = _rows(face) // 2 + 1 if is_head else _rows(face)
    rims = _RIMS if canvas.look.pixels else 0
    wings = WINGS.fit(canvas, box.columns - rims, box.height - 2 * above - rims)
    whole = box.middle(wings.width, above + _rows(wings))
    face_at = whole.top(_rows(face)).middle(face.width, _rows(face))
    return _Fit(wings, whole.bottom(_rows(wings)), face, face_at)


def _face_beside(canvas: Canvas, box: Box, portrait: str) -> _Fit:
    side = min(box.height - _RIMS, _FACE_BESIDE * box.columns)
    face = figure(portrait).fit(canvas, side, side)
    beside = face.width + 1
    wings = WINGS.fit(canvas, box.columns - beside - _RIMS, box.height - 1)
    whole = box.middle(beside + wings.width, _rows(wings))
    face_at = whole._replace(columns=face.width).middle(face.width, _rows(face))
    return _Fit(wings, whole._replace(x=whole.x + beside, columns=wings.width), face, face_at)
