"""Where everything stands on the ladybug board, and the parts of it that never move."""

import math
from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Point, between
from bugparty_tui.art.ladybug.figures import (
    ANT,
    DANDELION,
    GUEST,
    LADYBUG,
    SMALL_ANT,
    STUMP,
    VINE_LEAF,
)
from bugparty_tui.art.look import Look
from bugparty_tui.art.scene import draw_tufts
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

# The sizes of board, in cells, at which the layout changes.
_USUAL_COLUMNS, _USUAL_ROWS = 54, 19
_LARGE_COLUMNS, _LARGE_ROWS = 84, 31
_SMALL_VINE_ROWS, _USUAL_VINE_ROWS, _LARGE_VINE_ROWS = 1, 3, 5

# In pixels.
_LOWEST_ROUND_FLOWER = 26
_LADYBUG_OVERHANG = 1.5
_WIDEST_ON_THE_VINE = 11
_USUAL_LEAF_WIDTH, _LEAF_HEIGHT = 7, 6
_AREA_OF_A_TUFT = 45

# The widest that the flower may be, in times its height.
_STRETCH, _SMALL_STRETCH = 1.65, 2

# Sizes, as how many of a thing would fit across the flower or down it.
_LADYBUGS_EACH_WAY = 4
_SQUARE_PETALS_EACH_WAY = 3
_PETAL_RADII_ACROSS, _SMALL_PETAL_RADII_ACROSS = 7.1, 7.8
_PETAL_RIMS_DOWN = 21
_TOP_MARGINS_DOWN = 18
_SIDE_PETAL_OFFSETS_DOWN = 6.2
_DANDELIONS_ACROSS, _DANDELIONS_DOWN = 9, 5.3

# How far petals lie to the side of the centre, as shares of the flower's width.
_TOP_PETAL_OFFSET, _SMALL_TOP_PETAL_OFFSET = 0.142, 0.125
_SIDE_PETAL_OFFSET = 0.37

# A petal is a row of ellipses that grow on their way out from the centre.
_PETAL_STEPS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_PETAL_TAPER = 1.3
_OUTLINED_PETAL_STARTS = 0.58

_SPINNER_RADIUS = 0.18
"""As a share of the flower's height."""
# In outline the spinner is an oval of stars, with these multiples of its radius.
_SPINNER_STARS = 16
_STARS_ACROSS, _STARS_DOWN = 1.3, 0.9


