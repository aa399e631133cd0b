"""A viewer: one screen, or one line-by-line connection, at a table. Front ends use only this."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import assert_never

from msgspec.structs import replace

from bugparty_tui.engine.errors import IllegalAction, StaleAction
from bugparty_tui.engine.game import FINISH, Choice
from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import Words, say
from bugparty_tui.session.computer_players import Advice, advise
from bugparty_tui.session.playing import MOVED_ON, NOTHING_TO_REDO, NOTHING_TO_UNDO
from bugparty_tui.table import actions, commands, seats
from bugparty_tui.table.child_lock import STILL_ENDING, ChildLock
from bugparty_tui.table.commands import Command, OnScreen
from bugparty_tui.table.guest import HOST, Guest
from bugparty_tui.table.make_view import Aids, Sharing, holds_turn, may_pause, view_of
from bugparty_tui.table.state import NO_NEWS, News, SeatRequest
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate

WATCHING = say("Only the players can do that. You are watching.")
HAS_LEFT = say("You have left this table.")
LATE_SECONDS = 5.0
"""For so long after a question has gone unanswered, a key or a line may still be meant for it."""
# When one of these is not on offer, its action is still tried, so that the refusal says why.
_SAY_WHY_NOT = (
    *(commands.CHOOSE, commands.UNDO, commands.REDO, commands.HINT, commands.PLAY_AGAIN),
    *(commands.YES, commands.NO, commands.STAND_IN),
)


class Viewer:
    """Actions go in through `act`. The listener gets a `ViewUpdate` for each change.

    It stays the same when its seats change, and when the table goes on to the next game.
    """

    def __init__(self, table: Table, guest: Guest) -> None:
        self.table, self.guest = table, guest
        self.lock = ChildLock(lambda: self.view.is_locked, lambda: table.state.is_ending)
        self._has_left = False
        self._listener: Callable[[ViewUpdate], object] | None = None
        self._looking_away = False
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._aids = Aids()
        self._hint: Choice = None
        self._thinking: asyncio.Task[None] | None = None
        self._answered = ""
        """The id of the last question that this viewer answered."""
        self._missed: tuple[str, float] | None = None
        """The id of the last that went unanswered, and when."""
        self.view = self._make_view()
        table.admit(self)

    @property
    def code(self) -> str | None:
        """Of the seats that it plays. A watcher has none."""
        return None if self._has_left else self.guest.code

    @property
    def seats(self) -> tuple[int, ...]:
        """The numbers of those that this viewer plays."""
        return self.table.state.seats_of(self.code)

    @property
    def seat_options(self) -> list[tuple[Words, actions.SeatAction]]:
        return seats.seat_options(self.table.state, self.guest)

    @property
    def is_looking(self) -> bool:
        """Computer players wait while nobody is."""
        return self._listener is not None and not self._looking_away

    @property
    def is_locked(self) -> bool:
        return self.view.is_locked

    def narrate(self, *, is_narrating: bool) -> None:
        """Say whether a voice is telling this viewer what happened. Computers wait for it."""
        if is_narrating:
            self._quiet.clear()
        else:
            self._quiet.set()

    async def narrated(self) -> None:
        await self._quiet.wait()

    def listen(self, listener: Callable[[ViewUpdate], object] | None) -> None:
        self._listener = listener
        self.table.update_presence()

    def look_away(self, *, away: bool) -> None:
        self._looking_away = away
        self.table.update_presence()

    def use(self, aids: Aids) -> None:
        if aids != self._aids:
            self._aids = aids
            self.follow(NO_NEWS)
        if aids.meter and not self.table.adviser:
            in_background(self.table.solve())

    def leave(self) -> None:
        self._stop_thinking()
        self.narrate(is_narrating=False)
        self._listener, self._has_left = None, True
        self.table.dismiss(self)

    def seen_in(self, shown: View, command: Command, highlight: Choice = None) -> OnScreen:
        """What a key or a typed line is about, since it cannot name its question.

        The first yes just after a question has gone may have been on its way already. So it is
        taken for that question, and never for one that has come in its place.
        """
        question = shown.question.id if shown.question else ""
        if command is commands.YES and self._missed:
            (missed, at), self._missed = self._missed, None
            if monotonic() - at < LATE_SECONDS:
                question = missed
        return OnScreen(shown.revision, question, highlight)

    async def give(self, command: Command, seen: OnScreen) -> bool:
        """Carry out a command. If it has no action, the front end may now open what it names.

        Returns False for one that means nothing just now.
        """
        if command not in self.view.offers:
            self.lock.note_stray()
            if command not in _SAY_WHY_NOT:
                return False
        if command.action:
            await self.act(command.action(seen))
        elif command is commands.GO_BACK and not self.table.state.present <= {HOST}:
            self.lock.check(commands.LEAVE)
        else:
            self.lock.check(command)
        return True

    async def act(self, action: actions.Action) -> None:
        """Raises `BugPartyError` with a kind reason. Returns once any change has been saved."""
        table = self.table
        if self._has_left:
            raise IllegalAction(HAS_LEFT)
        match action:
            case actions.Play() | actions.PlayNumber():
                await self._play(action)
            case actions.Undo() | actions.Redo() | actions.Jump():
                await self._rewind(action)
            case actions.Answer():
                await self._answer(action)
            case actions.TakeSeat() | actions.GiveUpSeat() | actions.StandIn():
                await self._change_seats(action)
            case actions.PlayAgain():
                await self._play_again()
            case actions.Finish():
                await self._finish()
            case actions.SwitchLock():
                self.lock.check(commands.LOCK if action.is_on else commands.UNLOCK)
                self.lock.shut()
                self._seat_code()
                table.switch_lock(self.guest, is_on=action.is_on)
                on, off = say("The child lock is on."), say("The child lock is off for this game.")
                self.follow(News(notice=on if self.is_locked else off))
            case actions.React():
                table.react(self.code, action.reaction)
            case actions.Pause():
                if not may_pause(table.state, self.code):
                    raise IllegalAction(WATCHING)
                table.pause(paused=action.paused)
            case actions.AskForHint():
                self._ask_for_hint()
            case _:
                assert_never(action)

    async def settled(self) -> None:
        """Wait for any hint, and for the computers' turns."""
        if self._thinking:
            await asyncio.wait([self._thinking])
        await self.table.computers_done()

    async def meter_ready(self) -> None:
        """Wait until the View has the meter's figures, if the meter is on."""
        if self._aids.meter:
            await self.table.solve()

    def timeline(self) -> Timeline:
        return Timeline(self.table)

    def follow(self, news: News, advice: Advice | None = None) -> None:
        """The table has changed."""
        before = self.view
        if before.story is not self.table.state.game.story:
            self._stop_thinking()
            self._hint = None
        self.view = self._make_view()
        was_asked = before.question if commands.YES in before.offers else None
        still_asked = self.view.question.id if self.view.question else ""
        if was_asked and was_asked.id not in (still_asked, self._answered):
            self._missed = was_asked.id, monotonic()
        if self._listener:
            is_hurried = bool(news.events) and self.table.load.is_large
            notice = None if news.not_for is self.guest else news.notice
            told = news.events, notice, advice, news.reaction
            self._listener(ViewUpdate(before, self.view, *told, is_hurried=is_hurried))

    def _make_view(self) -> View:
        table, guest = self.table, self.guest
        owner = table.owner
        sharing = Sharing(table.has_company, owner.place_of(guest), owner.offers_for(guest))
        view = view_of(table.state, guest, self._aids, table.adviser, sharing)
        return replace(view, hint=self._hint, is_thinking=self._thinking is not None)

    def _seat_code(self) -> str:
        if self.code is None:
            raise IllegalAction(WATCHING)
        return self.code

    async def _play(self, move: actions.Move) -> None:
        view = self.view
        if view.position.over:
            raise IllegalAction(say("The game is over."))
        if not holds_turn(self.table.state, self.code):
            raise IllegalAction(say("It is {name}'s turn.", name=view.wording.who(view.position)))
        if move.revision != view.revision:
            raise StaleAction(MOVED_ON)
        self.lock.shut()
        if isinstance(move, actions.PlayNumber):
            await self.table.play(view.game.by_number(view.position, move.number), move.revision)
        else:
            await self.table.play(move.choice, move.revision)

    async def _rewind(self, rewind: actions.Rewind) -> None:
        state = self.table.state
        self._seat_code()
        if isinstance(rewind, actions.Jump):
            if rewind.game != state.game_number:
                raise IllegalAction(say("That was the game before. A new one has begun."))
            self.lock.check(commands.TIMELINE)
        elif isinstance(rewind, actions.Redo):
            if not state.game.can_redo:
                raise IllegalAction(NOTHING_TO_REDO)
        else:
            if not state.game.can_undo:
                raise IllegalAction(NOTHING_TO_UNDO)
            self.lock.check(commands.UNDO)
            if state.is_rewound:
                self.lock.check(commands.TIMELINE)
        await self.table.questions.ask(self.guest, rewind)

    async def _answer(self, answer: actions.Answer) -> None:
        question = self.table.state.question
        if question and question.id == answer.question:
            if answer.agrees and commands.YES in self.view.offers:
                is_for_seats = isinstance(question.about, SeatRequest)
                self.lock.check(commands.SEATS if is_for_seats else commands.YES)
                self.lock.shut()
            self._answered = question.id
        await self.table.questions.answer(self.guest, answer)

    async def _change_seats(self, action: actions.SeatAction) -> None:
        table, state, number = self.table, self.table.state, action.seat
        if number is None:
            self._seat_code()
            await self._stand_in_for_the_absent()
            return
        if not 0 <= number < len(state.seats):
            raise IllegalAction(seats.NO_SUCH_SEAT)
        self.lock.check(commands.SEATS)
        if isinstance(action, actions.TakeSeat):
            await table.take_seat(self.guest, number)
        elif isinstance(action, actions.GiveUpSeat):
            await table.give_up_seat(self.guest, number)
        else:
            await table.hand_to_computer(self.guest, (number,))

    async def _stand_in_for_the_absent(self) -> None:
        """For the player in turn if they are away, and otherwise for the first who is."""
        state = self.table.state
        away = [seat for seat in (state.seat_in_turn, *state.seats) if seat and state.is_away(seat)]
        if not away:
            raise IllegalAction(say("Nobody is away."))
        self.lock.check(commands.STAND_IN)
        theirs = (n for n in state.seats_of(away[0].code) if not state.seats[n].stand_in)
        await self.table.hand_to_computer(self.guest, tuple(theirs))

    async def _play_again(self) -> None:
        self._seat_code()
        if not self.view.position.over:
            raise StaleAction(say("This game is not over yet."))
        self._check_leaving_ending(commands.PLAY_AGAIN)
        await self.table.play_again(self.guest)

    async def _finish(self) -> None:
        self._seat_code()
        view = self.view
        if not view.game.can_finish(view.position):
            raise StaleAction(MOVED_ON)
        self._check_leaving_ending(commands.FINISH)
        await self.table.play(FINISH, view.revision)

    def _check_leaving_ending(self, command: Command) -> None:
        self.lock.check(command)
        if self.table.state.is_ending:
            raise IllegalAction(STILL_ENDING)

    def _ask_for_hint(self) -> None:
        if self.table.adviser or not self.view.choices:
            self._give_hint()
        elif not self._thinking:
            self._thinking = in_background(self._think())
            self.follow(NO_NEWS)

    async def _think(self) -> None:
        try:
            await self.table.solve()
        finally:
            if self._thinking is asyncio.current_task():
                self._thinking = None
        self._give_hint()

    def _give_hint(self) -> None:
        advice = advise(self.view.position, self.view.wording, self.table.adviser)
        self._hint = advice.choice
        self.follow(NO_NEWS, advice)

    def _stop_thinking(self) -> None:
        """A hint for a position that has gone is never shown."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
