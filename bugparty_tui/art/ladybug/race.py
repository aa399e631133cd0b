"""The race in pictures: a ladybug and an ant, each in its own lane to the cake."""

from collections.abc import Iterator

from bugparty_tui.art.drawing import Drawing, Placed
from bugparty_tui.art.ladybug.pen import Pen, Size, art, pen_at, scale_to_fit
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.palette import GRASS
from bugparty_tui.games.ladybug.model import ANT_STEPS, BUGS

_LANES, _CAKE, _RUNNERS = range(3)

# In the units of runner.svg.
_FRAME = 240, 120
_RUNNER_LENGTH, _RUNNER_HEIGHT, _CAKE_WIDTH = 110, 60, 70
_BITE = 20
"""How far into the cake a winner gets."""
_CAKE_DROP, _CAKE_SIZE = 40, 0.56


def race(size: Size, stage: Meadow) -> Iterator[Placed]:
    width, height = size
    scale = scale_to_fit(_FRAME, size)
    length = width / scale - _CAKE_WIDTH
    for runner, share, y in (
        ("ladybug", stage.ready / len(BUGS), height / 4),
        ("ant", stage.ant_steps / ANT_STEPS, height * 3 / 4),
    ):
        start = pen_at((0, y + _RUNNER_HEIGHT / 2 * scale), scale)
        nose = _RUNNER_LENGTH + share * (length + _BITE - _RUNNER_LENGTH)
        yield _lane(start, length)
        yield start.at(nose, 0).put(art("runner").showing(runner), _RUNNERS)
    cake = Pen(int(width - _CAKE_WIDTH / 2 * scale), height // 2, scale)
    yield cake.at(0, _CAKE_DROP, _CAKE_SIZE).put(art("cake").showing("whole"), _CAKE)


def _lane(start: Pen, length: float) -> Placed:
    shapes = f'<rect y="-10" width="{length:.0f}" height="10" fill="{GRASS}" rx="5"/>'
    lane = Drawing("lane", (0, -10, round(length), 10), shapes)
    return start.put(lane, _LANES)
