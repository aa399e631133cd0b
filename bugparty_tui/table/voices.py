"""Which voices a computer player waits for, and for how long."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.table.guest import Guest

OVERRUNS_AT_ONCE = 2
OVERRUN_EVERY = 300
"""In seconds. A voice that outlasts the wait more often than this is not waited for."""


class Listener(Protocol):
    guest: Guest

    @property
    def is_looking(self) -> bool: ...

    async def narrated(self) -> None: ...


class Voices:
    def __init__(self) -> None:
        self._overruns = RateLimit(1 / OVERRUN_EVERY, OVERRUNS_AT_ONCE)
        """By seat code, so that connecting again earns no more."""
        self._awaited: dict[asyncio.Task[None], Listener] = {}

    async def let_finish(self, listeners: Iterable[Listener], patience: float) -> None:
        wanted = filter(self._is_worth_waiting_for, listeners)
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
        for task, listener in self._awaited.items():
            if not task.done() and not self._is_worth_waiting_for(listener):
                task.cancel()

    def _is_worth_waiting_for(self, listener: Listener) -> bool:
        code = listener.guest.code
        return code is not None and listener.is_looking and self._overruns.left(code) >= 1
