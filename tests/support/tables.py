"""People round a table, and a disk that can be held up."""

import asyncio
import threading

from bugparty_tui import computer_choice
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.storage import disk
from bugparty_tui.table.actions import Answer, Play
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.state import Seat
from bugparty_tui.table.table import Table
from bugparty_tui.table.viewer import Viewer


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.001)


async def settle():
    """Let everything that is ready to run do so."""
    for _ in range(20):
        await asyncio.sleep(0)


class Person(Viewer):
    """A viewer who keeps every update. Their seat code is their name."""

    def __init__(self, table, name=None, key=None):
        super().__init__(table, Guest(key=key, code=name))
        self.updates = []
        self.listen(self.updates.append)

    @property
    def notices(self):
        return [str(update.notice) for update in self.updates if update.notice]

    async def move(self):
        await self.act(Play(computer_choice(self.table.session, "casual"), self.view.revision))


def table_for(session, **options):
    seats = tuple(Seat(p, None if p.computer else p.name) for p in session.players)
    table = Table(session, seats, **options)
    table.pace = 0
    return table


async def move(*people):
    await next(person for person in people if person.view.is_my_turn).move()


async def answer(viewer, agrees):
    """The question that they are being shown."""
    await viewer.act(Answer(viewer.view.question.id, agrees))


def digits_in(text):
    """A gate's code, as an adult reads it."""
    digit_of = {str(word): digit for digit, word in NUMBER_WORDS.items()}
    return [digit_of[word] for word in text.split() if word in digit_of]


class SlowDisk:
    """After `hold`, the next sync waits for `release`. Any others go through."""

    def __init__(self, monkeypatch):
        self._sync = disk.sync
        self._is_armed = self._is_holding = False
        self._released = threading.Event()
        monkeypatch.setattr(disk, "sync", self._slowly)

    def _slowly(self, fd):
        if self._is_armed:
            self._is_armed, self._is_holding = False, True
            assert threading.current_thread() is not threading.main_thread(), "it holds everyone up"
            assert self._released.wait(60)
        self._sync(fd)

    async def hold(self, work):
        """Start some work, and return its task once it is waiting for the disk."""
        self._is_armed = True
        task = asyncio.ensure_future(work)
        await until(lambda: self._is_holding)
        return task

    def release(self):
        self._released.set()
