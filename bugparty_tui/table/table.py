"""A table: one game after another, with its seats and viewers. Every change is saved here."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from functools import partial

from msgspec.structs import replace

from bugparty_tui.engine.errors import IllegalAction, SaveError, StaleAction
from bugparty_tui.engine.game import Adviser, Choice, Position
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_background, in_thread, to_the_end
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.session import Plan, Session
from bugparty_tui.session.computer_players import adviser_for, computer_choice
from bugparty_tui.session.playing import MOVED_ON
from bugparty_tui.table import reactions, seats
from bugparty_tui.table.actions import Jump, Redo, Rewind, Undo
from bugparty_tui.table.commands import Command
from bugparty_tui.table.computers import Computers, Turn, Voices
from bugparty_tui.table.guest import HOST, Guest, follow_seats, new_code
from bugparty_tui.table.questions import QUESTION_SECONDS, Questions, is_overtaken, still_to_agree
from bugparty_tui.table.server_load import ServerLoad
from bugparty_tui.table.state import (
    NO_NEWS,
    News,
    Observer,
    Question,
    Seat,
    SeatRequest,
    TableState,
    snapshot_of,
)


class TableOwner:
    """What a table needs of its `SharedTable`. This base stores and shares nothing."""

    has_host = False

    async def keep_seats(self, seats: tuple[Seat, ...]) -> None:
        """Store them. They are shown only after that."""

    async def start_next_game(self, plan: Plan, seats: tuple[Seat, ...]) -> Session:
        return plan.start()

    def changed(self) -> None:
        """Called when the seats, who is here, the question or the game have changed."""

    def place_of(self, guest: Guest) -> Words | None:
        return None

    def offers_for(self, guest: Guest) -> dict[Command, Words]:
        """The commands about the table's link, with their labels."""
        return {}


