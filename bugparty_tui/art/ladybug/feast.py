"""The ladybug game's ending: the winners at the laid table, and the magnets revealed."""

import math

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.ladybug.figures import ANT, CAKE, HAT, LADYBUG, draw_ladybug
from bugparty_tui.art.scene import Scene, scatter
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS, LEAVES, Flower, north_of

_HATS = (p.BLUE, p.ORANGE, p.PURPLE, p.BERRY)


def draw_feast(canvas: Canvas, scene: Scene[Flower]) -> None:
    width, down = canvas.width, 2 * canvas.height - 2
    position, ants_won = scene.position, scene.position.ant_steps == ANT_STEPS
    north = north_of(scene.secret)
    south = tuple(bug for bug in BUGS if bug not in north)
    bug = LADYBUG.fit(canvas, width / 4, down / 3.3)
    table_top = down // 4 * 2
    table_rows = max(2, down // 9)
    _setting(canvas, scene.share, table_top, table_rows)
    for n in range(LEAVES if ants_won else len(BUGS)):
        behind = n < 4 - ants_won
        place, seats = (n, 4 - ants_won) if behind else (n - 4 + ants_won, 4)
        sprite = ANT.fit(canvas, width / seats - 1, down / 3.3) if ants_won else bug
        x = width * (place + 0.5) / seats
        y = (table_top if behind else down) - (sprite.height + 1) // 2 * 2 + sprite.height / 2
        if scene.share < 1:
            y -= 2 * max(0, round(math.sin(scene.share * 22 + n * 2)))
        right = x < width / 2
        facing = sprite if right == ants_won else sprite.mirrored  # Ants are drawn facing right.
        if ants_won:
            facing.centre(canvas, (x, y))
        else:
            dots = position.wears((north + south)[n])
            draw_ladybug(canvas, sprite, (x, y), dots, facing_right=right)
        _hat(canvas, facing, (x, y), _HATS[n % len(_HATS)])
    cake = CAKE.fit(canvas, width / 4, 2 * table_rows)
    cake.draw(canvas, (width - cake.width) // 2, table_top + 2 * table_rows - cake.height - 2)
    _magnets(canvas, north, south)


def _hat(canvas: Canvas, wearer: Sprite, centre: Point, colour: p.Colour) -> None:
    """A party hat, above the white of the eye."""
    if canvas.look.pixels and wearer.height > 7:
        (left, top), (x, y) = wearer.corner(centre), wearer.middles["w"]
        hat = HAT.fit(canvas, 5, wearer.height / 2 + 1)
        brim = top + y - wearer.height // 4 + 1
        hat.draw(canvas, left + x - hat.width // 2, brim - hat.height, {"K": colour})


def _setting(canvas: Canvas, share: float, table_top: int, table_rows: int) -> None:
    width, down, pixels = canvas.width, 2 * canvas.height, canvas.look.pixels
    if pixels:
        canvas.clear(p.SKY)
        canvas.box(0, table_top + 2, width, down, p.PASTELS[3])
    for n, (x, y) in enumerate(scatter(width // 2, width, table_top)):
        point = x, (y + (1 - share) * -table_top * 2) % table_top
        canvas.line(point, point, p.RAINBOW[n % 8], "*.'"[n % 3])
    for n, x in enumerate(range(0, width, 6)):
        for y in range(3 if pixels else 1):
            canvas.line((x + y, y), (x + 4 - y, y), p.RAINBOW[n % 8], "V")
    hem = table_top + 2 * table_rows
    if not pixels:
        canvas.centre(table_top // 2, "=" * (width - 2), p.WHITE)
        canvas.centre(hem // 2 - 1, "\\_/" * (width // 3 - 1), p.WHITE)
        return
    for x in (3, width - 5):
        canvas.box(x, hem, 2, table_rows, p.BARK)
    canvas.box(1, table_top, width - 2, hem - table_top, p.WHITE)
    for x in range(1, width - 2, 2):
        canvas.box(x, hem - 1 - x // 2 % 2, 2, 1, p.RED)
    for n, share_across in enumerate((0.125, 0.28, 0.72, 0.875)):
        plate = width * share_across, table_top + table_rows * 0.85
        canvas.ellipse(plate, width / 15, table_rows / 2.6, p.LIGHT_BLUE)
        food = (p.BERRY, p.ORANGE, p.LEAF, p.PURPLE)[n]
        canvas.ellipse((plate[0], plate[1] - 1), width / 28, table_rows / 2.6, food)


def _magnets(canvas: Canvas, north: tuple[int, ...], south: tuple[int, ...]) -> None:
    row = canvas.height - 1
    canvas.box(0, 2 * row, canvas.width, 2, p.PANEL)
    x = canvas.text((canvas.width - 39) // 2, row, "Magnets", p.FAINT)
    for pole, bugs in (("N", north), ("S", south)):
        x = canvas.text(x, row, f"  {pole} ", p.WHITE, style=BOLD)
        for bug in bugs:
            x = canvas.text(x, row, f" {bug} ", p.BLACK, p.RAINBOW[bug - 1], BOLD)
