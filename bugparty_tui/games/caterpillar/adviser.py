"""Hints and computer choices for the caterpillar game."""

from collections.abc import Sequence
from typing import Any

from bugparty_tui.engine.game import Adviser, Choice
from bugparty_tui.engine.numbers import to_one_decimal
from bugparty_tui.engine.words import Words, say, say_counted
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    COLOURS,
    FRUITS,
    CaterpillarPosition,
    goals,
)
from bugparty_tui.games.caterpillar.names import LANDMARK_NAMES
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.solver import solver_for


class CaterpillarAdviser(Adviser[CaterpillarPosition]):
    meter_title = say("Turns to go")

    def __init__(self, game: Caterpillar) -> None:
        self.game = game
        self.solver = solver_for(game.track)

    def worth(self, position: CaterpillarPosition, seat: int) -> float:
        if position.moving and seat == position.seat:
            return max(self.rank(position).values())
        return -self.solver.turns(position.spaces[seat], position.pieces[seat])

    def rank(self, position: CaterpillarPosition) -> dict[Choice, float]:
        """The turn that is being played counts as one of those still needed."""
        pieces = position.pieces[position.seat]
        return {end: -1 - self.solver.turns(end, pieces) for end in self.game.paths(position)}

    def childlike(self, position: CaterpillarPosition) -> Sequence[Choice]:
        pieces, track = position.pieces[position.seat], self.game.track
        steps = {end: track.nearest_goal(end, pieces)[0] for end in self.game.paths(position)}
        return [end for end in steps if steps[end] == min(steps.values())]

    def reason(self, position: CaterpillarPosition, choice: Choice) -> Words:
        space, pieces = str(choice), position.pieces[position.seat]
        steps, goal = self.game.track.nearest_goal(space, pieces)
        place = LANDMARK_NAMES[goal]
        if steps:
            return say_counted(
                "From there, {place} is just {count} step away.",
                "From there, {place} is just {count} steps away.",
                steps,
                place=place,
            )
        if space == BUTTERFLY and position.butterflies:
            return say("You have all five pieces. Go to the Butterfly and fly!")
        if space == BUTTERFLY:
            return say("You have all five pieces. Go to the Butterfly and win!")
        if len(self.game.paths(position).keys() & goals(pieces)) > 1:
            return say("Eat {fruit} now. No other fruit leaves you an easier trip.", fruit=place)
        return say("You still need {fruit}, and you can eat it now.", fruit=place)

    def meter(self, position: CaterpillarPosition) -> tuple[float, ...]:
        return tuple(abs(self.worth(position, seat)) for seat in range(len(position.spaces)))

    def reading(self, figure: float) -> Words:
        return to_one_decimal(figure)

    def odds(self) -> dict[str, Any]:
        """Caterpillars never hinder each other, so these hold when everyone finishes too."""
        board, hungry = self.game.setup, (0,) * len(FRUITS)
        turns = {colour: self.solver.turns(board.starts[colour], hungry) for colour in COLOURS}
        mean = sum(turns.values()) / len(turns)
        return {"board": board.name, "expected_turns": mean, "expected_turns_by_start": turns}
