"""What is on each tile of the home screen. Each picture fills its canvas."""

import math
from collections.abc import Sequence
from pathlib import Path

from bugparty_tui.album.book import album_art
from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed, drawing, inlaid
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.shared import pictures as shared
from bugparty_tui.draw.shared.signs import draw_figure
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.table.state import Snapshot

DRAWINGS = Path(__file__).parent / "drawings"

_BOARD_COLUMNS, _BOARD_ROWS = 40, 13
"""The least in which a board of cells is clear at a glance."""
_TOP_LAYER = 999
_PLUS_SHARE = 0.22
"""Of the side of a square that is as large as the cover."""
_PLUS_STEP, _TINY_PLUS = 5, 3
"""In half cells. A flat plus is even only at a multiple of the first."""
_COLUMNS_FOR_A_PLUS = 22
# The middle and the width of each, in the units of album.svg.
_BUTTERFLY_IN_ALBUM, _LADYBUG_IN_ALBUM = ((60, 48), 84), ((162, 46), 70)


def draw_board(canvas: Canvas, game: Snapshot) -> None:
    """The game's own board, as it stands, or a glimpse of it where that could not be made out."""
    art = game.game_type.art
    scene = Scene(game.wording.game, game.position, secret=game.secret, is_live=False)
    has_room = canvas.width >= _BOARD_COLUMNS and canvas.height >= _BOARD_ROWS
    draw = art.board if has_room or canvas.look.grain == 1 else art.thumbnail or art.board
    draw(canvas, art.stage_of(scene))


def draw_words(canvas: Canvas, words: Words) -> None:
    """In place of a board that cannot be shown."""
    canvas.clear(palette.PANEL)
    lines = wrap(canvas.say(words), canvas.width)[: canvas.height]
    for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(row, line, palette.FAINT)


def draw_players(canvas: Canvas, players: Sequence[Player]) -> None:
    """Their faces, in as many lines as make them largest."""
    portraits, width, height = portraits_of(players), canvas.width, canvas.height
    lines = max(
        range(1, height + 1),
        key=lambda lines: min(width // math.ceil(len(players) / lines), height // lines * 2),
    )
    across, rows = math.ceil(len(players) / lines), height // lines
    columns, top = min(width // across, 2 * rows + 2), (height - lines * rows) // 2
    faces = []
    for seat, name in enumerate(portraits):
        line, place = divmod(seat, across)
        left = (width - columns * min(across, len(players) - line * across)) // 2
        room = left + place * columns, top + line * rows, columns, rows
        faces.append(shared.filling(shared.portrait(name), room, canvas.look, 0))
    canvas.picture(palette.SKY, faces)


def draw_box(canvas: Canvas, game: str) -> None:
    """A game's cover, with the plus that stands for a new game."""
    GAME_TYPES[game].art.cover(canvas)
    (width, height), grain = canvas.picture_size, canvas.look.grain
    side = round(_PLUS_SHARE * math.sqrt(width * height))
    margin = side // _PLUS_STEP // grain * grain
    if grain > 1:
        steps = max(1, round(side / grain / _PLUS_STEP))
        side = grain * (steps * _PLUS_STEP if canvas.width >= _COLUMNS_FOR_A_PLUS else _TINY_PLUS)
    plus = Placed(drawing(DRAWINGS, "new"), margin, margin, side, side, _TOP_LAYER)
    canvas.insets = [cover._replace(drawings=(*cover.drawings, plus)) for cover in canvas.insets]


def draw_arrow(canvas: Canvas, *, points_back: bool) -> None:
    draw_figure(canvas, drawing(DRAWINGS, "more").mirrored(points_back))


def draw_album(canvas: Canvas) -> None:
    butterfly, ladybug = album_art(of_party=False).emblem, album_art(of_party=True).emblem
    book = inlaid(drawing(DRAWINGS, "album"), butterfly, *_BUTTERFLY_IN_ALBUM)
    draw_figure(canvas, inlaid(book, ladybug, *_LADYBUG_IN_ALBUM), palette.PALE_PURPLE)
