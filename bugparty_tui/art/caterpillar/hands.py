"""The hands: on each player's card, the butterfly that fills in."""

from functools import partial

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.butterfly import PARTS, butterfly, faint_fruit, piece
from bugparty_tui.art.caterpillar.figures import caterpillar, figure, mark
from bugparty_tui.art.caterpillar.stage import Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.shared.people import Cells, draw_people
from bugparty_tui.art.stage import Point
from bugparty_tui.games.caterpillar.model import FRUITS

_FILLED = 0.93
"""How much of its room a butterfly takes."""
# In heights of the butterfly.
_CATERPILLAR, _SMALLEST_CATERPILLAR, _MARK, _SPARKLE = 0.62, 0.45, 0.34, 0.3
_SPARKLE_OUTWARDS = 1.3
"""A new piece sparkles so many times further from the butterfly's middle than its fruit was."""
_TWINKLES = (-0.42, 0.08), (0.4, -0.36)
"""From the middle of a finished butterfly, in its widths and heights."""
_STRIP = 2.5
"""A single row that is so many times wider than it is high holds the pieces side by side."""
_FAINT_FRUIT = 0.8
"""In such a strip, as a share of the width of a piece."""


def draw_hands(canvas: Canvas, stage: Orchard) -> None:
    draw_people(canvas, stage.people, partial(_holdings, stage), stage.meter)


def _holdings(stage: Orchard, canvas: Canvas, seat: int, cells: Cells) -> list[Placed]:
    _, _, columns, rows = cells
    width, height = columns * canvas.look.cell[0], rows * canvas.look.cell[1]
    arrange = _in_a_strip if rows == 1 and width >= _STRIP * height else _as_a_butterfly
    return arrange(stage, seat, (width, height), canvas.look.colour_blind)


def _as_a_butterfly(
    stage: Orchard, seat: int, size: tuple[int, int], is_marked: bool
) -> list[Placed]:
    """It is at the right. Its caterpillar sits beside it, if there is room."""
    (width, height), crawler = size, stage.crawlers[seat]
    wings = butterfly(stage.pieces[seat], crawler.colour)
    span = _FILLED * min(width, height * wings.aspect)
    tall = span / wings.aspect
    x, y = width - span / _FILLED / 2, height / 2
    drawings = [placed(wings, (x, y), span, 1)]

    spare = x - span / 2
    if crawler.has_wings:
        drawings += _twinkling((x, y), span, tall)
    if spare >= _SMALLEST_CATERPILLAR * tall and not crawler.has_wings:
        side = min(spare, _CATERPILLAR * tall)
        body = caterpillar(crawler.colour, crawler.mood, is_marked=is_marked)
        drawings.append(placed(body, (spare - side / 2, y + (tall - side) / 2), side, 2))
    elif is_marked:
        side = _MARK * tall
        corner = max(side / 2, spare - side / 2), y + (tall - side) / 2
        drawings.append(placed(mark(crawler.colour), corner, side, 2))

    if stage.just_eaten is not None and stage.just_eaten[0] == seat:
        across, down = PARTS[stage.just_eaten[1]].fruit_centre
        scale = _SPARKLE_OUTWARDS * span / wings.view_box[2]
        centre = x + across * scale, y + down * scale
        drawings.append(placed(figure("sparkle"), centre, _SPARKLE * tall, 3))
    return drawings


def _twinkling(centre: Point, span: float, tall: float) -> list[Placed]:
    """A butterfly that has finished sparkles, and has no caterpillar any more."""
    x, y = centre
    return [
        placed(figure("sparkle"), (x + across * span, y + down * tall), _SPARKLE * tall, 3)
        for across, down in _TWINKLES
    ]


def _in_a_strip(stage: Orchard, seat: int, size: tuple[int, int], is_marked: bool) -> list[Placed]:
    """A butterfly one row high would be too small to read."""
    (width, height), crawler = size, stage.crawlers[seat]
    if crawler.has_wings:
        return _as_a_butterfly(stage, seat, size, is_marked)
    slots = len(FRUITS) + 1 if is_marked else len(FRUITS)
    apart = min(width // slots, height)
    centres = [((slot + 0.5) * apart, height / 2) for slot in range(slots)]
    drawings = []
    for fruit, pattern, centre in zip(FRUITS, stage.pieces[seat], centres, strict=False):
        if pattern:
            drawings.append(placed(piece(fruit, pattern), centre, apart, 1, _FILLED * height))
        else:
            drawings.append(placed(faint_fruit(fruit), centre, _FAINT_FRUIT * apart, 1))
    if is_marked:
        drawings.append(placed(mark(crawler.colour), centres[-1], apart, 1))
    return drawings
