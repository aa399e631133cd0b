"""An app on a terminal that decodes pictures, and what those pictures should be."""

from array import array
from contextlib import asynccontextmanager

from PIL import Image, ImageChops

from bugparty_tui.draw.canvas import PICTURED, Canvas
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.raster.compose import SOFTENER
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.storage.folder import Folder
from bugparty_tui.tui.choosing_look import Flags
from bugparty_tui.tui.local import local_app
from tests.support.gallery import composed, still_scene
from tests.support.picture_terminal import Graphics
from tests.support.wired import Wired, running, settings_with, until

PROTOCOLS = ("kitty", "sixel")
ALLOWED_DIFFERENCE = {"kitty": 1, "sixel": 3}
"""The mean over any one cell, out of 255. Sixel rounds each colour to hundredths."""


@asynccontextmanager
async def pictured(
    folder, protocols, session=None, size=(80, 24), look=None, flag=None, about=None, **settings
):
    """`about` holds attributes for the terminal's `Graphics`."""
    terminal = Wired(size)
    terminal.graphics = Graphics(terminal, terminal._reply, protocols)
    vars(terminal.graphics).update(about or {})
    file, flags = settings_with(**settings), Flags(pictures=flag)
    app = local_app(Folder(folder), file, look or Look(256), session, terminal, flags=flags)
    async with running(app, terminal):
        await drawn(terminal)
        yield terminal


async def drawn(terminal):
    await terminal.settle()
    await until(lambda: not terminal.driver.pictures.is_behind, step=0.002)
    await terminal.settle()


def pictured_cells(graphics):
    """The cells in which the terminal shows anything of a picture."""
    alpha = graphics.picture().getchannel("A").convert("F").reduce(graphics.cell)
    means = array("f", alpha.tobytes())
    return {divmod(place, alpha.width)[::-1] for place, mean in enumerate(means) if mean}


def board_difference(terminal, graphics, session, region, step=None):
    """How far the worst cell of the board is from a fresh drawing of the save's position."""
    scene = still_scene(session, step or session.history.current)
    return _difference(terminal, graphics, scene, session.game_type.name, "board", region)


def hands_difference(terminal, graphics, session, region):
    scene = still_scene(session, session.history.current)
    return _difference(terminal, graphics, scene, session.game_type.name, "hands", region)


def _difference(terminal, graphics, scene, game, pane, region):
    left, top, columns, rows = region
    look = Look(protocol="kitty", cell=graphics.cell)
    art, canvas = GAME_TYPES[game].art, Canvas(columns, rows, look)
    getattr(art, pane)(canvas, art.stage_of(scene))
    assert canvas.insets
    pictures, worst, is_sixel = graphics.picture(), 0, graphics.sixel_bytes > 0
    across, down = graphics.cell
    for inset in canvas.insets:
        x, y = left + inset.x, top + inset.row
        wanted = composed(inset, graphics.cell, is_crisp=is_sixel)
        papers = [terminal.screen.buffer[y + r][x + c].bg for r, c in _cells_of(inset)]
        shown = Image.new("RGB", (inset.columns, inset.rows))
        shown.putdata([tuple(bytes.fromhex(paper)) for paper in papers])
        shown = shown.resize(wanted.size, Image.Resampling.NEAREST)
        part = pictures.crop(
            (x * across, y * down, x * across + shown.width, y * down + shown.height)
        )
        shown.paste(part, mask=part)
        if is_sixel:  # Any pixel on an edge may be the grey that softens it.
            from_grey = _distance(shown, Image.new("RGB", shown.size, SOFTENER))
            shown.paste(wanted, mask=from_grey.point(lambda distance: 255 * (distance <= 2)))
        means = _distance(shown, wanted).reduce(graphics.cell)
        cells = [canvas.cells(row) for row in range(canvas.height)]
        for row, column in _cells_of(inset):
            if cells[inset.row + row][inset.x + column][3] & PICTURED:
                worst = max(worst, means.getpixel((column, row)))
    return worst


def _distance(image, other):
    red, green, blue = ImageChops.difference(image, other).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _cells_of(inset):
    return [(row, column) for row in range(inset.rows) for column in range(inset.columns)]
