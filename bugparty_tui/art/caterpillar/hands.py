"""The caterpillar game's hands pane: each butterfly, the fruits still wanted, and the cards."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cards import draw_card
from bugparty_tui.art.caterpillar.creatures import (
    SKINS,
    butterfly_that_fits,
    draw_butterfly,
    draw_slim_caterpillar,
)
from bugparty_tui.art.caterpillar.fruit import FRUIT_COLOURS, FRUIT_FIGURES, INITIALS
from bugparty_tui.art.scene import BEGIN, Scene, name_tag
from bugparty_tui.games.caterpillar.model import FRUITS, Garden


def rows_wanted(players: int, available: int) -> int:
    each = max(rows for rows in (3, 5, 7) if rows == 3 or rows * players + 11 <= available)
    return players * each + (3 if players * each + 9 <= available else 1)


def draw_hands(canvas: Canvas, scene: Scene[Garden]) -> None:
    position, seats = scene.position, len(scene.game.players)
    left = f"{sum(position.deck)} left"
    if canvas.height <= 2:
        room = (canvas.width - 8) // ((seats + 1) // 2)
        for seat in range(seats):
            _in_one_row(canvas, scene, seat, (seat // 2 * room, seat % 2), room - 1)
        draw_card(canvas, canvas.width - 8, 0, 8, 1, position.card)
        canvas.right(1, left, p.FAINT)
        canvas.target(canvas.width - 8, 0, 8, 2, BEGIN)
        return
    each = max(rows for rows in (1, 3, 5, 7) if rows == 1 or rows * seats < canvas.height)
    for seat in range(seats):
        if each == 1:
            _in_one_row(canvas, scene, seat, (0, seat), canvas.width)
        else:
            _with_butterfly(canvas, scene, seat, seat * each, each - 1)
    row = seats * each
    rows = 3 if canvas.height - row >= 3 else 1
    draw_card(canvas, 1, row, 11, rows, position.card)
    canvas.right(row + rows // 2, left, p.FAINT)
    canvas.target(0, row, canvas.width, rows, BEGIN)


def _name(canvas: Canvas, scene: Scene[Garden], seat: int, at: tuple[int, int], room: int) -> None:
    colour = str(scene.game.players[seat].colour)
    name_tag(canvas, scene, seat, (at[0] + 1, at[1]), room - 1, SKINS[colour][0])
    draw_slim_caterpillar(canvas, *at, colour, 0)


def _in_one_row(
    canvas: Canvas, scene: Scene[Garden], seat: int, at: tuple[int, int], room: int
) -> None:
    """A name, then the meter or the initials of the fruits still wanted."""
    x, row = at
    pitch = 2 if room >= 22 else 1
    _name(canvas, scene, seat, at, room - 5 * pitch - 1)
    if scene.meter:
        canvas.text(x + room - 5, row, scene.meter[seat].rjust(5), p.GREEN)
        return
    for n, fruit in enumerate(FRUITS):
        has = scene.position.pieces[seat][n]
        initial = "·" if has else INITIALS[fruit][:pitch]
        canvas.text(x + room - (5 - n) * pitch, row, initial, FRUIT_COLOURS[fruit])


def _with_butterfly(canvas: Canvas, scene: Scene[Garden], seat: int, row: int, rows: int) -> None:
    pieces = scene.position.pieces[seat]
    end = canvas.right(row, scene.meter[seat], p.GREEN) - 1 if scene.meter else canvas.width
    _name(canvas, scene, seat, (0, row), end)
    shape = butterfly_that_fits(canvas, canvas.width / 2, 2 * rows)
    draw_butterfly(canvas, shape, 0, 2 * row + 2, pieces)
    wanted = [fruit for fruit, has in zip(FRUITS, pieces, strict=True) if not has]
    left = shape.width + 1
    if not wanted:
        won = scene.position.over and seat == scene.position.seat
        canvas.text(left, row + 1, "Winner!" if won else "To the sun!", p.GOLD, style=BOLD)
    room = canvas.width - left
    size = 5 if rows >= 6 and room >= 17 else 3
    pitch = size + (rows > 2 or room >= 4 * len(wanted) - 1)
    for n, fruit in enumerate(wanted):
        line, place = divmod(n, (room + 1) // pitch)
        x, top = left + place * pitch + 2 * line, row + 1 + (size + 1) // 2 * line
        if canvas.look.pixels:
            FRUIT_FIGURES[fruit].fit(canvas, size, 5).draw(canvas, x, 2 * top)
        if canvas.look.digits:
            canvas.text(x, top + 1, INITIALS[fruit], p.BLACK, FRUIT_COLOURS[fruit], BOLD)
