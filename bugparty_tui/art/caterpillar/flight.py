"""The caterpillar game's ending: the winner's own butterfly takes off."""

import math

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.creatures import (
    CATERPILLAR,
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
)
from bugparty_tui.art.scene import Scene, scatter
from bugparty_tui.games.caterpillar.model import Garden


def draw_flight(canvas: Canvas, scene: Scene[Garden]) -> None:
    width, down, winner = canvas.width, 2 * canvas.height, scene.position.seat
    if canvas.look.pixels:
        canvas.clear(p.SKY)
        canvas.ellipse((width * 0.92, down * 0.1), down / 6, down / 6, p.GOLD)
        for x, y in ((0.1, 0.2), (0.17, 0.15), (0.2, 0.22), (0.86, 0.5), (0.93, 0.47)):
            canvas.ellipse((width * x, down * y), width / 13, down / 16, p.WHITE)
        canvas.ellipse((width * 0.2, down), width * 0.5, down * 0.26, p.VEIN)
        canvas.ellipse((width * 0.8, down), width * 0.55, down * 0.22, p.GRASS)
    else:
        canvas.line((0, down - 1), (width - 1, down - 1), p.LEAF, "w")
    for n, (x, y) in enumerate(scatter(width // 3, width, down * 2 // 3)):
        point = x, (y + scene.share * down) % (down * 2 // 3)
        canvas.line(point, point, p.RAINBOW[n % 8], "*.'"[n % 3])
    friends = [player for seat, player in enumerate(scene.game.players) if seat != winner]
    sprite = CATERPILLAR.fit(canvas, width / 3.5, down / 5)
    for n, friend in enumerate(friends):
        x = width * (n + 0.5) / len(friends)
        place = x, down - 2 - sprite.height / 2
        draw_caterpillar(canvas, sprite, place, str(friend.colour), facing_left=x > width / 2)
    shape = butterfly_that_fits(canvas, width * 0.7, down * 0.6)
    rest = 1 - scene.share
    x = round((width - shape.width) / 2 + rest * width / 4 * math.sin(scene.share * 9))
    y = round(
        down * 0.37 - shape.height / 2 + rest**2 * down * 0.6 + rest * 2 * math.sin(rest * 40)
    )
    draw_butterfly(canvas, shape, x, y, scene.position.pieces[winner], p.BLACK)
    canvas.centre(0, f" {scene.game.players[winner].name} wins! ", p.BLACK, p.GOLD, BOLD)
