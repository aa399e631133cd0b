"""A ladybug in each of its poses, put together from a body, a head, wings and five dots."""

from collections.abc import Sequence
from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.stage import Bug
from bugparty_tui.art.palette import BLACK, DEEPS, RAINBOW, WHITE, Colour
from bugparty_tui.art.sprite import Figure, Sprite

_EYES = {"o": ("●", BLACK), "^": ("^", WHITE), ";": (";", palette.LIGHT_BLUE)}
"""A small eye is finer as a letter than as pixels. These inks stand for one, and its colour."""
_DOT_INKS = "12345"
_SPRITES_REMEMBERED = 64
_DARK_DOTS = (palette.BLUE, palette.PURPLE)
"""These need a white digit."""
HATS = (
    *(palette.BLUE, palette.PURPLE, palette.BERRY, palette.ORANGE),
    *(palette.RED, palette.BERRY, palette.ORANGE, palette.BLUE),
)
"""The hats of ladybugs 1 to 8, none of which matches its wearer."""


def draw_bug(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    """A whole ladybug but for its wings, which go behind its neighbours too."""
    body = sized(figures.BODY, size, canvas.look)
    x, y = body.corner(centre)
    _draw_dotted(canvas, body, x, y, bug)
    head = sized(_head_of(bug), size, canvas.look)
    head.draw(canvas, x, y)
    _letter_eyes(canvas, head, x, y)
    if bug.pose == "in_costume":
        hat = sized(figures.HAT, size, canvas.look)
        brim = y + 2 if canvas.look.pixels and size is not Size.SMALL else y
        hat.draw(canvas, x + (body.width - hat.width) // 2, brim - hat.height, _inks(bug))


def draw_guest(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    """A ladybug in costume, small enough for its dandelion."""
    guest = sized(figures.GUEST, size, canvas.look)
    x, y = guest.corner(centre)
    _draw_dotted(canvas, guest, x, y, bug)
    if size is not Size.HUGE:
        _letter_eyes(canvas, guest, x, y)


def draw_wings(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    body, wings = sized(figures.BODY, size, canvas.look), sized(figures.WINGS, size, canvas.look)
    x, y = body.corner(centre)
    wings.draw(canvas, x + (body.width - wings.width) // 2, y if bug.wings_up else y + 2)


def draw_digit(canvas: Canvas, x: int, row: int, number: int) -> None:
    """A ladybug's number, in or on its colour."""
    colour = RAINBOW[number - 1]
    if canvas.look.pixels:
        canvas.text(x, row, str(number), WHITE if colour in _DARK_DOTS else BLACK, colour, BOLD)
    else:
        canvas.text(x, row, str(number), colour, style=BOLD)


def _head_of(bug: Bug) -> Figure:
    if bug.pose == "turned_away":
        return figures.TURNED_HEAD
    if bug.was_refused:
        return figures.SAD_HEAD
    return figures.CALM_HEAD if bug.mood == "calm" else figures.PLEASED_HEAD


def _inks(bug: Bug) -> dict[str, Colour]:
    home = bug.number - 1
    return {"S": DEEPS[home], "C": RAINBOW[home], "H": HATS[home]}


def _draw_dotted(canvas: Canvas, sprite: Sprite, x: int, y: int, bug: Bug) -> None:
    """A sprite with a shell. A dot that has only one cell is a round letter, to stay separate."""
    inks, look, cells = _inks(bug), canvas.look, _dot_cells(sprite)
    are_letters = not look.pixels or sprite.rows[2 * cells[0][1]].count(_DOT_INKS[0]) == 1
    for ink, dot in zip(_DOT_INKS, bug.dots, strict=True):
        inks[ink] = RAINBOW[dot - 1] if dot and not are_letters else inks["S"]
    sprite.draw(canvas, x, y, inks)
    for (across, down), dot in zip(cells, bug.dots, strict=True):
        column, row = x + across, y // 2 + down
        if not dot:
            canvas.text(column, row, " ")
        elif look.digits:
            draw_digit(canvas, column, row, dot)
        elif are_letters:
            canvas.text(column, row, "●", RAINBOW[dot - 1])


@lru_cache(maxsize=_SPRITES_REMEMBERED)
def _dot_cells(sprite: Sprite) -> Sequence[tuple[int, int]]:
    """The column and row, within a sprite, of the middle of each dot."""
    return [(sprite.middles[ink][0], sprite.middles[ink][1] // 2) for ink in _DOT_INKS]


def _letter_eyes(canvas: Canvas, sprite: Sprite, x: int, y: int) -> None:
    if canvas.look.pixels:
        for left, _, line, ink in sprite.runs:
            if ink in _EYES and line % 2 == 0:
                canvas.text(x + left, (y + line) // 2, *_EYES[ink])
