"""Where everything stands on the ladybug board, and the parts of it that never move."""

import math
from functools import lru_cache

from bugparty_tui.art import palette as p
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
from bugparty_tui.art.scene import scatter
from bugparty_tui.games.ladybug.model import BUGS, LEAVES


class Meadow:
    """Two petals lie on each side of the flower, which suits a screen that is wider than tall.

    The smallest flower is three rows of three instead, so that no ladybug covers another.
    """

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.picture = canvas = Canvas(width, height, look)
        canvas.backdrop(p.GRASS)
        self.small = height < 19 or width < 54
        self.vine_rows = 1 if self.small else 3 + 2 * (height >= 31 and width >= 84)
        self.ground = down = 2 * (height - self.vine_rows)
        self.in_rows = down < 26
        across = min(width, down * (2 if self.small else 1.65))
        self.centre: Point = width / 2, down / 2
        self.radius = down * 0.18
        self.bug = LADYBUG.fit(canvas, across / 4, down / 4 + 1.5)
        if self.in_rows:
            x, y = across / 3, down / 3
            offsets = [(0, -y), (x, -y), (x, 0), (x, y)]
            self.petal_size = x / 2, y / 2
        else:
            near, far = across * (0.125 if self.small else 0.142), across * 0.37
            high, low = (down - self.bug.height) / 2 - (0 if self.small else down / 18), down / 6.2
            offsets = [(near, -high), (far, -low), (far, low), (near, high)]
            self.petal_size = across / (7.8 if self.small else 7.1), self.bug.height / 2 + down / 21
        offsets += [(-x, -y) for x, y in offsets]
        self.petals = {bug: self._snapped(x, y) for bug, (x, y) in zip(BUGS, offsets, strict=True)}
        self._place_party(across)
        pitch = width / (LEAVES + 1)
        self.ant = ANT.fit(canvas, min(pitch, 11), 2 * self.vine_rows - 2)
        if self.ant.width > pitch:
            self.ant = SMALL_ANT
        self.perches = [pitch * (n + 0.5) for n in range(LEAVES + 1)]
        """Where the stump and each leaf are, from the left."""
        self._draw_flower()
        if self.small:
            canvas.box(0, down, width, 2, p.PANEL)
        else:
            self._draw_vine(pitch)

    def _snapped(self, across: float, down: float) -> Point:
        x, y = self.bug.corner((self.centre[0] + across, self.centre[1] + down))
        return x + self.bug.width / 2, y + self.bug.height / 2

    def _place_party(self, across: float) -> None:
        """Two dandelions grow in each corner. A small board has a row of them instead."""
        canvas, middle = self.picture, self.centre[0]
        self.dandelion = DANDELION.fit(canvas, across / 9, self.ground / 5.3)
        self.guest = GUEST.fit(canvas, self.dandelion.width, self.dandelion.height)
        if self.small:
            self.dandelions = [(2 * n + 0.5, self.ground + 1.0) for n in range(len(BUGS))]
            return
        step, half = self.dandelion.width + 1, self.dandelion.height / 2
        edge = (across - step) / 2
        columns = (middle - edge, middle - edge + step, middle + edge - step, middle + edge)
        self.dandelions = [(x, y) for y in (half, self.ground - half) for x in columns]

    def angle(self, petal: float) -> float:
        """The direction of a petal, in radians. Halves lie between petals, and 9 is 1 again."""
        laps, rest = divmod(petal - 1, len(BUGS))
        turns = [
            math.atan2(x - self.centre[0], self.centre[1] - y) for x, y in self.petals.values()
        ]
        turns = turns[:1] + [turn % math.tau for turn in turns[1:]]
        before, after = [*turns, turns[0] + math.tau][int(rest) : int(rest) + 2]
        return laps * math.tau + before + (after - before) * (rest % 1)

    def draw_petal(self, canvas: Canvas, bug: int, rim: p.Colour) -> None:
        across, down = self.petal_size
        if self.in_rows:  # Nearly square, for a black head to show against it.
            (x, y), wide, tall = self.petals[bug], round(2 * across) - 1, 2 * int(down)
            left, top = math.floor(x - wide / 2 + 0.5), round(y - tall / 2)
            canvas.box(left, top + 1, wide, tall - 2, rim)
            canvas.box(left + 1, top, wide - 2, tall, p.PASTELS[bug - 1])
            return
        for colour, inset in ((rim, 0), (p.PASTELS[bug - 1], 1)):
            for tenths in range(3, 11):
                share = tenths / 10
                at, size = between(self.centre, self.petals[bug], share), share**1.3
                if down * size > inset:
                    canvas.ellipse(at, across * size - inset, down * size - inset, colour)

    def draw_spinner(self, canvas: Canvas) -> None:
        if canvas.look.pixels:
            canvas.ellipse(self.centre, self.radius + 1, self.radius, p.RUST)
            canvas.ellipse(self.centre, self.radius, self.radius - 1, p.GOLD)
            return
        for step in range(16):
            turn = step * math.tau / 16
            x = self.centre[0] + 1.3 * self.radius * math.sin(turn)
            y = self.centre[1] + 0.9 * self.radius * math.cos(turn)
            canvas.text(int(x), int(y) // 2, "*", p.GOLD)

    def _draw_flower(self) -> None:
        canvas = self.picture
        if canvas.look.pixels:
            for x, y in scatter(canvas.width * self.ground // 45, canvas.width, self.ground):
                canvas.box(x, y, 1, 2, p.TUFT)
        for bug in BUGS:
            if canvas.look.pixels:
                self.draw_petal(canvas, bug, p.RAINBOW[bug - 1])
            else:
                start = between(self.centre, self.petals[bug], 0.58)
                canvas.line(start, self.petals[bug], p.RAINBOW[bug - 1])
        self.draw_spinner(canvas)
        for place in self.dandelions * (not self.small):
            self.dandelion.centre(canvas, place)

    def _draw_vine(self, pitch: float) -> None:
        canvas, bottom = self.picture, 2 * self.picture.height
        if canvas.look.pixels:
            canvas.box(0, self.ground, canvas.width, bottom - self.ground, p.SKY)
        canvas.line((pitch, bottom - 1), (canvas.width - 1, bottom - 1), p.VEIN, "~")
        for n, x in enumerate(self.perches):
            sprite = (VINE_LEAF if n else STUMP).fit(
                canvas, min(pitch, 11) if self.vine_rows > 3 else 7, 6
            )
            sprite.draw(canvas, round(x - sprite.width / 2), bottom - sprite.height)


meadow_for = lru_cache(maxsize=16)(Meadow)
