"""The caterpillar game's hands pane: each butterfly, the fruits still wanted, and the cards."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Pick
from bugparty_tui.art.caterpillar.cards import CARD_COLUMNS, CARD_ROWS, draw_card
from bugparty_tui.art.caterpillar.creatures import (
    SKINS,
    butterfly_that_fits,
    draw_butterfly,
    draw_slim_caterpillar,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_COLOURS, FRUIT_FIGURES, INITIALS
from bugparty_tui.art.lettering import cells_of
from bugparty_tui.art.scene import Scene, name_tag
from bugparty_tui.core.words import say, say_counted
from bugparty_tui.games.caterpillar.model import FRUITS, Garden

_HAND_ROWS = (3, 5, 7)
"""The heights of a hand: a row for the name, and the rest for the butterfly."""
# How many rows the hands must leave over, before they or the card ask to be larger.
_SPARE_FOR_TALL_HANDS, _SPARE_FOR_A_WHOLE_CARD = 11, 9

# Widths, in columns.
_SLIM_CARD_COLUMNS = 8
_READING_COLUMNS = 5
_ROOM_FOR_TWO_LETTER_INITIALS = 22

# The widths of a wanted fruit, and the room that large ones need.
_SMALL_FRUIT, _LARGE_FRUIT = 3, 5
_LARGE_FRUIT_COLUMNS, _LARGE_FRUIT_ROWS = 17, 6


def rows_wanted(players: int, available: int) -> int:
    fitting = [rows for rows in _HAND_ROWS if rows * players + _SPARE_FOR_TALL_HANDS <= available]
    hands = players * max(fitting, default=min(_HAND_ROWS))
    return hands + (CARD_ROWS if hands + _SPARE_FOR_A_WHOLE_CARD <= available else 1)


def draw_hands(canvas: Canvas, scene: Scene[Garden]) -> None:
    if canvas.height <= 2:
        _in_two_rows(canvas, scene)
        return
    seats = len(scene.game.players)
    each = max((rows for rows in _HAND_ROWS if rows * seats < canvas.height), default=1)
    for seat in range(seats):
        if each == 1:
            _in_one_row(canvas, scene, seat, (0, seat), canvas.width)
        else:
            _with_butterfly(canvas, scene, seat, seat * each, each - 1)
    row = seats * each
    rows = CARD_ROWS if canvas.height - row >= CARD_ROWS else 1
    draw_card(canvas, 1, row, CARD_COLUMNS, rows, scene.position.card)
    _cards_left(canvas, scene.position, row + rows // 2)
    canvas.target(0, row, canvas.width, rows, Pick(None))


def _in_two_rows(canvas: Canvas, scene: Scene[Garden]) -> None:
    """The players in columns of two, with the card on their right."""
    seats, card_x = len(scene.game.players), canvas.width - _SLIM_CARD_COLUMNS
    column_width = card_x // math.ceil(seats / 2)
    for seat in range(seats):
        column, row = divmod(seat, 2)
        _in_one_row(canvas, scene, seat, (column * column_width, row), column_width - 1)
    draw_card(canvas, card_x, 0, _SLIM_CARD_COLUMNS, 1, scene.position.card)
    _cards_left(canvas, scene.position, 1)
    canvas.target(card_x, 0, _SLIM_CARD_COLUMNS, 2, Pick(None))


def _cards_left(canvas: Canvas, position: Garden, row: int) -> None:
    # Translators: how many cards are left in the deck.
    left = say_counted("{count} left", "{count} left", sum(position.deck))
    canvas.right(row, canvas.say(left), palette.FAINT)


def _name(canvas: Canvas, scene: Scene[Garden], seat: int, at: tuple[int, int], room: int) -> None:
    """A player's name, after the head of their caterpillar."""
    colour = str(scene.game.players[seat].colour)
    name_tag(canvas, scene, seat, (at[0] + 1, at[1]), room - 1, SKINS[colour][0])
    draw_slim_caterpillar(canvas, *at, colour, beads=0)


def _in_one_row(
    canvas: Canvas, scene: Scene[Garden], seat: int, at: tuple[int, int], room: int
) -> None:
    """A name, then the meter or the initials of the fruits still wanted."""
    x, row = at
    letters = 2 if room >= _ROOM_FOR_TWO_LETTER_INITIALS else 1
    initials_width = len(FRUITS) * letters
    _name(canvas, scene, seat, at, room - initials_width - 1)
    if scene.meter:
        reading = canvas.say(scene.meter[seat]).rjust(_READING_COLUMNS)
        canvas.text(x + room - _READING_COLUMNS, row, reading, palette.GREEN)
        return
    for n, fruit in enumerate(FRUITS):
        eaten = scene.position.pieces[seat][n]
        initial = "·" if eaten else "".join(cells_of(canvas.say(INITIALS[fruit]))[:letters])
        canvas.text(x + room - initials_width + n * letters, row, initial, FRUIT_COLOURS[fruit])


def _with_butterfly(canvas: Canvas, scene: Scene[Garden], seat: int, row: int, rows: int) -> None:
    """A name, and in the rows below it the player's butterfly and the fruits still wanted."""
    pieces, end = scene.position.pieces[seat], canvas.width
    if scene.meter:
        end = canvas.right(row, canvas.say(scene.meter[seat]), palette.GREEN) - 1
    _name(canvas, scene, seat, (0, row), end)
    shape = butterfly_that_fits(canvas, canvas.width / 2, 2 * rows)
    draw_butterfly(canvas, shape, 0, 2 * row + 2, pieces)
    wanted = [fruit for fruit, has in zip(FRUITS, pieces, strict=True) if not has]
    left = shape.width + 1
    if wanted:
        _wanted_fruits(canvas, wanted, left, row + 1, rows)
    else:
        won = scene.position.over and seat == scene.position.seat
        cheer = say("Winner!") if won else say("To the sun!")
        canvas.text(left, row + 1, canvas.say(cheer), palette.GOLD, style=BOLD)


def _wanted_fruits(canvas: Canvas, wanted: list[str], left: int, row: int, rows: int) -> None:
    """Fruits in lines, each line set in a little further than the last."""
    room = canvas.width - left
    large = rows >= _LARGE_FRUIT_ROWS and room >= _LARGE_FRUIT_COLUMNS
    size = _LARGE_FRUIT if large else _SMALL_FRUIT
    room_for_gaps = rows > 2 or room >= (_SMALL_FRUIT + 1) * len(wanted) - 1
    pitch = size + 1 if room_for_gaps else size
    for n, fruit in enumerate(wanted):
        line, place = divmod(n, (room + 1) // pitch)
        x, top = left + place * pitch + 2 * line, row + (size + 1) // 2 * line
        if canvas.look.pixels:
            FRUIT_FIGURES[fruit].fit(canvas, size, _LARGE_FRUIT).draw(canvas, x, 2 * top)
        if canvas.look.digits:
            initials = canvas.say(INITIALS[fruit])
            canvas.text(x, top + 1, initials, palette.BLACK, FRUIT_COLOURS[fruit], BOLD)
