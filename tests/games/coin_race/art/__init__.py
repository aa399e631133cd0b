"""A lane for each player's portrait, over a row with the coin, or with the two ways to hop."""

from pathlib import Path

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Pick
from bugparty_tui.draw.drawing import drawing, placed
from bugparty_tui.draw.game_art import GameArt
from bugparty_tui.draw.shared.pictures import badge, glow, portrait
from bugparty_tui.draw.stage import Place, glows_in, people_in
from tests.games.coin_race.rules import Hopped, Tossed

DRAWINGS = Path(__file__).parent / "drawings"
ACROSS = {None: 1 / 2, "step": 1 / 4, "leap": 3 / 4}
"""Where each choice is, as a share of the width."""


def draw_board(canvas, scene):
    width, height = canvas.picture_size
    people, goal = people_in(scene), scene.game.setup.goal
    size = min(height / (len(people) + 1), width / 4)
    drawings = []
    for seat, (person, place) in enumerate(zip(people, scene.position.places, strict=True)):
        if isinstance(scene.event, Hopped) and person.in_turn:
            place += scene.event.length * scene.share
        x, y = size / 2 + min(1, place / goal) * (width - size), (seat + 1 / 2) * size
        drawings.append(placed(drawing(DRAWINGS, "flag"), (width - size / 2, y), size, 0))
        drawings.append(placed(portrait(person.portrait), (x, y), size, 1))
    for light in glows_in(scene, lambda choice: Place(choice), Place("coin")):
        centre = ACROSS[light.choice] * width, height - size / 2
        drawings += glow(light, centre, size, 0)
        drawings.append(placed(drawing(DRAWINGS, "coin"), centre, 0.7 * size, 1))
        drawings += badge(light, centre, size / 2, 2)
        canvas.target_round(centre, size, size, Pick(light.choice))
    canvas.picture(palette.SKY, drawings)


def draw_cover(canvas):
    width, height = canvas.picture_size
    coin = placed(drawing(DRAWINGS, "coin"), (width / 2, height / 2), min(width, height), 0)
    canvas.picture(palette.SKY, [coin])


ART = GameArt(board=draw_board, cover=draw_cover, seconds={Tossed: 0.2, Hopped: 0.4})
