"""The ending: the winner's own butterfly takes off, with their face and in their colour."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box, box_round
from bugparty_tui.art.caterpillar.cells.butterfly import draw_shape
from bugparty_tui.art.caterpillar.cells.crawlers import Pose, draw_caterpillar
from bugparty_tui.art.caterpillar.cells.figures import CATERPILLAR, WINGS, draw_plate, draw_ring
from bugparty_tui.art.caterpillar.cells.scenery import draw_scenery
from bugparty_tui.art.caterpillar.stage import Flight, Orchard
from bugparty_tui.art.shared.cells import draw_confetti, draw_portrait
from bugparty_tui.core.words import say

# As shares of the picture's width and height.
_WINGS = 0.85, 0.68
_FRIEND = 0.28, 0.22
_HOVERS_AT, _CLIMB, _SWAY = 0.48, 0.45, 0.22
_CONFETTI_DEPTH = 0.7
_SWAYING, _FLUTTERING = 9, 40
"""In radians, over the whole animation."""
_FACE = 0.36
"""The portrait's width, as a share of the butterfly's."""


def draw_flight(canvas: Canvas, stage: Orchard, flight: Flight) -> None:
    width, height = canvas.width, 2 * canvas.height
    friend = CATERPILLAR.fit(canvas, width * _FRIEND[0], height * _FRIEND[1])
    rows = friend.height // 2
    draw_scenery(canvas, rows + 1)
    draw_confetti(canvas, flight.share, int(height * _CONFETTI_DEPTH))
    friends = [crawler for crawler in stage.crawlers if crawler.seat != flight.seat]
    for n, crawler in enumerate(friends):
        x = width * (n + 0.5) / len(friends)
        box = box_round((x, 0), friend.width, rows)._replace(row=canvas.height - rows)
        draw_caterpillar(canvas, box, Pose(crawler.colour, "pleased", faces_left=x > width / 2))
    _draw_winner(canvas, stage, flight)
    colour = palette.NAMED[stage.crawlers[flight.seat].colour]
    cheer = canvas.say(say("{name} wins!", name=stage.people[flight.seat].name))
    canvas.centre(0, f" {cheer} ", palette.BLACK, palette.PALE_OF[colour], BOLD)


def _draw_winner(canvas: Canvas, stage: Orchard, flight: Flight) -> None:
    """It climbs from the ground, and sways and flutters less and less until it hovers."""
    width, height = canvas.width, 2 * canvas.height
    shape = WINGS.fit(canvas, width * _WINGS[0], height * _WINGS[1])
    to_go = 1 - flight.share
    sway = to_go * width * _SWAY * math.sin(flight.share * _SWAYING)
    drop = to_go**2 * height * _CLIMB + to_go * 2 * math.sin(to_go * _FLUTTERING)
    x, y = shape.corner((width / 2 + sway, height * _HOVERS_AT + drop))
    colour = palette.NAMED[stage.crawlers[flight.seat].colour]
    if canvas.look.pixels:
        shape.halo.halo.draw(canvas, x - 2, y - 2, {"k": colour})
        shape.halo.draw(canvas, x - 1, y - 1, {"k": colour})
    draw_shape(canvas, shape, x, y, stage.pieces[flight.seat])
    size = max(8, 2 * round(shape.width * _FACE / 2))
    face = box_round((x + shape.width / 2, y + 2), size, size // 2)
    if canvas.look.pixels:
        draw_plate(canvas, face, colour, 1)
        draw_plate(canvas, face, palette.PALE_OF[colour])
    else:
        face = Box(*face)._replace(row=y // 2 - 2).middle(size + 3, face.rows)
        draw_ring(canvas, face, colour)
    draw_portrait(canvas, stage.people[flight.seat].portrait, face.centre, size, size)
