"""A table: one game, with people round it. A game at home is a table with one viewer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, IllegalAction, SaveError, StaleAction
from bugparty_tui.core.game import Adviser, Choice, Position
from bugparty_tui.core.words import Words, say, sentences
from bugparty_tui.players.computer import adviser_for, computer_choice
from bugparty_tui.session import Session
from bugparty_tui.session.playing import MOVED_ON, NOTHING_TO_REDO, NOTHING_TO_UNDO
from bugparty_tui.table.actions import Jump, Redo, Rewind, Undo
from bugparty_tui.table.state import News, Request, Seat, TableState, snapshot_of
from bugparty_tui.table.threads import in_background, in_thread, to_the_end

CONSENT_SECONDS = 60.0
NO_NEWS = News()


class Onlooker(Protocol):
    """What a table needs to know of a `Viewer`."""

    @property
    def code(self) -> str | None: ...

    @property
    def is_looking(self) -> bool: ...

    def follow(self, news: News) -> None: ...


class Table:
    pace = 1.4
    """Seconds before each action of a computer player: the last animation, and a breath."""

    def __init__(
        self,
        session: Session,
        seats: tuple[Seat, ...],
        *,
        consent_seconds: float = CONSENT_SECONDS,
        keep_seats: Callable[[tuple[Seat, ...]], Awaitable[None]] | None = None,
    ) -> None:
        """`keep_seats` saves a change of seats, at a table whose seats are saved."""
        self.session = session
        self.state = _paused_before_redo(TableState(snapshot_of(session), seats))
        self.adviser: Adviser[Position] | None = None
        """Set by `solve`."""
        self.failure: Exception | None = None
        """An unexpected error in the background, for the front ends to raise."""
        self._consent_seconds = consent_seconds
        self._keep_seats = keep_seats
        self._steps_singly = False
        self._onlookers: list[Onlooker] = []
        self._writing = asyncio.Lock()
        self._solving: asyncio.Task[None] | None = None
        self._computer: asyncio.Task[None] | None = None
        self._computer_is_for: tuple[int, str] | None = None
        self._lapse: asyncio.TimerHandle | None = None

    # Coming and going

    def admit(self, onlooker: Onlooker) -> None:
        self._onlookers.append(onlooker)
        self.take_attendance()

    def dismiss(self, onlooker: Onlooker) -> None:
        if onlooker in self._onlookers:
            self._onlookers.remove(onlooker)
            self.take_attendance()

    def take_attendance(self) -> None:
        present = frozenset(onlooker.code for onlooker in self._onlookers if onlooker.code)
        request = self.state.request
        if request and request.asker not in present:
            request = None
        self._publish(replace(self.state, present=present, request=request))
        if request and present <= request.agreed:  # The last one who had not answered has left.
            in_background(self._grant_if_agreed())

    async def set_stand_in(self, code: str, *, stand_in: bool) -> None:
        """Have the computer play the seats with this code, or hand them back."""

        async def change() -> None:
            async with self._writing:
                seats = tuple(
                    replace(seat, stand_in=stand_in) if seat.code == code else seat
                    for seat in self.state.seats
                )
                if seats != self.state.seats and self._keep_seats:
                    await self._keep_seats(seats)
                self._publish(replace(self.state, seats=seats))

        await to_the_end(change())

    async def close(self) -> None:
        """Free the save, once any line that is being written has reached the disk."""
        self._onlookers.clear()
        self._publish(replace(self.state, request=None))
        async with self._writing:
            self.session.close()

    # Playing

    async def play(self, choice: Choice, revision: int) -> None:
        await self._change(lambda: News(self.session.play(choice)), revision, unpause=True)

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
        while self._computer:
            await asyncio.wait([self._computer])

    # Undo, redo and jumps, by consent

    async def ask(self, asker: str, rewind: Rewind) -> None:
        state = self.state
        if isinstance(rewind, Undo) and not state.game.can_undo:
            raise IllegalAction(NOTHING_TO_UNDO)
        if isinstance(rewind, Redo) and not state.game.can_redo:
            raise IllegalAction(NOTHING_TO_REDO)
        if state.request:
            raise IllegalAction(say("There is already a question to answer."))
        if state.present <= {asker}:
            await self._change(partial(self._rewind, rewind))
            return
        request = Request(asker, rewind, state.game.revision, agreed=frozenset([asker]))
        self._publish(replace(state, request=request))
        self._lapse = asyncio.get_running_loop().call_later(
            self._consent_seconds,
            self._turn_down,
            say("Nobody answered, so the game stays as it is."),
            context=Context(),
        )

    async def answer(self, code: str, *, agrees: bool) -> None:
        request = self.state.request
        if request is None:
            return
        name = self.state.name_of(code)
        if agrees:
            request = replace(request, agreed=request.agreed | {code})
            self._publish(replace(self.state, request=request))
            await self._grant_if_agreed()
        elif code == request.asker:
            self._turn_down(say("{name} stopped asking, so the game stays as it is.", name=name))
        else:
            self._turn_down(say("{name} said no, so the game stays as it is.", name=name))

    async def _grant_if_agreed(self) -> None:
        request = self.state.request
        if request and self.state.present <= request.agreed:
            self._publish(replace(self.state, request=None))
            try:
                await self._change(partial(self._rewind, request.rewind), request.revision)
            except BugPartyError as error:
                self.announce(error.words)

    def _turn_down(self, why: Words) -> None:
        self._publish(replace(self.state, request=None), News(notice=why))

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

    async def _change(
        self, change: Callable[[], News], revision: int | None = None, *, unpause: bool = False
    ) -> None:
        """Change the session, in a thread so that a slow disk holds up no other table."""

        async def save_then_show() -> None:
            async with self._writing:
                if revision is not None and revision != self.session.revision:
                    raise StaleAction(MOVED_ON)
                news = await in_thread(change)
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
        if self._lapse and not state.request:
            self._lapse.cancel()
            self._lapse = None
        for onlooker in self._onlookers[:]:
            onlooker.follow(news)
        self._direct_computer()

    # Computer players

    def _direct_computer(self) -> None:
        """Start the computer in turn, or stop one that should no longer act."""
        state, level = self.state, self.state.computer_in_turn
        is_watched = any(onlooker.is_looking for onlooker in self._onlookers)
        may_play = is_watched and not state.paused and not state.is_waiting_for_people
        turn = (state.game.revision, level) if level and may_play else None
        if turn == self._computer_is_for:
            return
        if self._computer:
            self._computer.cancel()
        self._computer_is_for = turn
        self._computer = in_background(self._play_computer(*turn)) if turn else None

    async def _play_computer(self, revision: int, level: str) -> None:
        def act() -> News:
            return News(self.session.play(computer_choice(self.session, level), computer=True))

        try:
            solving = [self.solve()] if level == "best" else []
            await asyncio.gather(asyncio.sleep(self.pace), *solving)
            with suppress(StaleAction):
                await self._change(act, revision)
        except SaveError as error:
            self._publish(replace(self.state, paused=True), News(notice=error.words))
        except Exception as error:
            self.failure = error
            self.pause(paused=True)


def _paused_before_redo(state: TableState) -> TableState:
    """A computer that played straight after an undo would leave nothing to redo."""
    return replace(state, paused=state.game.can_redo and state.computer_in_turn is not None)
