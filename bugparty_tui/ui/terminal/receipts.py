"""Finding out what has really reached a terminal, by asking where its cursor is.

Buffers on the way hide a slow link, but a terminal answers only once it has drawn all that came
before the question.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

ASK_CURSOR = "\x1b[6n"
MOST_UNANSWERED = 64
PATIENCE = 10.0
"""How many seconds to wait at the end for a terminal that is known to answer."""
FIRST_ANSWER_PATIENCE = 0.3


class Receipts:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._written = self._confirmed = 0
        self._asked: deque[tuple[int, Callable[[int], None] | None]] = deque()
        self._has_given_up = False
        self._all_answered = asyncio.Event()
        self._all_answered.set()

    @property
    def unconfirmed(self) -> int:
        """How many characters are on their way. For a terminal that never answers, 0."""
        return self._written - self._confirmed if self._confirmed and self._asked else 0

    def write(self, text: str) -> None:
        self._written += len(text)
        self._write(text)

    def ask(self, then: Callable[[int], None] | None = None) -> None:
        """`then` is given the cursor's column, counting from 0."""
        if len(self._asked) < MOST_UNANSWERED and not self._has_given_up:
            self.write(ASK_CURSOR)
            self._asked.append((self._written, then))
            self._all_answered.clear()

    def answered(self, column: int) -> None:
        if self._asked:
            self._confirmed, then = self._asked.popleft()
            if then:
                then(column)
        if not self._asked:
            self._all_answered.set()

    def give_up(self) -> None:
        self._asked.clear()
        self._confirmed = 0
        self._has_given_up = True
        self._all_answered.set()

    async def collect(self) -> None:
        """Wait for every answer. One that came after the app had gone would land in a shell."""
        if self._confirmed:
            self.ask()
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_ANSWER_PATIENCE):
                await self._all_answered.wait()
        if self._confirmed:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    await self._all_answered.wait()
