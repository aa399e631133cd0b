"""The album's pieces, each in pictures, and in cells or outlines."""

from functools import cache
from pathlib import Path

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells import medal as medal_in_cells
from bugparty_tui.art.caterpillar.cells.box import Box as CellBox
from bugparty_tui.art.caterpillar.cells.butterfly import draw_butterfly
from bugparty_tui.art.caterpillar.cells.scenery import draw_scenery
from bugparty_tui.art.caterpillar.pictures.butterfly import butterfly as butterfly_drawing
from bugparty_tui.art.caterpillar.pictures.figures import disc, figure
from bugparty_tui.art.caterpillar.pictures.medal import medal_in_a_landscape
from bugparty_tui.art.caterpillar.stage import Owner
from bugparty_tui.art.drawing import placed
from bugparty_tui.art.ladybug.pictures.figures import HEIGHT, SHELL_DROP, Ladybug, ladybug
from bugparty_tui.art.ladybug.pictures.pen import pen_to_fit
from bugparty_tui.art.palette import Colour
from bugparty_tui.art.shared.cells import draw_portrait
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.art.shared.seating import Box
from bugparty_tui.art.sprite import Figure
from bugparty_tui.games.caterpillar.model import FRUITS
from bugparty_tui.table.album import Butterfly

SPRITES = Path(__file__).parent / "sprites"

_FILLED = 0.9
"""How much of its room a figure takes."""
_ARROW_ON_DISC = 0.55
_PARTY_GUEST = Ladybug(1, dots=(2, 3, 4, 6, 8), face="pleased")
_NO_PIECES = (0,) * len(FRUITS)


@cache
def _sprites(name: str) -> Figure:
    return Figure(SPRITES, name)


def _pixels_in(canvas: Canvas, box: Box) -> tuple[int, int]:
    return box.columns * canvas.look.cell[0], box.rows * canvas.look.cell[1]


def _middle(box: Box) -> tuple[float, float]:
    """In the pixels of cells."""
    return box.x + box.columns / 2, 2 * box.row + box.rows


def draw_arrow(canvas: Canvas, box: Box, *, points_back: bool) -> None:
    if not canvas.look.protocol:
        sprite = _sprites("arrow").fit(canvas, box.columns, 2 * box.rows)
        (sprite.mirrored if points_back else sprite).centre(canvas, _middle(box))
        return
    width, height = _pixels_in(canvas, box)
    centre, size = (width / 2, height / 2), _FILLED * min(width, height)
    arrow = figure("arrow").showing(ink=palette.BLACK).mirrored(points_back)
    button = placed(disc(palette.GOLD, palette.AMBER), centre, size, 0)
    canvas.picture(palette.PANEL, [button, placed(arrow, centre, _ARROW_ON_DISC * size, 1)], box)


def draw_face(canvas: Canvas, box: Box, name: str | None, ground: Colour) -> None:
    """A portrait or, with None, the ladybug that stands for the parties."""
    width, height = size = _pixels_in(canvas, box)
    if canvas.look.protocol and name:
        face = placed(portrait(name), (width / 2, height / 2), _FILLED * min(size), 0)
        canvas.picture(ground, [face], box)
    elif canvas.look.protocol:
        pen = pen_to_fit((HEIGHT / _FILLED, HEIGHT / _FILLED), size).at(0, SHELL_DROP)
        canvas.picture(ground, ladybug(_PARTY_GUEST, pen, 0, has_digits=False), box)
    elif name:
        draw_portrait(canvas, name, _middle(box), box.columns, 2 * box.rows)
    else:
        _sprites("ladybug").fit(canvas, box.columns, 2 * box.rows).centre(canvas, _middle(box))


def draw_owned_butterfly(canvas: Canvas, butterfly: Butterfly) -> None:
    look = canvas.look
    is_marked = look.colour_blind if look.protocol else look.digits
    owner = Owner(butterfly.colour, butterfly.portrait, is_marked)
    if look.protocol:
        drawings = medal_in_a_landscape(canvas.picture_size, owner, butterfly.pieces)
        canvas.picture(palette.SKY, drawings)
    else:
        draw_scenery(canvas, lawn_rows=2)
        whole = CellBox(0, 0, canvas.width, canvas.height)
        medal_in_cells.draw_medal(canvas, whole, owner, butterfly.pieces)


def draw_unfilled_butterfly(canvas: Canvas) -> None:
    if canvas.look.protocol:
        (width, height), wings = canvas.picture_size, butterfly_drawing(_NO_PIECES, "green")
        span = _FILLED * min(width, height * wings.aspect)
        canvas.picture(palette.PANEL, [placed(wings, (width / 2, height / 2), span, 0)])
    else:
        draw_butterfly(canvas, CellBox(0, 0, canvas.width, canvas.height), _NO_PIECES)
