"""What is pinned beside a space: keys' numbers, the arrow at whoever is in turn, and junk food.

Marks find a place round the figures. Figures never move for a mark.
"""

from collections.abc import Iterable

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import JUNK_FOOD, SPRITES, draw_figure, draw_plate
from bugparty_tui.art.caterpillar.cells.layout import Layout
from bugparty_tui.art.shared.cells import draw_badge
from bugparty_tui.art.sprite import Figure, Sprite
from bugparty_tui.art.stage import Glow

# What it costs to cover one cell of each.
BADGE, CATERPILLAR, CARD, FRUIT, STONE = 5000, 1000, 100, 10, 1
_SMALL = 9
"""What it costs to make do with a small arrow."""
_BADGE_MARGINS = 2
_ARROW, _WAYS = Figure(SPRITES, "arrow"), "▼►◄▲"
_JUNK_SIZES = (7, 5), (5, 3), (5, 2), (3, 1)


class Marks:
    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self._canvas, self._layout = canvas, layout
        self._taken: list[tuple[Box, int]] = []

    def keep_clear(self, box: Box, cost: int) -> None:
        self._taken.append((box, cost))

    def badge(self, glow: Glow, space: str, is_bare: bool) -> None:
        """On the stone or the dish if nothing else is, and otherwise at the space's edge."""
        room, columns = self._layout.rooms[space], len(str(glow.number)) + _BADGE_MARGINS
        if is_bare:
            box = self._layout.badge(space, columns)
            self.keep_clear(box, BADGE)
        else:
            corners = (
                Box(x, row, columns, 1)
                for row in (room.row, room.row + room.rows - 1)
                for x in (room.x + room.columns - columns, room.x)
            )
            box = self._claim((*corners, *_beside(room, columns, 1).values()), BADGE)
        draw_badge(self._canvas, glow, box.x + columns // 2, box.row)

    def arrow(self, caterpillar: Box, is_alone: bool) -> None:
        """Large where it hides nothing. In a crowd it points from the side, at just one row."""
        large: dict[Box, Sprite] = {}
        if self._canvas.look.pixels and caterpillar.rows > 1:
            rimmed = caterpillar.middle(caterpillar.columns + 2, caterpillar.rows)
            for way, sprite in zip(_WAYS, _ARROW.pixels, strict=True):
                large[_beside(rimmed, sprite.width, (sprite.height + 1) // 2)[way]] = sprite
        small = {
            box: way.center(columns)
            for columns in (3, 2, 1)
            for way, box in _beside(caterpillar, columns, 1).items()
            if is_alone or way in "►◄"
        }
        box = min([*large, *small], key=lambda at: self._cost(at) + (0 if at in large else _SMALL))
        self.keep_clear(box, CATERPILLAR)
        if box in large:
            large[box].draw(self._canvas, box.x, 2 * box.row)
        else:
            self._canvas.text(box.x, box.row, small[box], palette.BLACK, palette.GOLD, BOLD)

    def junk_food(self, room: Box) -> None:
        """What a queasy caterpillar has just eaten."""
        size = next(size for size in _JUNK_SIZES if size[1] <= self._layout.kit.room[1] + 1)
        box = self._claim(_beside(room, *size).values(), FRUIT)
        if self._canvas.look.pixels:
            draw_plate(self._canvas, box, palette.WHITE)
        draw_figure(self._canvas, JUNK_FOOD, box)

    def _claim(self, places: Iterable[Box], cost: int) -> Box:
        """The place that hides least, or the first of several."""
        costs = {}
        for place in places:
            costs[place] = self._cost(place)
            if not costs[place]:
                break
        box = min(costs, key=costs.__getitem__)
        self.keep_clear(box, cost)
        return box

    def _cost(self, box: Box) -> int:
        whole = Box(0, 0, self._canvas.width, self._canvas.height)
        cut_off = box.columns * box.rows - box.cells_shared_with(whole)
        left, right = box.x, box.x + box.columns
        return cut_off * BADGE + sum(
            box.cells_shared_with(other) * cost
            for other, cost in self._taken
            if other.x < right and left < other.x + other.columns  # A quick first look.
        )


def _beside(box: Box, columns: int, rows: int) -> dict[str, Box]:
    """A place on each side of a box, by the arrow that points from there to the box."""
    middle = box.middle(columns, rows)
    return {
        "▼": middle._replace(row=box.row - rows),
        "►": middle._replace(x=box.x - columns),
        "◄": middle._replace(x=box.x + box.columns),
        "▲": middle._replace(row=box.row + box.rows),
    }
