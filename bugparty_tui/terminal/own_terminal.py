"""What the links to this process's own terminal share, on Unix and on Windows."""

import os
import threading
from abc import abstractmethod
from contextlib import suppress
from queue import SimpleQueue

from bugparty_tui.terminal.link import USUAL_SIZE, TerminalLink

INPUT, OUTPUT = 0, 2
GRACE = 1.2
"""Once told to stop, how many seconds a frozen terminal may hold the process up."""
LAST_WRITE_SECONDS = 5
NEARBY_ESCAPE_DELAY = 0.1


class OwnTerminal(TerminalLink):
    def __init__(self) -> None:
        if "SSH_CONNECTION" not in os.environ:
            self.escape_delay = NEARBY_ESCAPE_DELAY
        self._queue: SimpleQueue[str | threading.Event] = SimpleQueue()
        self._queued = self._sent = 0
        # A thread, because making the terminal non-blocking would affect the shell too.
        threading.Thread(target=self._write_all, daemon=True).start()

    @abstractmethod
    def send(self, text: str) -> None:
        """Write to the terminal, for as long as that takes."""

    @abstractmethod
    def restore(self) -> None:
        """Put the terminal's modes back as they were."""

    @abstractmethod
    def close(self) -> None:
        """Stop reading, send what is left, and restore the terminal."""

    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(OUTPUT)
        except OSError:
            return USUAL_SIZE
        return columns or USUAL_SIZE[0], rows or USUAL_SIZE[1]

    def write(self, text: str) -> None:
        self._queued += len(text)
        self._queue.put(text)

    def backlog(self) -> int:
        return self._queued - self._sent

    def flush(self, seconds: float = LAST_WRITE_SECONDS) -> None:
        sent = threading.Event()
        self._queue.put(sent)
        sent.wait(seconds)

    def exit_soon(self, status: int) -> None:
        """End the process even if its terminal never takes another byte. All is saved already."""

        def end() -> None:
            self.restore()
            os._exit(status)

        timer = threading.Timer(GRACE, end)
        timer.daemon = True
        timer.start()

    def _write_all(self) -> None:
        while True:
            item = self._queue.get()
            if isinstance(item, threading.Event):
                item.set()
                continue
            with suppress(OSError):
                self.send(item)
            self._sent += len(item)
