"""Lines of text over an SSH channel.

Without a terminal, the guest's own computer sends whole lines. A dumb terminal sends each key,
so it is echoed and rubbed out here.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from wcwidth import iter_graphemes

from bugparty_tui.core.text import is_safe, width_of
from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.ui.terminal.parser import Parser, Pasted, Press

LINE_LIMIT = 200
MOST_WAITING = 1000
RUB_OUT = "\b \b"


class TypedLines(Lines):
    def __init__(self, send: Callable[[str], None], *, has_terminal: bool, per_second: int):
        self._send, self.has_terminal, self._pause = send, has_terminal, 1 / per_second
        self._newline = "\r\n" if has_terminal else "\n"
        self._parser = Parser()
        self._typing = ""
        self._after_return = False
        self._waiting: deque[str] = deque()
        self._arrived = asyncio.Event()
        self._has_ended = False

    def write(self, line: str) -> None:
        """News that comes in the middle of typing goes on a line of its own."""
        half_typed = self._typing if self.has_terminal else ""
        opening = self._newline if half_typed else ""
        self._send(f"{opening}{line}{self._newline}{half_typed}")

    async def read(self, unless: asyncio.Event | None = None) -> str | None:
        await asyncio.sleep(self._pause)  # A rush of lines must not hold up other guests.
        while not (unless and unless.is_set()):
            if self._waiting:
                return self._waiting.popleft()
            if self._has_ended:
                raise Quit
            self._arrived.clear()
            await _first_of(self._arrived, *([unless] if unless else []))
        return None

    def feed(self, data: bytes) -> None:
        if self._after_return:
            data = data.removeprefix(b"\n")
        self._after_return = data.endswith(b"\r")
        for token in self._parser.feed(data.replace(b"\r\n", b"\n")):
            match token:
                case Press(key=text, is_text=True) | Pasted(text=text):
                    self._type(text)
                case Press(key="backspace"):
                    self._rub_out()
                case Press(key="enter"):
                    self._enter()
                case Press(key="ctrl+c" | "ctrl+d"):
                    self.end()

    def end(self) -> None:
        """No more will come. The lines that have already are still read."""
        if self._typing and not self.has_terminal:
            self._enter()
        self._has_ended = True
        self._arrived.set()

    def _echo(self, text: str) -> None:
        if self.has_terminal:
            self._send(text)

    def _type(self, text: str) -> None:
        if is_safe(text) and len(self._typing) < LINE_LIMIT:
            self._typing += text
            self._echo(text)

    def _rub_out(self) -> None:
        *kept, last = list(iter_graphemes(self._typing)) or [""]
        self._typing = "".join(kept)
        self._echo(RUB_OUT * width_of(last))

    def _enter(self) -> None:
        line, self._typing = self._typing, ""
        self._echo(self._newline)
        if len(self._waiting) < MOST_WAITING and not self._has_ended:
            self._waiting.append(line)
            self._arrived.set()


async def _first_of(*events: asyncio.Event) -> None:
    waits = [asyncio.ensure_future(event.wait()) for event in events]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()
