"""The flat level of a drawing, as samples in the palette's colours and characters to go on top."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, tostring

from cachetools import LRUCache, cached
from PIL import Image

from bugparty_tui.draw.cells.elements import Level, Shown, TextBlock
from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.raster.indexed import Indexed, bytes_of, decoded, indexed, indexes_of
from bugparty_tui.draw.raster.resvg import rasterise

MEMORY_LIMIT = 8 * 1024 * 1024
_LEAST_DRAWN_LETTER = 1.75
"""In half cells. A smaller circle with a `data-letter` is set as that character."""
_LARGEST_SQUARE_DOT = 3
"""In half cells. Rounding the corners of a smaller dot would leave a cross."""
_ENLARGEMENT, _MOST_SAMPLES_ENLARGED = 3, 5000
"""resvg makes a lopsided polygon of a curve that is a few pixels long, so it draws those larger."""


class Flat(NamedTuple):
    samples: Indexed
    texts: tuple[TextBlock, ...]


FLATS = LRUCache[tuple[object, ...], Flat](MEMORY_LIMIT, lambda flat: bytes_of(flat.samples))


@cached(FLATS, key=lambda *arguments: arguments)
def flat_of(drawing: Drawing, width: int, height: int, samples: tuple[int, int]) -> Flat:
    """At a size in half cells, with so many samples across and down each."""
    root = fromstring(f"<g>{drawing.flat_shapes}</g>")
    level, snapped, texts = Level(drawing, root, width, height), Element("g"), []
    for shown in level.elements():
        attributes = shown.element.attrib
        if shown.element.tag == "text":
            texts.append(level.text_element(shown))
        elif "data-letter" in attributes and _size_of(shown)[0] < _LEAST_DRAWN_LETTER:
            texts.append(level.text(shown, shown.point("cx", "cy"), [attributes["data-letter"]]))
        elif "data-letter" in attributes or "data-snap" in attributes:
            snapped.append(_snapped(level, shown))
        else:
            continue
        shown.parent.remove(shown.element)
    root.set("transform", level.transform)
    shapes = tostring(root, "unicode") + tostring(snapped, "unicode")
    whole = Drawing(drawing.name, (0, 0, width, height), shapes, drawing.parts, drawing.colours)
    return Flat(_sampled(whole, width * samples[0], height * samples[1]), tuple(texts))


def _sampled(drawing: Drawing, across: int, down: int) -> Indexed:
    times = _ENLARGEMENT if across * down <= _MOST_SAMPLES_ENLARGED else 1
    image = decoded(rasterise(drawing.svg(across * times, down * times, is_crisp=True)))
    return indexed(indexes_of(image.resize((across, down), Image.Resampling.NEAREST)))


def _size_of(shown: Shown) -> tuple[float, float]:
    if shown.element.tag == "circle":
        return shown.matrix.size(2 * shown.number("r"), 2 * shown.number("r"))
    return shown.matrix.size(shown.number("width"), shown.number("height"))


def _snapped(level: Level, shown: Shown) -> Element:
    """A circle or a rectangle on whole half cells, so that all of one size come out alike."""
    width, height = (max(1, round(length)) for length in _size_of(shown))
    rounding = 0.0
    if shown.element.tag == "circle":
        middle, width = shown.point("cx", "cy"), min(width, height)
        height, rounding = width, width / 2 if width > _LARGEST_SQUARE_DOT else 0
    else:
        middle = shown.matrix.point(
            shown.number("x") + shown.number("width") / 2,
            shown.number("y") + shown.number("height") / 2,
        )
    x, y = level.start_of(middle, width, height)
    place = {"x": x, "y": y, "width": width, "height": height, "rx": rounding}
    return Element("rect", {name: str(value) for name, value in place.items()}, fill=shown.colour)
