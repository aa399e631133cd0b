"""The ending: the winner's own butterfly hatches and flies up, over their portrait."""

import math
from functools import lru_cache

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, Placed, inlaid, placed, sketch
from bugparty_tui.draw.shared.pictures import confetti, portrait
from bugparty_tui.draw.stage import eased, share_of
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.figures import (
    caterpillar,
    figure,
    in_colours_of,
    initial_of,
    mark,
)
from bugparty_tui.games.caterpillar.art.geometry import CellGrid
from bugparty_tui.games.caterpillar.art.layout import LAYOUTS_REMEMBERED
from bugparty_tui.games.caterpillar.art.perches import caterpillar_box
from bugparty_tui.games.caterpillar.art.stage import WING_SPREADS, CaterpillarStage, Flight

_HATCHES = 0.22
"""As a share of the ending's time."""
_WOBBLES, _SWAYS, _FLAPS, _HOPS = 2, 1.5, 5, 4
_WOBBLE_DEGREES = 12
_GROWTH = 0.4, 0.7, 1.0

# Sizes and heights are in units of the picture's height, or of less if it is narrow.
_NARROWEST = 1.3
_BUTTERFLY_WIDTH, _HOVERS_AT, _SWAY = 0.76, 0.67, 0.2
_CHRYSALIS_WIDTH, _HATCHES_AT = 0.36, 0.59
_ROSETTE_WIDTH, _ROSETTE_AT = 0.31, 0.195
_PORTRAIT_OF_ROSETTE, _MARK_OF_ROSETTE = 0.62, 0.3
_FRIEND_WIDTH, _FRIENDS_AT, _HOP = 0.21, 0.13, 0.04
_FRIENDS_ASIDE = -0.29, 0.29, -0.53
_HALO_WIDTH, _HALO_AT, _HILLS = 1.1, 0.43, 0.3
_CLOUDS = (0.11, 0.11, 0.24), (0.91, 0.18, 0.2), (0.03, 0.4, 0.16)
"""How far across and down the picture each is, and its width."""

_SKY, _CONFETTI, _FRIENDS, _WINNER, _ROSETTE = 0, 10, 20, 30, 40


def ending(canvas: Canvas, stage: CaterpillarStage, flight: Flight) -> list[Placed]:
    size = canvas.picture_size
    (width, height), colour = size, stage.crawlers[flight.seat].colour
    unit = _unit(size)
    drawings = [
        Placed(landscape(size, colour), 0, 0, width, height, _SKY),
        _winner(size, stage, flight),
    ]
    if flight.share > _HATCHES:
        drawings += confetti(size, share_of(flight.share, (_HATCHES, 1)), _CONFETTI)

    x, y, across = width / 2, height - _ROSETTE_AT * unit, _ROSETTE_WIDTH * unit
    face = portrait(stage.people[flight.seat].portrait, "proud")
    drawings += [
        placed(in_colours_of(colour, figure("rosette")), (x, y), across, _ROSETTE),
        placed(face, (x, y), _PORTRAIT_OF_ROSETTE * across, _ROSETTE + 1),
    ]
    if canvas.look.colour_blind:
        corner = x + across / 3, y + across / 3
        drawings.append(placed(mark(colour), corner, _MARK_OF_ROSETTE * across, _ROSETTE + 2))

    friends = [crawler for crawler in stage.crawlers if crawler.seat != flight.seat]
    hop = _HOP * abs(math.sin(flight.share * _HOPS * math.pi))
    for friend, aside in zip(friends, _FRIENDS_ASIDE, strict=False):
        body = caterpillar(friend.colour, "pleased", initial_of(canvas, friend.colour)).mirrored(
            aside > 0
        )
        centre = x + aside * unit, height - (_FRIENDS_AT + hop) * unit
        box = caterpillar_box(CellGrid(canvas.look.grain), centre, _FRIEND_WIDTH * unit)
        drawings.append(box.inside(size).holding(body, _FRIENDS + friend.seat))
    return drawings


def _unit(size: tuple[int, int]) -> float:
    return min(size[1], size[0] / _NARROWEST)


def _winner(size: tuple[int, int], stage: CaterpillarStage, flight: Flight) -> Placed:
    """First a chrysalis that wobbles, then the butterfly, which grows as it climbs."""
    (width, height), unit = size, _unit(size)
    colour = stage.crawlers[flight.seat].colour
    if flight.share < _HATCHES:
        lean = round(math.sin(flight.share / _HATCHES * _WOBBLES * math.tau))
        asleep = in_colours_of(colour, figure("chrysalis")).turned(lean * _WOBBLE_DEGREES)
        centre = width / 2, height - _HATCHES_AT * unit
        return placed(asleep, centre, _CHRYSALIS_WIDTH * unit, _WINNER)
    flown = share_of(flight.share, (_HATCHES, 1))
    wings = butterfly(stage.pieces[flight.seat], colour)
    beat = math.floor(flown * _FLAPS * len(WING_SPREADS))
    span = _BUTTERFLY_WIDTH * unit * _GROWTH[min(beat, len(_GROWTH) - 1)]
    spread = WING_SPREADS[beat % len(WING_SPREADS)] if beat >= len(WING_SPREADS) else 1
    sway = _SWAY * (1 - flown) * math.sin(flown * _SWAYS * math.tau)
    climbed = _HATCHES_AT + (_HOVERS_AT - _HATCHES_AT) * eased(flown)
    centre = width / 2 + sway * unit, height - climbed * unit
    return placed(wings, centre, span * spread, _WINNER, span / wings.aspect)


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def landscape(size: tuple[int, int], colour: str | None = None) -> Drawing:
    """Hills, under a bow of the winner's colour if one is given."""
    (width, height), unit = size, _unit(size)
    picture = sketch("landscape", width, height, "")
    for across, down, cloud in _CLOUDS:
        picture = inlaid(picture, figure("cloud"), (across * width, down * height), cloud * unit)
    if colour:
        halo = in_colours_of(colour, figure("halo"))
        picture = inlaid(picture, halo, (width / 2, height - _HALO_AT * unit), _HALO_WIDTH * unit)
    hills, tall = figure("hills"), _HILLS * unit
    across, down = width / hills.view_box[2], tall / hills.view_box[3]
    stretch = f"translate(0 {height - tall:.1f}) scale({across:.3f} {down:.3f})"
    return picture._replace(
        shapes=f'{picture.shapes}<g transform="{stretch}">{hills.shapes}</g>',
        flat=f'{picture.flat_shapes}<g transform="{stretch}">{hills.flat_shapes}</g>',
    )
