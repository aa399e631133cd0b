"""The ladybug game's hands pane: each player's swaps, the flyer in hand, and the race."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.ladybug.figures import ANT, CAKE, LADYBUG, draw_ladybug
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.scene import Scene, name_tag
from bugparty_tui.core.words import Words, say, say_counted
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS, DOTS, LEAVES, Flower
from bugparty_tui.games.ladybug.names import BUG_NAMES

# From the top: a row for each player, the race and the meter, and then a picture.
_SCORE_ROWS = 2
_SMALL_PICTURE_ROWS, _LARGE_PICTURE_ROWS = 4, 7
_ROWS_FOR_A_LARGE_PICTURE = 30

# Widths, in columns.
_ROUND_A_NAME = 3
_SWAP_COUNT_COLUMNS = 3
_READING_COLUMNS = len(">99.9%")
_FLYER_NAME_COLUMNS = 10

# The most that each may take of the pane's width.
_ANT_SHARE = 0.55
_CAKE_SHARE = 1 / 3

_MOST_SWAPS = len(BUGS) * (DOTS - 1) // 2


def rows_wanted(players: int, available: int) -> int:
    large = available >= _ROWS_FOR_A_LARGE_PICTURE
    return players + _SCORE_ROWS + (_LARGE_PICTURE_ROWS if large else _SMALL_PICTURE_ROWS)


def draw_hands(canvas: Canvas, scene: Scene[Flower]) -> None:
    if canvas.height <= 2:
        _in_two_rows(canvas, scene)
        return
    _players(canvas, scene)
    position, row = scene.position, len(scene.game.players)
    ready = say("Ready {ready}/{total}", ready=len(position.party), total=len(BUGS))
    ants = say("Ants {arrived}/{total}", arrived=position.ant_steps // 2, total=LEAVES)
    canvas.text(1, row, canvas.say(ready), palette.PINK)
    canvas.right(row, canvas.say(ants), palette.WOOD)
    if scene.meter:
        canvas.text(1, row + 1, canvas.say(say("Chance to win")), palette.GREEN)
        canvas.right(row + 1, canvas.say(scene.meter[0]), palette.GREEN)
    row += _SCORE_ROWS
    if canvas.height < row + _SMALL_PICTURE_ROWS or position.over:
        return
    if position.flyer:
        _in_hand(canvas, position, position.flyer, row)
    else:
        _empty_handed(canvas, position, row)


def _swaps(count: int) -> Words:
    return say_counted("{count} swap", "{count} swaps", count)


def _players(canvas: Canvas, scene: Scene[Flower]) -> None:
    """Each name and its swaps: a bare number, if the words would crowd a name out."""
    longest_name = max(width_of(player.name) for player in scene.game.players)
    longest_count = width_of(canvas.say(_swaps(_MOST_SWAPS)))
    in_words = longest_name + _ROUND_A_NAME + longest_count <= canvas.width
    for seat, made in enumerate(scene.position.trades):
        count = canvas.say(_swaps(made)) if in_words else str(made)
        count_starts = canvas.right(seat, count, palette.FAINT)
        name_tag(canvas, scene, seat, (0, seat), count_starts - 1)


def _empty_handed(canvas: Canvas, position: Flower, row: int) -> None:
    """An ant marches across the space where the flyer will be, further with each step."""
    rows = canvas.height - row
    ant = ANT.fit(canvas, canvas.width * _ANT_SHARE, 2 * rows)
    cake = CAKE.fit(canvas, canvas.width * _CAKE_SHARE, 2 * rows)
    if canvas.look.pixels:
        canvas.box(1, 2 * row, canvas.width - 1, 2 * rows, palette.PALE_GREEN)
    cake.draw(canvas, canvas.width - cake.width, 2 * canvas.height - cake.height)
    way = canvas.width - cake.width - ant.width - 1
    x = 1 + round(way * position.ant_steps / (ANT_STEPS - 1))
    ant.draw(canvas, x, 2 * canvas.height - ant.height)


def _in_hand(canvas: Canvas, position: Flower, flyer: int, row: int) -> None:
    """The flyer, large, beside its name and number."""
    rows = canvas.height - row
    sprite = LADYBUG.fit(canvas, canvas.width - _FLYER_NAME_COLUMNS, 2 * rows)
    left = canvas.width - sprite.width - 1
    if canvas.look.pixels:
        canvas.box(left - 1, 2 * row, sprite.width + 2, 2 * rows, palette.PASTELS[flyer - 1])
    draw_ladybug(canvas, sprite, (left + sprite.width / 2, 2 * row + rows), position.wears(flyer))
    canvas.text(1, row, canvas.say(say("In hand")), palette.FAINT)
    for n, word in enumerate([*canvas.say(BUG_NAMES[flyer]).split(), f"({flyer})"], 1):
        canvas.text(1, row + n, word, palette.RAINBOW[flyer - 1], style=BOLD)


def _in_two_rows(canvas: Canvas, scene: Scene[Flower]) -> None:
    """The players in columns of two, with the meter on their right."""
    trades, width = scene.position.trades, canvas.width
    meter = [canvas.say(words) for words in (say("Chance"), *scene.meter)] if scene.meter else []
    if meter:
        width -= max(_READING_COLUMNS, *map(width_of, meter)) + 1
    column_width = width // math.ceil(len(trades) / 2)
    name_width = column_width - _SWAP_COUNT_COLUMNS
    for seat, made in enumerate(trades):
        column, row = divmod(seat, 2)
        x = column * column_width
        name_tag(canvas, scene, seat, (x, row), name_width)
        canvas.text(x + name_width, row, f"{made:2}", palette.FAINT)
    for row, text in enumerate(meter):
        canvas.right(row, text, palette.GREEN)
