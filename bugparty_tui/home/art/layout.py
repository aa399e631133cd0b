"""Where the tiles of the home screen lie: saved games above, and the boxes and the album below."""

from typing import NamedTuple

from bugparty_tui.draw.canvas import Box
from bugparty_tui.draw.shared.signs import WORDMARK_COLUMNS, WORDMARK_ROWS

_GAMES_SHARE = 0.63
"""Of the rows."""
_GAME_SHAPE, _WIDEST_GAME, _COVER_SHAPE = 1.65, 4, 4.5
"""Columns to a row."""
_LEAST_GAME_COLUMNS = 34
"""For four faces that can be told apart in cells, which pictures may give way to at any time."""
_LEAST_CAPTION_COLUMNS = 13
"""Tiles touch, rather than be too narrow for a game's title."""
_TALLEST = 0.34
"""Rows to a column. A taller window has margins above and below."""
_LEAST_ROWS_USED = 24
_COLUMNS_AN_ARROW_COLUMN, _LEAST_ARROW_COLUMNS = 16, 4
_ROWS_FOR_FRAME_TOPS = 17


class HomeLayout(NamedTuple):
    games: list[Box]
    """A place for each game that can be on show. None moves when more games are found."""
    earlier: Box
    later: Box
    others: list[Box]
    """The boxes, and then the album."""
    has_frame_tops: bool


def with_games(width: int, height: int, others: int) -> HomeLayout:
    used = min(height, max(_LEAST_ROWS_USED, round(_TALLEST * width)))
    top, rows = (height - used) // 2, round(_GAMES_SHARE * used)
    arrow = max(_LEAST_ARROW_COLUMNS, width // _COLUMNS_AN_ARROW_COLUMN)
    saved = Box(arrow, top, width - 2 * arrow, rows)
    count = max(1, (saved.columns + 1) // (max(_LEAST_GAME_COLUMNS, int(_GAME_SHAPE * rows)) + 1))
    return HomeLayout(
        _side_by_side(saved, count, _WIDEST_GAME),
        Box(0, top, arrow, rows),
        Box(width - arrow, top, arrow, rows),
        _side_by_side(Box(0, saved.bottom, width, used - rows), others, _COVER_SHAPE),
        height >= _ROWS_FOR_FRAME_TOPS,
    )


def without_games(width: int, height: int, others: int) -> tuple[HomeLayout, Box]:
    """The boxes take the games' room. Also returns the room for the wordmark, beside the album."""
    usual = with_games(width, height, 1)
    album, saved = usual.others[0], usual.earlier._replace(columns=width)
    album = album._replace(x=width - 1 - min(album.columns, width // others + 1))
    album = album._replace(columns=width - 1 - album.x)
    boxes = _side_by_side(saved._replace(x=1, columns=width - 2), others - 1, _COVER_SHAPE)
    beside = album._replace(x=0, columns=album.x)
    if wordmark_in(beside) is None:
        album = usual.others[0]
    return usual._replace(games=[], others=[*boxes, album]), beside


def wordmark_in(room: Box) -> Box | None:
    """In the middle, at the largest size at which its flat letters are even."""
    times = min(room.columns // WORDMARK_COLUMNS, room.rows // WORDMARK_ROWS)
    columns, rows = times * WORDMARK_COLUMNS, times * WORDMARK_ROWS
    x, row = room.x + (room.columns - columns) // 2, room.row + (room.rows - rows + 1) // 2
    return Box(x, row, columns, rows) if times > 0 else None


def _side_by_side(room: Box, count: int, widest: float) -> list[Box]:
    gap = 1 if room.columns >= count * (_LEAST_CAPTION_COLUMNS + 1) else 0
    columns = max(1, min((room.columns + gap) // count - gap, int(widest * room.rows)))
    left = room.x + (room.columns + gap - count * (columns + gap)) // 2
    return [Box(left + n * (columns + gap), room.row, columns, room.rows) for n in range(count)]
