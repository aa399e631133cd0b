"""The terminal's pictures, as placed drawings for the page."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.look import Look
from bugparty_tui.web.showing.drawings import DRAWINGS_REMEMBERED, UsedDrawings, short_id
from bugparty_tui.web.showing.messages import Keyframe, Piece, WebPicture

Size = tuple[int, int]

BOARD_SIZES: tuple[Size, ...] = ((960, 1280), (1080, 1140), (1200, 1040), (1320, 940), (1440, 820))
"""They are few, so that viewers can share their pictures. The page scales them."""
TARGET_CELL = 20, 20
"""Click targets are whole cells, and a canvas takes longer to make the more cells it has."""
_LOOK = Look(protocol="kitty", cell=TARGET_CELL)


class Style(NamedTuple):
    size: Size
    colour_blind: bool = False
    has_keys: bool = False
    """Whether choices show their number keys."""

    def canvas(self) -> Canvas:
        look = _LOOK._replace(colour_blind=self.colour_blind)
        return Canvas(self.size[0] // TARGET_CELL[0], self.size[1] // TARGET_CELL[1], look)

    def canvas_without_targets(self) -> Canvas:
        return Canvas(1, 1, _LOOK._replace(colour_blind=self.colour_blind, cell=self.size))


def size_for(aspect: float) -> Size:
    """The board that fills most of a room of this shape."""
    return min(BOARD_SIZES, key=lambda size: abs(math.log(size[0] / size[1]) - math.log(aspect)))


def picture_on(canvas: Canvas, used: UsedDrawings) -> WebPicture:
    """Of a canvas that one picture fills.

    Nothing names a figure from one frame to the next, so it is known by its layer, drawing and
    colours. Where several are alike, they keep their keys only while their number stays the same.
    """
    (inset,) = canvas.insets
    alike: dict[object, list[Placed]] = defaultdict(list)
    for item in inset.drawings:
        alike[item.layer, item.drawing.name, item.drawing.colours].append(item)
    pieces = {
        _key(kind, number, len(items)): Piece(used.add(item.drawing), *item[1:], item.drawing.turn)
        for kind, items in alike.items()
        for number, item in enumerate(items)
    }
    return WebPicture(*canvas.picture_size, inset.ground, pieces)


def keyframe_between(before: WebPicture, after: WebPicture, at: float) -> Keyframe:
    put = {key: piece for key, piece in after.pieces.items() if before.pieces.get(key) != piece}
    drop = [key for key in before.pieces if key not in after.pieces]
    return Keyframe(round(at, 3), after.ground, put, drop)


@lru_cache(maxsize=DRAWINGS_REMEMBERED)
def _key(kind: object, number: int, out_of: int) -> str:
    return short_id(repr((kind, number, out_of)))
