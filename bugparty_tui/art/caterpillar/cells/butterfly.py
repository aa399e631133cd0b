"""A player's butterfly: patterned pieces for the fruits eaten, and gaps that show the others."""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box
from bugparty_tui.art.caterpillar.cells.figures import (
    FRUIT_COLOURS,
    FRUIT_FIGURES,
    FRUIT_LABELS,
    WINGS,
    place_in,
)
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.sprite import Sprite
from bugparty_tui.games.caterpillar.model import FRUITS, PATTERNS, Pieces

PARTS = dict(zip("12345", FRUITS, strict=True))
"""The ink of each fruit's part in the sprites."""
_BODY = "5"
SPOTS, STRIPES, BARS, CHECKS = PATTERNS
FINISHED: Pieces = (SPOTS, SPOTS, STRIPES, STRIPES, BARS)

_EDGE_INKS = dict(zip(PARTS, "ABCDE", strict=True))
_MARK_INKS = dict(zip(PARTS, "VWXYZ", strict=True))
_EDGES = {
    "apple": palette.DEEP_RED,
    "pear": palette.DEEP_GREEN,
    "plum": palette.DEEP_PURPLE,
    "strawberry": palette.DEEP_PINK,
    "orange": palette.DEEP_ORANGE,
}
_MARKS = {
    "apple": palette.YELLOW,
    "pear": palette.DEEP_GREEN,
    "plum": palette.LIGHT_BLUE,
    "strawberry": palette.PINK,
    "orange": palette.DEEP_ORANGE,
}
_PATTERN_LETTERS = {SPOTS: "@", STRIPES: "%", BARS: "&", CHECKS: "#"}
_TOKENS = dict(zip(FRUITS, "●▲●▼●", strict=True))
"""Each fruit's shape in one character, for a gap that is too small for its sprite."""
_DOTS = FRUIT_COLOURS | {"pear": palette.DEEP_GREEN}
_GAPS = dict.fromkeys(FRUITS, palette.SILVER) | {PARTS[_BODY]: palette.SLATE}
_FEELER_PIXELS, _FINE_FEELERS = "f.f", "╮ ╭"
_PITCH = 3
"""How many pixels it takes for a pattern to repeat."""
# The widths from which a butterfly has fruits and not dots in its gaps, edges, and large markings.
_WIDTH_FOR_FRUIT, _WIDTH_FOR_EDGES, _WIDTH_FOR_LARGE_MARKS = 19, 23, 30
BUTTERFLIES_REMEMBERED = 128


def draw_butterfly(canvas: Canvas, box: Box, pieces: Pieces, gap_below: int = 0) -> None:
    """`gap_below` is in pixels."""
    shape = WINGS.fit(canvas, box.columns, box.height - gap_below)
    if shape.width > box.columns or shape.height > box.height:
        _draw_in_a_row(canvas, box, pieces)
    else:
        x, y = place_in(box, shape)
        draw_shape(canvas, shape, x, y - y % 2, pieces)


def draw_emblem(canvas: Canvas, box: Box) -> None:
    """The plain, finished butterfly that marks the goal."""
    margin = 2 if canvas.look.pixels else 0
    shape = WINGS.fit(canvas, box.columns - margin, box.height + 2)
    if canvas.look.pixels and box.rows > 1:
        inks = dict.fromkeys(PARTS, palette.PURPLE)
        x = box.middle(shape.width, 0).x
        shape.draw(
            canvas, x, box.row * 2 + (box.height - shape.height) // 2, inks | {_BODY: palette.BLACK}
        )
    elif shape.width <= box.columns and shape.height <= box.height:
        draw_shape(canvas, shape, *place_in(box, shape), FINISHED)
    else:
        wings = box.middle(len("}|{"), 1)
        canvas.text(wings.x, wings.row, "}|{", palette.PURPLE, style=BOLD)


