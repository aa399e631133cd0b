"""The hands: on each player's card, the butterfly that fills in."""

from functools import cache, partial

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Box, Canvas
from bugparty_tui.draw.drawing import Drawing, Placed, placed, sketch
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.shared.people import draw_people
from bugparty_tui.games.caterpillar.art.butterfly import PARTS, butterfly, faint_fruit, piece
from bugparty_tui.games.caterpillar.art.figures import (
    FRUIT_LABELS,
    caterpillar,
    figure,
    initial_of,
    mark,
)
from bugparty_tui.games.caterpillar.art.geometry import DOWN, CellGrid, Rect, around
from bugparty_tui.games.caterpillar.art.perches import caterpillar_box
from bugparty_tui.games.caterpillar.art.stage import CaterpillarStage
from bugparty_tui.games.caterpillar.model import FRUITS

_FILLED = 0.93
"""How much of its room a butterfly takes in a picture."""
# In heights of the butterfly.
_CATERPILLAR, _SMALLEST_CATERPILLAR, _MARK, _SPARKLE = 0.9, 0.7, 0.34, 0.27
_SPARKLE_OUTWARDS = 1.1
"""A new piece sparkles so many times further from the butterfly's middle than its fruit was."""
_TWINKLES = (-0.42, 0.08), (0.4, -0.36)
"""From the middle of a finished butterfly, in its widths and heights."""
_STRIP = 2.5
"""A single row that is so many times wider than it is high holds the pieces side by side."""
_LEAST_BUTTERFLY = 7, 6
"""Its width and height, in grains."""
_FAINT_FRUIT = 0.8
"""In a strip, as a share of the width of a piece."""
_LEAST_CARD = 24, 4
"""The columns and rows of a card that has a flat caterpillar."""
_BESIDE_A_CATERPILLAR = 15
"""The least width of holdings that have a flat caterpillar, in grains."""
_MAT = sketch("mat", 1, 1, f'<rect width="1" height="1" fill="{palette.PANEL}"/>')
_TOKENS = dict(
    zip(
        FRUITS,
        (palette.RED, palette.LEAF, palette.PURPLE, palette.BERRY, palette.ORANGE),
        strict=True,
    )
)


def draw_hands(canvas: Canvas, stage: CaterpillarStage) -> None:
    """In cells the caterpillars take the place of the signs, unless notes need it."""
    has_notes = stage.meter or any(person.note for person in stage.people)
    has_pieces = not has_notes and has_room_for_pieces(canvas, len(stage.people))
    draw_people(canvas, stage.people, partial(_holdings, stage), stage.meter, has_pieces=has_pieces)


def has_room_for_pieces(canvas: Canvas, players: int) -> bool:
    is_flat = canvas.look.grain > 1 and canvas.look.pixels
    return is_flat and canvas.width >= _LEAST_CARD[0] and canvas.height >= _LEAST_CARD[1] * players


def _holdings(stage: CaterpillarStage, canvas: Canvas, seat: int, cells: Box) -> list[Placed]:
    _, _, columns, rows = cells
    size = columns * canvas.look.cell[0], rows * canvas.look.cell[1]
    box = butterfly_in(size, canvas.look)
    if box is None:
        return _in_a_strip(canvas, stage, seat, strip_in(size, canvas.look))
    if canvas.look.pixels and canvas.look.grain > 1:
        return _on_a_mat(canvas, stage, seat, size, box)
    return _as_a_butterfly(canvas, stage, seat, size, box)


def butterfly_in(size: tuple[int, int], look: Look) -> Rect | None:
    """It is at the right of its room. With None, it would be too small to read."""
    (width, height), grid, aspect = size, CellGrid(look.grain), figure("butterfly").aspect
    top = 0
    if look.pixels and grid.is_coarse:  # It is under the tally, and leaves half to a caterpillar.
        top, shares = look.cell[1], 1 + (width >= _BESIDE_A_CATERPILLAR * grid.grain)
        width, height = (width + grid.grain) // shares - grid.grain, height - top
    is_small = width < _LEAST_BUTTERFLY[0] * grid.grain or height < _LEAST_BUTTERFLY[1] * grid.grain
    if is_small or (height == look.cell[1] and width >= _STRIP * height):
        return None
    span = min(width, height * aspect + grid.grain)
    span = grid.columns(span, 0) if grid.is_coarse else _FILLED * span
    tall = min(height, grid.rows(span / aspect))
    if top:
        return grid.on_cells(Rect(size[0] - span / 2, top + height / 2 - 1, span, tall))
    return grid.on_cells(Rect(width - span / _FILLED / 2, height / 2, span, tall).inside(size))


def tally_in(size: tuple[int, int], look: Look) -> list[Rect]:
    """Five places over a flat butterfly. They fill from the left, so that hands compare."""
    places = strip_in((size[0] - look.grain, look.cell[1]), look)
    return [box.moved(look.grain, 0) for box in places]


def _on_a_mat(
    canvas: Canvas, stage: CaterpillarStage, seat: int, size: tuple[int, int], box: Rect
) -> list[Placed]:
    """Flat figures would be lost on a lit card, so they have a ground of their own."""
    crawler, grid, pieces = stage.crawlers[seat], CellGrid(canvas.look.grain), stage.pieces[seat]
    figures = [(box, butterfly(pieces, crawler.colour))]
    if size[0] >= _BESIDE_A_CATERPILLAR * grid.grain and not crawler.has_wings:
        body = box.moved(-box.width - grid.grain, 0)
        initial = initial_of(canvas, crawler.colour)
        figures.append((body, caterpillar(crawler.colour, crawler.mood, initial)))
    return [
        around([place for place, _ in figures]).holding(_MAT, 0),
        *(place.holding(one, 1) for place, one in figures),
        *_in_a_strip(canvas, stage, seat, tally_in(size, canvas.look), is_tally=True),
    ]


