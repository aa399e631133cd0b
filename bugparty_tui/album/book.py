"""The open album: a tab for each chapter, one large picture, and arrows to turn the page."""

from typing import NamedTuple

from bugparty_tui.album.chapters import EMPTY, Album, Chapter
from bugparty_tui.album.keepsakes import Keepsake, butterfly_of
from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Box, Canvas, Pick
from bugparty_tui.draw.drawing import Drawing, drawing
from bugparty_tui.draw.game_art import AlbumArt
from bugparty_tui.draw.lettering import shorten, wrap
from bugparty_tui.draw.palette import Colour
from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.shared.pictures import DRAWINGS, filling, portrait
from bugparty_tui.draw.shared.signs import HOUSE_COLUMNS, HOUSE_ROWS, draw_house
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.session import Session

# What a click can pick, beside the number of a chapter.
BACK, ON, PICTURE, HOME = "back", "on", "picture", "home"

_ROOMY = 76, 18
"""The columns and rows from which the tabs go down the side, and not along the top."""
_LEAST_TAB_ROWS, _TABS_IN_SIGHT = 5, 5
"""Down the side. A tab and an arrow grow together with the window."""
_COLUMNS_A_ROW = 4
"""A window that is taller than this shape has no larger tabs."""
_SMALL_TAB, _SMALL_ARROW_COLUMNS = (6, 2), 4


class Opened(NamedTuple):
    """A page whose game has been replayed."""

    keepsake: Keepsake
    game: Session


class _BookLayout(NamedTuple):
    tabs: list[Box]
    back: Box
    on: Box
    picture: Box


def album_art(*, of_party: bool) -> AlbumArt:
    """That of the first game which makes such pages. It stands for all of them."""
    albums = (game_type.art.album for game_type in GAME_TYPES.values())
    return next(album for album in albums if album and (album.keepsake is None) == of_party)


def draw_book(canvas: Canvas, album: Album, page: Opened) -> None:
    is_roomy = canvas.width >= _ROOMY[0] and canvas.height >= _ROOMY[1]
    layout = _side_by_side(canvas) if is_roomy else _stacked(canvas)
    _draw_tabs(canvas, album, layout.tabs)
    for way, name, box in (-1, BACK, layout.back), (1, ON, layout.on):
        if album.can_turn(way):
            _draw(canvas, box, drawing(DRAWINGS, "page-arrow").mirrored(way < 0), palette.PANEL)
            # Beside the picture, all the margin turns the page.
            reach = box._replace(row=0, rows=canvas.height) if is_roomy else box
            canvas.target(*reach, Pick(name))
    picture = canvas.blank(layout.picture.columns, layout.picture.rows)
    draw_page(picture, page)
    canvas.paste(picture, layout.picture.x, layout.picture.row)
    canvas.target(*layout.picture, Pick(PICTURE))
    if is_roomy:
        _draw_way_home(canvas, layout.on._replace(row=0))


def draw_empty_book(canvas: Canvas) -> None:
    """A butterfly that is still waiting for its pieces."""
    lines = wrap(canvas.say(EMPTY), canvas.width - 2)
    picture = canvas.blank(canvas.width - 2 * HOUSE_COLUMNS, max(1, canvas.height - len(lines) - 1))
    if unearned := album_art(of_party=False).unearned:
        _draw(picture, Box(0, 0, picture.width, picture.height), unearned, palette.PANEL)
    canvas.paste(picture, HOUSE_COLUMNS)
    _draw_way_home(canvas, Box(canvas.width - HOUSE_COLUMNS, 0, HOUSE_COLUMNS, HOUSE_ROWS))
    for row, line in enumerate(lines, picture.height):
        canvas.centre(row, line, style=BOLD)


def _draw(canvas: Canvas, box: Box, figure: Drawing, ground: Colour) -> None:
    canvas.picture(ground, [filling(figure, box._replace(x=0, row=0), canvas.look, 0)], box)


def _draw_way_home(canvas: Canvas, box: Box) -> None:
    house = canvas.blank(box.columns, box.rows)
    draw_house(house)
    canvas.paste(house, box.x, box.row)
    canvas.target(*box, Pick(HOME))


def _side_by_side(canvas: Canvas) -> _BookLayout:
    rows = max(
        _LEAST_TAB_ROWS, min(canvas.height, canvas.width // _COLUMNS_A_ROW) // _TABS_IN_SIGHT
    )
    columns, arrow_rows = 2 * rows + 2, rows - 1
    tabs = [Box(0, n * rows, columns, rows) for n in range(canvas.height // rows)]
    back = Box(columns + 1, (canvas.height - arrow_rows) // 2, 2 * arrow_rows, arrow_rows)
    on = back._replace(x=canvas.width - back.columns)
    return _BookLayout(tabs, back, on, Box(back.end, 0, on.x - back.end, canvas.height))


def _stacked(canvas: Canvas) -> _BookLayout:
    columns, rows = _SMALL_TAB
    back = Box(0, 0, _SMALL_ARROW_COLUMNS, rows)
    on = back._replace(x=canvas.width - back.columns)
    lefts = range(back.end + 1, on.x - columns, columns)
    tabs = [Box(x, 0, columns, rows) for x in lefts]
    return _BookLayout(tabs, back, on, Box(0, rows, canvas.width, max(1, canvas.height - rows)))


def _draw_tabs(canvas: Canvas, album: Album, boxes: list[Box]) -> None:
    """If there are too many, they slide to keep the open one's neighbours in sight."""
    chapters = album.chapters
    first = max(0, min(album.chapter - len(boxes) // 2, len(chapters) - len(boxes)))
    for number, box in zip(range(first, len(chapters)), boxes, strict=False):
        tab = canvas.blank(box.columns, box.rows)
        _draw_tab(tab, chapters[number], is_open=number == album.chapter)
        canvas.paste(tab, box.x, box.row)
        canvas.target(*box, Pick(number))
    if boxes and first > 0:
        canvas.text(boxes[0].end - 1, boxes[0].row, "▲", style=BOLD)
    if boxes and first + len(boxes) < len(chapters):
        canvas.text(boxes[-1].end - 1, boxes[-1].bottom - 1, "▼", style=BOLD)


def _draw_tab(tab: Canvas, chapter: Chapter, *, is_open: bool) -> None:
    ground = palette.GOLD if is_open else palette.CARD
    tab.clear(ground)
    has_name = tab.height >= _LEAST_TAB_ROWS
    face = (
        Box(0, 0, tab.width, tab.height - 1) if has_name else Box(1, 0, tab.width - 1, tab.height)
    )
    figure = portrait(chapter.portrait) if chapter.portrait else album_art(of_party=True).emblem
    _draw(tab, face, figure, ground)
    if has_name:
        name = shorten(tab.say(chapter.title), tab.width - 2)
        tab.centre(face.rows, name, style=BOLD)
    if is_open:
        tab.text(0, tab.height - 1, "►", style=BOLD)


def draw_page(canvas: Canvas, page: Opened) -> None:
    """Its picture alone, as large as the canvas."""
    if butterfly := butterfly_of(*page):
        canvas.picture(palette.SKY, butterfly.picture(canvas.picture_size, canvas.look.digits))
        return
    game, position = page.game, page.game.position
    art = game.game_type.art
    party = Scene(game.game, position, secret=game.revealed(position), is_live=False)
    art.board(canvas, art.stage_of(party))
