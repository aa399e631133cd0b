"""The album's pieces."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.butterfly import butterfly as butterfly_drawing
from bugparty_tui.art.caterpillar.figures import disc, figure
from bugparty_tui.art.caterpillar.medal import medal_in_a_landscape
from bugparty_tui.art.caterpillar.stage import Owner
from bugparty_tui.art.drawing import placed
from bugparty_tui.art.ladybug.figures import HEIGHT, SHELL_DROP, Ladybug, ladybug
from bugparty_tui.art.ladybug.pen import pen_to_fit
from bugparty_tui.art.palette import Colour
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.art.shared.seating import Box
from bugparty_tui.games.caterpillar.model import FRUITS
from bugparty_tui.table.album import Butterfly

_FILLED = 0.9
"""How much of its room a figure takes."""
_ARROW_ON_DISC = 0.55
_PARTY_GUEST = Ladybug(1, dots=(2, 3, 4, 6, 8), face="pleased")
_NO_PIECES = (0,) * len(FRUITS)


def _pixels_in(canvas: Canvas, box: Box) -> tuple[int, int]:
    return box.columns * canvas.look.cell[0], box.rows * canvas.look.cell[1]


def draw_arrow(canvas: Canvas, box: Box, *, points_back: bool) -> None:
    width, height = _pixels_in(canvas, box)
    centre, size = (width / 2, height / 2), _FILLED * min(width, height)
    arrow = figure("arrow").showing(ink=palette.BLACK).mirrored(points_back)
    button = placed(disc(palette.GOLD, palette.AMBER), centre, size, 0)
    canvas.picture(palette.PANEL, [button, placed(arrow, centre, _ARROW_ON_DISC * size, 1)], box)


def draw_face(canvas: Canvas, box: Box, name: str | None, ground: Colour) -> None:
    """A portrait or, with None, the ladybug that stands for the parties."""
    width, height = size = _pixels_in(canvas, box)
    if name:
        face = placed(portrait(name), (width / 2, height / 2), _FILLED * min(size), 0)
        canvas.picture(ground, [face], box)
    else:
        pen = pen_to_fit((HEIGHT / _FILLED, HEIGHT / _FILLED), size).at(0, SHELL_DROP)
        canvas.picture(ground, ladybug(_PARTY_GUEST, pen, 0, has_digits=False), box)


def draw_owned_butterfly(canvas: Canvas, butterfly: Butterfly) -> None:
    owner = Owner(butterfly.colour, butterfly.portrait, canvas.look.digits)
    drawings = medal_in_a_landscape(canvas.picture_size, owner, butterfly.pieces)
    canvas.picture(palette.SKY, drawings)


def draw_unfilled_butterfly(canvas: Canvas) -> None:
    (width, height), wings = canvas.picture_size, butterfly_drawing(_NO_PIECES, "green")
    span = _FILLED * min(width, height * wings.aspect)
    canvas.picture(palette.PANEL, [placed(wings, (width / 2, height / 2), span, 0)])
