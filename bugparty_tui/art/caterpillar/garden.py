"""Where each space of a board falls on the screen, and the parts that never move."""

import math
from functools import lru_cache
from itertools import pairwise

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Point, along
from bugparty_tui.art.caterpillar.creatures import (
    CATERPILLAR,
    SKINS,
    butterfly_that_fits,
    draw_butterfly,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_COLOURS, FRUIT_FIGURES, INITIALS
from bugparty_tui.art.look import Look
from bugparty_tui.art.scene import scatter
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS, Track


class GardenPlan:
    def __init__(self, track: Track, width: int, height: int, look: Look) -> None:
        self.picture = canvas = Canvas(width, height, look)
        canvas.backdrop(p.GRASS)
        self.small = height < 17 or width < 50
        self.scale = 1 if self.small else min(width / 28, height / 10.5)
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
        roomy = look.pixels and min(self.sizes.values()) >= 1.75 * self.scale
        self.caterpillar = CATERPILLAR.fit(canvas, 5 * self.scale, (2 + roomy) * self.scale)
        if look.pixels:
            for x, y in scatter(width * height // 25, width, 2 * height):
                canvas.box(x, y, 1, 2, p.TUFT)
        for chain in track.board.links:
            for a, b in pairwise(chain):
                self.draw_path(canvas, self.point(a), self.point(b), p.EARTH)
        self._draw_sun()
        for fruit in FRUITS:
            self._draw_fruit(fruit)
        starts = {space: colour for colour, space in track.board.starts.items()}
        for space in spaces:
            if space not in LANDMARKS:
                self.draw_stone(
                    canvas, space, SKINS[starts[space]][0] if space in starts else p.CREAM
                )

    def point(self, space: str) -> Point:
        x, row = self.cells[space]
        return x + 0.5, 2 * row + 1

    def _size(self, space: str) -> float:
        """As large as its kind likes to be, but clear of the other spaces."""
        (x, y), others = self.point(space), (s for s in self.cells if s != space)
        stone = 2.5 * self.scale
        rooms = []
        for other in others:
            gap = max(abs(x - self.point(other)[0]), abs(y - self.point(other)[1]))
            if (space in LANDMARKS) == (other in LANDMARKS):
                rooms.append(gap if space in LANDMARKS else gap - 1)
            elif space in LANDMARKS:
                rooms.append(2 * gap - 0.6 * stone)
        liked = stone if space not in LANDMARKS else self.scale * (7 if space == BUTTERFLY else 4.6)
        return min([max(liked, 5 * (space in LANDMARKS)), *rooms])

    def draw_path(self, canvas: Canvas, start: Point, end: Point, colour: p.Colour) -> None:
        if self.small or not canvas.look.pixels:
            canvas.line(start, end, colour, "+" if colour == p.GOLD else ".")
            return
        for x, y in along(start, end):
            canvas.box(x, y - 1, 1 if start[0] == end[0] else 2, 2, colour)

    def draw_stone(self, canvas: Canvas, space: str, colour: p.Colour) -> None:
        """A START is a ring of its colour, and a choice a pink one. A previewed path is gold."""
        (x, row), size = self.cells[space], self.sizes[space]
        if not canvas.look.pixels:
            canvas.text(x - 1, row, "( )" if colour != p.GOLD else "(+)", colour)
        elif size < 4:
            canvas.box(x - 1, 2 * row, 3 - self.small, 2, colour)
        else:
            canvas.ellipse(self.point(space), size / 2, size / 2.5, colour)
            if colour not in (p.CREAM, p.GOLD):
                canvas.ellipse(self.point(space), size / 2 - 1, size / 2.5 - 1, p.CREAM)

    def _draw_fruit(self, fruit: str) -> None:
        canvas, size, (x, row) = self.picture, self.sizes[fruit], self.cells[fruit]
        sprite = FRUIT_FIGURES[fruit].fit(canvas, size + (not canvas.look.pixels), size)
        top = min(max(0, 2 * row + 1 - sprite.height // 2), 2 * canvas.height - sprite.height)
        left = min(max(0, x - sprite.width // 2), canvas.width - sprite.width)
        if size < 4 or (sprite.width < 6 and canvas.look.digits):
            canvas.text(x - 1, row, INITIALS[fruit], p.BLACK, FRUIT_COLOURS[fruit], BOLD)
        else:
            sprite.draw(canvas, left, top)

    def _draw_sun(self) -> None:
        canvas, size, centre = self.picture, self.sizes[BUTTERFLY], self.point(BUTTERFLY)
        x, row = self.cells[BUTTERFLY]
        if size < 7:
            canvas.text(x - 1, row, "}|{", p.BLACK, p.GOLD, BOLD)
            return
        if canvas.look.pixels:
            for ray in range(12):
                turn = ray * math.tau / 12
                tip = (
                    centre[0] + size * 0.62 * math.sin(turn),
                    centre[1] + size * 0.52 * math.cos(turn),
                )
                canvas.line(centre, tip, p.ORANGE)
            canvas.ellipse(centre, size * 0.55, size * 0.46, p.GOLD)
        shape = butterfly_that_fits(canvas, size * 0.86, size * 0.7)
        top = 2 * row + 1 - shape.height // 2
        if canvas.look.pixels:
            wings = {"1": p.BLUE, "2": p.BLUE, "3": p.PURPLE, "4": p.PURPLE}
            shape.draw(canvas, x - shape.width // 2, top, {**wings, "5": p.BLACK, "f": p.BLACK})
        else:
            draw_butterfly(canvas, shape, x - shape.width // 2, top, (3, 3, 1, 1, 4))


def _stretch(places: list[int], cells: int, margin: int) -> dict[int, int]:
    low, reach = min(places), max(places) - min(places)
    span = cells - 1 - 2 * margin
    if not reach:
        return {low: cells // 2}
    return {n: margin + (2 * (n - low) * span + reach) // (2 * reach) for n in places}


plan_for = lru_cache(maxsize=16)(GardenPlan)
