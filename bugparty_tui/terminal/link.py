"""A link: a two-way stream of bytes to a terminal, at home or at the far end of an SSH channel."""

import time
from abc import ABC, abstractmethod
from typing import Protocol

USUAL_SIZE = 80, 24
"""For a terminal that does not say how large it is."""


class Receiver(Protocol):
    """What a link tells of its terminal."""

    def feed(self, data: bytes) -> None: ...

    def resized(self) -> None: ...

    def leave_screen(self) -> None:
        """Give the terminal back, for now."""

    def enter_screen(self) -> None:
        """Take the terminal again, and draw everything."""

    def stop(self) -> None:
        """End the app."""

    def hung_up(self) -> None:
        """End the app, and expect nothing more from the terminal."""


class TerminalLink(ABC):
    escape_delay = 0.4
    """How long to wait for the rest of an escape sequence. A network can split one."""
    resize_delay = 0.05
    """How long a window must keep its size before it is drawn again."""
    most_pixels = 64_000_000
    """In a window larger than this, the art is drawn in cells."""
    is_in_tmux = False
    """Whether the terminal is a pane of a tmux that this process can run commands in."""

    def cell_size(self) -> tuple[int, int] | None:
        """The size of a cell, if the link itself has been told the window's size in pixels."""
        return None

    def now(self) -> float:
        """When input is taken to have arrived, in seconds."""
        return time.monotonic()

    def admits_key(self) -> bool:
        """Whether there is time for one more key or click."""
        return True

    @abstractmethod
    def open(self, receiver: Receiver) -> None: ...

    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def write(self, text: str) -> None:
        """Send text without ever blocking."""

    @abstractmethod
    def backlog(self) -> int:
        """How much has been written and not yet sent."""