class Table:
    pace = 1.4
    """Seconds before each action of a computer player: the last animation, and a short pause."""
    patience = 15.0
    """The most seconds that a computer player then waits for a voice to finish."""
    ending_seconds = 5.0
    """For which an ending cannot be cut short, with a little player or with company."""

    def __init__(
        self,
        session: Session,
        seating: tuple[Seat, ...] | None = None,
        owner: TableOwner | None = None,
        *,
        question_seconds: float = QUESTION_SECONDS,
        load: ServerLoad | None = None,
    ) -> None:
        """Without `seating`, the host plays for all the people. A server's tables share `load`."""
        self.session, self.owner, self.load = session, owner or TableOwner(), load or ServerLoad()
        seating = seating or tuple(map(seats.seat_at_home, session.players))
        state = TableState(snapshot_of(session), seating, has_host=self.owner.has_host)
        self.state = _paused_before_redo(replace(state, is_rewound=session.can_redo))
        self.adviser: Adviser[Position] | None = None
        """Set by `solve`."""
        self.failure: Exception | None = None
        """An unexpected error in the background, for the front ends to raise."""
        self.questions = Questions(question_seconds, lambda: self.state, self._publish, self._grant)
        self._told_to_owner: object = None
        """What the owner was last told of."""
        self._reactions = RateLimit(reactions.REACTIONS_A_SECOND, reactions.REACTIONS_AT_ONCE)
        self._steps_singly = self._is_closed = False
        self._observers: list[Observer] = []
        self._writing = asyncio.Lock()
        self._solving: asyncio.Task[None] | None = None
        self._ending: asyncio.TimerHandle | None = None
        self._computers = Computers(self._play_computer)
        self._voices = Voices()

    # Coming and going

    def admit(self, observer: Observer) -> None:
        self._observers.append(observer)
        if self.state.seats_of(code := observer.guest.code) and code != HOST:
            in_background(self._end_stand_ins(observer.guest))
        self.update_presence()

    def dismiss(self, observer: Observer) -> None:
        if observer in self._observers:
            self._observers.remove(observer)
            self.update_presence()

    @property
    def has_company(self) -> bool:
        return len(self._observers) > 1

    @property
    def _guests(self) -> list[Guest]:
        return [observer.guest for observer in self._observers]

    def update_presence(self, news: News = NO_NEWS) -> None:
        present = frozenset(guest.code for guest in self._guests if guest.code)
        self._publish(replace(self.state, present=present), news)
        self.questions.review(self._guests)

    async def close(self) -> None:
        """Free the save, once any line that is being written has reached the disk."""

        async def free_the_save() -> None:
            async with self._writing:
                self._is_closed = True
                self.session.close()

        self._observers.clear()
        self.questions.end(None)
        await to_the_end(free_the_save())

    # Seats

    async def take_seat(self, guest: Guest, number: int) -> None:
        """At once if that is allowed, and otherwise by asking."""
        status, seat = seats.seat_status(self.state, guest, number), self.state.seats[number]
        if status is seats.SeatStatus.MINE:
            await self._change_own_seat(guest, number, partial(replace, stand_in=False))
        elif guest.code == HOST:
            notice = say("{name} is playing at the host's screen again.", name=called(seat.player))
            back = Seat(seat.player, HOST, is_reserved=True)
            if seat.player.computer and seat.code:
                back = Seat(seat.player)
                notice = say("The computer is playing for {name}.", name=called(seat.player))
            await self.reseat(lambda _state: {number: back}, News(notice=notice, not_for=guest))
        elif status is seats.SeatStatus.FREE:
            await self._give(guest, (number,), lambda state: state.seats[number].is_free)
        else:
            await self.questions.ask(guest, seats.request_for(self.state, number))

    async def give_up_seat(self, guest: Guest, number: int) -> None:
        release = partial(seats.released, has_host=self.state.has_host)
        await self._change_own_seat(guest, number, release)

    async def hand_to_computer(self, guest: Guest, numbers: tuple[int, ...]) -> None:
        def change(state: TableState) -> dict[int, Seat]:
            if not all(seats.may_hand_over(state, guest.code, state.seats[n]) for n in numbers):
                raise IllegalAction(say("The computer cannot take that seat now."))
            return {number: replace(state.seats[number], stand_in=True) for number in numbers}

        await self.reseat(change)

    async def reseat(
        self,
        change: Callable[[TableState], dict[int, Seat]],
        news: News = NO_NEWS,
        taker: Guest | None = None,
    ) -> None:
        """`change` gives some new seats, by number. It is asked once earlier changes are saved."""

        async def save_then_show() -> None:
            async with self._writing:
                new = change(self.state)
                seating = tuple(new.get(n, seat) for n, seat in enumerate(self.state.seats))
                if seating == self.state.seats or self._is_closed:
                    return
                await self.owner.keep_seats(seating)
                self.state = replace(self.state, seats=seating)
                taken = next(iter(new.values())).code
                follow_seats(self._guests, [seat.code for seat in seating], taker, taken)
                self.update_presence(news)

        await to_the_end(save_then_show())

    async def _give(
        self, guest: Guest, numbers: tuple[int, ...], is_allowed: Callable[[TableState], bool]
    ) -> None:
        """The seats take this guest's code, so that their old one no longer leads to them."""

        def change(state: TableState) -> dict[int, Seat]:
            if guest not in self._guests or not is_allowed(state):
                raise IllegalAction(seats.JUST_TAKEN)
            code = guest.code or new_code()
            return {n: Seat(state.seats[n].player, code, guest.key) for n in numbers}

        notice = say("A guest is now playing as {names}.", names=self.state.names(numbers))
        await self.reseat(change, News(notice=notice, not_for=guest), guest)

    async def _change_own_seat(
        self, guest: Guest, number: int, change: Callable[[Seat], Seat]
    ) -> None:
        def if_own(state: TableState) -> dict[int, Seat]:
            if number not in state.seats_of(guest.code):
                raise IllegalAction(seats.NOT_THE_HOLDER)
            return {number: change(state.seats[number])}

        await self.reseat(if_own)

    async def _end_stand_ins(self, guest: Guest) -> None:
        def change(state: TableState) -> dict[int, Seat]:
            own = state.seats_of(guest.code) if guest in self._guests else ()
            return {number: replace(state.seats[number], stand_in=False) for number in own}

        try:
            await self.reseat(change)
        except SaveError as error:
            self.announce(error.words)

    # Playing

    async def play(self, choice: Choice, revision: int) -> None:
        await self._change(
            lambda: News(self.session.play(choice, person=True)),
            partial(self._is_at, revision),
            by_a_person=True,
        )

    async def play_again(self, guest: Guest) -> None:
        """Everybody goes on to the next game, unless they just have."""

        async def go_on() -> None:
            async with self._writing:
                finished = self.session
                if self._is_closed or not finished.over:
                    return
                seating = tuple(replace(seat, stand_in=False) for seat in self.state.seats)
                plan = Plan(finished.game_type, finished.game)
                self.session = await self.owner.start_next_game(plan, seating)
                finished.close()
                old = self.state
                notice = say("{name} has started the next game.", name=old.name_of(guest.code))
                state = TableState(snapshot_of(self.session), seating, old.present, old.has_host)
                state = replace(state, question=old.question, game_number=old.game_number + 1)
                self._move_on(state, News(notice=notice, not_for=guest))

        await to_the_end(go_on())

    def switch_lock(self, guest: Guest, *, is_on: bool) -> None:
        screen = {guest.screen}
        unlocked = self.state.unlocked - screen if is_on else self.state.unlocked | screen
        self._publish(replace(self.state, unlocked=unlocked))

    def react(self, code: str | None, kind: reactions.Reaction) -> None:
        """It comes from the sender's seat that is in turn, or else from their first."""
        if kind not in reactions.REACTION_NAMES:
            raise IllegalAction(say("That is not one of the choices."))
        if not self._reactions.take(key=code):
            raise IllegalAction(say("Wait a moment before you send another."))
        state, reacted = self.state, reactions.Reacted(kind, None)
        if own := state.seats_of(code):
            seat = state.game.position.seat if state.game.position.seat in own else own[0]
            reacted = reactions.Reacted(kind, seat, called(state.seats[seat].player))
        self._publish(state, News(reaction=reacted))

    def pause(self, *, paused: bool) -> None:
        self._publish(replace(self.state, paused=paused))

    def step_singly(self) -> None:
        """Have the computers pause before every action."""
        self._steps_singly = True
        self.pause(paused=True)

    async def solve(self) -> None:
        """Do the solver's slow first work. Its answers are quick after that."""

        async def work() -> None:
            if adviser := adviser_for(self.session):
                await in_thread(adviser.odds)
                self.adviser = adviser
                self._publish(self.state)

        self._solving = self._solving or in_background(work())
        await asyncio.shield(self._solving)

    async def computers_done(self) -> None:
        """Wait until it is a person's turn, or the computers have stopped."""
        await self._computers.done()

    async def _grant(self, question: Question, revision: int | None) -> None:
        """The table may change while an earlier write ends, so who must agree is counted again."""

        def is_agreed(state: TableState) -> bool:
            return not still_to_agree(state, question) and not is_overtaken(state, question)

        def is_wanted() -> bool:
            is_this_game = game_number == self.state.game_number
            return is_this_game and self._is_at(revision) and is_agreed(self.state)

        about, game_number = question.about, self.state.game_number
        if isinstance(about, SeatRequest):
            await self._give(question.asker, about.seats, is_agreed)
        else:
            await self._change(partial(self._rewind, about), is_wanted)

    def _rewind(self, rewind: Rewind) -> News:
        session = self.session
        match rewind:
            case Undo():
                notice = say("Took back: {story}", story=sentences(*session.tell(session.undo())))
            case Redo():
                notice = say("Put back: {story}", story=sentences(*session.tell(session.redo())))
            case Jump():
                session.jump(rewind.actions, rewind.line)
                notice = say("Carrying on from here. The rest stays in the timeline.")
        return News(notice=notice)

    # Saving, then telling everyone

    def announce(self, notice: Words) -> None:
        self._publish(self.state, News(notice=notice))

    async def announce_when_idle(self, notice: Words) -> None:
        async with self._writing:
            self.announce(notice)

    def _is_at(self, revision: int | None) -> bool:
        return revision in (None, self.state.game.revision)

    async def _change(
        self,
        change: Callable[[], News],
        is_wanted: Callable[[], bool],
        *,
        by_a_person: bool = False,
    ) -> None:
        """Change the session, in a thread so that a slow disk holds up no other table.

        `is_wanted` is asked last, since the table may move on while an earlier change is saved.
        """

        async def save_then_show() -> None:
            async with self._writing:
                if not is_wanted():
                    raise StaleAction(MOVED_ON)
                take_backs = self.session.take_backs
                news = await in_thread(change)
                self.load.note_move(self, len(self._observers))
                is_rewound = self.session.take_backs > take_backs
                state = replace(self.state, game=snapshot_of(self.session), is_rewound=is_rewound)
                if not news.events:
                    state = _paused_before_redo(state)
                elif by_a_person:
                    state = replace(state, paused=False)
                self._move_on(state, news)

        await to_the_end(save_then_show())

    def _move_on(self, state: TableState, news: News) -> None:
        """Show another position. A request for a seat stands, but one to rewind does not."""
        if state.question and isinstance(state.question.about, Rewind):
            self.questions.stop_clock()
            state = replace(state, question=None)
            lapsed = say("The game has moved on, so the question has lapsed.")
            notice = sentences(news.notice, lapsed) if news.notice else lapsed
            news = replace(news, notice=notice, not_for=None)
        if self._ending:
            self._ending.cancel()
        is_watched_over = self.has_company or any(one.is_locked for one in self._observers)
        has_ended = bool(news.events) and state.game.position.over
        is_ending = has_ended and is_watched_over and self.ending_seconds > 0
        if is_ending:
            self._ending = asyncio.get_running_loop().call_later(
                self.ending_seconds,
                lambda: self._publish(replace(self.state, is_ending=False)),
                context=Context(),
            )
        paused = state.paused or self._steps_singly
        self._publish(replace(state, paused=paused, is_ending=is_ending), news)

    def _publish(self, state: TableState, news: News = NO_NEWS) -> None:
        self.state = state
        for observer in self._observers[:]:
            observer.follow(news)
        state = self.state
        self._computers.update(state, is_watched=any(one.is_looking for one in self._observers))
        self._voices.review()
        standing = state.seats, state.present, state.question, state.game_number
        if standing != self._told_to_owner:
            self._told_to_owner = standing
            self.owner.changed()

    async def _play_computer(self, turn: Turn) -> None:
        def act() -> News:
            choice = computer_choice(self.session, turn.level)
            return News(self.session.play(choice, computer=True))

        try:
            solving = [self.solve()] if turn.level == "best" else []
            await asyncio.gather(asyncio.sleep(self.pace), *solving)
            await self._voices.let_finish(self._observers, self.patience)
            with suppress(StaleAction):
                await self._change(act, lambda: self._computers.due == turn)
        except SaveError as error:
            self._publish(replace(self.state, paused=True), News(notice=error.words))
        except Exception as error:
            self.failure = error
            self.pause(paused=True)


def _paused_before_redo(state: TableState) -> TableState:
    """A computer that played straight after an undo would leave nothing to redo."""
    return replace(state, paused=state.game.can_redo and state.computer_in_turn is not None)
