"""Putting a picture together from its drawings, in the colours that a sixel terminal is sent."""

import io
from functools import cache

from PIL import Image, PngImagePlugin

from bugparty_tui.art import palette
from bugparty_tui.art.drawing import Inset, Raster
from bugparty_tui.art.raster.memory import MemoryCache
from bugparty_tui.art.raster.rasteriser import shared_rasteriser

MEMORY_LIMIT = 96 * 1024 * 1024
BYTES_A_PIXEL = 4

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""
Rgb = tuple[int, int, int]

# Smooth edges need colours between a line and what lies beside it. Each costs bytes, so few do.
_BLENDED_WITH_BLACK = (palette.WHITE, palette.MEADOW, palette.GOLD, *palette.RAINBOW)
_BLENDED_WITH_WHITE = (*palette.DEEPS, palette.AMBER)


def _rgb(colour: palette.Colour) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


def _halfway(one: palette.Colour, other: palette.Colour) -> Rgb:
    red, green, blue = ((a + b) // 2 for a, b in zip(_rgb(one), _rgb(other), strict=True))
    return red, green, blue


COLOURS: list[Rgb] = [
    *map(_rgb, palette.STAND_INS),
    *(_halfway(palette.BLACK, colour) for colour in _BLENDED_WITH_BLACK),
    *(_halfway(palette.WHITE, colour) for colour in _BLENDED_WITH_WHITE),
]
"""Fixed, so that a colour that carries meaning never shifts, and patches join without seams."""


def _decode(raster: Raster) -> Image.Image:
    # Naming the format saves Pillow from importing every reader that it has.
    return PngImagePlugin.PngImageFile(io.BytesIO(shared_rasteriser().png(raster))).convert("RGBA")


PIXELS = MemoryCache(
    _decode, lambda image: BYTES_A_PIXEL * image.width * image.height, MEMORY_LIMIT
)


def compose(inset: Inset, box: Box) -> Image.Image:
    """A part of a picture. Each pixel is an index into `COLOURS`."""
    left, top, right, bottom = box
    image = Image.new("RGB", (right - left, bottom - top), _rgb(inset.ground))
    for item in inset.drawings:
        if left - item.width < item.x < right and top - item.height < item.y < bottom:
            pixels = PIXELS.get(item.raster)
            image.paste(pixels, (item.x - left, item.y - top), pixels)
    reduced = image.quantize(palette=_palette_image(), dither=Image.Dither.NONE)
    return Image.frombytes("L", reduced.size, reduced.tobytes())


@cache
def _palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette([level for colour in COLOURS for level in colour])
    return image
