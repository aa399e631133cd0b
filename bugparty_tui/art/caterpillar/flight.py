"""The caterpillar game's ending: the winner's own butterfly takes off."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.creatures import (
    CATERPILLAR,
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
)
from bugparty_tui.art.scene import Scene, draw_confetti
from bugparty_tui.core.words import say
from bugparty_tui.games.caterpillar.model import Garden

# Places and radii, as shares of the picture's width and height.
_SUN = 0.92, 0.1
_CLOUDS = ((0.1, 0.2), (0.17, 0.15), (0.2, 0.22), (0.86, 0.5), (0.93, 0.47))
_HILLS = ((0.2, 0.5, 0.26, palette.VEIN), (0.8, 0.55, 0.22, palette.GRASS))
"""Each hill's middle, its two radii and its colour."""
_CONFETTI_DEPTH = 2 / 3
_BUTTERFLY_WIDTH, _BUTTERFLY_HEIGHT = 0.7, 0.6
_HOVERS_AT, _CLIMB, _SWAY = 0.37, 0.6, 0.25

# Sizes, as how many of a thing would fit across the picture or down it.
_SUN_RADII_DOWN = 6
_CLOUD_RADII_ACROSS, _CLOUD_RADII_DOWN = 13, 16
_FRIENDS_ACROSS, _FRIENDS_DOWN = 3.5, 5
_COLUMNS_FOR_EACH_CONFETTO = 3

# In radians, over the whole animation.
_SWAYING, _FLUTTERING = 9, 40


def draw_flight(canvas: Canvas, scene: Scene[Garden]) -> None:
    width, height = canvas.width, 2 * canvas.height
    _landscape(canvas, width, height)
    confetti = width // _COLUMNS_FOR_EACH_CONFETTO
    draw_confetti(canvas, confetti, int(height * _CONFETTI_DEPTH), scene.share * height)
    _friends(canvas, scene, width, height)
    _butterfly(canvas, scene, width, height)
    cheer = say("{name} wins!", name=scene.game.players[scene.position.seat].name)
    canvas.centre(0, f" {canvas.say(cheer)} ", palette.BLACK, palette.GOLD, BOLD)


def _landscape(canvas: Canvas, width: int, height: int) -> None:
    if not canvas.look.pixels:
        canvas.line((0, height - 1), (width - 1, height - 1), palette.LEAF, "w")
        return
    canvas.clear(palette.SKY)
    (x, y), radius = _SUN, height / _SUN_RADII_DOWN
    canvas.ellipse((width * x, height * y), radius, radius, palette.GOLD)
    cloud_radii = width / _CLOUD_RADII_ACROSS, height / _CLOUD_RADII_DOWN
    for x, y in _CLOUDS:
        canvas.ellipse((width * x, height * y), *cloud_radii, palette.WHITE)
    for x, across, down, colour in _HILLS:
        canvas.ellipse((width * x, height), width * across, height * down, colour)


def _friends(canvas: Canvas, scene: Scene[Garden], width: int, height: int) -> None:
    """The other caterpillars watch from the ground."""
    winner = scene.position.seat
    friends = [player for seat, player in enumerate(scene.game.players) if seat != winner]
    sprite = CATERPILLAR.fit(canvas, width / _FRIENDS_ACROSS, height / _FRIENDS_DOWN)
    for n, friend in enumerate(friends):
        x = width * (n + 0.5) / len(friends)
        place = x, height - 2 - sprite.height / 2
        draw_caterpillar(canvas, sprite, place, str(friend.colour), facing_left=x > width / 2)


def _butterfly(canvas: Canvas, scene: Scene[Garden], width: int, height: int) -> None:
    """It climbs from the ground, and sways and flutters less and less until it hovers."""
    shape = butterfly_that_fits(canvas, width * _BUTTERFLY_WIDTH, height * _BUTTERFLY_HEIGHT)
    to_go = 1 - scene.share
    sway = to_go * width * _SWAY * math.sin(scene.share * _SWAYING)
    still_to_climb = to_go**2 * height * _CLIMB
    flutter = to_go * 2 * math.sin(to_go * _FLUTTERING)
    x = round((width - shape.width) / 2 + sway)
    y = round(height * _HOVERS_AT - shape.height / 2 + still_to_climb + flutter)
    draw_butterfly(canvas, shape, x, y, scene.position.pieces[scene.position.seat], palette.BLACK)
