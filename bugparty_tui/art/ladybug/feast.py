"""The ladybug game's ending: the winners at the laid table, and the magnets revealed."""

import math
from collections.abc import Iterator

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug.figures import ANT, CAKE, HAT, LADYBUG, draw_ladybug
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.scene import Scene, draw_confetti
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.core.words import say
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS, LEAVES, Flower, north_of

# Sizes, as how many of a thing would fit across the picture or down it.
_GUESTS_ACROSS, _GUESTS_DOWN = 4, 3.3
_CAKES_ACROSS = 4
_PLATE_RADII_ACROSS, _FOOD_RADII_ACROSS = 15, 28
_TABLE_LEGS_DOWN = 9

# A plate's centre and radius, measured down the cloth in lengths of a table leg.
_PLATE_DOWN, _PLATE_RADII_IN_A_LEG = 0.85, 2.6
_DISHES = (
    (0.125, palette.BERRY),
    (0.28, palette.ORANGE),
    (0.72, palette.LEAF),
    (0.875, palette.PURPLE),
)
"""How far across the picture each plate is, and the colour of its food."""

# In pixels.
_LEG_INSET, _LEG_WIDTH = 3, 2
_FLAG_WIDTH, _FLAG_HEIGHT = 5, 3
_HAT_WIDTH = 5
_TOO_SMALL_FOR_A_HAT = 7

_HATS = (palette.BLUE, palette.ORANGE, palette.PURPLE, palette.BERRY)
_BRIM_ABOVE_THE_EYE = 1 / 4
"""As a share of the wearer's height."""
_SCALLOP = "\\_/"

# In radians: over the whole animation, and from one guest to the next.
_HOPPING, _HOP_LAG = 22, 2


