"""Where a card can take a caterpillar on one board."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec

from bugparty_tui.games.caterpillar.board_check import check_board, distances_from, neighbours_on
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    FRUITS,
    LEAF,
    Board,
    Pieces,
    goals,
)

Path = tuple[str, ...]
LANDMARKS = frozenset((*FRUITS, BUTTERFLY))


class Track:
    def __init__(self, board: Board) -> None:
        check_board(board)
        self.board = board
        self.full_deck = tuple(board.cards.get(card, 0) for card in CARDS)
        self.neighbours = neighbours_on(board)
        self._distances = {space: distances_from(space, self.neighbours) for space in LANDMARKS}
        self._walks: dict[tuple[str, str], list[Path]] = {}
        self._moves: dict[tuple[str, str, tuple[str, ...]], dict[str, Path]] = {}

    def moves(self, space: str, card: str, pieces: Pieces) -> dict[str, Path]:
        """Each destination with the shortest path to it, from left to right in the picture."""
        key = space, card, goals(pieces)
        if key not in self._moves:
            self._moves[key] = self._find_moves(*key)
        return self._moves[key]

    def nearest_goal(self, space: str, pieces: Pieces) -> tuple[int, str]:
        """How many steps it is to the nearest goal, and which goal that is."""
        return min((self._distances[goal][space], goal) for goal in goals(pieces))

    def _find_moves(self, space: str, card: str, stops: tuple[str, ...]) -> dict[str, Path]:
        walks: list[Path] = [(s,) for s in stops] if card == LEAF else self._walks_of(space, card)
        found: dict[str, Path] = {}
        for walk in walks:
            path = next((walk[: n + 1] for n, step in enumerate(walk) if step in stops), walk)
            if path[-1] not in found or len(path) < len(found[path[-1]]):
                found[path[-1]] = path
        return {end: found[end] for end in sorted(found, key=self.board.spaces.__getitem__)}

    def _walks_of(self, space: str, card: str) -> list[Path]:
        """The walks of a whole count. Of those that could only ever end alike, one is kept."""
        if (space, card) not in self._walks:
            distinct: dict[object, Path] = {}
            for walk in self._extend((space,), int(card)):
                landmarks = tuple((n, step) for n, step in enumerate(walk) if step in LANDMARKS)
                distinct.setdefault((landmarks, walk[-1]), walk[1:])
            self._walks[space, card] = list(distinct.values())
        return self._walks[space, card]

    def _extend(self, walk: Path, steps: int) -> Iterator[Path]:
        onward = [space for space in self.neighbours[walk[-1]] if space not in walk]
        if not steps or not onward:
            yield walk
            return
        for space in onward:
            yield from self._extend((*walk, space), steps - 1)


def track_for(board: Board) -> Track:
    """Games on equal boards share one track, and what it has worked out."""
    return _track_for(msgspec.json.encode(board, order="sorted"))


@lru_cache(maxsize=8)
def _track_for(encoded: bytes) -> Track:
    return Track(msgspec.json.decode(encoded, type=Board))
