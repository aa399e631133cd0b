"""The ladybug game's hands pane: each player's swaps, the flyer in hand, and the race."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.ladybug.figures import ANT, CAKE, LADYBUG, draw_ladybug
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.scene import Scene, name_tag
from bugparty_tui.core.text import counted
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS, LEAVES, Flower, bug_name


def rows_wanted(players: int, available: int) -> int:
    return players + 2 + (7 if available >= 30 else 4)


def draw_hands(canvas: Canvas, scene: Scene[Flower]) -> None:
    position, players = scene.position, scene.game.players
    if canvas.height <= 2:
        _in_two_rows(canvas, scene)
        return
    wordy = max(width_of(player.name) for player in players) + 11 <= canvas.width
    for seat, made in enumerate(position.trades):
        end = canvas.right(seat, counted(made, "swap") if wordy else str(made), p.FAINT)
        name_tag(canvas, scene, seat, (0, seat), end - 1)
    row = len(players)
    canvas.text(1, row, f"Ready {len(position.party)}/{len(BUGS)}", p.PINK)
    canvas.right(row, f"Ants {position.ant_steps // 2}/{LEAVES}", p.WOOD)
    if scene.meter:
        canvas.text(1, row + 1, "Chance to win", p.GREEN)
        canvas.right(row + 1, scene.meter[0], p.GREEN)
    if canvas.height < row + 6 or position.over:
        return
    if position.flyer:
        _in_hand(canvas, position, position.flyer, row + 2)
    else:
        _empty_handed(canvas, position, row + 2)


def _empty_handed(canvas: Canvas, position: Flower, row: int) -> None:
    """An ant marches across the space where the flyer will be, further with each step."""
    rows = canvas.height - row
    ant = ANT.fit(canvas, canvas.width * 0.55, 2 * rows)
    cake = CAKE.fit(canvas, canvas.width / 3, 2 * rows)
    if canvas.look.pixels:
        canvas.box(1, 2 * row, canvas.width - 1, 2 * rows, p.PASTELS[3])
    cake.draw(canvas, canvas.width - cake.width, 2 * canvas.height - cake.height)
    way = canvas.width - cake.width - ant.width - 1
    x = 1 + round(way * position.ant_steps / (ANT_STEPS - 1))
    ant.draw(canvas, x, 2 * canvas.height - ant.height)


def _in_hand(canvas: Canvas, position: Flower, flyer: int, row: int) -> None:
    rows = canvas.height - row
    sprite = LADYBUG.fit(canvas, canvas.width - 10, 2 * rows)
    left = canvas.width - sprite.width - 1
    if canvas.look.pixels:
        canvas.box(left - 1, 2 * row, sprite.width + 2, 2 * rows, p.PASTELS[flyer - 1])
    draw_ladybug(canvas, sprite, (left + sprite.width / 2, 2 * row + rows), position.wears(flyer))
    canvas.text(1, row, "In hand", p.FAINT)
    for n, word in enumerate([*bug_name(flyer).split(), f"({flyer})"], 1):
        canvas.text(1, row + n, word, p.RAINBOW[flyer - 1], style=BOLD)


def _in_two_rows(canvas: Canvas, scene: Scene[Flower]) -> None:
    trades = scene.position.trades
    room = (canvas.width - 7 * bool(scene.meter)) // ((len(trades) + 1) // 2)
    for seat, made in enumerate(trades):
        x, row = seat // 2 * room, seat % 2
        name_tag(canvas, scene, seat, (x, row), room - 3)
        canvas.text(x + room - 3, row, f"{made:2}", p.FAINT)
    for row, word in enumerate(("Chance", *scene.meter) * bool(scene.meter)):
        canvas.right(row, word, p.GREEN)
