"""Making one viewer's View from the table's state: the prompt, and the commands on offer."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.game import Adviser, Choice, Position
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, all_of, say
from bugparty_tui.table import child_lock, commands
from bugparty_tui.table.actions import Jump, Redo, Undo
from bugparty_tui.table.commands import Command
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.guidance import Taught, guidance_for, is_little_turn
from bugparty_tui.table.questions import is_put_to
from bugparty_tui.table.state import Question, SeatRequest, TableState
from bugparty_tui.table.view import Prompt, View

AWAY, STOOD_IN_FOR = say("away"), say("auto")
"""The notes that a seat can have."""
_ALWAYS_OFFERED = (
    *(commands.SETTINGS, commands.BOARD, commands.TIMELINE, commands.HELP, commands.SEATS),
    *(commands.GO_BACK, commands.LANGUAGE, commands.QUIT),
)


class Aids(Struct, frozen=True):
    """The help that a viewer has switched on in the settings."""

    memory_helper: bool = False
    meter: bool = False
    taught: Taught = {}
    child_lock: bool = True


class Sharing(NamedTuple):
    """What a View tells of the people and places round a table."""

    has_company: bool = False
    place: Words | None = None
    offers: Mapping[Command, Words] = {}


NOT_SHARED = Sharing()


def holds_turn(state: TableState, code: str | None) -> bool:
    """Whether the viewer with this seat code acts for the seat in turn."""
    seat = state.seat_in_turn
    return seat is not None and code is not None and seat.code == code and not seat.stand_in


def may_pause(state: TableState, code: str | None) -> bool:
    return code is not None or not state.has_people


def meter_at(position: Position, adviser: Adviser[Position] | None) -> tuple[Words, ...]:
    return tuple(map(adviser.reading, adviser.meter(position))) if adviser else ()


def view_of(
    state: TableState,
    guest: Guest,
    aids: Aids,
    adviser: Adviser[Position] | None,
    sharing: Sharing = NOT_SHARED,
) -> View:
    code, game, position = guest.code, state.game, state.game.position
    rules = game.wording.game
    choices = rules.numbered(position)
    is_little = is_little_turn(state)
    untried = rules.untried(position) if aids.memory_helper or is_little else choices
    is_my_turn = holds_turn(state, code)
    suggested: Choice = next(iter((untried or choices).values()), None) if is_my_turn else None
    own_players = (state.seats[number].player for number in state.seats_of(code))
    has_lock = child_lock.is_needed_for(own_players, is_wanted=aids.child_lock)
    view = View(
        game_type=game.game_type,
        wording=game.wording,
        position=position,
        revision=game.revision,
        take_backs=game.take_backs,
        story=game.story,
        secret=game.secret,
        prompt=_prompt(state, code, is_choosing=bool(choices)),
        question=_question(state, guest),
        is_my_turn=is_my_turn,
        is_little_turn=is_little,
        guidance=guidance_for(state, code, aids.taught),
        choices=choices,
        suggested=suggested,
        refused=frozenset(choices.values()) - frozenset(untried.values()),
        meter=meter_at(position, adviser) if aids.meter else (),
        notes=_notes(state),
        is_seated=code is not None,
        is_locked=has_lock and guest.screen not in state.unlocked,
        place=sharing.place,
    )
    view = replace(view, offers=_offers(state, view, sharing, has_lock=has_lock))
    if choices and view.to_point_at:  # The highlight and a little player's hand start together.
        return replace(view, suggested=view.to_point_at[0])
    return view


def _prompt(state: TableState, code: str | None, *, is_choosing: bool) -> Prompt:
    position, wording = state.game.position, state.game.wording
    name = wording.who(position)
    if position.over:
        may_go_on = code is not None and not state.is_ending
        return Prompt(wording.result(position), commands.PLAY_AGAIN if may_go_on else None)
    if state.computer_in_turn:
        return _computer_prompt(state, name, can_pause=may_pause(state, code))
    if not holds_turn(state, code):
        return Prompt(say("Waiting for {name}.", name=name))
    if is_choosing:
        return Prompt(say("{name}: {ask}", name=name, ask=wording.ask(position)), commands.CHOOSE)
    return Prompt(say("It is {name}'s turn.", name=name), commands.BEGIN)


def _computer_prompt(state: TableState, name: str | Words, *, can_pause: bool) -> Prompt:
    if state.paused:
        return Prompt(say("{name} is waiting.", name=name), commands.PLAY_ON if can_pause else None)
    if state.is_waiting_for_people:
        return Prompt(say("{name} is waiting for the players.", name=name))
    return Prompt(say("{name} is playing.", name=name), commands.PAUSE if can_pause else None)


def _question(state: TableState, guest: Guest) -> Prompt | None:
    question, seat = state.question, state.seat_in_turn
    if question and question.asker is guest:
        return Prompt(_waiting_words(state, question), commands.NO, question.id)
    if question and is_put_to(question, guest.code):
        return Prompt(_asking_words(state, question, guest), commands.YES, question.id)
    if guest.code and seat and state.is_away(seat):
        return Prompt(say("{name} is away.", name=called(seat.player)), commands.STAND_IN)
    return None


def _waiting_words(state: TableState, question: Question) -> Words:
    if not isinstance(question.about, SeatRequest):
        return say("Asking the others.")
    names, away = state.names(question.about.seats), question.waiting_for - state.present
    if not away:
        return say("Asking to play as {names}.", names=names)
    others = all_of(called(seat.player) for seat in state.seats if seat.code in away)
    return say("To play as {names}, you need a yes from {away} (away).", names=names, away=others)


def _asking_words(state: TableState, question: Question, asked: Guest) -> Words:
    name, about = state.name_of(question.asker.code), question.about
    match about:
        case Undo():
            return say("{name} asks to take back a move.", name=name)
        case Redo():
            return say("{name} asks to put a move back.", name=name)
        case Jump():
            return say("{name} asks to carry on from move {move}.", name=name, move=about.actions)
        case SeatRequest():
            names = state.names(about.seats)
            if about.holder == asked.code:
                return say("{who} asks to play as {names}, in your place.", who=name, names=names)
            return say("{who} asks to play as {names}.", who=name, names=names)


def _notes(state: TableState) -> dict[int, Words]:
    notes = {}
    for number, seat in enumerate(state.seats):
        if seat.stand_in:
            notes[number] = STOOD_IN_FOR
        elif state.is_away(seat):
            notes[number] = AWAY
    return notes


def _offers(
    state: TableState, view: View, sharing: Sharing, *, has_lock: bool
) -> dict[Command, Words]:
    """A command that is not named here is on offer only as the answer to a prompt."""
    answers = {asked.answer for asked in (view.prompt, view.question) if asked}
    is_offered = {
        **dict.fromkeys(_ALWAYS_OFFERED, True),
        commands.HINT: commands.CHOOSE in answers,
        commands.FINISH: commands.PLAY_AGAIN in answers and view.game.can_finish(view.position),
        commands.UNDO: view.is_seated and state.game.can_undo,
        commands.REDO: view.is_seated and state.game.can_redo,
        commands.NO: commands.YES in answers,
        commands.REACT: sharing.has_company or sharing.place is not None,
        **dict.fromkeys(sharing.offers, True),
        commands.UNLOCK: view.is_locked,
        commands.LOCK: has_lock and not view.is_locked,
    }
    labels = {
        commands.BEGIN: view.wording.begin_label,
        commands.NO: say("Never mind") if commands.NO in answers else None,
        commands.SEATS: None if view.is_seated else say("Take a seat"),
        **sharing.offers,
        commands.GO_BACK: say("Lobby") if sharing.place else None,
    }
    return {
        command: labels.get(command) or command.label
        for command in commands.COMMANDS
        if command in answers or is_offered.get(command)
    }
