"""What a View holds for little players: what is asked for, and a first game's lessons.

A lesson is due when its thing is new in the line of play. That is worked out from the story, so
undo and resume need no record of their own.
"""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.game import Ask, Position, Teacher
from bugparty_tui.engine.seating import folded_name
from bugparty_tui.engine.words import Words, sentences
from bugparty_tui.session.history import Step
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table.state import TableState
from bugparty_tui.table.story import Story

Taught = Mapping[str, tuple[str, ...]]
"""By game, the folded names of those who need no more lessons."""


class Guidance(Struct, frozen=True):
    ask: Ask | None = None
    """What the little player in turn is asked for, if this viewer plays for them."""
    is_new: bool = False
    """Whether they are learning, and have not been asked for it before."""
    lesson: Words | None = None
    """About what has just happened for the first time, and about what is newly asked for."""
    learners: tuple[str, ...] = ()
    """The folded names of this viewer's little players who are playing their first game."""


NO_GUIDANCE = Guidance()


def is_little_turn(state: TableState) -> bool:
    seat = state.seat_in_turn
    return seat is not None and seat.player.is_little and not state.computer_in_turn


def guidance_for(state: TableState, code: str | None, taught: Taught) -> Guidance:
    game, position = state.game, state.game.position
    teacher = game.game_type.teacher
    children = {
        number: folded_name(seat.player.name)
        for number, seat in enumerate(state.seats)
        if seat.player.is_little and code is not None and seat.code == code
    }
    if not (teacher and children):
        return NO_GUIDANCE
    learners = tuple(
        name for name in children.values() if name not in taught.get(game.game_type.name, ())
    )
    if position.over:
        return Guidance(learners=learners)
    lessons = _newly_happened(teacher, game.story) if learners else []
    ask = teacher.ask_at(position) if position.seat in children else None
    is_new = children.get(position.seat) in learners and _is_first_ask(teacher, game.story)
    if ask and is_new:
        lessons.append(ask.lesson)
    return Guidance(ask, is_new, sentences(*lessons) if lessons else None, learners)


def having_taught(settings: Settings, game: str, learners: tuple[str, ...]) -> Settings:
    """The settings once a first game has been played to its end."""
    names = tuple(dict.fromkeys((*settings.taught.get(game, ()), *learners)))
    return replace(settings, taught={**settings.taught, game: names})


def _actions(story: Story) -> Iterator[tuple[Position, Step]]:
    """Those in effect, newest first, each with the position before it."""
    step = story.steps[story.current]
    while step.number:
        parent = story.steps[step.parent]
        yield parent.position, step
        step = parent


def _is_first_ask(teacher: Teacher[Position], story: Story) -> bool:
    now = story.steps[story.current].position
    earlier = (teacher.ask_at(before) for before, _ in _actions(story) if before.seat == now.seat)
    return teacher.ask_at(now) not in earlier


def _newly_happened(teacher: Teacher[Position], story: Story) -> list[Words]:
    """The lessons of the latest action that no earlier one gave, whoever's turn it was."""
    lessons_by_action = (
        [teacher.lesson_of(before, event) for event in step.events]
        for before, step in _actions(story)
    )
    new: list[Words] = []
    for lesson in next(lessons_by_action, []):
        if lesson and lesson not in new:
            new.append(lesson)
    for earlier in lessons_by_action:
        if not new:
            break
        new = [lesson for lesson in new if lesson not in earlier]
    return new
