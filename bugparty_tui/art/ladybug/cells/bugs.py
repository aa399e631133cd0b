"""A ladybug in each of its poses, put together from a body, a head, wings and five dots.

An ant at the feast is here too, since it wears the same hat.
"""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import SPRITES_REMEMBERED, paint
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.cells.signs import outer_is_right
from bugparty_tui.art.ladybug.stage import Bug
from bugparty_tui.art.palette import BLACK, DEEPS, RAINBOW, WHITE, Colour
from bugparty_tui.art.sprite import Figure, Sprite

HATS = (
    *(palette.BLUE, palette.PURPLE, palette.BERRY, palette.ORANGE),
    *(palette.RED, palette.BERRY, palette.ORANGE, palette.BLUE),
)
"""The hats of ladybugs 1 to 8, none of which matches its wearer."""

_DOT_INKS = "12345"
_DARK_DOTS = (palette.BLUE, palette.PURPLE)
"""These need a white digit."""
_BRIM = {Size.SMALL: 0, Size.MEDIUM: 2, Size.LARGE: 2, Size.HUGE: 4}
"""How many pixels of the head a hat covers."""


def draw_bug(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    """A whole ladybug but for its wings, which must go behind its neighbours too."""
    body = sized(figures.BODY, size, canvas.look)
    x, y = body.corner(centre)
    _draw_dotted(canvas, body, x, y, bug)
    paint(canvas, sized(_head_of(bug, outer_is_right(canvas, centre)), size, canvas.look), x, y)
    if bug.pose == "in_costume":
        _hat(canvas, (x + body.width / 2, y), size, HATS[bug.number - 1])


def draw_party_ant(canvas: Canvas, centre: Point, size: Size, hat_colour: Colour) -> None:
    ant = sized(figures.BIG_ANT, size, canvas.look)
    x, y = ant.corner(centre)
    paint(canvas, ant, x, y)
    _hat(canvas, (x + ant.width / 2, y), size, hat_colour)


def draw_guest(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    """A ladybug in costume, small enough for its dandelion."""
    guest = sized(figures.GUEST, size, canvas.look)
    _draw_dotted(canvas, guest, *guest.corner(centre), bug)


def draw_wings(canvas: Canvas, bug: Bug, centre: Point, size: Size) -> None:
    body, wings = sized(figures.BODY, size, canvas.look), sized(figures.WINGS, size, canvas.look)
    x, y = body.corner(centre)
    paint(canvas, wings, x + (body.width - wings.width) // 2, y if bug.wings_up else y + 2)


def draw_digit(canvas: Canvas, x: int, row: int, number: int, width: int = 1) -> None:
    """A ladybug's number, on a patch of its colour or, in outlines, in it."""
    colour = RAINBOW[number - 1]
    if canvas.look.pixels:
        ink = WHITE if colour in _DARK_DOTS else BLACK
        canvas.text(x, row, f"{number:^{width}}", ink, colour, BOLD)
    else:
        canvas.text(x + (width - 1) // 2, row, str(number), colour, style=BOLD)


def _hat(canvas: Canvas, crown: tuple[float, int], size: Size, colour: Colour) -> None:
    """`crown` is the middle of the top edge of its wearer's sprite."""
    hat = sized(figures.HAT, size, canvas.look)
    brim = crown[1] + _BRIM[size]
    paint(canvas, hat, int(crown[0] - hat.width / 2), brim - hat.height, {"H": colour})


def _head_of(bug: Bug, turns_right: bool) -> Figure:
    if bug.pose == "turned_away":
        return figures.HEAD_TURNED_RIGHT if turns_right else figures.HEAD_TURNED_LEFT
    if bug.was_refused:
        return figures.SAD_HEAD
    return figures.CALM_HEAD if bug.mood == "calm" else figures.PLEASED_HEAD


def _inks(bug: Bug) -> dict[str, Colour]:
    home = bug.number - 1
    return {"S": DEEPS[home], "C": RAINBOW[home], "H": HATS[home]}


def _draw_dotted(canvas: Canvas, sprite: Sprite, x: int, y: int, bug: Bug) -> None:
    """A sprite with a shell. Dots only one cell wide are round letters, which stay separate."""
    inks, patches = _inks(bug), _dot_patches(sprite)
    width = patches[0][2]
    are_painted = width > 2 or (width == 2 and not canvas.look.digits)
    for ink, dot in zip(_DOT_INKS, bug.dots, strict=True):
        inks[ink] = RAINBOW[dot - 1] if dot and are_painted else inks["S"]
    paint(canvas, sprite, x, y, inks)
    for (across, down, width), dot in zip(patches, bug.dots, strict=True):
        column, row = x + across, y // 2 + down
        if dot and canvas.look.digits:
            draw_digit(canvas, column, row, dot, width)
        elif dot and not are_painted:
            canvas.text(column, row, "●", RAINBOW[dot - 1])
        elif not canvas.look.pixels:
            canvas.text(column, row, " ")


@lru_cache(maxsize=SPRITES_REMEMBERED)
def _dot_patches(sprite: Sprite) -> list[tuple[int, int, int]]:
    """For each dot, the first column, the row and the width of the cells across its middle."""
    patches = []
    for ink in _DOT_INKS:
        y = sprite.middles[ink][1]
        inks = sprite.rows[y // sprite.row_height]
        patches.append((inks.index(ink), y // 2, inks.count(ink)))
    return patches
