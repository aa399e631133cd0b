"""Hints and computer choices for the ladybug game."""

from collections.abc import Sequence
from typing import Any

from bugparty_tui.core.game import Adviser, Choice
from bugparty_tui.core.text import percent
from bugparty_tui.games.ladybug.knowledge import known_at
from bugparty_tui.games.ladybug.model import BUGS, Flower, bug_name
from bugparty_tui.games.ladybug.rules import Ladybug
from bugparty_tui.games.ladybug.solver import solver_for

CHILD_MEMORY = 4
"""For how many turns a casual player remembers a refusal."""


class LadybugAdviser(Adviser[Flower]):
    meter_title = "Chance to win"

    def __init__(self, game: Ladybug) -> None:
        self.game = game
        self.solver = solver_for(float(game.ant_chance))

    def _bugs(self, position: Flower) -> list[int]:
        return list(self.game.numbered(position))

    def worth(self, position: Flower, seat: int) -> float:
        if position.over:
            return float(self.game.winner(position) == "ladybugs")
        if position.phase == "spin":
            return self.solver.before_spin(known_at(position))[position.ant_steps]
        return max(self.rank(position).values())

    def rank(self, position: Flower) -> dict[Choice, float]:
        known, steps, bugs = known_at(position), position.ant_steps, self._bugs(position)
        if position.flyer is None:
            return {bug: self.solver.in_flight(known, bug - 1)[steps] for bug in bugs}
        flyer = position.flyer - 1
        bugs.sort(key=lambda host: -known.trade_chance(flyer, host - 1))
        return {host: self.solver.visiting(known, flyer, host - 1)[steps] for host in bugs}

    def childlike(self, position: Flower) -> Sequence[Choice]:
        if position.flyer is None:
            return self._bugs(position)
        remembered = position.refused_by(position.flyer, since=position.turn - CHILD_MEMORY)
        return [host for host in self._bugs(position) if host not in remembered]

    def reason(self, position: Flower, choice: Choice) -> str:
        assert isinstance(choice, int)
        known, name = known_at(position), bug_name(choice)
        if position.flyer is None:
            hosts = (bug for bug in BUGS if bug not in position.wears(choice))
            sure = sum(known.trade_chance(choice - 1, host - 1) == 1 for host in hosts)
            if sure == position.wears(choice).count(choice) - 1:
                return f"We know who {name} can swap with, all the way to the party."
            return f"Flying {name} gives us the best chance to find new swaps."
        chance = known.trade_chance(position.flyer - 1, choice - 1)
        if chance == 1:
            return _why_sure(position, position.flyer, choice)
        if not position.refusals and not any(position.trades):
            return f"Nobody knows yet who will swap, so {name} is as good as any."
        return f"{name} may swap ({chance:.0%}), and asking will help us the most."

    def meter(self, position: Flower) -> tuple[float, ...]:
        return (self.worth(position, position.seat),)

    def reading(self, figure: float) -> str:
        return percent(figure)

    def odds(self) -> dict[str, Any]:
        win_chance = self.worth(self.game.start(), 0)
        return {"ant_chance": self.game.setup.ant_chance, "win_chance": win_chance}


def _why_sure(position: Flower, flyer: int, host: int) -> str:
    """The simplest proof that two ladybugs will trade."""
    pair = f"{bug_name(flyer)} and {bug_name(host)} will swap"
    for refused, accepted in ((flyer, host), (host, flyer)):
        for friend in sorted(position.refused_by(refused)):
            if friend in position.wears(accepted):
                answers = f"no to {bug_name(refused)} and yes to {bug_name(accepted)}"
                return f"{bug_name(friend)} said {answers}, so {pair}."
    for friend in sorted(set(position.wears(flyer)) - {flyer}):
        for shared in sorted(set(position.wears(friend)) & set(position.wears(host))):
            alike = f"{bug_name(friend)} and {bug_name(host)} both swapped with {bug_name(shared)}"
            return f"{alike}, and {bug_name(friend)} likes {bug_name(flyer)}, so {pair}."
    return f"Each ladybug has just four friends. From all we have seen, {pair}."
