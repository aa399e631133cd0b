"""When a table's computer players act. What they choose is in `session/computer_players.py`."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import NamedTuple

from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_background
from bugparty_tui.table.state import Observer, TableState

OVERRUNS_AT_ONCE = 2
OVERRUN_EVERY = 300
"""In seconds. A voice that outlasts the wait more often than this is not waited for."""


class Turn(NamedTuple):
    revision: int
    level: str


class Computers:
    def __init__(self, play: Callable[[Turn], Coroutine[object, object, None]]) -> None:
        self._play = play
        self.due: Turn | None = None
        """The turn that a computer should be playing now."""
        self._playing: asyncio.Task[None] | None = None

    def update(self, state: TableState, *, is_watched: bool) -> None:
        """Start the computer in turn, or stop one that should no longer act."""
        level = state.computer_in_turn
        may_play = is_watched and not state.paused and not state.is_waiting_for_people
        turn = Turn(state.game.revision, level) if level and may_play else None
        if turn != self.due:
            if self._playing:
                self._playing.cancel()
            self.due = turn
            self._playing = in_background(self._play(turn)) if turn else None

    async def done(self) -> None:
        """Wait until it is a person's turn, or the computers have stopped."""
        while self._playing and not self._playing.done():
            await asyncio.wait([self._playing])


class Voices:
    """Which voices a computer player waits for, and for how long."""

    def __init__(self) -> None:
        self._overruns = RateLimit(1 / OVERRUN_EVERY, OVERRUNS_AT_ONCE)
        """By seat code, so that connecting again earns no more."""
        self._awaited: dict[asyncio.Task[None], Observer] = {}

    async def let_finish(self, observers: Iterable[Observer], patience: float) -> None:
        wanted = filter(self._is_worth_waiting_for, observers)
        awaited = self._awaited = {asyncio.create_task(one.narrated()): one for one in wanted}
        if not awaited:
            return
        try:
            _, unfinished = await asyncio.wait(awaited, timeout=patience)
            for task in unfinished:
                self._overruns.spend(key=awaited[task].guest.code)
        finally:
            for task in awaited:
                task.cancel()

    def review(self) -> None:
        """Stop waiting for whoever has looked away, or given up their seats."""
        for task, observer in self._awaited.items():
            if not task.done() and not self._is_worth_waiting_for(observer):
                task.cancel()

    def _is_worth_waiting_for(self, observer: Observer) -> bool:
        code = observer.guest.code
        return code is not None and observer.is_looking and self._overruns.left(code) >= 1
