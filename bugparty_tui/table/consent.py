"""An undo, a redo or a jump needs a yes from everyone who is seated and present."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context

from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.core.words import Words, say
from bugparty_tui.session.playing import NOTHING_TO_REDO, NOTHING_TO_UNDO
from bugparty_tui.table.actions import Redo, Rewind, Undo
from bugparty_tui.table.state import NO_NEWS, News, Request, TableState
from bugparty_tui.table.threads import in_background

CONSENT_SECONDS = 60.0


class Consent:
    """It keeps the `request` in a table's state. People are named by their seat codes."""

    def __init__(
        self,
        seconds: float,
        state: Callable[[], TableState],
        publish: Callable[[TableState, News], None],
        carry_out: Callable[[Rewind, int | None], Awaitable[None]],
    ) -> None:
        """`carry_out` is given the revision that was agreed on, if others had to agree."""
        self._seconds, self._state = seconds, state
        self._publish, self._carry_out = publish, carry_out
        self._lapse: asyncio.TimerHandle | None = None

    async def ask(self, asker: str, rewind: Rewind) -> None:
        state = self._state()
        if isinstance(rewind, Undo) and not state.game.can_undo:
            raise IllegalAction(NOTHING_TO_UNDO)
        if isinstance(rewind, Redo) and not state.game.can_redo:
            raise IllegalAction(NOTHING_TO_REDO)
        if state.request or state.knock:
            raise IllegalAction(say("There is already a question to answer."))
        if state.voters <= {asker}:
            await self._carry_out(rewind, None)
            return
        self._show(Request(asker, rewind, state.game.revision, agreed=frozenset([asker])))
        self._lapse = asyncio.get_running_loop().call_later(
            self._seconds,
            self._drop,
            say("Nobody answered, so the game stays as it is."),
            context=Context(),
        )

    async def answer(self, code: str, *, agrees: bool) -> None:
        request = self._state().request
        if request is None:
            return
        name = self._state().name_of(code)
        if agrees:
            self._show(replace(request, agreed=request.agreed | {code}))
            await self._grant_if_agreed()
        elif code == request.asker:
            self._drop(say("{name} stopped asking, so the game stays as it is.", name=name))
        else:
            self._drop(say("{name} said no, so the game stays as it is.", name=name))

    def count_heads(self) -> None:
        """Somebody has come or gone."""
        state = self._state()
        if state.request is None:
            return
        if state.request.asker not in state.present:
            name = state.name_of(state.request.asker)
            self._drop(say("{name} has left, so the game stays as it is.", name=name))
        elif state.voters <= state.request.agreed:
            in_background(self._grant_if_agreed())

    def stop_clock(self) -> None:
        """The request has gone, for whatever reason."""
        if self._lapse:
            self._lapse.cancel()
            self._lapse = None

    async def _grant_if_agreed(self) -> None:
        state = self._state()
        if state.request and state.voters <= state.request.agreed:
            self._show(None)
            try:
                await self._carry_out(state.request.rewind, state.request.revision)
            except BugPartyError as error:
                self._publish(self._state(), News(notice=error.words))

    def _show(self, request: Request | None, news: News = NO_NEWS) -> None:
        self._publish(replace(self._state(), request=request), news)

    def _drop(self, why: Words) -> None:
        self._show(None, News(notice=why))
