"""The hands: on each player's card, the butterfly that fills in."""

from functools import partial

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.pictures.butterfly import PARTS, butterfly
from bugparty_tui.art.caterpillar.pictures.figures import caterpillar, figure, mark
from bugparty_tui.art.caterpillar.stage import Orchard
from bugparty_tui.art.drawing import Placed, placed
from bugparty_tui.art.shared.people import Cells, draw_people

_FILLED = 0.93
"""How much of its room a butterfly takes."""
# In heights of the butterfly.
_CATERPILLAR, _SMALLEST_CATERPILLAR, _MARK, _SPARKLE = 0.62, 0.4, 0.4, 0.3
_SPARKLE_OUTWARDS = 1.3
"""A new piece sparkles so many times further from the butterfly's middle than its fruit was."""


def draw_hands(canvas: Canvas, stage: Orchard) -> None:
    draw_people(canvas, stage.people, partial(_holdings, stage), stage.meter)


def _holdings(stage: Orchard, canvas: Canvas, seat: int, cells: Cells) -> list[Placed]:
    """The butterfly is at the right. Its caterpillar sits beside it, if there is room."""
    width, height = cells[2] * canvas.look.cell[0], cells[3] * canvas.look.cell[1]
    crawler, is_marked = stage.crawlers[seat], canvas.look.colour_blind
    wings = butterfly(stage.pieces[seat], crawler.colour)
    span = _FILLED * min(width, height * wings.aspect)
    tall = span / wings.aspect
    x, y = width - span / _FILLED / 2, height / 2
    drawings = [placed(wings, (x, y), span, 1)]

    spare = x - span / 2
    if spare >= _SMALLEST_CATERPILLAR * tall:
        size = min(spare, _CATERPILLAR * tall)
        body = caterpillar(crawler.colour, crawler.mood, is_marked=is_marked)
        drawings.append(placed(body, (spare - size / 2, y + (tall - size) / 2), size, 2))
    elif is_marked:
        size = _MARK * tall
        drawings.append(placed(mark(crawler.colour), (x, y + (tall - size) / 2), size, 2))

    if stage.just_eaten is not None and stage.just_eaten[0] == seat:
        across, down = PARTS[stage.just_eaten[1]].fruit_centre
        scale = _SPARKLE_OUTWARDS * span / wings.view_box[2]
        centre = x + across * scale, y + down * scale
        drawings.append(placed(figure("sparkle"), centre, _SPARKLE * tall, 3))
    return drawings