def draw_feast(canvas: Canvas, scene: Scene[Flower]) -> None:
    width, floor = canvas.width, 2 * (canvas.height - 1)  # The last row is for the magnets.
    ants_won = scene.position.ant_steps == ANT_STEPS
    north = north_of(scene.secret)
    south = tuple(bug for bug in BUGS if bug not in north)
    table_top = _whole_rows(floor // 2)
    leg = max(2, floor // _TABLE_LEGS_DOWN)
    hem = table_top + 2 * leg
    _garden(canvas, scene.share, table_top)
    _table(canvas, table_top, hem, leg)
    tallest = floor / _GUESTS_DOWN
    seats = _seats(LEAVES if ants_won else len(BUGS), width, table_top, floor)
    for n, (x, feet, room) in enumerate(seats):
        sprite = (
            ANT.fit(canvas, room - 1, tallest) if ants_won else LADYBUG.fit(canvas, room, tallest)
        )
        y = feet - _whole_rows(sprite.height + 1) + sprite.height / 2
        if scene.share < 1:
            y -= 2 * max(0, round(math.sin(scene.share * _HOPPING + n * _HOP_LAG)))
        facing_right = x < width / 2
        if ants_won:  # An ant is drawn facing right, and a ladybug facing left.
            guest = sprite if facing_right else sprite.mirrored
            guest.centre(canvas, (x, y))
        else:
            guest = sprite.mirrored if facing_right else sprite
            dots = scene.position.wears((north + south)[n])
            draw_ladybug(canvas, sprite, (x, y), dots, facing_right=facing_right)
        _hat(canvas, guest, (x, y), _HATS[n % len(_HATS)])
    cake = CAKE.fit(canvas, width / _CAKES_ACROSS, hem - table_top)
    cake.draw(canvas, (width - cake.width) // 2, hem - cake.height - 2)
    _magnets(canvas, north, south)


def _whole_rows(pixels: int) -> int:
    """A height in pixels, rounded down to the edge of a cell."""
    return pixels - pixels % 2


def _seats(
    guests: int, width: int, table_top: int, floor: int
) -> Iterator[tuple[float, int, float]]:
    """Each guest's x, the y of its feet and the width of its place. The back row comes first."""
    for seats, feet in ((guests - _GUESTS_ACROSS, table_top), (_GUESTS_ACROSS, floor)):
        for seat in range(seats):
            yield width * (seat + 0.5) / seats, feet, width / seats


def _hat(canvas: Canvas, wearer: Sprite, centre: Point, colour: palette.Colour) -> None:
    """A party hat, above the white of the eye."""
    if canvas.look.pixels and wearer.height > _TOO_SMALL_FOR_A_HAT:
        left, top = wearer.corner(centre)
        eye_x, eye_y = wearer.middles["w"]
        hat = HAT.fit(canvas, _HAT_WIDTH, wearer.height / 2 + 1)
        brim = top + eye_y - int(wearer.height * _BRIM_ABOVE_THE_EYE) + 1
        hat.draw(canvas, left + eye_x - hat.width // 2, brim - hat.height, {"K": colour})


def _garden(canvas: Canvas, share: float, table_top: int) -> None:
    """The sky and the lawn, with confetti and a string of flags."""
    width = canvas.width
    if canvas.look.pixels:
        canvas.clear(palette.SKY)
        canvas.box(0, table_top + 2, width, 2 * canvas.height, palette.PALE_GREEN)
    still_to_fall = (1 - share) * table_top * 2
    draw_confetti(canvas, width // 2, table_top, -still_to_fall)
    for n, left in enumerate(range(0, width, _FLAG_WIDTH + 1)):
        right, colour = left + _FLAG_WIDTH - 1, palette.RAINBOW[n % len(palette.RAINBOW)]
        for y in range(_FLAG_HEIGHT if canvas.look.pixels else 1):
            canvas.line((left + y, y), (right - y, y), colour, "V")


def _table(canvas: Canvas, top: int, hem: int, leg: int) -> None:
    """A cloth from `top` down to `hem`, with plates on it, and legs that are `leg` pixels long."""
    width = canvas.width
    if not canvas.look.pixels:
        canvas.centre(top // 2, "=" * (width - 2), palette.WHITE)
        canvas.centre(hem // 2 - 1, _SCALLOP * (width // len(_SCALLOP) - 1), palette.WHITE)
        return
    for x in (_LEG_INSET, width - _LEG_INSET - _LEG_WIDTH):
        canvas.box(x, hem, _LEG_WIDTH, leg, palette.BARK)
    canvas.box(1, top, width - 2, hem - top, palette.WHITE)
    for n, x in enumerate(range(1, width - 2, 2)):  # A zigzag along the hem.
        canvas.box(x, hem - 1 - n % 2, 2, 1, palette.RED)
    y, down = top + leg * _PLATE_DOWN, leg / _PLATE_RADII_IN_A_LEG
    for share_across, food in _DISHES:
        middle = width * share_across
        canvas.ellipse((middle, y), width / _PLATE_RADII_ACROSS, down, palette.LIGHT_BLUE)
        canvas.ellipse((middle, y - 1), width / _FOOD_RADII_ACROSS, down, food)


def _magnets(canvas: Canvas, north: tuple[int, ...], south: tuple[int, ...]) -> None:
    """The last row: which ladybugs had which pole."""
    parts = [(canvas.say(say("Magnets")), palette.FAINT, "", 0)]
    # Translators: the initials of a magnet's north and south poles.
    for pole, bugs in ((say("N"), north), (say("S"), south)):
        parts.append((f"  {canvas.say(pole)} ", palette.WHITE, "", BOLD))
        parts += [(f" {bug} ", palette.BLACK, palette.RAINBOW[bug - 1], BOLD) for bug in bugs]
    row = canvas.height - 1
    canvas.box(0, 2 * row, canvas.width, 2, palette.PANEL)
    x = (canvas.width - sum(width_of(text) for text, *_ in parts)) // 2
    for text, ink, on, style in parts:
        x = canvas.text(x, row, text, ink, on, style)
