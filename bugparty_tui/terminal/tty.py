"""The link to this process's own terminal, on Unix."""

import asyncio
import fcntl
import os
import select
import signal
import struct
import sys
import termios
from contextlib import suppress

from bugparty_tui.terminal.link import Receiver
from bugparty_tui.terminal.own_terminal import GRACE, INPUT, OUTPUT, OwnTerminal

assert sys.platform != "win32"

READ_SIZE = 4096
_WINDOW = struct.Struct("4H")
# Places in the list that `termios.tcgetattr` returns.
_INPUT_MODES, _LOCAL_MODES, _SPECIAL_CHARACTERS = 0, 3, 6


class Tty(OwnTerminal):
    def __init__(self) -> None:
        super().__init__()
        self._before = termios.tcgetattr(INPUT)
        self.is_in_tmux = bool(os.environ.get("TMUX"))

    def open(self, receiver: Receiver) -> None:
        self._receiver, loop = receiver, asyncio.get_running_loop()
        self._read_every_key()
        loop.add_reader(INPUT, self._read)
        loop.add_signal_handler(signal.SIGWINCH, receiver.resized)
        loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        loop.add_signal_handler(signal.SIGCONT, self._carry_on)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, self._stop)

    def close(self) -> None:
        loop = asyncio.get_running_loop()
        loop.remove_reader(INPUT)
        loop.remove_signal_handler(signal.SIGTSTP)
        loop.remove_signal_handler(signal.SIGCONT)
        self.restore()
        self.flush()

    def cell_size(self) -> tuple[int, int] | None:
        try:
            window = fcntl.ioctl(OUTPUT, termios.TIOCGWINSZ, bytes(_WINDOW.size))
        except OSError:
            return None
        rows, columns, width, height = _WINDOW.unpack(window)
        return (width // columns, height // rows) if columns and rows else None

    def send(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data:
            try:
                data = data[os.write(OUTPUT, data) :]
            except BlockingIOError:
                select.select([], [OUTPUT], [])

    def restore(self) -> None:
        with suppress(termios.error):
            termios.tcflush(INPUT, termios.TCIFLUSH)
            termios.tcsetattr(INPUT, termios.TCSANOW, self._before)

    def _read_every_key(self) -> None:
        """No echo, no waiting for a line, and no keys with a meaning of their own."""
        mode = termios.tcgetattr(INPUT)
        flow_control = termios.IXON | termios.IXOFF
        mode[_INPUT_MODES] &= ~(flow_control | termios.ICRNL | termios.INLCR | termios.IGNCR)
        mode[_LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        mode[_SPECIAL_CHARACTERS][termios.VMIN] = 1
        mode[_SPECIAL_CHARACTERS][termios.VTIME] = 0
        termios.tcsetattr(INPUT, termios.TCSANOW, mode)

    def _suspend(self) -> None:
        self._receiver.leave_screen()
        self.flush(GRACE)
        self.restore()
        os.kill(os.getpid(), signal.SIGSTOP)

    def _carry_on(self) -> None:
        """After `bg`, changing the modes stops the process again until `fg`."""
        with suppress(termios.error):
            self._read_every_key()
            self._receiver.enter_screen()

    def _stop(self) -> None:
        self.exit_soon(0)
        self._receiver.stop()

    def _read(self) -> None:
        try:
            data = os.read(INPUT, READ_SIZE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._receiver.feed(data)
        else:
            asyncio.get_running_loop().remove_reader(INPUT)
            self.exit_soon(0)
            self._receiver.hung_up()
