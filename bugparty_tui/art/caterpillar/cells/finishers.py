"""When everyone finishes: a butterfly hatching, resting on the sun, and the ending for all."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.caterpillar.cells.box import Box, box_round
from bugparty_tui.art.caterpillar.cells.butterfly import PARTS
from bugparty_tui.art.caterpillar.cells.crawlers import STRIPES, Pose, draw_caterpillar
from bugparty_tui.art.caterpillar.cells.figures import WINGS, draw_plate, draw_ring, place_in
from bugparty_tui.art.caterpillar.cells.medal import draw_medal
from bugparty_tui.art.caterpillar.cells.prize import draw_sparks
from bugparty_tui.art.caterpillar.cells.scenery import draw_scenery
from bugparty_tui.art.caterpillar.stage import HATCHES, Flight, Hatching, Orchard, wing_spread
from bugparty_tui.art.caterpillar.tiling import tiles
from bugparty_tui.art.shared.cells import draw_confetti
from bugparty_tui.art.shared.labels import INITIALS
from bugparty_tui.art.stage import share_of

_PLATE = 0.7, 0.76
"""The shares of the board's width and height that a hatching takes."""
_PLATE_MARGIN = 2
_TILE_SHAPE = 1.3
"""Its width, divided by its height."""
_LAWN_ROWS = 2


def draw_resting_butterfly(canvas: Canvas, box: Box, colour: str) -> None:
    """It is too small for its pattern, so it is all in its owner's colour."""
    own, shape = palette.NAMED[colour], WINGS.fit(canvas, box.columns, box.height)
    fits = shape.width <= box.columns and shape.height <= box.height
    if fits and not canvas.look.digits:
        *wings, body = PARTS
        inks = dict.fromkeys(wings, own) | {body: STRIPES[colour]}
        shape.draw(canvas, *place_in(box, shape), inks)
        return
    middle = canvas.say(INITIALS[colour]) if canvas.look.digits else "|"
    text = f"}}{middle}{{" if box.columns >= len("}|{") else middle
    line = box.middle(len(text), 1)
    canvas.text(line.x, line.row, text, palette.BLACK, own, BOLD)


def draw_hatching(canvas: Canvas, stage: Orchard, new: Hatching) -> None:
    """The caterpillar is seen once more, and then its butterfly, among sparks."""
    whole, owner = Box(0, 0, canvas.width, canvas.height), stage.owner(new.seat, canvas.look.digits)
    plate = whole.middle(round(canvas.width * _PLATE[0]), round(canvas.height * _PLATE[1]))
    inside = plate.middle(plate.columns - _PLATE_MARGIN, plate.rows - _PLATE_MARGIN)
    if canvas.look.pixels:
        draw_plate(canvas, plate, palette.NAMED[owner.colour], 1)
        draw_plate(canvas, plate, palette.CREAM)
    else:
        draw_ring(canvas, plate, palette.NAMED[owner.colour])
    if new.share < HATCHES:
        draw_caterpillar(canvas, inside, Pose(owner.colour, "pleased"))
    else:
        draw_medal(canvas, inside, owner, stage.pieces[new.seat])
        draw_sparks(canvas, plate, share_of(new.share, (HATCHES, 1)))


def draw_everyone_flying(canvas: Canvas, stage: Orchard, flight: Flight) -> None:
    """All are the same size, in the order that they finished. They bob, and then hover."""
    draw_scenery(canvas, _LAWN_ROWS)
    draw_confetti(canvas, flight.share, 2 * canvas.height)
    rise = 1 if wing_spread(flight.share, beats=4) < 1 else 0
    places = tiles(len(flight.everyone), canvas.width, 2 * canvas.height, _TILE_SHAPE)
    for seat, (centre, width, height) in zip(flight.everyone, places, strict=True):
        box = box_round(centre, int(width), int(height // 2))
        owner = stage.owner(seat, canvas.look.digits)
        draw_medal(canvas, box._replace(row=box.row - rise), owner, stage.pieces[seat])
