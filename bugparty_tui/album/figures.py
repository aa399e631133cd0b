"""The album's pieces."""

from bugparty_tui.album.keepsakes import Butterfly
from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, drawing
from bugparty_tui.draw.palette import Colour
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling, portrait
from bugparty_tui.draw.shared.seating import Box
from bugparty_tui.games.caterpillar.art.butterfly import butterfly as butterfly_drawing
from bugparty_tui.games.caterpillar.art.medal import medal_in_a_landscape
from bugparty_tui.games.caterpillar.art.stage import Owner
from bugparty_tui.games.caterpillar.model import FRUITS

_NO_PIECES = (0,) * len(FRUITS)


def _draw(canvas: Canvas, box: Box, figure: Drawing, ground: Colour) -> None:
    canvas.picture(ground, [filling(figure, box._replace(x=0, row=0), canvas.look, 0)], box)


def draw_arrow(canvas: Canvas, box: Box, *, points_back: bool) -> None:
    _draw(canvas, box, drawing(DRAWINGS, "page-arrow").mirrored(points_back), palette.PANEL)


def draw_face(canvas: Canvas, box: Box, name: str | None, ground: Colour) -> None:
    """A portrait or, with None, the ladybug that stands for the parties."""
    face = portrait(name) if name else drawing(DRAWINGS, "asked").showing("ladybug")
    _draw(canvas, box, face, ground)


def draw_owned_butterfly(canvas: Canvas, butterfly: Butterfly) -> None:
    owner = Owner(butterfly.colour, butterfly.portrait, canvas.look.digits)
    drawings = medal_in_a_landscape(canvas.picture_size, owner, butterfly.pieces)
    canvas.picture(palette.SKY, drawings)


def draw_unfilled_butterfly(canvas: Canvas) -> None:
    everywhere = Box(0, 0, canvas.width, canvas.height)
    _draw(canvas, everywhere, butterfly_drawing(_NO_PIECES, "green"), palette.PANEL)
