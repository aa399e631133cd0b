"""What must hold in any saved caterpillar game."""

from itertools import pairwise

from bugparty_tui.engine.errors import require
from bugparty_tui.engine.game import FINISH, Audit, Choice, Event, Events
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    LEAF,
    ButterflyFinished,
    CardDrawn,
    CaterpillarPosition,
    DeckReshuffled,
    GameEnded,
    Moved,
    PieceCollected,
    PlayedOn,
    goals,
)
from bugparty_tui.games.caterpillar.rules import Caterpillar, patterns_left


def _goal_reached(position: CaterpillarPosition) -> str | None:
    space = position.spaces[position.seat]
    return space if space in goals(position.pieces[position.seat]) else None


class CaterpillarAudit(Audit[CaterpillarPosition]):
    def __init__(self, game: Caterpillar, secret: Events) -> None:
        require(not secret, "this game has no secret")
        self.game, self.track = game, game.track

    def event(self, before: CaterpillarPosition, choice: Choice, event: Event) -> None:
        if before.over or isinstance(event, PlayedOn):
            is_asked_for = isinstance(event, PlayedOn) and choice == FINISH
            require(is_asked_for and before.over, "playing on does not fit the game")
            return
        everyone_finishes = self.game.everyone_finishes(before)
        if before.seat in before.butterflies:  # The turn stays only with the last of them.
            require(event == GameEnded(before.butterflies[0]), "the ending does not fit the game")
            return
        match event:
            case DeckReshuffled():
                require(not any(before.deck) and not before.moving, "the deck is shuffled early")
            case CardDrawn():
                in_turn = event.seat == before.seat and not before.moving and choice is None
                require(in_turn, "a card is drawn out of turn")
                in_deck = event.card in CARDS and before.deck[CARDS.index(event.card)]
                require(in_deck, "that card is not in the deck")
            case Moved():
                in_turn = event.seat == before.seat and before.moving and not _goal_reached(before)
                require(in_turn and event.path[-1:] == (choice,), "a move is out of turn")
                require(self._fits_card(before, event.path), "a move does not fit its card")
            case PieceCollected():
                earned = event.seat == before.seat and event.fruit == _goal_reached(before)
                require(earned and event.fruit != BUTTERFLY, "a piece was not earned")
                left = patterns_left(before, event.fruit)
                require(event.pattern in left, "that piece is not on the table")
            case ButterflyFinished():
                arrived = event.seat == before.seat and _goal_reached(before) == BUTTERFLY
                require(arrived and everyone_finishes, "a butterfly does not fit the game")
            case GameEnded():
                won = event.winner == before.seat and _goal_reached(before) == BUTTERFLY
                require(won and not everyone_finishes, "the ending does not fit the game")

    def _fits_card(self, before: CaterpillarPosition, path: tuple[str, ...]) -> bool:
        stops = goals(before.pieces[before.seat])
        if before.card == LEAF:
            return len(path) == 1 and path[0] in stops
        walk, neighbours = (before.spaces[before.seat], *path), self.track.neighbours
        if not all(b in neighbours[a] and a not in stops for a, b in pairwise(walk)):
            return False
        spare = int(before.card or 0) - len(path)
        if spare < 0 or len(set(walk)) < len(walk):
            return False
        return not spare or path[-1] in stops or set(neighbours[path[-1]]) <= set(walk)

    def settled(self, position: CaterpillarPosition) -> None:
        require(position.over or not _goal_reached(position), "a piece or the ending is missing")
