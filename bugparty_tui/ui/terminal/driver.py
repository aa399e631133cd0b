"""A Textual driver for any two-way link to a terminal: the local one, or an SSH channel."""

from abc import ABC, abstractmethod
from asyncio import TimerHandle
from collections import deque
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from bugparty_tui.ui.terminal.keyboard import Keyboard

# Clicks, never mouse motion: if the link is cut and nothing can reset the terminal, moving the
# mouse must not type junk. Also the alternate screen, marked pastes, no cursor and no wrapping.
ENTER = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?1049l"
ASK_CURSOR = "\x1b[6n"

UNCONFIRMED_LIMIT = 4096
"""Animation waits while more characters than this are still on their way to the terminal."""


class Link(ABC):
    escape_delay = 0.4
    """How long to wait for the rest of an escape sequence. A network can split one."""
    resize_delay = 0.05
    """How long a window must keep its size before it is drawn again."""

    def admits_key(self) -> bool:
        """Whether there is time for one more key or click."""
        return True

    @abstractmethod
    def open(self, driver: "LinkDriver") -> None:
        """Start calling the driver's `feed`, `resized` and `hung_up`."""

    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def write(self, text: str) -> None:
        """Send text without ever blocking."""

    @abstractmethod
    def backlog(self) -> int:
        """How much has been written and not yet sent."""

    @abstractmethod
    def close(self) -> None: ...


class LinkDriver(Driver):
    def __init__(self, link: Link, app: App[Any], **options: Any) -> None:
        super().__init__(app, **{**options, "size": link.size()})
        self._link = link
        self._keyboard = Keyboard()
        self._timers: dict[str, TimerHandle] = {}
        self._written = self._confirmed = 0
        self._asked: deque[int] = deque(maxlen=64)
        self._open = False

    def start_application_mode(self) -> None:
        self._open = True
        self._link.open(self)
        self.write(ENTER)

    def stop_application_mode(self) -> None:
        self.write(LEAVE)
        self._open = False
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        self._link.close()

    def disable_input(self) -> None:
        """Input stops with `stop_application_mode`."""

    def write(self, data: str) -> None:
        if self._open:
            self._written += len(data)
            self._link.write(data)

    def ask_for_receipt(self) -> None:
        """Buffers on the way hide a slow link. A terminal's reply shows what has really arrived."""
        self.write(ASK_CURSOR)
        self._asked.append(self._written)

    @property
    def receipts_due(self) -> bool:
        return bool(self._confirmed and self._asked)

    @property
    def congested(self) -> bool:
        unconfirmed = self._written - self._confirmed if self.receipts_due else 0
        return max(unconfirmed, self._link.backlog()) > UNCONFIRMED_LIMIT

    def feed(self, data: bytes) -> None:
        keyboard = self._keyboard
        self._post(
            [key for key in keyboard.feed(data, self._loop.time()) if self._link.admits_key()]
        )
        while keyboard.replies:
            keyboard.replies -= 1
            self._confirmed = self._asked.popleft() if self._asked else self._confirmed
        if keyboard.unfinished:
            self._later("escape", self._link.escape_delay, lambda: self._post(keyboard.give_up()))

    def resized(self) -> None:
        self._later("resize", self._link.resize_delay, self._post_size)

    def hung_up(self) -> None:
        self._app.call_later(self._app.exit)

    def _post_size(self) -> None:
        size = Size(*self._link.size())
        self._post([events.Resize(size, size)])

    def _later(self, purpose: str, delay: float, callback: Callable[[], None]) -> None:
        if purpose in self._timers:
            self._timers[purpose].cancel()
        if self._open:
            self._timers[purpose] = self._loop.call_later(delay, callback)

    def _post(self, found: list[events.Event]) -> None:
        for event in found if self._open else ():
            self._app.post_message(event.set_sender(self._app))
