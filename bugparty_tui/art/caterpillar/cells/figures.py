"""The sprites, and the plain shapes that go with them."""

from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.palette import Colour
from bugparty_tui.art.sprite import LABEL_MARK, Figure, Inks, Sprite
from bugparty_tui.core.words import say_as
from bugparty_tui.games.caterpillar.model import FRUITS

SPRITES = Path(__file__).parent / "sprites"

FRUIT_COLOURS = {
    "apple": palette.RED,
    "pear": palette.LIME,
    "plum": palette.PURPLE,
    "strawberry": palette.BERRY,
    "orange": palette.ORANGE,
}
FRUIT_LABELS = {
    # Translators: each fruit in at most seven letters. "berry" is short for strawberry.
    "apple": say_as("written on a fruit", "apple"),
    "pear": say_as("written on a fruit", "pear"),
    "plum": say_as("written on a fruit", "plum"),
    "strawberry": say_as("written on a fruit", "berry"),
    "orange": say_as("written on a fruit", "orange"),
}
_FRUIT_OUTLINES = 9


class _Fruit(Figure):
    """Its outlines are its bare name, three for a short name, three for a long one, and two that
    leave out their sides for a long one. Of those that fit, the first of the tallest is drawn.
    """

    def __init__(self, name: str) -> None:
        self._label = FRUIT_LABELS[name]
        super().__init__(SPRITES, name, [self._label] * _FRUIT_OUTLINES)

    def fit(self, canvas: Canvas, width: float, height: float) -> Sprite:
        if canvas.look.pixels:
            return super().fit(canvas, width, height)
        letters = width_of(canvas.say(self._label))
        fitting = (
            outline
            for outline in self.outlines
            if outline.width <= width
            and outline.height <= height
            and any(LABEL_MARK * letters in row for row in outline.rows)
        )
        return max(fitting, key=attrgetter("height"), default=self.outlines[0])


FRUIT_FIGURES: dict[str, Figure] = {name: _Fruit(name) for name in FRUITS}

CATERPILLAR = Figure(SPRITES, "caterpillar")
WINGS = Figure(SPRITES, "butterfly")
LEAF_FIGURE = Figure(SPRITES, "leaf")
JUNK_FOOD = Figure(SPRITES, "junk")

_ROUNDNESS = 2.6
"""2 would make a plate an ellipse, and more makes it squarer."""
_MOST_ROWS_IF_SQUARE = 3
PLATES_REMEMBERED = 64


def place_in(box: Box, sprite: Sprite) -> tuple[int, int]:
    """The top left pixel of a sprite in the middle of a box, on whole cells if it fills them."""
    spare = box.height - sprite.height
    down = spare // 2 if sprite.height % 2 else 2 * (spare // 4)
    return box.x + (box.columns - sprite.width) // 2, 2 * box.row + down


def draw_figure(canvas: Canvas, figure: Figure, box: Box, inks: Inks | None = None) -> None:
    """The largest drawing that fits, in the middle of a box."""
    sprite = figure.fit(canvas, box.columns, box.height)
    sprite.draw(canvas, *place_in(box, sprite), inks)


def draw_plate(canvas: Canvas, box: Box, colour: Colour, grown: int = 0) -> None:
    """A rounded shape that fills a box, and so many pixels more on every side."""
    left, right = box.x - grown, box.x + box.columns + grown
    for y, cut in enumerate(_cuts(right - left, box.height + 2 * grown), 2 * box.row - grown):
        canvas.span(left + cut, right - cut, y, colour)


def draw_tile(canvas: Canvas, box: Box, colour: Colour, grown: int = 0) -> None:
    """A plate that has square corners if it is small. Those are far fewer bytes to send."""
    if box.rows > _MOST_ROWS_IF_SQUARE:
        draw_plate(canvas, box, colour, grown)
        return
    x, y = box.x - grown, 2 * box.row - grown
    canvas.box(x, y, box.columns + 2 * grown, box.height + 2 * grown, colour)


def draw_shadow(canvas: Canvas, box: Box, colour: Colour) -> None:
    """The lowest line of a tile."""
    cut = _cuts(box.columns, box.height)[-1] if box.rows > _MOST_ROWS_IF_SQUARE else 0
    canvas.span(box.x + cut, box.x + box.columns - cut, 2 * box.row + box.height - 1, colour)


def draw_rim(canvas: Canvas, box: Box, colour: Colour, grown: int = 0) -> None:
    """A tile without its four corner pixels, to draw a smaller tile on."""
    if box.rows > _MOST_ROWS_IF_SQUARE:
        draw_plate(canvas, box, colour, grown)
        return
    x, y = box.x - grown, 2 * box.row - grown
    width, height = box.columns + 2 * grown, box.height + 2 * grown
    canvas.box(x + 1, y, width - 2, height, colour)
    canvas.box(x, y + 1, width, height - 2, colour)


def draw_ring(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A plate as an outline. It wipes out whatever was in the box."""
    inside = " " * (box.columns - 2)
    if box.rows == 1:
        lines = [f"({inside})"]
    elif box.rows == 2:
        lines = [f"/{inside}\\", f"\\{inside.replace(' ', '_')}/"]
    else:
        edge, (left, right) = "-" * (box.columns - 4), "()" if box.rows == 3 else "||"
        lines = [f" .{edge}. ", *[f"{left}{inside}{right}"] * (box.rows - 2), f" `{edge}' "]
    for row, line in enumerate(lines, box.row):
        canvas.text(box.x, row, line, colour)


@lru_cache(maxsize=PLATES_REMEMBERED)
def _cuts(width: int, height: int) -> tuple[int, ...]:
    """How many pixels are rounded off each end of each line."""
    heights = (abs(2 * y + 1 - height) / height for y in range(height))
    return tuple(round(width / 2 * (1 - (1 - y**_ROUNDNESS) ** (1 / _ROUNDNESS))) for y in heights)
