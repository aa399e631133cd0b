"""The endings in characters: the winners hop round the cake, and the track shows the magnets."""

import math
from collections.abc import Iterator, Sequence

from bugparty_tui.art.drawing import Placed
from bugparty_tui.art.ladybug import profile
from bugparty_tui.art.ladybug.figures import LAYERS, Ladybug, ink_on, ladybug
from bugparty_tui.art.ladybug.layout import Layout, layout_for
from bugparty_tui.art.ladybug.pen import Pen, Size, art
from bugparty_tui.art.ladybug.stage import Bug, Feast, petal
from bugparty_tui.art.ladybug.track import SPOTS, ground, put_small, small_racer, track_of
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import BLACK, BLUE, RAINBOW, RED
from bugparty_tui.art.shared.pictures import confetti
from bugparty_tui.games.ladybug.model import LEAVES

_CONFETTI, _MAGNETS, _CAKE, _GUESTS = 1, 10, 20, 30
_HOPS = 4
_CAKE_DROP, _CAKE_SIZE = 48, 1.15
"""In the units of cake.svg, and as a share of the spinner's width."""
_CAKE_WIDTH = 120
_ANT_SIZE, _ANT_FEET = 1.5, (5, 4)
_WIDEST_PLACE = 6
_PLACES_ON_A_SIDE = 5
"""A magnet, and its four ladybugs."""


def ring_dance(size: Size, look: Look, feast: Feast, bugs: Sequence[Bug]) -> Iterator[Placed]:
    layout, ladybugs_won = layout_for(size, look.grain), feast.winner == "ladybugs"
    if ladybugs_won:
        yield from confetti((size[0], layout.horizon), feast.share, _CONFETTI)
    scale = 2 * layout.plan.spinner_radius * layout.flower.scale * _CAKE_SIZE / _CAKE_WIDTH
    cake = art("cake").showing("whole" if ladybugs_won else "nibbled")
    yield layout.flower._replace(scale=scale).at(0, _CAKE_DROP).mid_grain().put(cake, _CAKE)
    for bug in bugs:
        pen, layer = _hopping(layout, bug.number, feast.share), _GUESTS + bug.number * LAYERS
        if ladybugs_won:
            figure = Ladybug(bug.number, bug.dots, face="proud", has_hat=True)
            yield from ladybug(figure, pen, layer, look.digits)
        elif bug.number <= LEAVES:
            yield _ant(pen, bug.number, layer)
        else:
            figure = Ladybug(bug.number, bug.dots, face="sad", sign="rain")
            yield from ladybug(figure, _hopping(layout, bug.number, 1), layer, look.digits)
    yield from _magnets(layout, feast, look.digits)


def _hopping(layout: Layout, guest: int, share: float) -> Pen:
    """Neighbours take turns to hop by a row, and all have landed when the celebration is over."""
    pen = layout.ladybug_at(layout.locate(petal(guest)))
    wave = math.sin(share * _HOPS * math.tau) * (1 if guest % 2 else -1)
    return pen._replace(y=pen.y - 2 * pen.grain) if wave > 1 / 2 else pen


def _ant(pen: Pen, guest: int, layer: int) -> Placed:
    zoom = profile.zoom_of(pen)
    ant = art("racer").showing("ant", "hat", home=RAINBOW[guest - 1])
    size = 1 if zoom == profile.SMALL else zoom * _ANT_SIZE
    return pen._replace(scale=size * pen.grain).at(*_ANT_FEET).put(ant, layer)


def _magnets(layout: Layout, feast: Feast, has_digits: bool) -> Iterator[Placed]:
    track = track_of(layout)
    half = layout.size[0] // track.floor.grain // 2
    step = min(_WIDEST_PLACE, half // _PLACES_ON_A_SIDE)
    yield ground(layout)
    for start, numbers, colour, pole in (
        (0, feast.north, RED, "north"),
        (half, feast.south, BLUE, "south"),
    ):
        start += (half - step * _PLACES_ON_A_SIDE) // 2
        magnet = art("small-magnet").showing(pole, "low" if track.is_low else "tall", home=colour)
        yield put_small(track, start + step, magnet, _MAGNETS)
        for place, number in enumerate(numbers, 2):
            home = RAINBOW[number - 1]
            figure = small_racer("ladybug", track).showing(
                "numbered", home=home, ink=ink_on(home) if has_digits else BLACK
            )
            label = f"({number})" if has_digits else SPOTS
            yield put_small(track, start + place * step, figure.labelled(label), _MAGNETS)
