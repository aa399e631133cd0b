"""A table: one game, with people round it. A game at home is a table with one viewer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from bugparty_tui.core.errors import SaveError, StaleAction
from bugparty_tui.core.game import Adviser, Choice, Position
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, say, sentences
from bugparty_tui.players.computer import adviser_for, computer_choice
from bugparty_tui.session import Session
from bugparty_tui.session.playing import MOVED_ON
from bugparty_tui.table.actions import Jump, Redo, Rewind, Undo
from bugparty_tui.table.computers import Computers, Turn
from bugparty_tui.table.consent import CONSENT_SECONDS, Consent
from bugparty_tui.table.crowd import Crowd
from bugparty_tui.table.knocking import Knocking
from bugparty_tui.table.reactions import Reacted, Reaction, ReactionLimit
from bugparty_tui.table.state import NO_NEWS, News, Seat, TableState, snapshot_of
from bugparty_tui.table.threads import in_background, in_thread, to_the_end


class Onlooker(Protocol):
    """What a table needs to know of a `Viewer`."""

    @property
    def code(self) -> str | None: ...

    @property
    def is_looking(self) -> bool: ...

    def follow(self, news: News) -> None: ...

    async def narrated(self) -> None: ...


class Table:
    pace = 1.4
    """Seconds before each action of a computer player: the last animation, and a breath."""
    patience = 30.0
    """The most seconds that a computer player then waits for a voice to finish."""

    def __init__(
        self,
        session: Session,
        seats: tuple[Seat, ...],
        *,
        consent_seconds: float = CONSENT_SECONDS,
        keep_seats: Callable[[tuple[Seat, ...]], Awaitable[None]] | None = None,
        crowd: Crowd | None = None,
    ) -> None:
        """`keep_seats` saves a change of seats, and `crowd` is shared by a server's tables."""
        self.crowd = crowd or Crowd()
        self.session = session
        self.state = _paused_before_redo(TableState(snapshot_of(session), seats))
        self.adviser: Adviser[Position] | None = None
        """Set by `solve`."""
        self.failure: Exception | None = None
        """An unexpected error in the background, for the front ends to raise."""
        self.consent = Consent(consent_seconds, lambda: self.state, self._publish, self._carry_out)
        self.knocking = Knocking(2 * consent_seconds, lambda: self.state, self._publish)
        self.keep_seats = keep_seats
        self.listeners: list[Callable[[], object]] = []
        """Each is called when the seats change, or who is here, or who is asking for one."""
        self._company: object = None
        """What they were last called for."""
        self._reactions = ReactionLimit()
        self._steps_singly = False
        self._onlookers: list[Onlooker] = []
        self._writing = asyncio.Lock()
        self._solving: asyncio.Task[None] | None = None
        self._computers = Computers(self._play_computer)

    # Coming and going

    def admit(self, onlooker: Onlooker) -> None:
        self._onlookers.append(onlooker)
        self.take_attendance()

    def dismiss(self, onlooker: Onlooker) -> None:
        if onlooker in self._onlookers:
            self._onlookers.remove(onlooker)
            self.knocking.withdraw(onlooker)
            self.take_attendance()

    def has_company_for(self, onlooker: Onlooker) -> bool:
        return any(other is not onlooker for other in self._onlookers)

    def take_attendance(self) -> None:
        present = frozenset(onlooker.code for onlooker in self._onlookers if onlooker.code)
        self._publish(replace(self.state, present=present))
        self.consent.count_heads()

    async def set_stand_in(self, code: str, *, stand_in: bool) -> None:
        """Have the computer play the seats with this code, or hand them back."""
        await self.reseat(
            lambda _number, seat: replace(seat, stand_in=stand_in) if seat.code == code else seat
        )

    async def reseat(
        self,
        change: Callable[[int, Seat], Seat],
        notice: Words | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Put each seat and its number through `change`, save them, and then show them.

        `then` can give viewers their new codes, so that nobody seems away in between.
        """

        async def save_then_show() -> None:
            async with self._writing:
                seats = tuple(change(number, seat) for number, seat in enumerate(self.state.seats))
                if seats == self.state.seats:
                    return
                if self.keep_seats:
                    await self.keep_seats(seats)
                self.state = _reseated(self.state, seats)
                then()
                self._tell_listeners()
                self.take_attendance()
                if notice:
                    self.announce(notice)

        await to_the_end(save_then_show())

    async def close(self) -> None:
        """Free the save, once any line that is being written has reached the disk."""

        async def free_the_save() -> None:
            async with self._writing:
                self.session.close()

        self._onlookers.clear()
        self._publish(replace(self.state, request=None, knock=None))
        await to_the_end(free_the_save())

    # Playing

    async def play(self, choice: Choice, revision: int) -> None:
        await self._change(
            lambda: News(self.session.play(choice, person=True)),
            partial(self._is_at, revision),
            unpause=True,
        )

    def react(self, code: str | None, kind: Reaction) -> None:
        """It comes from the sender's seat that is in turn, or else from their first."""
        self._reactions.check(code, kind)
        state, reacted = self.state, Reacted(kind, None)
        if own := state.seats_of(code):
            seat = state.game.position.seat if state.game.position.seat in own else own[0]
            reacted = Reacted(kind, seat, called(state.seats[seat].player))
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

    async def _carry_out(self, rewind: Rewind, revision: int | None) -> None:
        await self._change(partial(self._rewind, rewind), partial(self._is_at, revision))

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

    def _is_at(self, revision: int | None) -> bool:
        return revision in (None, self.state.game.revision)

    async def _change(
        self, change: Callable[[], News], is_wanted: Callable[[], bool], *, unpause: bool = False
    ) -> None:
        """Change the session, in a thread so that a slow disk holds up no other table.

        `is_wanted` is asked last, since the table may move on while an earlier change is saved.
        """

        async def save_then_show() -> None:
            async with self._writing:
                if not is_wanted():
                    raise StaleAction(MOVED_ON)
                news = await in_thread(change)
                self.crowd.note_move(self, len(self._onlookers))
                state = replace(self.state, game=snapshot_of(self.session), request=None)
                if self.state.request and news.events:
                    lapsed = say("A move was played, so the question has lapsed.")
                    news = replace(news, notice=lapsed)
                if not news.events:
                    state = _paused_before_redo(state)
                elif unpause:
                    state = replace(state, paused=False)
                self._publish(replace(state, paused=state.paused or self._steps_singly), news)

        await to_the_end(save_then_show())

    def _publish(self, state: TableState, news: News = NO_NEWS) -> None:
        self.state = state
        if not state.request:
            self.consent.stop_clock()
        if not state.knock:
            self.knocking.stop_clock()
        for onlooker in self._onlookers[:]:
            onlooker.follow(news)
        is_watched = any(onlooker.is_looking for onlooker in self._onlookers)
        self._computers.direct(self.state, is_watched=is_watched)
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        company = self.state.seats, self.state.present, self.state.knock
        if company != self._company:
            self._company = company
            for listener in self.listeners[:]:
                listener()

    async def _let_voices_finish(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                for onlooker in self._onlookers[:]:
                    await onlooker.narrated()

    async def _play_computer(self, turn: Turn) -> None:
        def act() -> News:
            choice = computer_choice(self.session, turn.level)
            return News(self.session.play(choice, computer=True))

        try:
            solving = [self.solve()] if turn.level == "best" else []
            await asyncio.gather(asyncio.sleep(self.pace), *solving)
            await self._let_voices_finish()
            with suppress(StaleAction):
                await self._change(act, lambda: self._computers.due == turn)
        except SaveError as error:
            self._publish(replace(self.state, paused=True), News(notice=error.words))
        except Exception as error:
            self.failure = error
            self.pause(paused=True)


def _reseated(state: TableState, seats: tuple[Seat, ...]) -> TableState:
    """A question lapses if the seats of its asker, or those that it asks for, change hands."""
    after, knock, request = replace(state, seats=seats), state.knock, state.request
    if knock and any(state.seats[number].code != seats[number].code for number in knock.seats):
        knock = None
    if request and state.seats_of(request.asker) != after.seats_of(request.asker):
        request = None
    return replace(after, knock=knock, request=request)


def _paused_before_redo(state: TableState) -> TableState:
    """A computer that played straight after an undo would leave nothing to redo."""
    return replace(state, paused=state.game.can_redo and state.computer_in_turn is not None)