class Meadow:
    """The layout for one size of board: a flower, with the ants' vine along the bottom.

    Two petals lie on each side of the flower, which suits a screen that is wider than tall.
    The smallest flower is three rows of three instead, so that no ladybug covers another.
    """

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.picture = canvas = Canvas(width, height, look)
        """All that never moves. Each frame starts as a copy of it."""
        canvas.backdrop(palette.GRASS)
        self.small = height < _USUAL_ROWS or width < _USUAL_COLUMNS
        if self.small:
            self.vine_rows = _SMALL_VINE_ROWS
        elif height >= _LARGE_ROWS and width >= _LARGE_COLUMNS:
            self.vine_rows = _LARGE_VINE_ROWS
        else:
            self.vine_rows = _USUAL_VINE_ROWS
        self.ground = 2 * (height - self.vine_rows)
        """The y where the flower ends and the vine begins."""
        self.in_rows = self.ground < _LOWEST_ROUND_FLOWER
        across = min(width, self.ground * (_SMALL_STRETCH if self.small else _STRETCH))
        self.centre: Point = width / 2, self.ground / 2
        self.radius = self.ground * _SPINNER_RADIUS
        tallest = self.ground / _LADYBUGS_EACH_WAY + _LADYBUG_OVERHANG
        self.bug = LADYBUG.fit(canvas, across / _LADYBUGS_EACH_WAY, tallest)
        self._place_petals(across, self.ground)
        self._place_party(across)
        pitch = width / (LEAVES + 1)
        self.ant = ANT.fit(canvas, min(pitch, _WIDEST_ON_THE_VINE), 2 * (self.vine_rows - 1))
        if self.ant.width > pitch:
            self.ant = SMALL_ANT
        self.perches = [pitch * (n + 0.5) for n in range(LEAVES + 1)]
        """The x of the stump and of each leaf, from the left."""
        self._draw_flower()
        if self.small:
            canvas.box(0, self.ground, width, 2, palette.PANEL)
        else:
            self._draw_vine(pitch)

    def _place_petals(self, across: float, down: int) -> None:
        """Petals 1 to 4 go clockwise from the top of the flower, and 5 to 8 lie opposite them."""
        if self.in_rows:
            x, y = across / _SQUARE_PETALS_EACH_WAY, down / _SQUARE_PETALS_EACH_WAY
            offsets = [(0, -y), (x, -y), (x, 0), (x, y)]
            self.petal_size = x / 2, y / 2
        else:
            margin = 0 if self.small else down / _TOP_MARGINS_DOWN
            top_x = across * (_SMALL_TOP_PETAL_OFFSET if self.small else _TOP_PETAL_OFFSET)
            top_y = (down - self.bug.height) / 2 - margin
            side_x, side_y = across * _SIDE_PETAL_OFFSET, down / _SIDE_PETAL_OFFSETS_DOWN
            offsets = [(top_x, -top_y), (side_x, -side_y), (side_x, side_y), (top_x, top_y)]
            radii = _SMALL_PETAL_RADII_ACROSS if self.small else _PETAL_RADII_ACROSS
            self.petal_size = across / radii, self.bug.height / 2 + down / _PETAL_RIMS_DOWN
        offsets += [(-x, -y) for x, y in offsets]
        self.petals = {bug: self._snapped(x, y) for bug, (x, y) in zip(BUGS, offsets, strict=True)}

    def _snapped(self, across: float, down: float) -> Point:
        """The point so far from the centre, nudged so that a ladybug on it fills whole cells."""
        x, y = self.bug.corner((self.centre[0] + across, self.centre[1] + down))
        return x + self.bug.width / 2, y + self.bug.height / 2

    def _place_party(self, across: float) -> None:
        """Two dandelions grow in each corner. A small board has a row of them instead."""
        canvas, middle = self.picture, self.centre[0]
        self.dandelion = DANDELION.fit(
            canvas, across / _DANDELIONS_ACROSS, self.ground / _DANDELIONS_DOWN
        )
        self.guest = GUEST.fit(canvas, self.dandelion.width, self.dandelion.height)
        if self.small:
            self.dandelions = [(2 * n + 0.5, self.ground + 1.0) for n in range(len(BUGS))]
            return
        step, half = self.dandelion.width + 1, self.dandelion.height / 2
        edge = (across - step) / 2
        columns = (middle - edge, middle - edge + step, middle + edge - step, middle + edge)
        self.dandelions = [(x, y) for y in (half, self.ground - half) for x in columns]

    def angle(self, petal: float) -> float:
        """The direction of a petal, in radians clockwise from straight up.

        Petal 1.5 is the gap between petals 1 and 2, and petal 9 is petal 1 after a whole turn.
        """
        laps, rest = divmod(petal - 1, len(BUGS))
        turns = [
            math.atan2(x - self.centre[0], self.centre[1] - y) for x, y in self.petals.values()
        ]
        # Make the angles rise all the way round. Only the first may be just under zero.
        turns = turns[:1] + [turn % math.tau for turn in turns[1:]]
        before, after = [*turns, turns[0] + math.tau][int(rest) : int(rest) + 2]
        return laps * math.tau + before + (after - before) * (rest % 1)

    def draw_petal(self, canvas: Canvas, bug: int, rim: palette.Colour) -> None:
        across, down = self.petal_size
        if self.in_rows:  # Nearly square, for a black head to show against it.
            (x, y), wide, tall = self.petals[bug], round(2 * across) - 1, 2 * int(down)
            left, top = math.floor(x - wide / 2 + 0.5), round(y - tall / 2)
            canvas.box(left, top + 1, wide, tall - 2, rim)
            canvas.box(left + 1, top, wide - 2, tall, palette.PASTELS[bug - 1])
            return
        for colour, inset in ((rim, 0), (palette.PASTELS[bug - 1], 1)):
            for share in _PETAL_STEPS:
                at, size = between(self.centre, self.petals[bug], share), share**_PETAL_TAPER
                if down * size > inset:
                    canvas.ellipse(at, across * size - inset, down * size - inset, colour)

    def draw_spinner(self, canvas: Canvas) -> None:
        if canvas.look.pixels:
            canvas.ellipse(self.centre, self.radius + 1, self.radius, palette.RUST)
            canvas.ellipse(self.centre, self.radius, self.radius - 1, palette.GOLD)
            return
        for step in range(_SPINNER_STARS):
            turn = step * math.tau / _SPINNER_STARS
            x = self.centre[0] + _STARS_ACROSS * self.radius * math.sin(turn)
            y = self.centre[1] + _STARS_DOWN * self.radius * math.cos(turn)
            canvas.text(int(x), int(y) // 2, "*", palette.GOLD)

    def _draw_flower(self) -> None:
        canvas = self.picture
        if canvas.look.pixels:
            draw_tufts(canvas, canvas.width * self.ground // _AREA_OF_A_TUFT, self.ground)
        for bug in BUGS:
            if canvas.look.pixels:
                self.draw_petal(canvas, bug, palette.RAINBOW[bug - 1])
            else:
                start = between(self.centre, self.petals[bug], _OUTLINED_PETAL_STARTS)
                canvas.line(start, self.petals[bug], palette.RAINBOW[bug - 1])
        self.draw_spinner(canvas)
        if self.small:
            return
        for place in self.dandelions:
            self.dandelion.centre(canvas, place)

    def _draw_vine(self, pitch: float) -> None:
        canvas, bottom = self.picture, 2 * self.picture.height
        if canvas.look.pixels:
            canvas.box(0, self.ground, canvas.width, bottom - self.ground, palette.SKY)
        canvas.line((pitch, bottom - 1), (canvas.width - 1, bottom - 1), palette.VEIN, "~")
        large = self.vine_rows == _LARGE_VINE_ROWS
        widest = min(pitch, _WIDEST_ON_THE_VINE) if large else _USUAL_LEAF_WIDTH
        for x, figure in zip(self.perches, [STUMP, *[VINE_LEAF] * LEAVES], strict=True):
            sprite = figure.fit(canvas, widest, _LEAF_HEIGHT)
            sprite.draw(canvas, round(x - sprite.width / 2), bottom - sprite.height)


meadow_for = lru_cache(maxsize=16)(Meadow)
