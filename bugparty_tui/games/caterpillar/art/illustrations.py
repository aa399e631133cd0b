"""The pictures that are not the board: the cover, how to play, and a saved game's thumbnail."""

from collections.abc import Callable
from typing import NamedTuple

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, Placed, sketch
from bugparty_tui.draw.shared.pictures import filling
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.figures import (
    FRUIT_LABELS,
    card,
    caterpillar,
    disc,
    figure,
    fruit,
    fruit_name,
    initial_of,
    step,
)
from bugparty_tui.games.caterpillar.art.geometry import CellGrid
from bugparty_tui.games.caterpillar.art.stage import CaterpillarStage
from bugparty_tui.games.caterpillar.model import FRUITS, JUNK, LEAF

_LESSON_PAGE = 350, 100
_COVER_PAGE = 380, 240
_COVER_HILLS = 0.42
"""As a share of the cover's height."""
_WHOLE = 1, 3, 4, 2, 2
"""The patterns of a finished butterfly."""


class Thing(NamedTuple):
    """A drawing, with its middle and its width on the page. Later things lie in front."""

    drawing: Drawing
    x: float
    y: float
    width: float


def draw_cover(canvas: Canvas) -> None:
    width, height = canvas.picture_size
    tall = round(_COVER_HILLS * height)
    hills = Placed(figure("hills"), 0, height - tall, width, tall, 0)
    canvas.picture(palette.SKY, [hills, *_fitted(canvas, _COVER_PAGE, _cover())])


def draw_lesson(canvas: Canvas, number: int) -> None:
    ground = palette.GRASS if canvas.look.grain > 1 else palette.MEADOW
    canvas.picture(ground, _fitted(canvas, _LESSON_PAGE, _LESSONS[number]()))


def _fitted(canvas: Canvas, page: tuple[int, int], things: list[Thing]) -> list[Placed]:
    """The page is as large as fits, in the middle of the canvas."""
    width, height = canvas.picture_size
    scale = min(width / page[0], height / page[1])
    left, top = (width - page[0] * scale) / 2, (height - page[1] * scale) / 2
    grid, drawings = CellGrid(canvas.look.grain), []
    for layer, (drawing, x, y, across) in enumerate(things, 1):
        box = grid.fitted(drawing, (left + x * scale, top + y * scale), across * scale)
        box = box.inside(canvas.picture_size)
        drawings.append(box.holding(drawing, layer))
        if drawing.name in FRUITS and not canvas.look.pixels:
            label = canvas.say(FRUIT_LABELS[drawing.name])[: round(box.width / grid.grain)]
            drawings.append(box.holding(fruit_name(drawing.name, label), layer))
    return drawings


def _cover() -> list[Thing]:
    return [
        Thing(figure("cloud"), 50, 30, 84),
        Thing(butterfly(_WHOLE, "yellow"), 290, 76, 170),
        Thing(caterpillar("blue", "proud"), 100, 112, 170),
        *(Thing(fruit(name), 38 + 76 * n, 202, 68) for n, name in enumerate(FRUITS)),
    ]


def _arrow(x: float) -> Thing:
    return Thing(figure("arrow").showing(ink=palette.BARK), x, 50, 26)


def _stone(x: float, y: float = 50, width: float = 46) -> Thing:
    flat = disc(palette.WHITE, palette.WHITE).flat
    return Thing(
        disc(palette.PANEL, palette.BARK, 4.5)._replace(flat=flat, outline=""), x, y, width
    )


def _path(left: float, right: float, y: float = 50) -> Thing:
    width = right - left
    shapes = (
        f'<path d="M0 7H{width}" stroke="{palette.WOOD}" stroke-width="14"/>'
        f'<path d="M0 7H{width}" stroke="{palette.SAND}" stroke-width="11"/>'
    )
    flat = f'<rect width="{width}" height="14" fill="{palette.SAND}"/>'
    outline = f'<line data-letter="·" x1="1" y1="7" x2="{width - 1}" y2="7"/>'
    return Thing(sketch("path", width, 14, shapes, flat, outline), (left + right) / 2, y, width)


def _eat_five_fruits() -> list[Thing]:
    places = (104, 26), (160, 26), (76, 74), (184, 74), (130, 74)
    return [
        Thing(caterpillar("blue", "pleased"), 34, 34, 62),
        *(Thing(fruit(name), *place, 42) for name, place in zip(FRUITS, places, strict=True)),
        _arrow(216),
        Thing(butterfly(_WHOLE, "blue"), 292, 50, 114),
    ]


def _count_the_steps() -> list[Thing]:
    return [
        Thing(card("3"), 38, 50, 57),
        _path(112, 298),
        _stone(112, width=62),
        Thing(caterpillar("blue"), 111, 48, 66),
        Thing(step("blue", 1), 178, 50, 50),
        Thing(step("blue", 2), 238, 50, 50),
        Thing(step("blue", 3), 298, 50, 50),
    ]


def _ride_the_leaf() -> list[Thing]:
    return [
        Thing(card(LEAF), 38, 50, 57),
        Thing(figure("raft"), 166, 72, 124),
        Thing(caterpillar("blue", "pleased"), 166, 38, 84),
        _arrow(254),
        _stone(308, width=72),
        Thing(fruit("pear"), 308, 50, 62),
    ]


def _have_a_tummy_ache() -> list[Thing]:
    return [
        Thing(card(JUNK), 38, 50, 57),
        _arrow(96),
        _path(230, 316),
        _stone(316),
        _stone(196, 50, 96),
        Thing(caterpillar("blue", "queasy"), 190, 48, 124),
    ]


def _fly_away() -> list[Thing]:
    twinkle = figure("sparkle")._replace(flat="")  # In cells it would be a speck.
    return [
        _path(36, 150),
        _stone(36, width=62),
        Thing(caterpillar("blue", "proud"), 35, 48, 66),
        Thing(figure("sun"), 136, 50, 96),
        Thing(figure("host"), 136, 49, 78),
        _arrow(206),
        Thing(butterfly(_WHOLE, "blue"), 284, 50, 116),
        Thing(twinkle, 226, 80, 20),
        Thing(twinkle, 338, 66, 16),
    ]


_LESSONS: tuple[Callable[[], list[Thing]], ...] = (
    _eat_five_fruits,
    _count_the_steps,
    _ride_the_leaf,
    _have_a_tummy_ache,
    _fly_away,
)


def draw_thumbnail(canvas: Canvas, stage: CaterpillarStage) -> None:
    """The caterpillar that leads, and its butterfly so far."""
    leader = max(stage.crawlers, key=lambda one: sum(map(bool, stage.pieces[one.seat])))
    colour, half = leader.colour, canvas.width // 2
    figures = (
        caterpillar(colour, "calm", initial_of(canvas, colour)),
        butterfly(stage.pieces[leader.seat], colour),
    )
    drawings = [
        filling(figure, (place * half, 0, half, canvas.height), canvas.look, 0)
        for place, figure in enumerate(figures)
    ]
    canvas.picture(palette.GRASS, drawings)
