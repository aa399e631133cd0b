"""The caterpillar game in words."""

from collections.abc import Mapping

from bugparty_tui.engine.errors import Impossible
from bugparty_tui.engine.game import Choice, Event, Wording
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import COLOUR_NAMES
from bugparty_tui.engine.words import Words, all_of, say, say_counted, sentences
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    JUNK,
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
from bugparty_tui.games.caterpillar.names import (
    FRUIT_NAMES,
    LANDMARK_NAMES,
    nearest_landmarks,
    place_name,
    steps_from,
)
from bugparty_tui.games.caterpillar.rules import Caterpillar

HOW_TO_PLAY = (
    say("Eat all five fruits. Each one gives you a piece of your own butterfly."),
    say("Turn over a card, and crawl that many spaces, any way you like. A new fruit stops you."),
    say("A leaf takes you straight to any fruit that you still need."),
    say("Junk food gives you a tummy ache, and you stay where you are."),
    say("With all five pieces, be first to the Butterfly, and fly away!"),
)
_PIECE_WON = {
    "apple": say("Yum! The top left wing clicks in."),
    "pear": say("Yum! The top right wing clicks in."),
    "plum": say("Yum! The bottom left wing clicks in."),
    "strawberry": say("Yum! The bottom right wing clicks in."),
    "orange": say("Yum! The body clicks in."),
}
# A card's number is spelt out, so that nobody takes it for a key to press.
_HOW_FAR = {
    "1": say("One step! Where to?"),
    "2": say("Two steps! Where to?"),
    "3": say("Three steps! Where to?"),
    "4": say("Four steps! Where to?"),
    "5": say("Five steps! Where to?"),
    "6": say("Six steps! Where to?"),
}
NEIGHBOURS_TOLD = 3
"""A description of the board places each fruit by so many of its nearest landmarks."""


class CaterpillarWording(Wording[CaterpillarPosition]):
    begin_label = say("Draw")
    nothing_to_choose = say("Nothing to choose yet. Just draw!")
    game: Caterpillar

    def press_to_begin(self, position: CaterpillarPosition, key: Words) -> Words:
        return say("{name}: press {key} to draw.", name=self.who(position), key=key)

    def tell(self, before: CaterpillarPosition, event: Event) -> Words:
        name = self.who(before)
        match event:
            case DeckReshuffled():
                return say("The cards are shuffled again.")
            case CardDrawn() if event.card == JUNK:
                return say("{name} drew junk food. Tummy ache!", name=name)
            case CardDrawn() if event.card == LEAF:
                return say("{name} drew a leaf.", name=name)
            case CardDrawn():
                return say("{name} drew a {card}.", name=name, card=event.card)
            case Moved():
                return self._move(before, event.path)
            case PieceCollected() if goals(before.pieces[event.seat]) == (event.fruit,):
                return sentences(_PIECE_WON[event.fruit], say("Now for the Butterfly!"))
            case PieceCollected():
                return _PIECE_WON[event.fruit]
            case ButterflyFinished() if before.butterflies:
                return say("{name} is a butterfly too!", name=name)
            case ButterflyFinished() | PlayedOn():
                return say("{name} is the first butterfly! The others play on.", name=name)
            case GameEnded():
                return self._ending(before, event.winner)
            case _:
                raise Impossible(f"{type(event).__name__} cannot happen in a caterpillar turn.")

    def _move(self, before: CaterpillarPosition, path: tuple[str, ...]) -> Words:
        name, place = self.who(before), LANDMARK_NAMES.get(path[-1])
        if place is None:
            return say_counted(
                "{name} crawls {count} space.",
                "{name} crawls {count} spaces.",
                len(path),
                name=name,
            )
        if before.card == LEAF:
            return say("{name} rides it to {place}.", name=name, place=place)
        return say("{name} crawls to {place}.", name=name, place=place)

    def ask(self, position: CaterpillarPosition) -> Words:
        if position.card == LEAF:
            return say("A leaf! Where to?")
        return _HOW_FAR[str(position.card)]

    def label(self, position: CaterpillarPosition, choice: Choice) -> Words:
        track, space = self.game.track, str(choice)
        steps, goal = track.nearest_goal(space, position.pieces[position.seat])
        place = place_name(track, space)
        if not steps and space == BUTTERFLY and position.butterflies:
            return say("{place}, to finish", place=place)
        if not steps and space == BUTTERFLY:
            return say("{place}, to win", place=place)
        if not steps:
            return say("{place}, a new piece", place=place)
        if space not in LANDMARK_NAMES and (steps, goal) in nearest_landmarks(track, space)[:2]:
            return say("{place}; you need {goal}", place=place, goal=LANDMARK_NAMES[goal])
        return say("{place}, {distance}", place=place, distance=steps_from(steps, goal))

    def names(self) -> Mapping[Choice, Words]:
        return dict([*FRUIT_NAMES.items(), (BUTTERFLY, say("butterfly"))])

    def describe(self, position: CaterpillarPosition) -> list[Words]:
        track, lines = self.game.track, []
        for seat, player in enumerate(self.game.players):
            name, colour = called(player), COLOUR_NAMES[str(player.colour)]
            if seat in position.butterflies or (position.over and seat == position.seat):
                lines.append(say("{name} ({colour}) is a butterfly.", name=name, colour=colour))
                continue
            place = place_name(track, position.spaces[seat])
            wanted = all_of(LANDMARK_NAMES[goal] for goal in goals(position.pieces[seat]))
            lines += [
                say("{name} ({colour}) is on {place}.", name=name, colour=colour, place=place),
                say("Still to reach: {places}.", places=wanted),
            ]
        for landmark, place in LANDMARK_NAMES.items():
            nearest = nearest_landmarks(track, landmark)[:NEIGHBOURS_TOLD]
            distances = all_of(steps_from(*other) for other in nearest)
            lines.append(say("You find {place} {distances}.", place=place, distances=distances))
        cards = sum(position.deck)
        return [*lines, say_counted("{count} card left.", "{count} cards left.", cards)]

    def result(self, position: CaterpillarPosition) -> Words:
        return self._ending(position, self.game.winner(position))

    def _ending(self, position: CaterpillarPosition, winner: int) -> Words:
        name = called(self.game.players[winner])
        if self.game.everyone_finishes(position):
            return say("Everyone is a butterfly! {name} was first.", name=name)
        return say("{name} wins, and is a butterfly!", name=name)
