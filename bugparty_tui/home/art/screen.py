"""The whole home screen, as tiles on a canvas."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bugparty_tui.draw.canvas import Box, Canvas, Pick
from bugparty_tui.draw.shared.faces import EARLIER, LATER
from bugparty_tui.draw.shared.signs import draw_wordmark
from bugparty_tui.draw.shared.tile import draw_tile
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words
from bugparty_tui.home.art import layout
from bugparty_tui.home.art.pictures import draw_arrow, draw_players

_FACES_SHARE, _MANY_FACES_SHARE, _LEAST_FACE_COLUMNS = 0.36, 0.55, 6
"""Of a tile's picture. More faces than fit well in a line get two."""
_WIDE_TILE, _BOARD_BESIDE_FACES = 3.5, 0.55
"""From so many columns to a row, the faces are beside the board, which takes this share."""


class HomeTile(NamedTuple):
    choice: Choice
    caption: Words
    draw: Callable[[Canvas], None]
    players: Sequence[Player] = ()


class GameTiles(NamedTuple):
    """The saved games that are on show."""

    games: Sequence[HomeTile]
    has_earlier: bool = False
    has_later: bool = False


def draw_home(
    canvas: Canvas, saved: GameTiles | None, others: Sequence[HomeTile], glowing: Choice
) -> None:
    """`others` are the boxes and then the album. With no saved games, they take their room."""
    size = canvas.width, canvas.height
    if saved is None:
        places, spare = layout.without_games(*size, len(others))
        tiles = [*zip(others, places.others, strict=True)]
    else:
        places = layout.with_games(*size, len(others))
        tiles = [*zip(saved.games, places.games, strict=False)]
        left = tiles[-1][1].end if tiles else places.earlier.end
        spare = places.later._replace(x=left, columns=places.later.x - left)
        tiles += zip(others, places.others, strict=True)
        if saved.has_earlier:
            _draw_arrow(canvas, places.earlier, EARLIER)
        if saved.has_later:
            _draw_arrow(canvas, places.later, LATER)
    if room := layout.wordmark_in(spare):
        _draw_in(canvas, room, draw_wordmark)
    for tile, box in tiles:
        framed = canvas.blank(box.columns, box.rows)
        draw_tile(
            framed,
            partial(_draw_picture, tile=tile),
            tile.caption,
            glows=tile.choice == glowing,
            has_top=places.has_frame_tops,
        )
        canvas.paste(framed, box.x, box.row)
        canvas.target(*box, Pick(tile.choice))


def _draw_picture(canvas: Canvas, tile: HomeTile) -> None:
    whole = board = Box(0, 0, canvas.width, canvas.height)
    if tile.players and whole.columns >= _WIDE_TILE * whole.rows:
        board = whole._replace(columns=round(_BOARD_BESIDE_FACES * whole.columns))
        faces = whole._replace(x=board.end, columns=whole.end - board.end)
    elif tile.players:
        fit_in_a_line = len(tile.players) * _LEAST_FACE_COLUMNS <= whole.columns
        share = _FACES_SHARE if fit_in_a_line else _MANY_FACES_SHARE
        board = whole._replace(rows=whole.rows - round(share * whole.rows))
        faces = whole._replace(row=board.bottom, rows=whole.bottom - board.bottom)
    _draw_in(canvas, board, tile.draw)
    if tile.players:
        _draw_in(canvas, faces, partial(draw_players, players=tile.players))


def _draw_arrow(canvas: Canvas, margin: Box, way: str) -> None:
    """All of the margin turns the page."""
    _draw_in(canvas, margin, partial(draw_arrow, points_back=way == EARLIER))
    canvas.target(*margin, Pick(way))


def _draw_in(canvas: Canvas, box: Box, draw: Callable[[Canvas], None]) -> None:
    if not box.is_empty:
        part = canvas.blank(box.columns, box.rows)
        draw(part)
        canvas.paste(part, box.x, box.row)
