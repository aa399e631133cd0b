"""The race to the cake: hats fill the eight dandelions, and ants fill the seven leaves."""

from collections.abc import Iterator

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Placed, placed
from bugparty_tui.games.ladybug.art.anchor import Anchor, svg
from bugparty_tui.games.ladybug.art.figures import HEIGHT, hat
from bugparty_tui.games.ladybug.art.layout import TABLE, FlowerLayout
from bugparty_tui.games.ladybug.art.stage import ANTHILL, STUMP, Ant, LadybugStage, dandelion, leaf
from bugparty_tui.games.ladybug.model import BUGS, LEAVES

_BURST, _PLANTS, _HATS, _ANTS, _THROWN_HAT = 5, 6, 8, 50, 410

_ANT_HEIGHT = 46
_DANDELION_SIZE, _HAT_SIZE = 0.33, (44, 30)
_TABLE_SIZE, _CAKE_ON_TABLE = 0.8, (0, -22, 0.56)


def race(layout: FlowerLayout, stage: LadybugStage) -> Iterator[Placed]:
    yield from laid_table(layout.in_race(layout.locate(TABLE)).at(0, 0, _TABLE_SIZE), _PLANTS)
    for number in BUGS:
        point, scale = layout.locate(dandelion(number)), layout.race_scale
        if number <= len(stage.party):
            yield _hat(layout, stage.party[number - 1], point, _HATS)
        else:
            anchor = Anchor(
                int(point[0]), int(point[1]), scale * _DANDELION_SIZE, layout.flower.grain
            )
            yield anchor.put(svg("dandelion").showing("waiting"), _PLANTS)
    if stage.hat:
        point = stage.hat.spot.point(layout.locate, HEIGHT * layout.flower.scale)
        yield _hat(layout, stage.hat.colour, point, _THROWN_HAT)
    taken = {ant.spot.start for ant in stage.ants}
    for place in (STUMP, *map(leaf, range(1, LEAVES + 1))):
        shape = svg(place.kind).showing("taken" if place in taken else "free")
        yield layout.in_race(layout.locate(place)).put(shape, _PLANTS)
    for number, ant in enumerate(stage.ants):
        yield from _ant(layout, ant, _ANTS + number)


def laid_table(anchor: Anchor, layer: int) -> list[Placed]:
    """It takes two layers."""
    cake = svg("cake").showing("whole")
    return [anchor.put(svg("table"), layer), anchor.at(*_CAKE_ON_TABLE).put(cake, layer + 1)]


def _hat(layout: FlowerLayout, bug: int, point: Point, layer: int) -> Placed:
    width, height = (length * layout.race_scale for length in _HAT_SIZE)
    return placed(hat(bug), point, width, layer, height)


def _ant(layout: FlowerLayout, ant: Ant, layer: int) -> Iterator[Placed]:
    anchor = layout.in_race(ant.spot.point(layout.locate, _ANT_HEIGHT * layout.race_scale))
    pose = "walking" if ant.spot.start in (ANTHILL, STUMP) else "arrived"
    yield anchor.put(svg("ant").showing(pose, "pleased" if ant.has_just_stepped else "calm"), layer)
    if ant.has_just_stepped and ant.spot.end is None:
        yield anchor.put(svg("burst").showing(pose), _BURST)