def strip_in(size: tuple[int, int], look: Look) -> list[Rect]:
    """A place for each piece, side by side, and in pictures one for a colour-blind mark."""
    (width, height), grid = size, CellGrid(look.grain)
    slots = len(FRUITS) + (look.colour_blind and not grid.is_coarse)
    gap = grid.grain if grid.is_coarse and look.pixels else 0
    apart = max(1, min((width + gap) // slots, height + grid.grain) // grid.grain) * grid.grain
    wide, tall = max(grid.grain, apart - gap), min(height, 2 * (apart - gap or apart))
    return [grid.on_cells(Rect(n * apart + wide / 2, height / 2, wide, tall)) for n in range(slots)]


def _as_a_butterfly(
    canvas: Canvas, stage: CaterpillarStage, seat: int, size: tuple[int, int], box: Rect
) -> list[Placed]:
    """Its caterpillar sits beside it, if there is room."""
    crawler, grid, (_, _, span, tall) = stage.crawlers[seat], CellGrid(canvas.look.grain), box
    wings = butterfly(stage.pieces[seat], crawler.colour)
    if not canvas.look.pixels:
        wings = _with_names(canvas, wings, stage, seat, box)
    drawings = [box.holding(wings, 1)]

    spare, foot = box.x - span / 2 - grid.grain, box.y + tall / 2
    if spare >= _SMALLEST_CATERPILLAR * tall and not crawler.has_wings:
        body = caterpillar_box(grid, (0, 0), min(spare, _CATERPILLAR * tall), DOWN)
        body = body._replace(x=spare - body.width / 2, y=foot - body.height / 2)
        initial = initial_of(canvas, crawler.colour)
        drawings.append(body.holding(caterpillar(crawler.colour, crawler.mood, initial), 2))
    elif canvas.look.colour_blind and not grid.is_coarse:
        side = _MARK * tall
        corner = max(side / 2, spare - side / 2), foot - side / 2
        drawings.append(placed(mark(crawler.colour), corner, side, 2))

    twinkles = list(_TWINKLES) if crawler.has_wings else []
    if stage.just_eaten is not None and stage.just_eaten[0] == seat:
        (across, down), (_, _, wide, high) = PARTS[stage.just_eaten[1]].fruit_centre, wings.view_box
        twinkles.append((_SPARKLE_OUTWARDS * across / wide, _SPARKLE_OUTWARDS * down / high))
    side = _SPARKLE * tall
    for across, down in () if grid.is_coarse else twinkles:
        sparkle = Rect(box.x + across * span, box.y + down * tall, side, side).inside(size)
        drawings.append(sparkle.holding(figure("sparkle"), 3))
    return drawings


def _with_names(
    canvas: Canvas, wings: Drawing, stage: CaterpillarStage, seat: int, box: Rect
) -> Drawing:
    """In outlines, each piece that has been won holds the start of its fruit's name."""
    columns, rows = round(box.width / canvas.look.cell[0]), round(box.height / canvas.look.cell[1])
    letters = (columns - 5) // 2 or 1
    apple, pear, plum, berry, orange = (
        canvas.say(FRUIT_LABELS[fruit])[:letters].center(letters) if pattern else " " * letters
        for fruit, pattern in zip(FRUITS, stage.pieces[seat], strict=True)
    )
    edge = "-" * (letters - 1)
    lines = [
        f".{edge}.\\ /.{edge}.",
        f'({apple}("){pear})',
        f"({plum})|({berry})",
        f"`-({orange})-'",
    ]
    label = "\n".join(line.center(columns) for line in lines[-rows:])
    outline = '<text class="body" data-label="" x="0" y="0" fill="currentColor"/>'
    return wings._replace(outline=outline).labelled(label)


def _in_a_strip(
    canvas: Canvas, stage: CaterpillarStage, seat: int, boxes: list[Rect], *, is_tally: bool = False
) -> list[Placed]:
    grain, drawings = canvas.look.grain, []
    pieces = [*zip(FRUITS, stage.pieces[seat], strict=True)]
    if is_tally:
        pieces.sort(key=lambda piece: not piece[1])
    for (fruit, pattern), box in zip(pieces, boxes, strict=False):
        name = canvas.say(FRUIT_LABELS[fruit])[: max(1, round(box.width / grain) - 1)]
        token = _token(fruit, pattern, name if canvas.look.digits and grain > 1 else "")
        if pattern or grain > 1:
            drawings.append(box.holding(token, 1))
        else:
            drawings.append(placed(token, box.centre, _FAINT_FRUIT * box.width, 1))
    for box in boxes[len(FRUITS) :]:
        drawings.append(placed(mark(stage.crawlers[seat].colour), box.centre, box.width, 1))
    return drawings


@cache
def _token(fruit: str, pattern: int, name: str) -> Drawing:
    """A piece in a strip, or its gap. In cells it is a block of its colour, or a dot."""
    token = piece(fruit, pattern) if pattern else faint_fruit(fruit)
    left, top, across, down = token.view_box
    middle = f'x="{left + across / 2:g}" y="{top + down / 2:g}"'
    if not pattern:
        dot = f'<text {middle} fill="{palette.FAINT}">·</text>'
        return token._replace(flat=dot, outline=dot)
    text = f'<text data-label="" {middle} fill="{palette.BLACK}" data-paper="{_TOKENS[fruit]}"/>'
    block = f'<rect x="{left}" y="{top}" width="{across}" height="{down}" fill="{_TOKENS[fruit]}"/>'
    return token._replace(flat=block + text, outline=text).labelled(name)
