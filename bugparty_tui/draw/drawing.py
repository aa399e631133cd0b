"""SVG drawings, and pictures made by placing them. Nothing here turns them into pixels.

A drawing is an ordinary SVG file with a viewBox. docs/contributing.md explains its parts, colours,
and the two symbols in it that serve terminals without pictures.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bugparty_tui.draw.palette import Colour

_SVG = re.compile(r'<svg\b[^>]*\bviewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)
_SYMBOL = re.compile(
    r'<symbol id="(flat|outline)"(?: viewBox="([^"]+)")?(?:/>|>(.*?)</symbol>)', re.DOTALL
)
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

ViewBox = tuple[float, float, float, float]
"""Left, top, width and height."""


class Drawing(NamedTuple):
    name: str
    view_box: ViewBox
    shapes: str
    """The SVG inside the <svg> element. It never holds a user's text."""
    parts: tuple[str, ...] = ()
    colours: tuple[tuple[str, Colour], ...] = ()
    turn: int = 0
    """Degrees clockwise, round the middle. Whatever turns out of the view box is cut off."""
    is_mirrored: bool = False
    flat: str | None = None
    """The SVG that is fitted to cells. With None, `shapes` is plain enough to serve."""
    outline: str = ""
    """The <text> and <line> elements that stand for it in outlines."""
    label: str = ""
    """What a <text data-label=""> says. It is one of the game's words, and never a user's."""

    @property
    def flat_shapes(self) -> str:
        return self.shapes if self.flat is None else self.flat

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

    def labelled(self, label: str) -> "Drawing":
        return self._replace(label=label)

    @property
    def transform(self) -> str:
        """Its turn and its mirroring, as SVG writes them."""
        left, top, across, down = self.view_box
        x, y = left + across / 2, top + down / 2
        mirror = f" translate({2 * x:g} 0) scale(-1 1)" if self.is_mirrored else ""
        return f"rotate({self.turn} {x:g} {y:g}){mirror}"

    def svg(self, width: int, height: int, *, is_crisp: bool = False) -> str:
        """A whole document, stretched to a size in pixels. A crisp one has no smoothed edges."""
        left, top, across, down = self.view_box
        rules = [
            "[data-part]{display:none}",
            *(f'[data-part~="{part}"]{{display:inline}}' for part in self.parts),
            *(f".{name}{{color:{colour}}}" for name, colour in self.colours),
        ]
        edges = "crispEdges" if is_crisp else "auto"
        return (
            f'<svg {_NAMESPACES} width="{width}" height="{height}" preserveAspectRatio="none" '
            f'viewBox="{left:g} {top:g} {across:g} {down:g}"><style>{"".join(rules)}</style>'
            f'<g shape-rendering="{edges}" transform="{self.transform}">{self.shapes}</g></svg>'
        )


@cache
def drawing(folder: Path, name: str) -> Drawing:
    """The drawing in a folder's NAME.svg."""
    found = _SVG.search((folder / f"{name}.svg").read_text(encoding="utf-8"))
    assert found, f"{name}.svg has no viewBox"
    view_box = _view_box(found[1])
    symbols = {
        level: _moved(shapes, _view_box(own_box) if own_box else view_box, view_box)
        for level, own_box, shapes in _SYMBOL.findall(found[2])
    }
    shapes = _SYMBOL.sub("", found[2])
    return Drawing(
        name, view_box, shapes, flat=symbols.get("flat"), outline=symbols.get("outline", "")
    )


def sketch(
    name: str, width: float, height: float, shapes: str, flat: str | None = None, outline: str = ""
) -> Drawing:
    """A drawing that is worked out and not read from a file, such as the paths of a board."""
    return Drawing(name, (0, 0, width, height), shapes, flat=flat, outline=outline)


def inlaid(base: Drawing, inlay: Drawing, centre: tuple[float, float], width: float) -> Drawing:
    """One drawing made of two. `centre` and `width` are in the units of the base's view box."""
    height = width / inlay.aspect
    place = centre[0] - width / 2, centre[1] - height / 2, width, height
    # Its classes are renamed, so that it keeps its own colours.
    prefix = f"inlay{len(base.colours)}-"

    def in_place(shapes: str) -> str:
        return _moved(shapes.replace('class="', f'class="{prefix}'), inlay.view_box, place)

    return base._replace(
        shapes=base.shapes + in_place(inlay.shapes),
        flat=base.flat_shapes + in_place(inlay.flat_shapes),
        outline=base.outline + in_place(inlay.outline),
        parts=(*base.parts, *inlay.parts),
        colours=(*base.colours, *((prefix + name, colour) for name, colour in inlay.colours)),
        label=base.label or inlay.label,
    )


def _view_box(text: str) -> ViewBox:
    left, top, width, height = map(float, text.split())
    return left, top, width, height


def _moved(shapes: str, source: ViewBox, target: ViewBox) -> str:
    """Shapes that fill one box, made to fill another. `data-size` keeps the size of the first."""
    if not shapes:
        return ""
    across, down = target[2] / source[2], target[3] / source[3]
    x, y = target[0] - source[0] * across, target[1] - source[1] * down
    return (
        f'<g transform="translate({x:g} {y:g}) scale({across:g} {down:g})" '
        f'data-size="{source[2]:g} {source[3]:g}">{shapes}</g>'
    )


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

    @property
    def end(self) -> int:
        """The column after its last."""
        return self.x + self.columns

    def within(self, top: int, bottom: int, cell_height: int) -> "Inset":
        """The part of it from one row up to another, as when it is scrolled half out of sight."""
        hidden = max(0, top - self.row)
        rows = min(self.row + self.rows, bottom) - self.row - hidden
        if rows == self.rows:
            return self
        raised = tuple(item._replace(y=item.y - hidden * cell_height) for item in self.drawings)
        return self._replace(row=self.row + hidden, rows=max(0, rows), drawings=raised)
