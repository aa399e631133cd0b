"""Where each space of a board falls on the screen, and the parts that never move.

A landmark is a fruit, or the sun with the Butterfly on it. Every other space is a stone.
"""

import math
from functools import lru_cache
from itertools import pairwise

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point, along
from bugparty_tui.art.caterpillar.creatures import (
    BARS,
    CATERPILLAR,
    CHECKS,
    SKINS,
    SPOTS,
    butterfly_that_fits,
    draw_butterfly,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_COLOURS, FRUIT_FIGURES, INITIALS
from bugparty_tui.art.look import Look
from bugparty_tui.art.scene import draw_tufts
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS, Track

_USUAL_COLUMNS, _USUAL_ROWS = 50, 17
"""A board with fewer of either is drawn in its small form."""
_COLUMNS_AT_SCALE_ONE, _ROWS_AT_SCALE_ONE = 28, 10.5

# Sizes in pixels, to be multiplied by the plan's scale.
_STONE, _FRUIT, _SUN = 2.5, 4.6, 7
_ROOMY_SPACE = 1.75
_CATERPILLAR_WIDTH = 5
_LOW_CATERPILLAR, _TALL_CATERPILLAR = 2, 3

# Sizes in pixels, whatever the scale.
SMALLEST_DRAWN_SUN = 7
_SMALLEST_LANDMARK = 5
_SMALLEST_ROUND_STONE = 4
_SMALLEST_DRAWN_FRUIT = 4
_FRUIT_KNOWN_BY_SHAPE = 6
_SQUARE_STONE, _SMALL_SQUARE_STONE = 3, 2
_AREA_OF_A_TUFT = 50

_STONE_KEPT_CLEAR = 0.6
"""The share of a stone's width that a landmark beside it must leave in sight."""
_STONE_FLATNESS = 2.5
"""A stone's width, divided by its radius downwards."""

# The parts of the sun, as shares of its size.
_RAYS = 12
_RAY_ACROSS, _RAY_DOWN = 0.62, 0.52
_DISC_ACROSS, _DISC_DOWN = 0.55, 0.46
_BUTTERFLY_WIDTH, _BUTTERFLY_HEIGHT = 0.86, 0.7
_SUN_BUTTERFLY_PIECES = (BARS, BARS, SPOTS, SPOTS, CHECKS)


class GardenPlan:
    """The layout of one board at one size."""

    def __init__(self, track: Track, width: int, height: int, look: Look) -> None:
        self.picture = canvas = Canvas(width, height, look)
        """All that never moves. Each frame starts as a copy of it."""
        canvas.backdrop(palette.GRASS)
        self.small = height < _USUAL_ROWS or width < _USUAL_COLUMNS
        scale = min(width / _COLUMNS_AT_SCALE_ONE, height / _ROWS_AT_SCALE_ONE)
        self.scale = 1 if self.small else scale
        spaces = track.places
        across = _stretch(
            [x for x, _ in spaces.values()], width, 1 if self.small else round(2 * self.scale)
        )
        down = _stretch(
            [y for _, y in spaces.values()], height, 0 if self.small else round(self.scale)
        )
        self.cells = {space: (across[x], down[y]) for space, (x, y) in spaces.items()}
        """The column and row of each space's middle."""
        self.sizes = {space: self._size(space) for space in spaces}
        """How many pixels across each space is drawn."""
        roomy = look.pixels and min(self.sizes.values()) >= _ROOMY_SPACE * self.scale
        tallest = (_TALL_CATERPILLAR if roomy else _LOW_CATERPILLAR) * self.scale
        self.caterpillar = CATERPILLAR.fit(canvas, _CATERPILLAR_WIDTH * self.scale, tallest)
        if look.pixels:
            draw_tufts(canvas, 2 * height * width // _AREA_OF_A_TUFT, 2 * height)
        for chain in track.board.links:
            for a, b in pairwise(chain):
                self.draw_path(canvas, self.point(a), self.point(b), palette.EARTH)
        self._draw_sun()
        for fruit in FRUITS:
            self._draw_fruit(fruit)
        starts = {space: colour for colour, space in track.board.starts.items()}
        for space in spaces:
            if space not in LANDMARKS:
                self.draw_stone(
                    canvas, space, SKINS[starts[space]][0] if space in starts else palette.CREAM
                )

    def point(self, space: str) -> Point:
        """The middle of a space, in pixels."""
        x, row = self.cells[space]
        return x + 0.5, 2 * row + 1

    def _size(self, space: str) -> float:
        """The usual size for this kind of space, or less if it would cover another space."""
        (x, y), stone = self.point(space), _STONE * self.scale
        if space in LANDMARKS:
            size = max(self.scale * (_SUN if space == BUTTERFLY else _FRUIT), _SMALLEST_LANDMARK)
        else:
            size = stone
        for other in self.cells.keys() - {space}:
            other_x, other_y = self.point(other)
            gap = max(abs(x - other_x), abs(y - other_y))
            if space in LANDMARKS:
                size = min(size, gap if other in LANDMARKS else 2 * gap - _STONE_KEPT_CLEAR * stone)
            elif other not in LANDMARKS:
                size = min(size, gap - 1)
        return size

    def draw_path(self, canvas: Canvas, start: Point, end: Point, colour: palette.Colour) -> None:
        if self.small or not canvas.look.pixels:
            canvas.line(start, end, colour, "+" if colour == palette.GOLD else ".")
            return
        for x, y in along(start, end):
            canvas.box(x, y - 1, 1 if start[0] == end[0] else 2, 2, colour)

    def draw_stone(self, canvas: Canvas, space: str, colour: palette.Colour) -> None:
        """A cream or gold stone is filled. Any other colour is a ring, where there is room."""
        (x, row), size = self.cells[space], self.sizes[space]
        if not canvas.look.pixels:
            canvas.text(x - 1, row, "( )" if colour != palette.GOLD else "(+)", colour)
        elif size < _SMALLEST_ROUND_STONE:
            width = _SMALL_SQUARE_STONE if self.small else _SQUARE_STONE
            canvas.box(x - 1, 2 * row, width, 2, colour)
        else:
            across, down = size / 2, size / _STONE_FLATNESS
            canvas.ellipse(self.point(space), across, down, colour)
            if colour not in (palette.CREAM, palette.GOLD):
                canvas.ellipse(self.point(space), across - 1, down - 1, palette.CREAM)

    def _draw_fruit(self, fruit: str) -> None:
        canvas, size, (x, row) = self.picture, self.sizes[fruit], self.cells[fruit]
        sprite = FRUIT_FIGURES[fruit].fit(canvas, size if canvas.look.pixels else size + 1, size)
        top = min(max(0, 2 * row + 1 - sprite.height // 2), 2 * canvas.height - sprite.height)
        left = min(max(0, x - sprite.width // 2), canvas.width - sprite.width)
        needs_its_colour = sprite.width < _FRUIT_KNOWN_BY_SHAPE
        if size < _SMALLEST_DRAWN_FRUIT or (needs_its_colour and canvas.look.digits):
            initials = canvas.say(INITIALS[fruit])
            canvas.text(x - 1, row, initials, palette.BLACK, FRUIT_COLOURS[fruit], BOLD)
        else:
            sprite.draw(canvas, left, top)

    def _draw_sun(self) -> None:
        canvas, size, centre = self.picture, self.sizes[BUTTERFLY], self.point(BUTTERFLY)
        x, row = self.cells[BUTTERFLY]
        if size < SMALLEST_DRAWN_SUN:
            canvas.text(x - 1, row, "}|{", palette.BLACK, palette.GOLD, BOLD)
            return
        if canvas.look.pixels:
            for ray in range(_RAYS):
                turn = ray * math.tau / _RAYS
                tip = (
                    centre[0] + size * _RAY_ACROSS * math.sin(turn),
                    centre[1] + size * _RAY_DOWN * math.cos(turn),
                )
                canvas.line(centre, tip, palette.ORANGE)
            canvas.ellipse(centre, size * _DISC_ACROSS, size * _DISC_DOWN, palette.GOLD)
        shape = butterfly_that_fits(canvas, size * _BUTTERFLY_WIDTH, size * _BUTTERFLY_HEIGHT)
        top = 2 * row + 1 - shape.height // 2
        if canvas.look.pixels:
            wings = {"1": palette.BLUE, "2": palette.BLUE, "3": palette.PURPLE, "4": palette.PURPLE}
            shape.draw(
                canvas, x - shape.width // 2, top, {**wings, "5": palette.BLACK, "f": palette.BLACK}
            )
        else:
            draw_butterfly(canvas, shape, x - shape.width // 2, top, _SUN_BUTTERFLY_PIECES)


def _stretch(places: list[int], cells: int, margin: int) -> dict[int, int]:
    """The cell for each of a board's places along one axis, spread from margin to margin."""
    low, reach = min(places), max(places) - min(places)
    span = cells - 1 - 2 * margin
    if not reach:
        return {low: cells // 2}
    # This is (n - low) / reach * span, with halves rounded up, in whole numbers.
    return {n: margin + (2 * (n - low) * span + reach) // (2 * reach) for n in places}


plan_for = lru_cache(maxsize=16)(GardenPlan)
