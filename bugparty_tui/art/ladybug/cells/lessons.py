"""The pictures for the menu and for help."""

from msgspec.structs import replace

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug import stage
from bugparty_tui.art.ladybug.cells import figures
from bugparty_tui.art.ladybug.cells.brush import paint_round
from bugparty_tui.art.ladybug.cells.bugs import draw_bug, draw_guest, draw_party_ant, draw_wings
from bugparty_tui.art.ladybug.cells.figures import Size, sized
from bugparty_tui.art.ladybug.cells.layout import ROOMS, whole_rows
from bugparty_tui.art.ladybug.cells.spinner import draw_dial, draw_face
from bugparty_tui.art.ladybug.stage import Bug
from bugparty_tui.art.stage import Spot
from bugparty_tui.games.ladybug.model import DOTS

_RED, _ORANGE, _YELLOW, _GREEN, _LIGHT_BLUE, _BLUE, _PURPLE, _PINK = range(1, 9)
_TO_THE_RIGHT, _INTO_A_GAP = 3, 2.5
"""Where the pointer is. On the right is the yellow petal."""
_BUGS_IN_A_LESSON = 3.5
"""How many ladybugs must fit across it."""
_HILL_ACROSS, _HILL_DOWN = 0.7, 0.22
"""Its radii, as shares of the cover."""
_WINGSPAN = 1.5
"""In widths of a ladybug."""
_BACKDROPS = (palette.PALE_PINK, palette.PALE_GREEN, palette.SKY, palette.PEACH, palette.PALE_GREEN)


def _plain(number: int) -> Bug:
    return Bug(number, (number,) * DOTS, Spot(stage.petal(number)))


def _given(number: int, *gifts: int) -> Bug:
    dots = (number,) * (DOTS - len(gifts)) + gifts
    return replace(_plain(number), dots=dots, mood="pleased")


_IN_COSTUME = replace(_given(_RED, _YELLOW, _LIGHT_BLUE, _GREEN, _PINK), pose="in_costume")


def draw_cover(canvas: Canvas) -> None:
    """A ladybug in costume on a hill, between a dandelion and a hopeful ant."""
    width, height, look = canvas.width, 2 * canvas.height, canvas.look
    fitting = (
        size
        for size, room in ROOMS.items()
        if _height_with_hat(canvas, size) <= height and 2 * room.bug[0] <= width
    )
    size = max(fitting, default=Size.SMALL)
    smaller = Size(max(size - 1, Size.SMALL))
    if look.pixels:
        canvas.clear(palette.SKY)
        canvas.ellipse(
            (width / 2, height), width * _HILL_ACROSS, height * _HILL_DOWN, palette.GRASS
        )
    feet = height - whole_rows((height - _height_with_hat(canvas, size)) / 3)
    bug_width, bug_height = ROOMS[size].bug
    small_width, small_height = ROOMS[smaller].bug
    beside = (width - bug_width) / 4
    dandelion = sized(figures.DANDELION, size, look)
    paint_round(canvas, dandelion, (beside, feet - dandelion.height / 2))
    draw_bug(canvas, _IN_COSTUME, (width / 2, feet - bug_height / 2), size)
    draw_party_ant(canvas, (width - beside, feet - small_height / 2), smaller, palette.ORANGE)
    if feet - dandelion.height > small_height and 2 * beside >= _WINGSPAN * small_width:
        _flyer(canvas, smaller, _given(_BLUE, _YELLOW), (beside, small_height / 2 + 2))


def _height_with_hat(canvas: Canvas, size: Size) -> int:
    hat = sized(figures.HAT, size, canvas.look).height
    return ROOMS[size].bug[1] + max(2, whole_rows(hat - 1))


def draw_lesson(canvas: Canvas, number: int) -> None:
    """Each is three things in a row, for one line of the game's `how_to_play`."""
    width, height = canvas.width, 2 * canvas.height
    fitting = (
        size
        for size, room in ROOMS.items()
        if room.bug[0] * _BUGS_IN_A_LESSON <= width and room.bug[1] <= height
    )
    size = max(fitting, default=Size.SMALL)
    canvas.backdrop(_BACKDROPS[number])
    step = min(width * 0.28, ROOMS[size].bug[0] * 1.3)
    left, middle, right = ((width / 2 + n * step, height / 2) for n in (-1, 0, 1))
    (_goal, _spin, _swap, _refusal, _ants)[number](canvas, size, left, middle, right)


def _goal(canvas: Canvas, size: Size, left: Point, middle: Point, right: Point) -> None:
    draw_bug(canvas, _plain(_RED), left, size)
    _arrow(canvas, size, middle)
    if _height_with_hat(canvas, size) <= 2 * canvas.height:
        lowered = right[0], 2 * canvas.height - ROOMS[size].bug[1] / 2
        draw_bug(canvas, _IN_COSTUME, lowered, size)
    else:
        draw_guest(canvas, _IN_COSTUME, right, Size(size + 1))


def _spin(canvas: Canvas, size: Size, left: Point, middle: Point, right: Point) -> None:
    _spinner(canvas, size, (left[0] + ROOMS[size].bug[0] / 4, left[1]), _TO_THE_RIGHT)
    _flyer(canvas, size, _plain(_YELLOW), (right[0] - ROOMS[size].bug[0] / 4, right[1]))


def _swap(canvas: Canvas, size: Size, left: Point, middle: Point, right: Point) -> None:
    _flyer(canvas, size, _given(_RED, _LIGHT_BLUE), left)
    paint_round(canvas, sized(figures.HEART, size, canvas.look), (middle[0] + 1, middle[1]))
    draw_bug(canvas, _given(_LIGHT_BLUE, _RED), right, size)


def _refusal(canvas: Canvas, size: Size, left: Point, middle: Point, right: Point) -> None:
    _flyer(canvas, size, replace(_plain(_RED), was_refused=True), left)
    paint_round(canvas, sized(figures.CROSS, size, canvas.look), (middle[0] + 1, middle[1]))
    draw_bug(canvas, replace(_plain(_BLUE), pose="turned_away"), right, size)


def _ants(canvas: Canvas, size: Size, left: Point, middle: Point, right: Point) -> None:
    _spinner(canvas, size, left, _INTO_A_GAP)
    paint_round(canvas, sized(figures.BIG_ANT, size, canvas.look), (middle[0] + 2, middle[1]))
    paint_round(canvas, sized(figures.CAKE, size, canvas.look), (right[0] + 2, right[1]))


def _flyer(canvas: Canvas, size: Size, bug: Bug, centre: Point) -> None:
    draw_wings(canvas, bug, centre, size)
    draw_bug(canvas, bug, centre, size)


def _spinner(canvas: Canvas, size: Size, centre: Point, pointer: float) -> None:
    centre = round(centre[0]), centre[1]
    down = min(canvas.height, ROOMS[size].bug[1] / 2 + 1)
    draw_face(canvas, centre, (down + 1, down))
    draw_dial(canvas, centre, (down + 1, down), size, pointer)


def _arrow(canvas: Canvas, size: Size, centre: Point) -> None:
    shaft = "─" * (ROOMS[size].bug[0] // 3)
    canvas.text(round(centre[0] - len(shaft) / 2), int(centre[1]) // 2, f"{shaft}►", style=BOLD)
