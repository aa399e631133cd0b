"""SVG drawings, and pictures made by placing them. Nothing here turns them into pixels.

A drawing is an ordinary SVG file with a viewBox. Two conventions make one file serve many times:

- An element with `data-part="shy pleased"` is drawn only when one of those parts is asked for.
- An element of `class="home"` takes the colour given for "home", wherever it says currentColor.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.art.palette import Colour

_SVG = re.compile(r'<svg\b[^>]*\bviewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


class Drawing(NamedTuple):
    name: str
    view_box: tuple[float, float, float, float]
    """Left, top, width and height."""
    shapes: str
    """The SVG inside the <svg> element. It never holds a user's text."""
    parts: tuple[str, ...] = ()
    colours: tuple[tuple[str, Colour], ...] = ()
    turn: int = 0
    """Degrees clockwise, round the middle. Whatever turns out of the view box is cut off."""
    is_mirrored: bool = False

    @property
    def aspect(self) -> float:
        """Its width, divided by its height."""
        return self.view_box[2] / self.view_box[3]

    def showing(self, *parts: str, **colours: Colour) -> "Drawing":
        return self._replace(
            parts=(*self.parts, *parts), colours=(*self.colours, *sorted(colours.items()))
        )

    def turned(self, degrees: float) -> "Drawing":
        return self._replace(turn=round(degrees) % 360)

    def mirrored(self, is_mirrored: bool = True) -> "Drawing":
        return self._replace(is_mirrored=is_mirrored)

    def svg(self, width: int, height: int, *, is_crisp: bool = False) -> str:
        """A whole document, stretched to a size in pixels. A crisp one has no smoothed edges."""
        left, top, across, down = self.view_box
        x, y = left + across / 2, top + down / 2
        rules = [
            "[data-part]{display:none}",
            *(f'[data-part~="{part}"]{{display:inline}}' for part in self.parts),
            *(f".{name}{{color:{colour}}}" for name, colour in self.colours),
        ]
        edges = "crispEdges" if is_crisp else "auto"
        mirror = f" translate({2 * x:g} 0) scale(-1 1)" if self.is_mirrored else ""
        return (
            f'<svg {_NAMESPACES} width="{width}" height="{height}" preserveAspectRatio="none" '
            f'viewBox="{left:g} {top:g} {across:g} {down:g}"><style>{"".join(rules)}</style>'
            f'<g shape-rendering="{edges}" transform="rotate({self.turn} {x:g} {y:g}){mirror}">'
            f"{self.shapes}</g></svg>"
        )


@cache
def drawing(folder: Path, name: str) -> Drawing:
    """The drawing in a folder's NAME.svg."""
    found = _SVG.search((folder / f"{name}.svg").read_text(encoding="utf-8"))
    assert found, f"{name}.svg has no viewBox"
    left, top, width, height = map(float, found[1].split())
    return Drawing(name, (left, top, width, height), found[2])


def sketch(name: str, width: float, height: float, shapes: str) -> Drawing:
    """A drawing that is worked out and not read from a file, such as the paths of a board."""
    return Drawing(name, (0, 0, width, height), shapes)


class Placed(NamedTuple):
    """A drawing at a size and a place, in pixels from its picture's top left corner.

    Each drawing is turned into pixels once for each size, and moving it afterwards is nearly
    free. So a figure should come in a few sizes, turns and poses, and move between any places.
    """

    drawing: Drawing
    x: int
    y: int
    width: int
    height: int
    layer: int
    """From 0 to 999, and higher is in front. Drawings that overlap need different layers."""

    @property
    def raster(self) -> "Raster":
        return Raster(self.drawing, self.width, self.height)


class Raster(NamedTuple):
    """A drawing at a size: what is turned into pixels, cached, and sent to a terminal."""

    drawing: Drawing
    width: int
    height: int


def placed(
    drawing: Drawing,
    centre: tuple[float, float],
    width: float,
    layer: int,
    height: float | None = None,
) -> Placed:
    """Centred on a point. Without a height, it keeps its shape."""
    across = max(1, round(width))
    down = max(1, round(width / drawing.aspect if height is None else height))
    x, y = round(centre[0] - across / 2), round(centre[1] - down / 2)
    return Placed(drawing, x, y, across, down, layer)


class Inset(NamedTuple):
    """A picture that fills a rectangle of cells. What overhangs the rectangle is cut off."""

    x: int
    row: int
    columns: int
    rows: int
    ground: Colour
    drawings: tuple[Placed, ...]

    def within(self, top: int, bottom: int, cell_height: int) -> "Inset":
        """The part of it from one row up to another, as when it is scrolled half out of sight."""
        hidden = max(0, top - self.row)
        rows = min(self.row + self.rows, bottom) - self.row - hidden
        if rows == self.rows:
            return self
        raised = tuple(item._replace(y=item.y - hidden * cell_height) for item in self.drawings)
        return self._replace(row=self.row + hidden, rows=max(0, rows), drawings=raised)
