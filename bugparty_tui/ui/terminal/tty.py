"""The link to this process's own terminal, on Unix."""

import asyncio
import os
import select
import signal
import termios
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from bugparty_tui.ui.terminal.driver import Link, LinkDriver

INPUT, OUTPUT = 0, 2
GRACE = 1.2
"""Once told to stop, how many seconds a frozen terminal may hold the process up."""


class Tty(Link):
    def __init__(self) -> None:
        self.escape_delay = Link.escape_delay if "SSH_CONNECTION" in os.environ else 0.1
        self._before: list[Any] = termios.tcgetattr(INPUT)
        self._queue: SimpleQueue[bytes] = SimpleQueue()
        self._queued = self._sent = 0
        # A thread, because making the terminal non-blocking would affect the shell too.
        self._writer = threading.Thread(target=self._write_all, daemon=True)

    def open(self, driver: LinkDriver) -> None:
        self._driver, loop = driver, asyncio.get_running_loop()
        mode = termios.tcgetattr(INPUT)
        mode[0] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR)
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        termios.tcsetattr(INPUT, termios.TCSANOW, mode)
        self._writer.start()
        loop.add_reader(INPUT, self._read)
        loop.add_signal_handler(signal.SIGWINCH, driver.resized)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, self._stop)

    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(OUTPUT)
        except OSError:
            columns = rows = 0
        return columns or 80, rows or 24

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        self._queued += len(data)
        self._queue.put(data)

    def backlog(self) -> int:
        return self._queued - self._sent

    def close(self) -> None:
        asyncio.get_running_loop().remove_reader(INPUT)
        self._queue.put(b"")
        deadline = time.monotonic() + GRACE / 2
        # A reply that arrived after the terminal was restored would be typed into the shell.
        while self._driver.receipts_due and (left := deadline - time.monotonic()) > 0:
            if select.select([INPUT], [], [], left)[0] and not self._read():
                break
        self._restore()
        self._writer.join(5)

    def exit_soon(self, status: int) -> None:
        """End the process even if its terminal never takes another byte. All is saved already."""

        def end() -> None:
            self._restore()
            os._exit(status)

        timer = threading.Timer(GRACE, end)
        timer.daemon = True
        timer.start()

    def _stop(self) -> None:
        self.exit_soon(0)
        self._driver.hung_up()

    def _read(self) -> bool:
        try:
            data = os.read(INPUT, 4096)
        except BlockingIOError:
            return True
        except OSError:
            data = b""
        if data:
            self._driver.feed(data)
        else:
            asyncio.get_running_loop().remove_reader(INPUT)
            self._stop()
        return bool(data)

    def _write_all(self) -> None:
        while data := self._queue.get():
            size = len(data)
            with suppress(OSError):
                while data:
                    try:
                        data = data[os.write(OUTPUT, data) :]
                    except BlockingIOError:
                        select.select([], [OUTPUT], [])
            self._sent += size

    def _restore(self) -> None:
        with suppress(termios.error):
            termios.tcflush(INPUT, termios.TCIFLUSH)
            termios.tcsetattr(INPUT, termios.TCSANOW, self._before)
