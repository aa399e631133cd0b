"""A viewer: one screen, or one line-by-line connection, at a table. Front ends use only this."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import assert_never

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction, StaleAction
from bugparty_tui.core.game import Choice
from bugparty_tui.core.words import Words, say
from bugparty_tui.players.computer import Advice, advise
from bugparty_tui.session.playing import MOVED_ON
from bugparty_tui.table import actions
from bugparty_tui.table.knocking import Claimant
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.state import NO_NEWS, Knock, News
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_background
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.table.view import View
from bugparty_tui.table.viewing import Aids, holds_turn, may_pause, seats_to_ask_for, view_of

WATCHING = say("Only the players can do that. You are watching.")


class Viewer:
    """Actions go in through `act`. Moments come out to the listener."""

    def __init__(
        self,
        table: Table,
        code: str | None,
        next_game: Callable[[], Awaitable["Viewer"]],
        place: Words | None = None,
        *,
        claimant: Claimant | None = None,
        link: str | None = None,
    ) -> None:
        """It plays the seats that have `code`, and with None it watches."""
        self.table, self.code = table, code
        self.next_game, self._place, self._claimant = next_game, place, claimant
        self.link = link
        """The address that brings a browser to this table, on a server that has one."""
        self._listener: Callable[[Moment], object] | None = None
        self._looking_away = False
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._aids = Aids()
        self._hint: tuple[int, Choice] | None = None
        """The choice that was hinted, and at which revision."""
        self._thinking: asyncio.Task[None] | None = None
        self.view = self._make_view()
        table.admit(self)

    @property
    def seats(self) -> tuple[int, ...]:
        """The numbers of those that this viewer plays."""
        return self.table.state.seats_of(self.code)

    @property
    def seats_to_ask_for(self) -> list[tuple[Words, actions.AskForSeats]]:
        """The seats of each other holder, and of each computer. Those who are away come first."""
        return seats_to_ask_for(self.table.state, self.code) if self._claimant else []

    @property
    def is_looking(self) -> bool:
        """Computer players wait while nobody is."""
        return self._listener is not None and not self._looking_away

    @property
    def plays_for_little_player(self) -> bool:
        seats = self.table.state.seats
        return any(seat.player.is_little for seat in seats if self.code and seat.code == self.code)

    def narrate(self, *, is_narrating: bool) -> None:
        """Say whether a voice is telling this viewer what happened. Computers wait for it."""
        if is_narrating:
            self._quiet.clear()
        else:
            self._quiet.set()

    async def narrated(self) -> None:
        await self._quiet.wait()

    def listen(self, listener: Callable[[Moment], object] | None) -> None:
        self._listener = listener
        self.table.take_attendance()

    def look_away(self, *, away: bool) -> None:
        self._looking_away = away
        self.table.take_attendance()

    def use(self, aids: Aids) -> None:
        if aids != self._aids:
            self._aids = aids
            self.follow(NO_NEWS)
        if aids.meter and not self.table.adviser:
            in_background(self.table.solve())

    def hold(self, code: str | None, place: Words) -> None:
        """Play other seats from now on. This is for the `then` of `Table.reseat`."""
        self.code, self._place = code, place

    def leave(self) -> None:
        self._stop_thinking()
        self.narrate(is_narrating=False)
        self._listener, self.code, self._claimant = None, None, None
        self.table.dismiss(self)

    async def act(self, action: actions.Action) -> None:
        """Raises `BugPartyError` with a kind reason. Returns once any change has been saved."""
        table = self.table
        match action:
            case actions.Play():
                self._check_turn(action.revision)
                await table.play(action.choice, action.revision)
            case actions.PlayNumber():
                self._check_turn(action.revision)
                choice = self.view.game.by_number(self.view.position, action.number)
                await table.play(choice, action.revision)
            case actions.Undo() | actions.Redo() | actions.Jump():
                await table.consent.ask(self._seat_code(), action)
            case actions.Answer():
                await self._answer(agrees=action.agrees)
            case actions.AskForSeats():
                await self._ask_for_seats(action.seats)
            case actions.React():
                table.react(self.code, action.reaction)
            case actions.Pause():
                if not may_pause(table.state, self.code):
                    raise IllegalAction(WATCHING)
                table.pause(paused=action.paused)
            case actions.StandIn():
                await self._stand_in()
            case actions.AskForHint():
                self._ask_for_hint()
            case _:
                assert_never(action)

    async def play_again(self) -> "Viewer":
        """Leave for the same players' next game, and return the place at its table."""
        self._seat_code()
        if not self.view.position.over:
            raise IllegalAction(say("This game is not over yet."))
        return await self.next_game()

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
        if before.revision != self.table.state.game.revision:
            self._stop_thinking()
        self.view = self._make_view()
        if self._listener:
            is_hurried = bool(news.events) and self.table.crowd.is_large
            told = news.events, news.notice, advice, news.reaction
            self._listener(Moment(before, self.view, *told, is_hurried=is_hurried))

    def _make_view(self) -> View:
        state, adviser = self.table.state, self.table.adviser
        view = view_of(state, self.code, self._aids, adviser, is_knocking=self._is_knocking)
        hint = self._hint[1] if self._hint and self._hint[0] == view.revision else None
        return replace(view, hint=hint, is_thinking=self._thinking is not None, place=self._place)

    def _seat_code(self) -> str:
        if self.code is None:
            raise IllegalAction(WATCHING)
        return self.code

    def _check_turn(self, revision: int) -> None:
        view = self.view
        if view.position.over:
            raise IllegalAction(say("The game is over."))
        if not holds_turn(self.table.state, self.code):
            raise IllegalAction(say("It is {name}'s turn.", name=view.wording.who(view.position)))
        if revision != view.revision:
            raise StaleAction(MOVED_ON)

    @property
    def _is_knocking(self) -> bool:
        knock = self.table.state.knock
        return knock is not None and knock.asker is self

    async def _answer(self, *, agrees: bool) -> None:
        table, knock = self.table, self.table.state.knock
        if knock is None:
            await table.consent.answer(self._seat_code(), agrees=agrees)
        elif self._is_knocking:
            if not agrees:
                table.knocking.withdraw(self)
        elif self._seat_code() != knock.code:
            await table.knocking.answer(self._seat_code(), agrees=agrees)

    async def _ask_for_seats(self, seats: tuple[int, ...]) -> None:
        others = set(range(len(self.table.state.seats))) - set(self.seats)
        if not (self._claimant and seats and others.issuperset(seats)):
            raise IllegalAction(say("That is not a seat that you can ask for."))
        await self.table.knocking.ask(Knock(self, self.code, seats), self._claimant)

    async def _stand_in(self) -> None:
        """For the player in turn if they are away, and otherwise for the first who is."""
        self._seat_code()
        state = self.table.state
        for seat in (state.seat_in_turn, *state.seats):
            if seat and seat.code and state.is_away(seat):
                await self.table.set_stand_in(seat.code, stand_in=True)
                return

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
        self._hint = self.view.revision, advice.choice
        self.follow(NO_NEWS, advice)

    def _stop_thinking(self) -> None:
        """A hint for a position that has gone is never shown."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
