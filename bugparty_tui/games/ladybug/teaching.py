"""The ladybug game, one short sentence at a time."""

from bugparty_tui.engine.game import Ask, Event, Teacher
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.ladybug.model import (
    AntStepped,
    JoinedParty,
    LadybugPosition,
    Refused,
    Traded,
)

SPIN = Ask(
    "spinner",
    lesson=say("Spin the spinner to see who flies."),
    not_that=say("Not that. Spin the spinner first."),
)
PICK = Ask(
    "ladybug",
    lesson=say("That petal is empty, so you pick who flies."),
    not_that=say("Not that. Pick a ladybug that glows."),
    rules_say_why=True,
)
FLY = Ask(
    "ladybug",
    lesson=say("Fly to a friend who glows, and ask to swap dots."),
    not_that=say("Not that. Pick a friend who glows."),
    rules_say_why=True,
)
LESSONS: dict[type[Event], Words] = {
    Traded: say("Friends who swap each get a new colour."),
    Refused: say("Those two will never swap, so try another friend next time."),
    AntStepped: say("Get everyone to the party before the ants reach the cake!"),
    JoinedParty: say("A ladybug with five colours goes to the party!"),
}


def _ask_at(position: LadybugPosition) -> Ask:
    if position.phase == "spin":
        return SPIN
    return FLY if position.flyer else PICK


def _lesson_of(_before: LadybugPosition, event: Event) -> Words | None:
    return LESSONS.get(type(event))


TEACHER = Teacher(_ask_at, _lesson_of, lambda name: say("Your turn, {name}. Spin!", name=name))
