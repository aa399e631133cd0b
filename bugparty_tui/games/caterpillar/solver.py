"""A caterpillar's expected turns to the Butterfly, by value iteration.

Every card counts as drawn from a full deck. Pieces are only ever gained, so each set of fruits
is solved by itself, after the larger sets that it leads to.
"""

from functools import lru_cache

from bugparty_tui.engine.game import swapped
from bugparty_tui.games.caterpillar.model import BUTTERFLY, CARDS, FRUITS, JUNK, Pieces, goals
from bugparty_tui.games.caterpillar.track import Track

TOLERANCE = 1e-12


class CaterpillarSolver:
    def __init__(self, track: Track) -> None:
        self._track = track
        counts = dict(zip(CARDS, track.full_deck, strict=True))
        movers = sum(counts.values()) - counts.pop(JUNK)
        # Junk food only repeats the turn, so it becomes the price of waiting for a card that moves.
        self._wait = sum(track.full_deck) / movers
        self._odds = {card: count / movers for card, count in counts.items() if count}
        self._solved: dict[tuple[str, ...], dict[str, float]] = {}

    def turns(self, space: str, pieces: Pieces) -> float:
        """The turns still needed once a move has ended on a space, counting any piece won there."""
        stops = goals(pieces)
        if stops not in self._solved:
            self._solved[stops] = self._solve(pieces)
        return self._solved[stops][space]

    def _solve(self, pieces: Pieces) -> dict[str, float]:
        track, stops = self._track, goals(pieces)
        turns = dict.fromkeys(track.neighbours, 0.0)
        for fruit in set(stops) - {BUTTERFLY}:
            turns[fruit] = self.turns(fruit, swapped(pieces, FRUITS.index(fruit), 1))
        others = sorted(turns.keys() - stops, key=lambda s: (track.nearest_goal(s, pieces), s))
        draws = {
            space: [(odds, tuple(track.moves(space, c, pieces))) for c, odds in self._odds.items()]
            for space in others
        }
        turns.update(dict.fromkeys(others, max(turns.values())))
        change, look_up = 1.0, turns.__getitem__
        while change > TOLERANCE * max(1, *turns.values()):
            change = 0.0
            for space, cards in draws.items():
                needed = self._wait + sum([odds * min(map(look_up, ends)) for odds, ends in cards])
                change = max(change, abs(needed - turns[space]))
                turns[space] = needed
        return turns


@lru_cache(maxsize=8)
def solver_for(track: Track) -> CaterpillarSolver:
    return CaterpillarSolver(track)
