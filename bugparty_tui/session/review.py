"""Looking back over a line of play: the meter at each step, and the moments that stand out."""

from itertools import pairwise

from msgspec import Struct

from bugparty_tui.engine.game import Adviser, Position
from bugparty_tui.session.history import Step

_NOTICEABLE = 1e-9


class Review(Struct, frozen=True):
    meters: list[tuple[float, ...]]
    luckiest: int | None
    """The depth of the action that turned out furthest above what could be expected of it."""
    best_choice: int | None
    """The depth of the best possible choice that beat the average of its options by most."""


def review(adviser: Adviser[Position], line: list[Step]) -> Review:
    luck: dict[int, float] = {}
    skill: dict[int, float] = {}
    for previous, step in pairwise(line):
        before = previous.position
        if before.over:  # Letting the others finish is neither luck nor skill.
            continue
        if step.choice is None:
            expected = adviser.worth(before, before.seat)
        else:
            ranks = adviser.rank(before)
            expected = ranks[step.choice]
            if expected >= max(ranks.values()) - _NOTICEABLE:
                skill[step.depth] = expected - sum(ranks.values()) / len(ranks)
        luck[step.depth] = adviser.worth(step.position, before.seat) - expected
    by_people = {depth: gain for depth, gain in skill.items() if not line[depth].computer}
    meters = [adviser.meter(step.position) for step in line]
    return Review(meters, _peak(luck), _peak(by_people) or _peak(skill))


def _peak(gains: dict[int, float]) -> int | None:
    noticeable = (depth for depth, gain in gains.items() if gain > _NOTICEABLE)
    return max(noticeable, key=gains.__getitem__, default=None)
