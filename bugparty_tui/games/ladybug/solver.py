"""The ladybugs' exact chance to win, by dynamic programming over what the players know.

The chance in one state is worked out from the chances in the states that can follow it. That
always comes to an end, because each visit adds a trade or rules out a split (see `knowledge.py`).
Only a visit that is sure to be refused does neither, and it never helps, so best play avoids it.

The ants change nothing that is known, so each state is solved for all their steps at once.
"""

from functools import lru_cache

from bugparty_tui.games.ladybug.knowledge import APART, EVERYONE, MEMBERS, Knowledge, renamed
from bugparty_tui.games.ladybug.model import ANT_STEPS

Chances = list[float]
"""The chance to win for each number of steps that the ants have taken, from 0 to 13."""

_WON: Chances = [1.0] * ANT_STEPS


class LadybugSolver:
    """Best play with one spinner. It remembers every state that it has solved."""

    def __init__(self, ant_chance: float) -> None:
        self._ant_chance = ant_chance
        self._spins: dict[Knowledge, Chances] = {}
        self._flights: dict[tuple[Knowledge, int], Chances] = {}

    def before_spin(self, known: Knowledge) -> Chances:
        """The chances at the start of a turn."""
        known, _ = renamed(known)
        if known not in self._spins:
            self._spins[known] = self._spin(known)
        return self._spins[known]

    def in_flight(self, known: Knowledge, flyer: int) -> Chances:
        """The chances with a ladybug in the air, and its next host still to be chosen."""
        known, new_number = renamed(known)
        key = known, new_number[flyer]
        if key not in self._flights:
            self._flights[key] = self._fly(*key)
        return self._flights[key]

    def visiting(self, known: Knowledge, flyer: int, host: int) -> Chances:
        """The chances once a host is chosen, before it answers."""
        yes = known.trade_chance(flyer, host)
        if yes == 0:
            return self.before_spin(known)
        after = known.after_trade(flyer, host)
        traded = self.before_spin(after) if after.is_ready(flyer) else self.in_flight(after, flyer)
        if yes == 1:
            return traded
        refused = self.before_spin(known.after_refusal(flyer, host))
        return [
            yes * if_yes + (1 - yes) * if_no for if_yes, if_no in zip(traded, refused, strict=True)
        ]

    def _spin(self, known: Knowledge) -> Chances:
        """A spin moves an ant, calls a ladybug, or finds an empty petal: then the best flies."""
        at_home = [self.in_flight(known, bug) for bug in EVERYONE if not known.is_ready(bug)]
        if not at_home:
            return _WON
        empty_petals = len(EVERYONE) - len(at_home)
        chances = []
        chance = 0.0  # Work backwards from the ants' last step, where they have won.
        for flights in reversed(list(zip(*at_home, strict=True))):
            on_petal = (sum(flights) + empty_petals * max(flights)) / len(EVERYONE)
            chance = self._ant_chance * chance + (1 - self._ant_chance) * on_petal
            chances.append(chance)
        return chances[::-1]

    def _fly(self, known: Knowledge, flyer: int) -> Chances:
        """For each number of ant steps, the best of the visits that could end in a trade."""
        partners = MEMBERS[known.partners[flyer]]
        visits = [
            self.visiting(known, flyer, host)
            for host in EVERYONE
            if known.splits & APART[flyer][host] and host not in partners
        ]
        return list(map(max, *visits)) if len(visits) > 1 else visits[0]


@lru_cache(maxsize=8)
def solver_for(ant_chance: float) -> LadybugSolver:
    return LadybugSolver(ant_chance)
