"""Finding out what has really reached a terminal, by asking where its cursor is.

Buffers on the way hide a slow link, but a terminal answers only once it has drawn all that came
before the question.

Answers are matched to questions by their order, so a lost one looks like a slow link. To tell the
two apart, the terminal is asked for its status: once that has come, no earlier answer will.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from msgspec import Struct

ASK_CURSOR, ASK_STATUS = "\x1b[6n", "\x1b[5n"
MOST_UNANSWERED = 64
OVERDUE_AFTER = 0.3
"""After so many seconds with no answer, one may have been lost."""
GIVE_UP_AFTER = 10.0
"""After so many, the terminal is taken for one that does not answer."""


class _Question(Struct):
    written: int
    """How many characters had been written, with this question."""
    then: Callable[[int], None] | None = None
    follows_status: bool = False
    """Whether the answer to an `ASK_STATUS` has yet to come, just before its own."""


class Acknowledgements:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._written = self._confirmed = 0
        self._asked: deque[_Question] = deque()
        self._waiting_since = self._status_asked_at = 0.0
        self._has_given_up = False
        self._was_answered = asyncio.Event()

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
            if not self._asked:
                self._waiting_since = monotonic()
            self.write(ASK_CURSOR)
            self._asked.append(_Question(self._written, then))

    def check_for_loss(self) -> None:
        """Whoever waits for `unconfirmed` to fall must keep calling this."""
        silence = monotonic() - self._waiting_since if self.unconfirmed else 0
        if silence > GIVE_UP_AFTER:
            self._forget()
        elif silence > OVERDUE_AFTER and monotonic() - self._status_asked_at > OVERDUE_AFTER:
            self._ask_with_status()  # Again and again, since not every terminal gives a status.

    def answered(self, column: int) -> None:
        if self._asked:
            question = self._asked.popleft()
            self._confirm(question)
            if question.then:
                question.then(column)

    def status_answered(self) -> None:
        if following := next((one for one in self._asked if one.follows_status), None):
            following.follows_status = False
            while self._asked[0] is not following:
                self._confirm(self._asked.popleft())

    def give_up(self) -> None:
        self._forget()
        self._has_given_up = True

    async def all_answered(self) -> None:
        """It may never be, so wait with a limit."""
        while self._asked:
            self._was_answered.clear()
            await self._was_answered.wait()

    async def collect(self) -> None:
        """Wait for every answer. One that came after the app had gone would land in a shell."""
        if self._confirmed:
            self.ask()
            self._ask_with_status()
        with suppress(TimeoutError):
            while self._asked:
                self._was_answered.clear()
                # The last question went with the one before it, so its answer cannot be far behind.
                may_be_slow = self._confirmed and len(self._asked) > 1
                async with asyncio.timeout(GIVE_UP_AFTER if may_be_slow else OVERDUE_AFTER):
                    await self._was_answered.wait()

    def _confirm(self, question: _Question) -> None:
        self._confirmed, self._waiting_since = question.written, monotonic()
        self._was_answered.set()

    def _ask_with_status(self) -> None:
        self._status_asked_at = monotonic()
        self.write(ASK_STATUS + ASK_CURSOR)
        self._asked.append(_Question(self._written, follows_status=True))

    def _forget(self) -> None:
        self._asked.clear()
        self._confirmed = 0
        self._was_answered.set()
