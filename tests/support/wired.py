"""The whole app in this process, wired to an emulator through its real driver and painter."""

import asyncio
from contextlib import asynccontextmanager

from bugparty_tui.art.look import Look
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.ui.local import local_app
from bugparty_tui.ui.terminal.driver import Link
from bugparty_tui.ui.terminal.keyboard import Keyboard
from tests.support.emulator import Emulator, click_bytes, key_bytes

FULL = Look()


class Wired(Link, Emulator):
    escape_delay = 0.001

    def __init__(self, size):
        Emulator.__init__(self, size)
        self.app = self.driver = None
        self.waiting = 0

    def open(self, driver):
        self.driver = driver

    def size(self):
        return self.screen.columns, self.screen.lines

    def write(self, text):
        self.feed(text.encode())

    def backlog(self):
        return self.waiting

    def close(self):
        pass

    async def settle(self):
        """Wait until no message, layout or worker is pending."""
        calm = 0
        while calm < 2 and self.app.is_running and self.app.return_code is None:
            done = asyncio.Event()
            self.app.call_later(self.app.call_after_refresh, done.set)
            await until(lambda done=done: done.is_set() or not self.app.is_running, step=0.001)
            nodes = [self.app, self.app.screen, *self.app.screen.children]
            busy = any(node.message_queue_size for node in nodes) or len(self.app.workers)
            calm = 0 if busy else calm + 1
        if self.app.failure:
            raise self.app.failure

    async def send(self, data):
        """One write, as if after a pause long enough for it not to count as a held key."""
        self.driver._keyboard = Keyboard()
        self.driver.feed(data)
        await until(lambda: not self.driver._keyboard.unfinished)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.send(key_bytes(key))

    async def click(self, where):
        await self.send(click_bytes(*(self.find(where) if isinstance(where, str) else where)))

    async def reshape(self, columns, rows):
        self.resize(columns, rows)
        self.driver.resized()
        await until(lambda: self.app.screen.outer_size == (columns, rows))
        await self.settle()

    async def sees(self, text):
        await until(lambda: self.shows(text), explain=lambda: f"no {text!r} in\n{self.text}")


async def until(condition, timeout=20, step=0.01, explain=lambda: "it never happened"):
    deadline = asyncio.get_running_loop().time() + timeout
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, explain()
        await asyncio.sleep(step)


def settings_with(**settings):
    file = SettingsFile(None)
    file.store(Settings(**{"animation": False, **settings}))
    return file


@asynccontextmanager
async def wired(folder, session=None, size=(80, 24), look=FULL, file=None, **settings):
    terminal = Wired(size)
    app = local_app(Folder(folder), file or settings_with(**settings), look, session, terminal)
    terminal.app = app
    running = asyncio.create_task(app.run_async())
    try:
        await until(lambda: terminal.text.strip() or running.done())
        await terminal.settle()
        yield terminal
    finally:
        app.call_later(app.exit)
        await running
    if app.failure:
        raise app.failure
