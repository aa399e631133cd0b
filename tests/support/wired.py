"""The whole app in this process, wired to an emulator through its real driver and painter."""

import asyncio
import time
from contextlib import asynccontextmanager

from bugparty_tui.draw.look import Look
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.terminal.delivery import until_idle
from bugparty_tui.terminal.driver import SMALLEST
from bugparty_tui.terminal.internals import paint_now
from bugparty_tui.terminal.link import TerminalLink
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens.table import TablePage
from tests.support.emulator import Emulator, click_bytes, key_bytes

FULL, ASCII = Look(), Look(0, unicode=False)
OUTLINES = Look(16)
"""The quickest to draw, so it is used wherever a test is not about drawing."""


class Wired(TerminalLink, Emulator):
    """Its clock moves only when told to, so timing is tested without being waited for."""

    escape_delay = resize_delay = 0.001
    waits_for_workers = True

    def __init__(self, size):
        Emulator.__init__(self, size, reply=self._reply)
        self.app = self.driver = None
        self.waiting = 0
        self.answers = True
        self.clock = 0.0

    def _reply(self, data):
        if self.answers:
            asyncio.get_running_loop().call_soon(self.driver.feed, data)

    def now(self):
        return self.clock

    def open(self, driver):
        self.driver = driver

    def size(self):
        return self.screen.columns, self.screen.lines

    def write(self, text):
        self.feed(text.encode())

    def backlog(self):
        return self.waiting

    @property
    def page(self):
        """The name of the class of the screen that is on top."""
        return type(self.app.screen).__name__

    @property
    def is_over(self):
        return _has_ended(self.app)

    @property
    def _has_input_waiting(self):
        driver = self.driver
        return driver._parser.is_waiting or driver._policy.due is not None or driver._delivery._task

    async def settle(self):
        """Wait until no input, message, layout or worker is pending."""
        await until(lambda: not self._has_input_waiting or self.is_over, step=0.001)
        await until_calm(self.app, self.waits_for_workers)

    def send_now(self, data, after=1.0):
        """One write, so many seconds after the last."""
        self.clock += after
        self.driver.feed(data)

    async def send(self, data, after=1.0):
        self.send_now(data, after)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.send(key_bytes(key))

    async def type(self, text):
        """As a paste, which is quicker than key by key."""
        await self.send(f"\x1b[200~{text}\x1b[201~".encode())

    async def click(self, where):
        await self.send(click_bytes(*(self.find(where) if isinstance(where, str) else where)))

    async def reshape(self, columns, rows):
        self.resize(columns, rows)
        sent = len(self.received)
        self.driver.resized()
        page = max(columns, SMALLEST.width), max(rows, SMALLEST.height)
        await until(lambda: len(self.received) > sent and self.app.screen.outer_size == page)
        await self.settle()

    def repaint_from_nothing(self):
        """Wipe the terminal, and have Textual and the painter both draw everything again."""
        self.screen.erase_in_display(2)
        self.app.screen.refresh()
        paint_now(self.app.screen)
        self.driver.repaint()

    async def is_at_turn(self, turn):
        """Wait for a table whose game has come so far to be on the screen."""

        def is_there():
            page = self.app.screen
            return isinstance(page, TablePage) and page.shown.position.turn == turn

        await until(is_there, explain=lambda: f"not at turn {turn}:\n{self.text}")
        await self.sees("saved")

    async def sees(self, text):
        await until(lambda: self.shows(text), explain=lambda: f"no {text!r} in\n{self.text}")


async def until(condition, timeout=20, step=0.01, explain=lambda: "it never happened"):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, explain()
        await asyncio.sleep(step)


def _has_ended(app):
    return app.return_code is not None or not app.is_running


async def until_calm(app, waits_for_workers=True):
    calm = 0
    while calm < 2 and not _has_ended(app):
        await until_idle(app, app.screen)
        busy = paint_now(app.screen) or (waits_for_workers and len(app.workers))
        busy = busy or app._batch_count or app.screen._callbacks  # A page is being built.
        calm = 0 if busy else calm + 1
        await asyncio.sleep(0.001 if busy else 0)
    if app.failure:
        raise app.failure


def settings_with(**settings):
    file = SettingsFile(None)
    file.store(Settings(**{"animation": False, **settings}))
    return file


@asynccontextmanager
async def running(app, terminal):
    terminal.app = app
    task = asyncio.create_task(app.run_async())
    try:
        await until(lambda: terminal.text.strip() or task.done())
        await terminal.settle()
        yield terminal
    finally:
        app.call_later(app.exit)
        await task
    if app.failure:
        raise app.failure


def wired(folder, session=None, size=(80, 24), look=OUTLINES, file=None, **settings):
    terminal = Wired(size)
    app = local_app(Folder(folder), file or settings_with(**settings), look, session, terminal)
    return running(app, terminal)
