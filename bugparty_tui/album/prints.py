"""A butterfly as a file: a picture to keep, or a page to print and colour in.

Neither has any text in it, so neither needs a font for somebody's name.
"""

import io
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bugparty_tui.album.keepsakes import Keepsake, butterfly_of, game_of
from bugparty_tui.draw import palette
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.draw.game_art import KeepsakeArt
from bugparty_tui.draw.palette import Colour
from bugparty_tui.draw.raster.rasteriser import CannotDraw, shared_rasteriser
from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.words import say
from bugparty_tui.storage.prints import fit_for_a_file_name, save_print

PICTURE_SIZE = 1600, 1200
DOTS_AN_INCH = 300
PAGE_SIZE = 3508, 2480
"""A4, on its side."""
OUTLINE_WIDTH = 2900
"""It leaves a printer its margins on US Letter paper too."""


class Print(NamedTuple):
    stem: str
    """Of its file's name. It has only letters, digits and hyphens."""
    suffix: str
    data: bytes


def save_butterfly(keepsake: Keepsake, folder: Path, *, outline: bool) -> Path:
    """Slow. Returns the file, or raises `BugPartyError`."""
    return save_print(folder, *print_of(keepsake, outline=outline))


def print_of(keepsake: Keepsake, *, outline: bool) -> Print:
    """Of a butterfly. It is slow, writes nothing, and raises `BugPartyError`."""
    butterfly = butterfly_of(keepsake, game_of(keepsake))
    assert butterfly, "a party cannot be saved"
    try:
        data = outline_pdf(butterfly) if outline else picture_png(butterfly)
    except CannotDraw:
        raise BugPartyError(say("The picture could not be drawn, so nothing was saved.")) from None
    day = time.strftime("%Y-%m-%d", keepsake.day)
    parts = "butterfly", fit_for_a_file_name(keepsake.owner or ""), day
    return Print("-".join(filter(None, parts)), ".pdf" if outline else ".png", data)


def picture_png(butterfly: KeepsakeArt) -> bytes:
    file, drawings = io.BytesIO(), butterfly.picture(PICTURE_SIZE, False)
    _composed(PICTURE_SIZE, palette.SKY, drawings).save(file, "PNG")
    return file.getvalue()


def outline_pdf(butterfly: KeepsakeArt) -> bytes:
    """It has no dates in it, so that one butterfly always makes the same file."""
    file = io.BytesIO()
    page = outline_page(butterfly)
    page.save(file, "PDF", resolution=DOTS_AN_INCH, creationDate=None, modDate=None)
    return file.getvalue()


def outline_page(butterfly: KeepsakeArt) -> Image.Image:
    """In black and white alone."""
    middle = PAGE_SIZE[0] / 2, PAGE_SIZE[1] / 2
    lines = placed(butterfly.outline, middle, OUTLINE_WIDTH, 0)
    return _composed(PAGE_SIZE, palette.WHITE, [lines]).convert("1", dither=Image.Dither.NONE)


def _composed(size: tuple[int, int], ground: Colour, drawings: list[Placed]) -> Image.Image:
    image = Image.new("RGB", size, ground)
    for item in sorted(drawings, key=lambda item: item.layer):
        png = shared_rasteriser().render(item.drawing.svg(item.width, item.height))
        pixels = Image.open(io.BytesIO(png)).convert("RGBA")
        image.paste(pixels, (item.x, item.y), pixels)
    return image
