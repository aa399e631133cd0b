"""Pixels as indexes into the palette, which is how sixel pictures and cells are put together."""

import io
from functools import cache
from typing import NamedTuple

from PIL import Image, PngImagePlugin

from bugparty_tui.draw.palette import COLOURS, rgb_of

CLEAR = 255
"""The index of a pixel that a drawing leaves as it was."""
_BYTES_BESIDE_PIXELS = 2048
_IS_DRAWN = [0 if index == CLEAR else 255 for index in range(256)]


class Indexed(NamedTuple):
    indexes: Image.Image
    mask: Image.Image


def indexed(indexes: Image.Image) -> Indexed:
    return Indexed(indexes, indexes.point(_IS_DRAWN, "1"))


def bytes_of(pixels: Indexed) -> int:
    """About what it takes in a cache."""
    return 2 * pixels.mask.width * pixels.mask.height + _BYTES_BESIDE_PIXELS


def decoded(png: bytes) -> Image.Image:
    """`Image.open` would first load the readers of four other formats."""
    return PngImagePlugin.PngImageFile(io.BytesIO(png)).convert("RGBA")


def indexes_of(crisp: Image.Image) -> Image.Image:
    nearest = crisp.convert("RGB").quantize(palette=_palette_image(), dither=Image.Dither.NONE)
    indexes = Image.new("L", crisp.size, CLEAR)
    drawn = crisp.getchannel("A").convert("1", dither=Image.Dither.NONE)
    indexes.paste(Image.frombytes("L", crisp.size, nearest.tobytes()), mask=drawn)
    return indexes


@cache
def _palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(b"".join(map(rgb_of, COLOURS)))
    return image
