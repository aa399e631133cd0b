"""Hints and computer choices for the ladybug game."""

from collections.abc import Sequence
from typing import Any

from bugparty_tui.engine.game import Adviser, Choice
from bugparty_tui.engine.numbers import percent
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.ladybug.knowledge import known_at
from bugparty_tui.games.ladybug.model import BUGS, LadybugPosition
from bugparty_tui.games.ladybug.names import BUG_NAMES
from bugparty_tui.games.ladybug.rules import Ladybug
from bugparty_tui.games.ladybug.solver import solver_for

CHILD_MEMORY = 4
"""For how many turns a casual player remembers a refusal."""


class LadybugAdviser(Adviser[LadybugPosition]):
    meter_title = say("Chance to win")

    def __init__(self, game: Ladybug) -> None:
        self.game = game
        self.solver = solver_for(float(game.ant_chance))

    def _bugs(self, position: LadybugPosition) -> list[int]:
        return list(self.game.numbered(position))

    def worth(self, position: LadybugPosition, seat: int) -> float:
        if position.over:
            return 1.0 if self.game.winner(position) == "ladybugs" else 0.0
        if position.phase == "spin":
            return self.solver.before_spin(known_at(position))[position.ant_steps]
        return max(self.rank(position).values())

    def rank(self, position: LadybugPosition) -> dict[Choice, float]:
        known, steps, bugs = known_at(position), position.ant_steps, self._bugs(position)
        if position.flyer is None:
            return {bug: self.solver.in_flight(known, bug - 1)[steps] for bug in bugs}
        flyer = position.flyer - 1
        bugs.sort(key=lambda host: -known.trade_chance(flyer, host - 1))
        return {host: self.solver.visiting(known, flyer, host - 1)[steps] for host in bugs}

    def childlike(self, position: LadybugPosition) -> Sequence[Choice]:
        if position.flyer is None:
            return self._bugs(position)
        remembered = position.refused_by(position.flyer, since=position.turn - CHILD_MEMORY)
        return [host for host in self._bugs(position) if host not in remembered]

    def reason(self, position: LadybugPosition, choice: Choice) -> Words:
        assert isinstance(choice, int)
        known, name = known_at(position), BUG_NAMES[choice]
        if position.flyer is None:
            hosts = (bug for bug in BUGS if bug not in position.wears(choice))
            sure = [host for host in hosts if known.trade_chance(choice - 1, host - 1) == 1]
            dots_to_give = position.wears(choice).count(choice) - 1
            if len(sure) == dots_to_give:
                return say("We know who {bug} can swap with, all the way to the party.", bug=name)
            return say("Flying {bug} gives us the best chance to find new swaps.", bug=name)
        chance = known.trade_chance(position.flyer - 1, choice - 1)
        if chance == 1:
            return _why_sure(position, position.flyer, choice)
        if not position.refusals and not position.has_traded:
            return say("Nobody knows yet who will swap, so {bug} is as good as any.", bug=name)
        return say(
            "{bug} may swap ({chance}%), and asking will help us the most.",
            bug=name,
            chance=round(100 * chance),
        )

    def meter(self, position: LadybugPosition) -> tuple[float, ...]:
        return (self.worth(position, position.seat),)

    def reading(self, figure: float) -> Words:
        return percent(figure)

    def odds(self) -> dict[str, Any]:
        win_chance = self.worth(self.game.start(), 0)
        return {"ant_chance": self.game.setup.ant_chance, "win_chance": win_chance}


def _why_sure(position: LadybugPosition, flyer: int, host: int) -> Words:
    """The simplest proof that two ladybugs will trade."""
    pair = {"flyer": BUG_NAMES[flyer], "host": BUG_NAMES[host]}
    for refused, accepted in ((flyer, host), (host, flyer)):
        for friend in sorted(position.refused_by(refused)):
            if friend in position.wears(accepted):
                return say(
                    "{friend} said no to {refused} and yes to {accepted}, "
                    "so {flyer} and {host} will swap.",
                    friend=BUG_NAMES[friend],
                    refused=BUG_NAMES[refused],
                    accepted=BUG_NAMES[accepted],
                    **pair,
                )
    for friend in sorted(set(position.wears(flyer)) - {flyer}):
        for shared in sorted(set(position.wears(friend)) & set(position.wears(host))):
            return say(
                "{friend} and {host} both swapped with {shared}, and {friend} likes {flyer}, "
                "so {flyer} and {host} will swap.",
                friend=BUG_NAMES[friend],
                shared=BUG_NAMES[shared],
                **pair,
            )
    return say(
        "Each ladybug has just four friends. From all we have seen, {flyer} and {host} will swap.",
        **pair,
    )
