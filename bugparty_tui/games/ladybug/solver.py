"""The ladybugs' exact chance to win, by dynamic programming over what the players know.

Every visit that is not a known refusal adds a trade or rules out a split, so there are no
cycles. Ending a flight on purpose never helps, so best play leaves known refusals out.
"""

from functools import lru_cache

from bugparty_tui.games.ladybug.knowledge import APART, EVERYONE, Knowledge, renamed
from bugparty_tui.games.ladybug.model import ANT_STEPS

Chances = list[float]
"""The chance to win for each number of ant steps, from 0 to 13."""

_WON: Chances = [1.0] * ANT_STEPS


class Solver:
    def __init__(self, ant_chance: float) -> None:
        self._ant_chance = ant_chance
        self._spins: dict[Knowledge, Chances] = {}
        self._flights: dict[tuple[Knowledge, int], Chances] = {}

    def before_spin(self, known: Knowledge) -> Chances:
        known, _ = renamed(known)
        if known not in self._spins:
            self._spins[known] = self._spin(known)
        return self._spins[known]

    def in_flight(self, known: Knowledge, flyer: int) -> Chances:
        known, new = renamed(known)
        key = known, new[flyer]
        if key not in self._flights:
            self._flights[key] = self._fly(*key)
        return self._flights[key]

    def visiting(self, known: Knowledge, flyer: int, host: int) -> Chances:
        yes = known.trade_chance(flyer, host)
        if not yes:
            return self.before_spin(known)
        after = known.after_trade(flyer, host)
        traded = self.before_spin(after) if after.is_ready(flyer) else self.in_flight(after, flyer)
        if yes == 1:
            return traded
        refused = self.before_spin(known.after_refusal(flyer, host))
        return [yes * t + (1 - yes) * r for t, r in zip(traded, refused, strict=True)]

    def _spin(self, known: Knowledge) -> Chances:
        at_home = [self.in_flight(known, bug) for bug in EVERYONE if not known.is_ready(bug)]
        if not at_home:
            return _WON
        empty = len(EVERYONE) - len(at_home)
        chances = [0.0]  # Built backwards from the last step, where the ants have won.
        for flights in reversed(list(zip(*at_home, strict=True))):
            on_petal = (sum(flights) + empty * max(flights)) / len(EVERYONE)
            chances.append(self._ant_chance * chances[-1] + (1 - self._ant_chance) * on_petal)
        return chances[:0:-1]

    def _fly(self, known: Knowledge, flyer: int) -> Chances:
        visits = [
            self.visiting(known, flyer, host)
            for host in EVERYONE
            if known.splits & APART[flyer][host] and not known.partners[flyer] >> host & 1
        ]
        return list(map(max, *visits)) if len(visits) > 1 else visits[0]


@lru_cache(maxsize=8)
def solver_for(ant_chance: float) -> Solver:
    return Solver(ant_chance)
