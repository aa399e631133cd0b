"""The real program in a Windows console of its own, with a keyboard and a screen to read.

A process can belong to only one console. So this file also runs as a go-between in the new
console: it starts the program there, and answers the test's requests over a pipe.
"""

import ctypes
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from ctypes import wintypes

from tests.support.platforms import WINDOWS
from tests.support.processes import BUGPARTY, ROOT, environment, revision, wait_for

KEY_EVENT = 1
LOW_BYTE = 0xFF
REPEAT_SECONDS = 1 / 30
LET_GO_SECONDS = 0.5


class WindowsConsole:
    def __init__(self, *arguments, env=None):
        assert WINDOWS, "mark the test with windows_only"
        self._go_between = subprocess.Popen(
            [sys.executable, "-m", __name__, *BUGPARTY, *map(str, arguments)],
            cwd=ROOT,
            env=environment(**env or {}),
            creationflags=subprocess.CREATE_NO_WINDOW,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        """Wine's console keeps the pipes open, so neither side can wait for their end."""
        with self._go_between as process, suppress(OSError):
            print(json.dumps(["leave"]), file=process.stdin, flush=True)

    def _ask(self, *request):
        print(json.dumps(request), file=self._go_between.stdin, flush=True)
        return json.loads(self._go_between.stdout.readline())

    @property
    def text(self):
        """What the console holds. Wine's garbles the picture, but keeps the words."""
        return self._ask("read")

    def until(self, condition):
        wait_for(condition, lambda: f"the console stayed as:\n{self.text}", timeout=60)

    def sees(self, text):
        self.until(lambda: text in self.text)

    def type(self, characters):
        """Press and release a key for each character, all at once."""
        self._ask("type", characters)

    def hold(self, characters, seconds):
        """Keep keys down, so that they repeat, and then let go."""
        self._ask("hold", characters, seconds)

    def act(self, path, character):
        """Press a key, and wait until it has changed the save."""
        before = revision(path)
        self.type(character)
        self.until(lambda: revision(path) > before)

    def ends(self):
        """Wait for the program to end, and return its exit status."""
        self.until(lambda: self._ask("status") is not None)
        return self._ask("status")


class _KeyRecord(ctypes.Structure):
    """An INPUT_RECORD that holds a KEY_EVENT_RECORD."""

    _fields_ = (
        ("kind", wintypes.WORD),
        ("down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("virtual_key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WCHAR),
        ("modifiers", wintypes.DWORD),
    )


class _ScreenInfo(ctypes.Structure):
    """A CONSOLE_SCREEN_BUFFER_INFO."""

    _fields_ = (
        ("columns", wintypes.SHORT),
        ("rows", wintypes.SHORT),
        ("cursor", wintypes.SHORT * 2),
        ("attributes", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest", wintypes.SHORT * 2),
    )


@contextmanager
def _opened(device):
    fd = os.open(device, os.O_RDWR)
    try:
        yield fd
    finally:
        os.close(fd)


def _call(function, fd, *arguments):
    import msvcrt

    handle = wintypes.HANDLE(msvcrt.get_osfhandle(fd))
    if not getattr(ctypes.windll.kernel32, function)(handle, *arguments):
        raise ctypes.WinError()


def _type(keyboard, characters):
    records = []
    for character in characters:
        key = ctypes.windll.user32.VkKeyScanW(ord(character)) & LOW_BYTE
        records += [_KeyRecord(KEY_EVENT, down, 1, key, 0, character, 0) for down in (True, False)]
    array, written = (_KeyRecord * len(records))(*records), wintypes.DWORD()
    _call("WriteConsoleInputW", keyboard, array, len(records), ctypes.byref(written))


def _hold(keyboard, characters, seconds):
    for _ in range(round(seconds / REPEAT_SECONDS)):
        _type(keyboard, characters)
        time.sleep(REPEAT_SECONDS)
    time.sleep(LET_GO_SECONDS)


def _read():
    with _opened("CONOUT$") as screen:
        info, read, top_left = _ScreenInfo(), wintypes.DWORD(), 0
        _call("GetConsoleScreenBufferInfo", screen, ctypes.byref(info))
        size = info.columns * info.rows
        cells = ctypes.create_unicode_buffer(size)
        _call("ReadConsoleOutputCharacterW", screen, cells, size, top_left, ctypes.byref(read))
    rows = (cells[start : start + info.columns] for start in range(0, read.value, info.columns))
    return "\n".join(row.rstrip() for row in rows).rstrip()


def _go_between(command):
    with (
        _opened("CONIN$") as keyboard,
        _opened("CONOUT$") as screen,
    ):
        program = subprocess.Popen(command, stdin=keyboard, stdout=screen, stderr=screen)
        answers = {
            "type": lambda text: _type(keyboard, text),
            "hold": lambda text, seconds: _hold(keyboard, text, seconds),
            "read": _read,
            "status": program.poll,
        }
        try:
            for line in sys.stdin:
                request, *arguments = json.loads(line)
                if request == "leave":
                    break
                print(json.dumps(answers[request](*arguments)), flush=True)
        finally:
            program.kill()
            program.wait()


if __name__ == "__main__":
    _go_between(sys.argv[1:])
