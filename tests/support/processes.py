"""The real program, in a pipe or a pseudo-terminal."""

import ctypes
import os
import select
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect

from bugparty_tui import SaveError, read_game
from bugparty_tui.terminal.policy import REPEAT_GAP
from tests.support.emulator import Emulator, key_bytes
from tests.support.platforms import skip_on_windows

ROOT = Path(__file__).parents[2]
BUGPARTY = [sys.executable, "-m", "bugparty_tui"]
TERMINAL = {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
IN_OUTLINES = "xterm-16color"
"""A TERM with 16 colours, for tests that are not about drawing. It is the quickest."""
_ABOUT_THE_TERMINAL = ("TERM", "LANG", "LC_", "COLORTERM", "NO_COLOR", "SSH_", "COLUMNS", "LINES")


def environment(**changes):
    """This environment with a known terminal. None removes a variable."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(_ABOUT_THE_TERMINAL)}
    env.pop("UV_RUN_RECURSION_DEPTH", None)  # It would change the commands that are printed.
    env["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), env["PATH"]])
    return {k: str(v) for k, v in (env | TERMINAL | changes).items() if v is not None}


def bugparty(*arguments, typed="", env=None, **options):
    if "preexec_fn" in options:
        skip_on_windows("a process cannot be given limits as it starts")
    command = [*BUGPARTY, *map(str, arguments)]
    done = subprocess.run(
        command,
        input=typed,
        capture_output=True,
        env=environment(**env or {}),
        encoding="utf-8",
        errors="surrogateescape",
        timeout=120,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def obey_permissions():
    """For `preexec_fn`: makes root, on Linux, subject to file modes like anyone else."""
    if os.geteuid() == 0:
        drop_from_bounding_set, dac_override = 24, 1
        ctypes.CDLL(None).prctl(drop_from_bounding_set, dac_override)


def wait_for(condition, explain=lambda: "it never happened", timeout=30, pause=time.sleep):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, explain()
        pause(0.02)


def is_running(pid):
    skip_on_windows("there is no ps")
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


class Terminal(Emulator):
    """A process in a pseudo-terminal."""

    def __init__(self, *arguments, command=BUGPARTY, size=(80, 24), env=None, **options):
        skip_on_windows("there are no pseudo-terminals")
        words = [*map(str, command), *map(str, arguments)]
        self.child = pexpect.spawn(
            words[0], words[1:], env=environment(**env or {}), dimensions=size[::-1], **options
        )
        self.child.delaybeforesend = None
        super().__init__(size, reply=self.send)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    def send(self, data):
        with suppress(OSError):
            self.child.send(data)

    def read(self, seconds):
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if select.select([self.child.child_fd], [], [], left)[0]:
                try:
                    self.feed(os.read(self.child.child_fd, 65536))
                except OSError:
                    time.sleep(left)

    def until(self, condition, timeout=30):
        wait_for(condition, lambda: f"the screen stayed as:\n{self.text}", timeout, self.read)

    def sees(self, text):
        self.until(lambda: self.shows(text))

    def press(self, *keys):
        for key in keys:
            self.send(key_bytes(key))
            self.read(1.5 * REPEAT_GAP)

    def act(self, path, key):
        """Press a key, and wait until it has changed the save."""
        before = revision(path)
        self.send(key_bytes(key))
        self.until(lambda: revision(path) > before)
        self.read(1.1 * REPEAT_GAP)

    def reshape(self, columns, rows):
        self.resize(columns, rows)
        self.child.setwinsize(rows, columns)

    def ends(self):
        """Wait for the process to end, and return its exit status."""
        self.until(lambda: not self.child.isalive())
        self.read(0.05)
        return self.child.exitstatus

    @property
    def restored(self):
        """Whether each mode that was switched on has been switched off again."""
        said = bytes(self.received)
        modes = [b"1049", b"1000", b"1006", b"2004"]
        off = all(said.rfind(b"\x1b[?%bl" % m) > said.rfind(b"\x1b[?%bh" % m) >= 0 for m in modes)
        return off and not self.screen.cursor.hidden


def revision(path):
    try:
        return read_game(path).revision
    except SaveError:
        return -1
