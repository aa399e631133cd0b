"""Drawings by id, so that a browser is sent each one once."""

import re
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from bugparty_tui.draw.drawing import Drawing, drawing
from bugparty_tui.draw.shared.pictures import DRAWINGS
from bugparty_tui.web.showing.messages import DrawingId, Drawings, Variant

DRAWINGS_REMEMBERED = 2048
_ID_BYTES = 6
_COMMENTS = re.compile(r"<!--.*?-->", re.DOTALL)


class _PageDrawing(NamedTuple):
    id: DrawingId
    variant: Variant
    shapes: str


class UsedDrawings:
    """The drawings that a message names."""

    def __init__(self) -> None:
        self.by_id: dict[DrawingId, _PageDrawing] = {}

    def add(self, shown: Drawing) -> DrawingId:
        """Its turn is left out, since the page does the turning."""
        entry = _page_drawing(shown.turned(0) if shown.turn else shown)
        self.by_id[entry.id] = entry
        return entry.id

    def add_shared(self, name: str, *parts: str) -> DrawingId:
        return self.add(drawing(DRAWINGS, name).showing(*parts))

    def include(self, others: "UsedDrawings") -> None:
        self.by_id.update(others.by_id)


class Delivered:
    """What one connection has been sent."""

    def __init__(self) -> None:
        self._shapes: set[str] = set()
        self._variants: set[DrawingId] = set()

    def rest_of(self, used: UsedDrawings) -> Drawings | None:
        """Those that it lacks. They then count as sent."""
        new = [used.by_id[name] for name in used.by_id.keys() - self._variants]
        if not new:
            return None
        shapes = {
            entry.variant.shapes: entry.shapes
            for entry in new
            if entry.variant.shapes not in self._shapes
        }
        variants = {entry.id: entry.variant for entry in new}
        self._shapes.update(shapes)
        self._variants.update(variants)
        return Drawings(shapes, variants)


@lru_cache(maxsize=DRAWINGS_REMEMBERED)
def _page_drawing(shown: Drawing) -> _PageDrawing:
    """Ids come from the contents, so they mean the same at every table and after a restart."""
    shapes_id, shapes = _tidied(shown.shapes)
    colours = dict(shown.colours)
    variant = Variant(shapes_id, shown.view_box, shown.parts, colours, shown.is_mirrored)
    return _PageDrawing(short_id(repr(variant)), variant, shapes)


@lru_cache(maxsize=DRAWINGS_REMEMBERED)
def _tidied(shapes: str) -> tuple[str, str]:
    tidy = " ".join(_COMMENTS.sub("", shapes).split())
    return short_id(tidy), tidy


def short_id(text: str) -> str:
    return blake2s(text.encode(), digest_size=_ID_BYTES).hexdigest()
