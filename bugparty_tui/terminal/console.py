"""The link to this process's own console, on Windows.

The console is asked to send keys and clicks as a Unix terminal does, so that they take the same
path. The calls go through Textual's bindings of the Windows API.
"""

import asyncio
import sys
import threading
from codecs import getincrementaldecoder
from ctypes import byref, wintypes

from textual.drivers import win32

from bugparty_tui.terminal.link import Receiver
from bugparty_tui.terminal.own_terminal import OwnTerminal

assert sys.platform == "win32"

KEY_EVENT, RESIZE_EVENT = 1, 4
RECORDS_AT_ONCE = 1024
WAIT_MILLISECONDS = 100
WRITE_SIZE = 8192
"""Python loses part of a larger write to a console."""
INPUT_MODE = win32.ENABLE_VIRTUAL_TERMINAL_INPUT | win32.ENABLE_WINDOW_INPUT
OUTPUT_MODE = win32.ENABLE_VIRTUAL_TERMINAL_PROCESSING


class Console(OwnTerminal):
    def __init__(self) -> None:
        super().__init__()
        assert sys.__stdin__ and sys.__stderr__
        self._input, self._output = sys.__stdin__, sys.__stderr__
        self._before = [
            (file, win32.get_console_mode(file)) for file in (self._input, self._output)
        ]
        self._closing = threading.Event()
        self._reader = threading.Thread(target=self._read_all, daemon=True)

    def open(self, receiver: Receiver) -> None:
        self._receiver, self._loop = receiver, asyncio.get_running_loop()
        # With the extended flags and no quick edit, a click is a click and selects no text.
        win32.set_console_mode(self._input, INPUT_MODE | win32.ENABLE_EXTENDED_FLAGS)
        win32.set_console_mode(self._output, win32.get_console_mode(self._output) | OUTPUT_MODE)
        self._reader.start()

    def close(self) -> None:
        self._closing.set()
        if self._reader.is_alive():
            self._reader.join()
        self.flush()
        self.restore()

    def send(self, text: str) -> None:
        for start in range(0, len(text), WRITE_SIZE):
            self._output.write(text[start : start + WRITE_SIZE])
        self._output.flush()

    def restore(self) -> None:
        for file, mode in self._before:
            win32.set_console_mode(file, mode)

    def _read_all(self) -> None:
        handle = win32.GetStdHandle(win32.STD_INPUT_HANDLE)
        records, count = (win32.INPUT_RECORD * RECORDS_AT_ONCE)(), wintypes.DWORD(0)
        decode = getincrementaldecoder("utf-16-le")("replace").decode  # It joins surrogate pairs.
        tell = self._loop.call_soon_threadsafe
        while not self._closing.is_set():
            if win32.wait_for_handles([handle], WAIT_MILLISECONDS) is None:
                continue
            if not win32.KERNEL32.ReadConsoleInputW(handle, records, len(records), byref(count)):
                tell(self._receiver.hung_up)
                return
            arrived = records[: count.value]
            typed = "".join(map(_typed, arrived)).encode("utf-16-le", "surrogatepass")
            if text := decode(typed):
                tell(self._receiver.feed, text.encode())
            if any(record.EventType == RESIZE_EVENT for record in arrived):
                tell(self._receiver.resized)


def _typed(record: win32.INPUT_RECORD) -> str:
    if record.EventType != KEY_EVENT or not record.Event.KeyEvent.bKeyDown:
        return ""
    character: str = record.Event.KeyEvent.uChar.UnicodeChar
    return character.strip("\0")  # Shift and its kin arrive as NUL.
