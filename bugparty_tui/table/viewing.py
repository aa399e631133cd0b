"""From how a table stands to what one viewer sees of it."""

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.core.game import Adviser, Choice, Position
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, all_of, say
from bugparty_tui.table.actions import AskForSeats, Jump, Redo, Rewind, Undo
from bugparty_tui.table.guidance import Taught, guidance_for, is_little_turn
from bugparty_tui.table.state import TableState
from bugparty_tui.table.view import Offer, Prompt, View

AWAY, STOOD_IN_FOR = say("away"), say("auto")
"""The notes that a seat can have."""


class Aids(Struct, frozen=True):
    """The help that a viewer has switched on in the settings."""

    memory_helper: bool = False
    meter: bool = False
    taught: Taught = {}


def holds_turn(state: TableState, code: str | None) -> bool:
    """Whether the viewer with this seat code acts for the seat in turn."""
    seat = state.seat_in_turn
    return seat is not None and code is not None and seat.code == code


def may_pause(state: TableState, code: str | None) -> bool:
    return code is not None or not state.has_people


def seats_to_ask_for(state: TableState, code: str | None) -> list[tuple[Words, AskForSeats]]:
    away, computers, here = [], [], []
    for number, seat in enumerate(state.seats):
        together = state.seats_of(seat.code) or (number,)
        if number != together[0] or (code and seat.code == code):
            continue
        names, ask = all_of(called(state.seats[n].player) for n in together), AskForSeats(together)
        if seat.code is None:
            computers.append((say("{names} (a computer)", names=names), ask))
        elif seat.code in state.present:
            here.append((say("{names} (here)", names=names), ask))
        else:
            away.append((say("{names} (away)", names=names), ask))
    return away + computers + here


def meter_at(position: Position, adviser: Adviser[Position] | None) -> tuple[Words, ...]:
    return tuple(map(adviser.reading, adviser.meter(position))) if adviser else ()


def view_of(
    state: TableState,
    code: str | None,
    aids: Aids,
    adviser: Adviser[Position] | None,
    *,
    is_knocking: bool = False,
) -> View:
    """The View for a seat code, or with None for a watcher."""
    game, position = state.game, state.game.position
    rules = game.wording.game
    choices = rules.numbered(position)
    is_little = is_little_turn(state)
    untried = rules.untried(position) if aids.memory_helper or is_little else choices
    is_my_turn = holds_turn(state, code)
    suggested: Choice = next(iter((untried or choices).values()), None) if is_my_turn else None
    prompt = _prompt(state, code, is_choosing=bool(choices))
    question = _knock_question(state, code, is_knocking=is_knocking) or _question(state, code)
    view = View(
        box=game.box,
        wording=game.wording,
        position=position,
        revision=game.revision,
        take_backs=game.take_backs,
        story=game.story,
        secret=game.secret,
        prompt=prompt,
        question=question,
        is_my_turn=is_my_turn,
        is_little_turn=is_little,
        guidance=guidance_for(state, code, aids.taught),
        choices=choices,
        suggested=suggested,
        refused=frozenset(choices.values()) - frozenset(untried.values()),
        meter=meter_at(position, adviser) if aids.meter else (),
        notes=_notes(state),
        offers=_offers(state, code, prompt, question),
    )
    if choices and view.to_point_at:  # The highlight and a little player's hand start together.
        return replace(view, suggested=view.to_point_at[0])
    return view


def _prompt(state: TableState, code: str | None, *, is_choosing: bool) -> Prompt:
    position, wording = state.game.position, state.game.wording
    name = wording.who(position)
    if position.over:
        return Prompt(wording.result(position), Offer.PLAY_AGAIN if code else None)
    if state.computer_in_turn:
        return _computer_prompt(state, name, can_pause=may_pause(state, code))
    if not holds_turn(state, code):
        return Prompt(say("Waiting for {name}.", name=name))
    if is_choosing:
        return Prompt(say("{name}: {ask}", name=name, ask=wording.ask(position)), Offer.CHOOSE)
    return Prompt(say("It is {name}'s turn.", name=name), Offer.BEGIN)


def _computer_prompt(state: TableState, name: str | Words, *, can_pause: bool) -> Prompt:
    if state.paused:
        return Prompt(say("{name} is waiting.", name=name), Offer.PLAY_ON if can_pause else None)
    if state.is_waiting_for_people:
        return Prompt(say("{name} is waiting for the players.", name=name))
    return Prompt(say("{name} is playing.", name=name), Offer.PAUSE if can_pause else None)


def _question(state: TableState, code: str | None) -> Prompt | None:
    request, seat = state.request, state.seat_in_turn
    if code is None:
        return None
    if request and code == request.asker:
        return Prompt(say("Asking the others."), Offer.WITHDRAW)
    if request and code not in request.agreed:
        return Prompt(_asking(state.name_of(request.asker), request.rewind), Offer.ANSWER)
    if seat and state.is_away(seat):
        return Prompt(say("{name} is away.", name=called(seat.player)), Offer.STAND_IN)
    return None


def _knock_question(state: TableState, code: str | None, *, is_knocking: bool) -> Prompt | None:
    knock = state.knock
    if knock is None:
        return None
    names = all_of(called(state.seats[number].player) for number in knock.seats)
    if is_knocking and not state.present - {knock.code}:
        waiting = say(
            "Waiting for a player to come back, and let you play as {names}.", names=names
        )
        return Prompt(waiting, Offer.WITHDRAW)
    if is_knocking:
        return Prompt(say("Asking to play as {names}.", names=names), Offer.WITHDRAW)
    if code in (None, knock.code):
        return None
    who = state.name_of(knock.code) if knock.code else say("Somebody")
    holder = state.seats[knock.seats[0]].code
    if holder == code:
        asking = say("{who} asks to play as {names}, in your place.", who=who, names=names)
    elif holder in state.present:
        asking = say("{who} asks to play as {names}, who is still here.", who=who, names=names)
    else:
        asking = say("{who} asks to play as {names}.", who=who, names=names)
    return Prompt(asking, Offer.ANSWER)


def _asking(name: str | Words, rewind: Rewind) -> Words:
    match rewind:
        case Undo():
            return say("{name} asks to take back a move.", name=name)
        case Redo():
            return say("{name} asks to put a move back.", name=name)
        case Jump():
            return say("{name} asks to carry on from move {move}.", name=name, move=rewind.actions)


def _notes(state: TableState) -> dict[int, Words]:
    notes = {}
    for number, seat in enumerate(state.seats):
        if state.has_stand_in(seat):
            notes[number] = STOOD_IN_FOR
        elif state.is_away(seat):
            notes[number] = AWAY
    return notes


def _offers(
    state: TableState, code: str | None, prompt: Prompt, question: Prompt | None
) -> frozenset[Offer]:
    offers = {asked.answer for asked in (prompt, question) if asked and asked.answer}
    if prompt.answer is Offer.CHOOSE:
        offers.add(Offer.HINT)
    if code and state.game.can_undo:
        offers.add(Offer.UNDO)
    if code and state.game.can_redo:
        offers.add(Offer.REDO)
    return frozenset(offers)
