"""The caterpillar game in words."""

from bugparty_tui.core.game import Choice, Event, Wording
from bugparty_tui.core.text import counted, listed
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    FRUITS,
    JUNK,
    LEAF,
    PARTS,
    CardDrawn,
    DeckReshuffled,
    Garden,
    Moved,
    PieceCollected,
    goals,
)
from bugparty_tui.games.caterpillar.rules import Caterpillar

HOW_TO_PLAY = (
    "Eat all five fruits. Each one gives you a piece of your own butterfly.",
    "Turn over a card, and crawl that many spaces, any way you like. A new fruit stops you.",
    "A leaf takes you straight to any fruit that you still need.",
    "Junk food gives you a tummy ache, and you stay where you are.",
    "With all five pieces, be first to the Butterfly in the middle, and fly away!",
)


def place_name(space: str) -> str:
    if space == BUTTERFLY:
        return "the Butterfly"
    return f"the {space}" if space in FRUITS else f"space {space}"


class CaterpillarWording(Wording[Garden]):
    begin = "draw"
    game: Caterpillar

    def tell(self, before: Garden, event: Event) -> str:
        who = self.who(before)
        match event:
            case DeckReshuffled():
                return "The cards are shuffled again."
            case CardDrawn() if event.card == JUNK:
                return f"{who} drew junk food. Tummy ache!"
            case CardDrawn():
                return f"{who} drew a {event.card}."
            case Moved() if before.card == LEAF:
                return f"{who} rides it to {place_name(event.path[-1])}."
            case Moved() if event.path[-1] in (*FRUITS, BUTTERFLY):
                return f"{who} crawls to {place_name(event.path[-1])}."
            case Moved():
                return f"{who} crawls {counted(len(event.path), 'space')}."
            case PieceCollected():
                last = before.pieces[event.seat].count(0) == 1
                return f"Yum! The {PARTS[event.fruit]} clicks in.{' Now for the middle!' * last}"
        return self.result(before)

    def ask(self, position: Garden) -> str:
        return "A leaf! Where to?" if position.card == LEAF else f"A {position.card}! Where to?"

    def label(self, position: Garden, choice: Choice) -> str:
        return self._locate(position, position.seat, str(choice))

    def _locate(self, position: Garden, seat: int, space: str) -> str:
        steps, goal = self.game.track.nearest_goal(space, position.pieces[seat])
        if not steps:
            return f"{place_name(space)}, {'to win' if space == BUTTERFLY else 'a new piece'}"
        return f"{place_name(space)}, {counted(steps, 'step')} from {place_name(goal)}"

    def describe(self, position: Garden) -> list[str]:
        lines = []
        for seat, player in enumerate(self.game.players):
            where = self._locate(position, seat, position.spaces[seat])
            lines.append(f"{player.name} ({player.colour}) is on {where}.")
            lines.append(f"  Still to reach: {listed(goals(position.pieces[seat]))}.")
        lines += [f"Path: {' '.join(chain)}." for chain in self.game.setup.links]
        return [*lines, f"{counted(sum(position.deck), 'card')} left."]

    def result(self, position: Garden) -> str:
        return f"{self.who(position)} wins, and is a butterfly!"
