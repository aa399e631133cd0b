"""The rules of Let's Feed the Very Hungry Caterpillar."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.errors import IllegalAction, Impossible
from bugparty_tui.engine.game import FINISH, START_TURN, Choice, Event, Events, Game, swapped
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    FRUITS,
    JUNK,
    LEAF,
    PATTERNS,
    ButterflyFinished,
    CardDrawn,
    CaterpillarPosition,
    DeckReshuffled,
    GameEnded,
    Moved,
    PieceCollected,
    PlayedOn,
    Setup,
    goals,
)
from bugparty_tui.games.caterpillar.names import LANDMARK_NAMES
from bugparty_tui.games.caterpillar.track import Path, track_for


class Caterpillar(Game[Setup, CaterpillarPosition]):
    def __init__(self, setup: Setup, players: tuple[Player, ...], first: int) -> None:
        super().__init__(setup, players, first)
        self.track = track_for(setup.board)

    def start(self) -> CaterpillarPosition:
        return CaterpillarPosition(
            seat=self.first,
            spaces=tuple(self.setup.starts[str(player.colour)] for player in self.players),
            pieces=((0,) * len(FRUITS),) * len(self.players),
            deck=self.track.full_deck,
        )

    def paths(self, position: CaterpillarPosition) -> dict[str, Path]:
        """Where the card just turned over can lead, and by which spaces."""
        if not position.moving or position.card is None:
            return {}
        seat = position.seat
        return self.track.moves(position.spaces[seat], position.card, position.pieces[seat])

    def choices(self, position: CaterpillarPosition) -> Sequence[Choice]:
        if position.over:
            return ()
        return tuple(self.paths(position)) if position.moving else START_TURN

    def everyone_finishes(self, position: CaterpillarPosition) -> bool:
        """By the rule that was chosen at the start, or since the others played on."""
        return self.setup.everyone_finishes or bool(position.butterflies)

    def can_finish(self, position: CaterpillarPosition) -> bool:
        return position.over and not self.everyone_finishes(position)

    def resolve(
        self, position: CaterpillarPosition, choice: Choice, chance: Chance, secret: Events
    ) -> Events:
        if choice == FINISH and self.can_finish(position):
            return (PlayedOn(),)
        if not position.moving:
            if choice is not None:
                raise IllegalAction(say("Turn over a card first."))
            return self._draw(position, chance)
        paths, seat = self.paths(position), position.seat
        if not isinstance(choice, str) or choice not in paths:
            raise IllegalAction(_why_not(position, choice))
        moved = Moved(seat, paths[choice])
        if choice not in goals(position.pieces[seat]):
            return (moved,)
        if choice == BUTTERFLY:
            return (moved, *self._finish(position))
        pattern = chance.pick(patterns_left(position, choice), "pieces", position.turn)
        return (moved, PieceCollected(seat, choice, pattern))

    def _finish(self, position: CaterpillarPosition) -> Events:
        if not self.everyone_finishes(position):
            return (GameEnded(position.seat),)
        finished, butterflies = (
            ButterflyFinished(position.seat),
            (*position.butterflies, position.seat),
        )
        is_last = len(butterflies) == len(self.players)
        return (finished, GameEnded(butterflies[0])) if is_last else (finished,)

    def _draw(self, position: CaterpillarPosition, chance: Chance) -> Events:
        shuffle = not any(position.deck)
        totals = list(accumulate(self.track.full_deck if shuffle else position.deck))
        card = CARDS[bisect_right(totals, chance.below(totals[-1], "deck", position.turn))]
        drawn = CardDrawn(position.seat, card)
        return (DeckReshuffled(), drawn) if shuffle else (drawn,)

    def apply(self, position: CaterpillarPosition, event: Event) -> CaterpillarPosition:
        match event:
            case CardDrawn():
                kind = CARDS.index(event.card)
                deck = swapped(position.deck, kind, position.deck[kind] - 1)
                position = replace(position, deck=deck, card=event.card, moving=True)
                return self._end_turn(position) if event.card == JUNK else position
            case Moved():
                end = event.path[-1]
                position = replace(position, spaces=swapped(position.spaces, event.seat, end))
                arrived = end in goals(position.pieces[event.seat])
                return position if arrived else self._end_turn(position)
            case PieceCollected():
                own = swapped(position.pieces[event.seat], FRUITS.index(event.fruit), event.pattern)
                pieces = swapped(position.pieces, event.seat, own)
                return self._end_turn(replace(position, pieces=pieces))
            case DeckReshuffled():
                return replace(position, deck=self.track.full_deck)
            case ButterflyFinished():
                butterflies = (*position.butterflies, event.seat)
                position = replace(position, butterflies=butterflies, moving=False)
                is_last = len(butterflies) == len(self.players)
                return position if is_last else self._end_turn(position)
            case GameEnded():
                return replace(position, moving=False, over=True)
            case PlayedOn():
                return self.apply(replace(position, over=False), ButterflyFinished(position.seat))
            case _:
                raise Impossible(f"{type(event).__name__} cannot happen in a caterpillar turn.")

    def _end_turn(self, position: CaterpillarPosition) -> CaterpillarPosition:
        seat = self.next_seat(position)
        return replace(position, moving=False, seat=seat, turn=position.turn + 1)

    def next_seat(self, position: CaterpillarPosition) -> int:
        """Butterflies draw no more cards."""
        seat = super().next_seat(position)
        while seat in position.butterflies:
            seat = (seat + 1) % len(self.players)
        return seat

    def progress(self, position: CaterpillarPosition) -> int:
        return len(FRUITS) - min([pieces.count(0) for pieces in position.pieces])

    def winner(self, position: CaterpillarPosition) -> int:
        return position.butterflies[0] if position.butterflies else position.seat


def patterns_left(position: CaterpillarPosition, fruit: str) -> list[int]:
    kind = FRUITS.index(fruit)
    taken = [pieces[kind] for pieces in position.pieces]
    return [pattern for pattern in PATTERNS if pattern not in taken]


def _why_not(position: CaterpillarPosition, choice: Choice) -> Words:
    if choice is None:
        return say("Choose where to go first.")
    if position.card != LEAF:
        card = str(position.card)
        return say("A {card} cannot take you there. Choose a numbered space.", card=card)
    if choice in FRUITS:
        return say("You have already eaten {fruit}.", fruit=LANDMARK_NAMES[str(choice)])
    if all(position.pieces[position.seat]):
        return say("This leaf takes you to the Butterfly.")
    return say("A leaf takes you to a fruit that you still need.")
