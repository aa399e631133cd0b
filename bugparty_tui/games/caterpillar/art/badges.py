"""Where the key of each choice goes: beside its space, where it covers least."""

import math
from functools import lru_cache

from bugparty_tui.draw.look import Look
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.layout import TrackLayout
from bugparty_tui.games.caterpillar.art.perches import (
    PLACES_REMEMBERED,
    SpaceLayout,
    name_on,
    places_on,
)
from bugparty_tui.games.caterpillar.model import FRUITS

_WIDTH, _LARGEST = 1.1, 1.6
"""In radii of an ordinary space."""
_SMALLEST = 0.9
"""In heights of a cell, so that its number is never much smaller than text."""
_COLUMNS = 3
_DIRECTIONS = 16
_REACHES = 0.5, -0.3, 1.2
"""From the rim of the glow to its middle, in halves of its own size."""
_OWN_SPACE, _OTHER_SPACE, _BY_A_CARD, _FIGURE = 0.3, 2, 3, 12
"""How bad it is to cover each."""
_ADRIFT = 0.6
"""How bad it is not to touch its glow, as a share of its own area."""


def badge_size(layout: TrackLayout, cell_height: int) -> Rect:
    if layout.grid.is_coarse:
        return Rect(0, 0, _COLUMNS * layout.grid.grain, cell_height)
    side = min(max(_WIDTH * layout.stone, _SMALLEST * cell_height), _LARGEST * layout.stone)
    return Rect(0, 0, side, side)


def badges_of(
    layout: TrackLayout, names: list[str], in_use: dict[str, SpaceLayout], look: Look
) -> dict[str, Rect]:
    figures = [perch for space in in_use.values() for perch in space.perches]
    figures += [space.landmark for space in in_use.values() if space.landmark]
    if not look.pixels:
        fruits = ((in_use.get(name) or places_on(layout, name, 0)).landmark for name in FRUITS)
        figures += [name_on(layout, fruit) for fruit in fruits if fruit]
    glows = {name: (in_use.get(name) or places_on(layout, name, 0)).glow for name in names}
    size, badges = badge_size(layout, look.cell[1]), dict[str, Rect]()
    for name, glow in glows.items():
        others = [box for other, box in glows.items() if other != name]
        best = math.inf
        for harm, place in _beside(layout, name, glow, size):
            if harm >= best:
                break
            harm += _OTHER_SPACE * sum(map(place.overlap, others))
            harm += _FIGURE * sum(map(place.overlap, figures))
            harm += _FIGURE**2 * sum(place.overlap(badges[n]) for n in badges if n != name)
            if harm < best:
                best, badges[name] = harm, place
    return badges


@lru_cache(maxsize=PLACES_REMEMBERED)
def _beside(layout: TrackLayout, name: str, glow: Rect, size: Rect) -> list[tuple[float, Rect]]:
    """Places round a glow, each with the harm that it does on an empty board, from the least."""
    near = {n: box for n, box in layout.spaces.items() if box.gap(glow) < 2 * size.width}
    landmarks = [box for n in near if (box := places_on(layout, n, 0).landmark)]
    others = [box.grown(size.height / 4) for n, box in near.items() if n != name]
    cards = [card.grown(size.height / 2) for card in (layout.deck, layout.card)]
    harms = {}
    for reach in _REACHES:
        for direction in range(_DIRECTIONS):
            angle = direction * math.tau / _DIRECTIONS
            x = glow.x + math.cos(angle) * (glow.width + reach * size.width) / 2
            y = glow.y + math.sin(angle) * (glow.height + reach * size.height) / 2
            place = layout.grid.on_cells(size.moved(x, y).inside(layout.size))
            harms[place] = (
                _OWN_SPACE * place.overlap(layout.spaces[name])
                + _FIGURE * max(0, place.overlap(glow) - glow.width * glow.height / 3)
                + _OTHER_SPACE * sum(map(place.overlap, others))
                + _BY_A_CARD * sum(map(place.overlap, cards))
                + _FIGURE * sum(map(place.overlap, (*landmarks, layout.card)))
                + _ADRIFT * size.width * size.height * place.is_clear_of(glow)
            )
    return sorted((harm, place) for place, harm in harms.items())
