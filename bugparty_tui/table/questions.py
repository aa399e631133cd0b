"""Questions: undo, redo, a jump in the timeline, and asking for a seat.

A table has one at a time. It is granted only by a yes, to its own id, from all who must decide.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextvars import Context

from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError, IllegalAction
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table.actions import Answer, Rewind
from bugparty_tui.table.guest import HOST, Guest
from bugparty_tui.table.seats import deciders
from bugparty_tui.table.state import NO_NEWS, News, Question, SeatRequest, TableState

QUESTION_SECONDS = 60.0
"""A request for a seat, which holds up nobody, has twice as long."""
QUIET_SECONDS = 30.0
"""How long somebody must wait to ask for a seat after a no."""
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 6, 1 / 60
"""For seats at one table, since a pest can come back as somebody new. A yes is not counted."""
ID_BYTES = 8

NO_LONGER_ASKED = say("That question is over, so your answer has changed nothing.")


def still_to_agree(state: TableState, question: Question) -> frozenset[str]:
    """A host with no seat may not be by the keyboard, so a rewind does not wait for them."""
    if isinstance(question.about, SeatRequest):
        return deciders(state, question.asker.code, question.about.holder) - question.agreed
    seated_and_here = state.present.intersection(seat.code for seat in state.seats)
    return seated_and_here - question.agreed - {question.asker.code}


def is_put_to(question: Question, code: str | None) -> bool:
    """A host with no seat can still say no to a rewind."""
    may_refuse = code == HOST and isinstance(question.about, Rewind)
    return code in question.waiting_for or (may_refuse and code not in question.agreed)


class Questions:
    """It keeps the `question` in a table's state."""

    def __init__(
        self,
        seconds: float,
        state: Callable[[], TableState],
        publish: Callable[[TableState, News], None],
        grant: Callable[[Question, int | None], Awaitable[None]],
    ) -> None:
        """`grant` is given the revision that was agreed on, if others had to agree."""
        self._seconds, self._state, self._publish, self._grant = seconds, state, publish, grant
        self._after_a_no = RateLimit(1 / QUIET_SECONDS, 1)
        self._requests = RateLimit(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        self._lapse: asyncio.TimerHandle | None = None

    async def ask(self, asker: Guest, about: Rewind | SeatRequest) -> None:
        """If nobody else has a say, it is granted at once."""
        state, seconds = self._state(), self._seconds
        if state.question:
            if (state.question.asker, state.question.about) == (asker, about):
                return
            raise IllegalAction(say("The table has a question to answer. Ask again in a moment."))
        question = Question(secrets.token_hex(ID_BYTES), asker, about)
        if not still_to_agree(state, question):
            await self._grant(question, None)
            return
        if isinstance(about, SeatRequest):
            self._check_not_pestering(asker)
            seconds *= 2
        loop = asyncio.get_running_loop()
        self._lapse = loop.call_later(seconds, self._give_up, context=Context())
        self._show(question)

    async def answer(self, guest: Guest, answer: Answer) -> None:
        state = self._state()
        question = state.question
        if question is None or question.id != answer.question:
            raise IllegalAction(NO_LONGER_ASKED)
        name = state.name_of(guest.code)
        if guest is question.asker and not answer.agrees:
            self.end(say("{name} has stopped asking, so nothing changes.", name=name))
        elif guest is question.asker or not (guest.code and is_put_to(question, guest.code)):
            raise IllegalAction(say("That question is for somebody else to answer."))
        elif not answer.agrees:
            if isinstance(question.about, SeatRequest):
                self._after_a_no.take(key=_identity(question.asker))
            self.end(say("{name} said no, so nothing changes.", name=name))
        else:
            await self._count_yes(replace(question, agreed=question.agreed | {guest.code}))

    def review(self, guests: list[Guest]) -> None:
        """Somebody has come or gone, or the seats have changed. That is never a yes."""
        state = self._state()
        if (question := state.question) is None:
            return
        about, waiting_for = question.about, still_to_agree(state, question)
        gone = question.waiting_for - state.present
        if question.asker not in guests:
            self.end(say("Whoever asked has left, so nothing changes."))
        elif isinstance(about, Rewind) and gone:
            name = state.name_of(min(gone))
            self.end(say("{name} left without answering, so nothing changes.", name=name))
        elif not waiting_for or is_overtaken(state, question):
            self.end(say("The seats have changed, so the question has lapsed."))
        elif waiting_for != question.waiting_for:
            self._show(question)

    def end(self, why: Words | None) -> None:
        self.stop_clock()
        self._publish(replace(self._state(), question=None), News(notice=why))

    def stop_clock(self) -> None:
        if self._lapse:
            self._lapse.cancel()
            self._lapse = None

    async def _count_yes(self, question: Question) -> None:
        state = self._state()
        if still_to_agree(state, question):
            self._show(question)
            return
        if isinstance(question.about, SeatRequest):
            self._requests.spend(-1)
        self.end(None)
        try:
            await self._grant(question, state.game.revision)
        except BugPartyError as error:
            self._publish(self._state(), News(notice=error.words))

    def _show(self, question: Question) -> None:
        state = self._state()
        question = replace(question, waiting_for=still_to_agree(state, question))
        self._publish(replace(state, question=question), NO_NEWS)

    def _check_not_pestering(self, asker: Guest) -> None:
        if self._after_a_no.left(_identity(asker)) < 1:
            raise IllegalAction(say("The table has just said no. Wait a little, then ask again."))
        if not self._requests.take():
            raise IllegalAction(say("This table has been asked a lot. Ask again in a minute."))

    def _give_up(self) -> None:
        self.end(say("No answer came, so nothing changes."))


def is_overtaken(state: TableState, question: Question) -> bool:
    """Whether its seats have changed hands, or the asker of a rewind has lost theirs."""
    about = question.about
    if isinstance(about, SeatRequest):
        return any(state.seats[number].code != about.holder for number in about.seats)
    return question.asker.code is None


def _identity(guest: Guest) -> str:
    """The same again when they reconnect."""
    return guest.key or guest.address
