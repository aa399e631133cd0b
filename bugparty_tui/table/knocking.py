"""Asking for a seat that a computer or somebody else has. One yes from the table is enough."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextvars import Context

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.core.bucket import Bucket
from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.core.words import Words, say
from bugparty_tui.table.state import NO_NEWS, Knock, News, TableState

QUIET_SECONDS = 30.0
"""How long somebody must wait after a no."""
KNOCKS_AT_ONCE, SECONDS_APART = 6, 60.0
"""For a whole table, since a pest can always come back as somebody new. A yes is not counted."""


class Claimant(Struct, frozen=True):
    """A viewer's way to get seats, at a table where they can change hands."""

    who: str
    """The same again when they reconnect."""
    receive: Callable[[tuple[int, ...]], Awaitable[None]]
    """Makes the seats with these numbers theirs."""


class Knocking:
    """It keeps the `knock` in a table's state. Play goes on while there is one.

    There is one at a time, so that a yes can never land on a request that nobody has read.
    """

    def __init__(
        self,
        seconds: float,
        state: Callable[[], TableState],
        publish: Callable[[TableState, News], None],
    ) -> None:
        self._seconds, self._state, self._publish = seconds, state, publish
        self._claimant: Claimant | None = None
        self._lapse: asyncio.TimerHandle | None = None
        self._refused_at: dict[str, float] = {}
        self._bucket = Bucket(1 / SECONDS_APART, KNOCKS_AT_ONCE)
        self._is_paid_for = False
        """Whether the last knock was welcome, which lets the next one in free."""

    async def ask(self, knock: Knock, claimant: Claimant) -> None:
        state = self._state()
        if state.knock and (state.knock.asker, state.knock.seats) == (knock.asker, knock.seats):
            return
        if state.knock or state.request:
            raise IllegalAction(say("The table has a question to answer. Ask again in a moment."))
        if _needs_no_yes(state, knock):
            await claimant.receive(knock.seats)
            return
        self._check_not_pestering(claimant.who)
        self._claimant = claimant
        loop = asyncio.get_running_loop()
        self._lapse = loop.call_later(self._seconds, self._give_up, context=Context())
        self._publish(replace(state, knock=knock), NO_NEWS)

    async def answer(self, code: str, *, agrees: bool) -> None:
        state, claimant = self._state(), self._claimant
        if state.knock is None or claimant is None:
            return
        if not agrees:
            self._refused_at[claimant.who] = time.monotonic()
            self._end(
                say("{name} said no, so the seats stay as they are.", name=state.name_of(code))
            )
            return
        self._is_paid_for = True
        self._end(None)
        try:
            await claimant.receive(state.knock.seats)
        except BugPartyError as error:
            self._publish(self._state(), News(notice=error.words))

    def withdraw(self, asker: object) -> None:
        """They have stopped asking, or have gone."""
        knock = self._state().knock
        if knock and knock.asker is asker:
            self._end(say("Nobody is asking for a seat any more."))

    def stop_clock(self) -> None:
        """The knock has gone, for whatever reason."""
        if self._lapse:
            self._lapse.cancel()
        self._lapse = self._claimant = None

    def _check_not_pestering(self, who: str) -> None:
        since = time.monotonic() - QUIET_SECONDS
        self._refused_at = {other: at for other, at in self._refused_at.items() if at > since}
        if who in self._refused_at:
            raise IllegalAction(say("The table has just said no. Wait a little, then ask again."))
        if not (self._is_paid_for or self._bucket.take(1)):
            raise IllegalAction(say("This table has been asked a lot. Ask again in a minute."))
        self._is_paid_for = False

    def _give_up(self) -> None:
        if self._state().present:
            self._end(say("Nobody answered, so the seats stay as they are."))
        else:
            self._end(say("No player is here to say yes. Ask again when one has come back."))

    def _end(self, why: Words | None) -> None:
        self._publish(replace(self._state(), knock=None), News(notice=why))


def _needs_no_yes(state: TableState, knock: Knock) -> bool:
    """A seat that somebody holds always needs one, even at a table where nobody can give it."""
    seats = [state.seats[number] for number in knock.seats]
    is_only_player = state.present == {knock.code} or not (state.has_people or state.present)
    return all(seat.is_given_up or (seat.code is None and is_only_player) for seat in seats)