def draw_shape(canvas: Canvas, shape: Sprite, x: int, y: int, pieces: Pieces) -> None:
    """A butterfly of one of the shapes of `WINGS`, with its top left corner at a pixel."""
    if not canvas.look.pixels:
        shape.draw(canvas, x, y)
        _fill_outline(canvas, shape, x, y // 2, pieces)
        return
    _dressed(shape, pieces).draw(canvas, x, y)
    if shape.width < _WIDTH_FOR_FRUIT and _FEELER_PIXELS in shape.rows[0] and y % 2 == 0:
        _draw_fine_feelers(canvas, x + shape.rows[0].index(_FEELER_PIXELS), y // 2)
    for (part, fruit), pattern in zip(PARTS.items(), pieces, strict=True):
        if not pattern:
            across, down = _middle(shape, part)
            _draw_missing_fruit(canvas, fruit, x + across, y + down, shape.width, part == _BODY)


def _draw_fine_feelers(canvas: Canvas, x: int, row: int) -> None:
    """On a small butterfly, feelers of one pixel each would be taken for eyes."""
    canvas.text(x, row, _FINE_FEELERS, palette.BLACK, style=BOLD)


def draw_piece(canvas: Canvas, shape: Sprite, x: int, y: int, pieces: Pieces, fruit: str) -> None:
    """One piece alone, where it would be in a butterfly whose top left corner is at a pixel."""
    if canvas.look.pixels:
        _dressed(shape, pieces, only=fruit).draw(canvas, x, y)
    else:
        _fill_outline(canvas, shape, x, y // 2, pieces, only=fruit)


@lru_cache(maxsize=BUTTERFLIES_REMEMBERED)
def _middle(shape: Sprite, part: str) -> tuple[int, int]:
    """The middle pixel of a part, the same way round on both sides of the body."""
    runs = [(left, right, y) for left, right, y, ink in shape.runs if ink == part]
    pixels = [(x, y) for left, right, y in runs for x in range(left, right)]
    across, down = (sum(axis) / len(pixels) for axis in zip(*pixels, strict=True))
    return shape.width // 2 + round(across - shape.width // 2), round(down)


def _draw_missing_fruit(
    canvas: Canvas, fruit: str, x: int, y: int, butterfly_width: int, is_body: bool
) -> None:
    """Small enough that a gap has far less colour than a piece."""
    if butterfly_width < _WIDTH_FOR_FRUIT:
        canvas.text(x, y // 2, _TOKENS[fruit], _DOTS[fruit], _GAPS[fruit])
        return
    room = butterfly_width // (7 if is_body else 4)
    sprite = FRUIT_FIGURES[fruit].fit(canvas, room, room)
    sprite.draw(canvas, x - sprite.width // 2, y - sprite.height // 2)


def _draw_in_a_row(canvas: Canvas, box: Box, pieces: Pieces) -> None:
    """A bar that fills up, for where no butterfly fits."""
    each = 2 if box.columns >= 2 * len(FRUITS) else 1
    bar = box.middle(each * len(FRUITS), 1)
    for n, (fruit, pattern) in enumerate(zip(FRUITS, pieces, strict=True)):
        x, colour = bar.x + n * each, FRUIT_COLOURS[fruit]
        if x + each > box.x + box.columns or x < box.x:
            continue
        if not canvas.look.pixels:
            canvas.text(x, bar.row, _PATTERN_LETTERS.get(pattern, ".") * each, colour)
        elif pattern:
            canvas.box(x, 2 * bar.row, each, 2, colour)
        elif each == 1:
            canvas.text(x, bar.row, "·", palette.FAINT, palette.WHITE)
        else:
            canvas.text(x, bar.row, _TOKENS[fruit].ljust(each), _DOTS[fruit], palette.WHITE)


def _fill_outline(
    canvas: Canvas, shape: Sprite, x: int, top: int, pieces: Pieces, only: str | None = None
) -> None:
    """A piece is filled with its pattern. A gap is empty, but for its fruit's name if that fits."""
    for (part, fruit), pattern in zip(PARTS.items(), pieces, strict=True):
        if only not in (None, fruit):
            continue
        runs = [(left, right, row) for left, right, row, ink in shape.runs if ink == part]
        for left, right, row in runs:
            filling = _PATTERN_LETTERS.get(pattern, " ") * (right - left)
            canvas.text(x + left, top + row, filling, FRUIT_COLOURS[fruit], style=BOLD)
        left, right, row = max(runs, key=lambda run: run[1] - run[0])
        name = canvas.say(FRUIT_LABELS[fruit])
        if not pattern and width_of(name) <= right - left:
            canvas.text(x + left, top + row, name, palette.FAINT)


def _is_marked(pattern: int, out: int, down: int) -> bool:
    """Whether a pattern marks the pixel that is so far out from the body, and so far down."""
    if pattern == SPOTS:
        return out % _PITCH == 0 and down % _PITCH == 1
    if pattern == STRIPES:
        return (out + down) % (_PITCH + 1) == 0
    if pattern == BARS:
        return down % _PITCH == 1
    return out % 2 == down % 2


@lru_cache(maxsize=BUTTERFLIES_REMEMBERED)
def _dressed(shape: Sprite, pieces: Pieces, only: str | None = None) -> Sprite:
    """The shape in its colours, with each piece's pattern kept clear of the piece's edge."""
    grain = 2 if shape.width >= _WIDTH_FOR_LARGE_MARKS else 1
    patterns = dict(zip(PARTS, pieces, strict=True))

    def ink_at(x: int, y: int, part: str) -> str:
        if only not in (None, PARTS.get(part)):
            return "."
        if part not in PARTS:
            return part
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if not all(0 <= b < shape.height and shape.rows[b][a : a + 1] == part for a, b in around):
            return _EDGE_INKS[part] if shape.width >= _WIDTH_FOR_EDGES else part
        is_marked = _is_marked(patterns[part], abs(x - shape.width // 2) // grain, y // grain)
        return _MARK_INKS[part] if is_marked else part

    inks = dict(shape.inks)
    for part, fruit in PARTS.items():
        piece = FRUIT_COLOURS[fruit], _EDGES[fruit], _MARKS[fruit]
        gap = _GAPS[fruit], palette.SLATE, _GAPS[fruit]
        names = part, _EDGE_INKS[part], _MARK_INKS[part]
        inks.update(zip(names, piece if patterns[part] else gap, strict=True))
    rows = enumerate(shape.rows)
    return Sprite(["".join(ink_at(x, y, part) for x, part in enumerate(r)) for y, r in rows], inks)
