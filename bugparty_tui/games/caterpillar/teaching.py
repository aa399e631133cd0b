"""The caterpillar game, one short sentence at a time."""

from bugparty_tui.engine.game import Ask, Event, Teacher
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.caterpillar.model import (
    JUNK,
    LEAF,
    CardDrawn,
    CaterpillarPosition,
    PieceCollected,
    goals,
)

DRAW = Ask(
    "deck",
    lesson=say("Turn over the card in the middle."),
    not_that=say("Not that. Turn over a card first."),
)
COUNT = Ask(
    "space",
    lesson=say("Count the card's dots, and crawl to a space that glows."),
    not_that=say("Not there. Pick a space that glows."),
)
RIDE = Ask(
    "space",
    lesson=say("Ride the leaf to a fruit that glows."),
    not_that=say("Not there. Pick a fruit that glows."),
    rules_say_why=True,
)
RIDE_HOME = Ask(
    "space",
    lesson=say("Ride the leaf to the Butterfly!"),
    not_that=say("Not there. This leaf takes you to the Butterfly."),
)
EAT = say("Each new fruit gives you a piece of your butterfly.")
JUNK_FOOD = say("Junk food means a rest until your next turn.")
BUTTERFLY = say("With every fruit eaten, crawl to the Butterfly in the middle!")


def _ask_at(position: CaterpillarPosition) -> Ask:
    if not position.moving:
        return DRAW
    if position.card != LEAF:
        return COUNT
    return RIDE_HOME if all(position.pieces[position.seat]) else RIDE


def _lesson_of(before: CaterpillarPosition, event: Event) -> Words | None:
    if isinstance(event, PieceCollected):
        was_last = goals(before.pieces[event.seat]) == (event.fruit,)
        return BUTTERFLY if was_last else EAT
    return JUNK_FOOD if isinstance(event, CardDrawn) and event.card == JUNK else None


TEACHER = Teacher(
    _ask_at, _lesson_of, lambda name: say("Your turn, {name}. Draw a card!", name=name)
)
