"""Putting a picture together from its drawings, in the few colours that make sixel cheap.

Sixel sends each band of a picture once for every colour in it, so smooth edges, with their many
blends, cost more than twice the bytes of crisp ones. Here a drawing is crisp, and one grey softens
its dark lines. Every pixel is then exactly a colour of the palette, so a colour that carries
meaning never shifts, and patches join without seams.
"""

import threading
import zlib
from functools import partial

from cachetools import LRUCache, cached
from PIL import Image, ImageChops

from bugparty_tui.draw import palette
from bugparty_tui.draw.drawing import Inset, Raster
from bugparty_tui.draw.raster.indexed import Indexed, bytes_of, decoded, indexed, indexes_of
from bugparty_tui.draw.raster.rasteriser import shared_rasteriser

MEMORY_LIMIT = 64 * 1024 * 1024

Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

COLOURS = [palette.rgb_of(colour) for colour in palette.COLOURS]
"""The red, green and blue of each. A pixel of a composed picture is an index into this."""
_PALETTE_NAME = str(COLOURS)
"""Part of a drawing's name on the disk, since an index means something else in another palette."""

# A pixel turns grey where smoothing would have changed its lightness much, to a middling one.
SOFTENER = palette.FAINT
_MUCH, _MIDDLING = 45, range(60, 175)
_IS_MUCH = [255 if level > _MUCH else 0 for level in range(256)]
_IS_MIDDLING = [255 if level in _MIDDLING else 0 for level in range(256)]


def compose(inset: Inset, box: Bounds) -> Image.Image:
    """A part of a picture."""
    left, top, right, bottom = box
    image = Image.new("L", (right - left, bottom - top), palette.INDEXES[inset.ground])
    for item in inset.drawings:
        if left - item.width < item.x < right and top - item.height < item.y < bottom:
            pixels = load(item.raster)
            image.paste(pixels.indexes, (item.x - left, item.y - top), pixels.mask)
    return image


LOADED = LRUCache[Raster, Indexed](MEMORY_LIMIT, bytes_of)


@cached(LOADED, key=lambda raster: raster, lock=threading.Lock())
def load(raster: Raster) -> Indexed:
    crisp = raster.drawing.svg(raster.width, raster.height, is_crisp=True)
    name = crisp + _PALETTE_NAME
    packed = shared_rasteriser().disk.find_or_make(name, partial(_flatten, raster, crisp))
    indexes = Image.frombytes("L", (raster.width, raster.height), zlib.decompress(packed))
    return indexed(indexes)


def _flatten(raster: Raster, crisp_svg: str) -> bytes:
    crisp, smooth = _render(crisp_svg), _render(raster.drawing.svg(raster.width, raster.height))
    indexes = indexes_of(crisp)
    lightness = _lightness(smooth)
    changed = ImageChops.difference(lightness, _lightness(crisp)).point(_IS_MUCH)
    softened = ImageChops.darker(changed, lightness.point(_IS_MIDDLING))
    indexes.paste(palette.INDEXES[SOFTENER], mask=softened)
    return zlib.compress(indexes.tobytes())


def _render(svg: str) -> Image.Image:
    return decoded(shared_rasteriser().render(svg))


def _lightness(image: Image.Image) -> Image.Image:
    """As it would be on the light ground that drawings stand on."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
