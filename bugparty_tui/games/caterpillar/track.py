"""Where a card can take a caterpillar on one board."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from bugparty_tui.games.caterpillar.board_check import check_board, distances_from, neighbours_on
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    FRUITS,
    LEAF,
    Board,
    Coordinates,
    Pieces,
    goals,
)
from bugparty_tui.games.caterpillar.spacing import places_to_draw

Path = tuple[str, ...]
LANDMARKS = frozenset((*FRUITS, BUTTERFLY))


class Route(NamedTuple):
    """A way to spend a number card, for a player whom nothing on the way stops."""

    path: Path
    passed: frozenset[str]
    """The landmarks on the path, before its end."""
    cut_short: bool
    """Whether it could go on, and so is a move only for a player who must stop at its end."""


class Track:
    def __init__(self, board: Board) -> None:
        check_board(board)
        self.board = board
        self.full_deck = tuple(board.cards.get(card, 0) for card in CARDS)
        self.neighbours = neighbours_on(board.spaces, board.links)
        self._distances = {space: distances_from(space, self.neighbours) for space in LANDMARKS}
        self._routes: dict[tuple[str, str], list[Route]] = {}
        self._moves: dict[tuple[str, str, tuple[str, ...]], dict[str, Path]] = {}

    @cached_property
    def places(self) -> dict[str, Coordinates]:
        """Where to draw each space. The rules go by the board's own places, never by these."""
        return places_to_draw(self.board.spaces)

    def moves(self, space: str, card: str, pieces: Pieces) -> dict[str, Path]:
        """Each destination with the shortest path to it, from left to right on the board."""
        key = space, card, goals(pieces)
        if key not in self._moves:
            found = self._find_moves(*key)
            in_order = sorted(found, key=self.board.spaces.__getitem__)
            self._moves[key] = {end: found[end] for end in in_order}
        return self._moves[key]

    def nearest_goal(self, space: str, pieces: Pieces) -> tuple[int, str]:
        """How many steps it is to the nearest goal, and which goal that is."""
        return min((self._distances[goal][space], goal) for goal in goals(pieces))

    def _find_moves(self, space: str, card: str, stops: tuple[str, ...]) -> dict[str, Path]:
        if card == LEAF:
            return {stop: (stop,) for stop in stops}
        if (space, card) not in self._routes:
            self._routes[space, card] = self._find_routes(space, int(card))
        found: dict[str, Path] = {}
        stopping = frozenset(stops)
        for path, passed, cut_short in self._routes[space, card]:
            if passed.isdisjoint(stopping) and (not cut_short or path[-1] in stopping):
                found.setdefault(path[-1], path)
        return found

    def _find_routes(self, start: str, count: int) -> list[Route]:
        """Shortest first. Of routes that pass the same landmarks to the same end, one is kept."""
        kept: dict[tuple[frozenset[str], str, bool], Path] = {}
        walks: list[tuple[Path, frozenset[str]]] = [((start,), frozenset())]
        for steps_left in reversed(range(count)):
            longer = []
            for walk, passed in walks:
                for step in self.neighbours[walk[-1]]:
                    if step in walk:
                        continue
                    goes_on = steps_left > 0 and not set(walk).issuperset(self.neighbours[step])
                    if (not goes_on or step in LANDMARKS) and (passed, step, goes_on) not in kept:
                        kept[passed, step, goes_on] = (*walk[1:], step)
                    if goes_on:
                        longer.append(((*walk, step), passed | (LANDMARKS & {step})))
            walks = longer
        return [Route(path, passed, cut_short) for (passed, _, cut_short), path in kept.items()]


def track_for(board: Board) -> Track:
    """Games on equal boards share one track, and what it has worked out."""
    return _track_for(msgspec.json.encode(board, order="sorted"))


@lru_cache(maxsize=8)
def _track_for(encoded: bytes) -> Track:
    return Track(msgspec.json.decode(encoded, type=Board))
