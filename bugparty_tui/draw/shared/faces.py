"""Portraits side by side, each on a tile with a name, as large as the room allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas, Pick
from bugparty_tui.draw.drawing import Placed, sketch
from bugparty_tui.draw.lettering import shorten, width_of
from bugparty_tui.draw.palette import Colour
from bugparty_tui.draw.shared.pictures import filling, portrait
from bugparty_tui.engine.words import Words, say

EARLIER, LATER = "earlier", "later"
"""What a click asks for on the line that tells of tiles out of sight. A tile's is its index."""

_TILE_SIZES = (
    (36, 18),
    (26, 13),
    (18, 10),
    (18, 9),
    (14, 7),
    (12, 7),
    (11, 6),
    (9, 5),
    (9, 4),
    (9, 3),
)
"""Columns and rows, with the row of the name."""
_SIZE_WHEN_CROWDED = (9, 4)
_WIDEST_FOR_A_NAME = 18
_ROWS_FOR_A_MARGIN = 7
_TILE, _FACE = range(2)
_CORNER = 0.45
"""Of a row's height."""
_LIT_FACE, _LIT_FLAT_FACE, _RESTING_FACE = 0.94, 0.82, 0.66
"""Of the room above the name."""


class Face(NamedTuple):
    portrait: str
    name: Words
    is_lit: bool = True
    """A face that is not lit is smaller, and has no colour."""
    number: int | None = None
    colour: str | None = None


class Grid(NamedTuple):
    """How the tiles are laid out."""

    columns: int
    rows: int
    """The size of each tile."""
    across: int
    down: int
    """How many are on show at once."""
    gap: int
    """Rows between one line of tiles and the next."""


def grid_for(count: int, width: int, height: int) -> Grid:
    """The largest tiles that all fit. If none do, a row is left to tell of the rest."""
    count = max(1, count)
    for columns, rows in _TILE_SIZES:
        most_across = (width + 1) // (columns + 1)
        down = math.ceil(count / most_across) if most_across else math.inf
        gap = int(rows >= _ROWS_FOR_A_MARGIN)
        if down * (rows + gap) - gap <= height:
            across = math.ceil(count / down)
            roomy = min((width - 1) // across - 1, 2 * rows + 2, _WIDEST_FOR_A_NAME)
            gap = int(down * (rows + 1) - 1 <= height)
            return Grid(max(columns, roomy), rows, across, int(down), gap)
    columns, rows = _SIZE_WHEN_CROWDED if height > 2 * _SIZE_WHEN_CROWDED[1] else _TILE_SIZES[-1]
    return Grid(
        columns, rows, max(1, (width + 1) // (columns + 1)), max(1, (height - 1) // rows), 0
    )


def draw_faces(canvas: Canvas, faces: Sequence[Face], cursor: int | None, top_line: int) -> None:
    """Fill the canvas. `top_line` is the first line of tiles on show."""
    grid = _with_room_for_names(canvas, faces, grid_for(len(faces), canvas.width, canvas.height))
    first = top_line * grid.across
    on_show = range(first, min(len(faces), first + grid.across * grid.down))
    is_crowded = len(on_show) < len(faces)
    left = (canvas.width + 1 - grid.across * (grid.columns + 1)) // 2
    top = max(0, canvas.height - is_crowded + grid.gap - grid.down * (grid.rows + grid.gap)) // 2
    for index in on_show:
        line, place = divmod(index - first, grid.across)
        tile = canvas.blank(grid.columns, grid.rows)
        _draw_tile(tile, faces[index], has_cursor=index == cursor)
        tile.target(0, 0, grid.columns, grid.rows, Pick(index))
        canvas.paste(tile, left + place * (grid.columns + 1), top + line * (grid.rows + grid.gap))
    if is_crowded:
        _tell_of_the_rest(canvas, first, len(faces) - on_show.stop)


def _with_room_for_names(canvas: Canvas, faces: Sequence[Face], grid: Grid) -> Grid:
    """Wider tiles, as far as the same number still fit across."""
    marks = "►1 " if any(face.number for face in faces) else "►"
    longest = max((width_of(marks + canvas.say(face.name)) for face in faces), default=0)
    most = min((canvas.width - 1) // grid.across - 1, _WIDEST_FOR_A_NAME)
    return grid._replace(columns=max(grid.columns, min(longest, most)))


def _tell_of_the_rest(canvas: Canvas, earlier: int, later: int) -> None:
    row, half = canvas.height - 1, canvas.width // 2
    for x, count, words, way in (
        (0, earlier, say("▲ {number} more", number=earlier), EARLIER),
        (half, later, say("▼ {number} more", number=later), LATER),
    ):
        if count:
            text = f" {canvas.say(words)} "
            canvas.text(x + (half - width_of(text)) // 2, row, text, on=palette.CARD)
            canvas.target(x, row, half, 1, Pick(way))


def _draw_tile(tile: Canvas, face: Face, *, has_cursor: bool) -> None:
    colour = palette.NAMED.get(face.colour or "", palette.LIGHT_BLUE)
    ground = palette.PALE_OF[colour] if face.is_lit else palette.PANEL
    rows = tile.height - 1
    tile.picture(palette.PANEL, _drawings(tile, face, ground), (0, 0, tile.width, rows))
    _write_name(tile, face, colour, has_cursor=has_cursor)


def _drawings(tile: Canvas, face: Face, ground: Colour) -> list[Placed]:
    across, down = tile.look.cell
    width, height = tile.width * across, (tile.height - 1) * down
    lit = _LIT_FACE if tile.look.grain == 1 else _LIT_FLAT_FACE
    share = lit if face.is_lit else _RESTING_FACE
    drawing = portrait(face.portrait, "pleased" if face.is_lit else "calm")
    drawings = [filling(drawing, (0, 0, tile.width, tile.height - 1), tile.look, _FACE, share)]
    if face.is_lit:
        # Its lower corners are cut off, so that it meets the name's row squarely.
        corner = _CORNER * down
        shapes = f'<rect width="{width}" height="{height + down}" rx="{corner:g}" fill="{ground}"/>'
        flat = f'<rect width="{width}" height="{height}" fill="{ground}"/>'
        panel = sketch("tile", width, height, shapes, flat)
        drawings.append(Placed(panel, 0, 0, width, height, _TILE))
    return drawings


def _write_name(tile: Canvas, face: Face, colour: Colour, *, has_cursor: bool) -> None:
    """Marks round it show the cursor where colours cannot. One gives way to a long name."""
    row, name = tile.height - 1, tile.say(face.name)
    text = name if face.number is None else f"{face.number} {name}"
    ink, ground = palette.TEXT if face.is_lit else palette.FAINT, palette.PANEL
    if has_cursor:
        ink, ground = palette.BLACK, palette.GOLD
        text = f"►{text}◄" if width_of(f"►{text}◄") <= tile.width else f"►{text}"
        tile.focus = 0, row
    elif face.is_lit and tile.look.pixels:
        ink, ground = palette.WHITE, palette.DEEP_OF[colour]
    tile.fill(0, row, tile.width, 1, ground)
    tile.centre(row, shorten(text, tile.width), ink, ground, BOLD if face.is_lit else 0)
