"""A program in a real 80x24 pseudo-terminal, whose cells are 10x20 pixels."""

import os
import re
import select
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pexpect

from tests.support.processes import environment

BUGPARTY, USOLITAIRE = (str(Path(sys.executable).with_name(n)) for n in ("bugparty", "usolitaire"))
BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Quit")

Bare().run()
"""
# From each first full paint. The Q of Quit may be in another colour, and so be sent apart.
PAINTED, USOLITAIRE_PAINTED = b"uit", b"double-clicks"
USOLITAIRE_BYTES = 2291
# The app reads the cursor's column only when it has printed one character in the top left corner.
QUESTION = re.compile(rb"(?P<attributes>\x1b\[c)|(?P<measured>\x1b\[H[\x80-\xff]+)?\x1b\[6n")
LONGEST_QUESTION = 16
PATIENCE = 10


class Look(NamedTuple):
    name: str
    most_bytes: int
    """The target for an action."""
    flags: tuple = ()
    colorterm: str | None = None
    answers: bytes = b"\x1b[?62;c"


HALVES = Look("half blocks, 256 colours", USOLITAIRE_BYTES)
CELL_LOOKS = (
    HALVES,
    Look("Block Elements, 256 colours", USOLITAIRE_BYTES, ("--glyphs=blocks",)),
    Look("sextants, truecolour", 4000, ("--glyphs=sextants",), "truecolor"),
)
KITTY = Look(
    "kitty", USOLITAIRE_BYTES, answers=b"\x1b[6;20;10t\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c"
)
SIXEL = Look("sixel", 40_000, answers=b"\x1b[?1;0;256S\x1b[6;20;10t\x1b[?62;4c")


class Program:
    """Each read is kept with its time. An emulator here would slow what is timed."""

    def __init__(self, command, look=HALVES, marker=PAINTED, **env):
        """It is read until its output holds the marker. With an empty one, until it ends."""
        self._look, self._unanswered, self.reads = look, b"", []
        env = environment(COLORTERM=look.colorterm, **env)
        self.since = time.perf_counter()
        """When it started, or was last sent a key."""
        self.child = pexpect.spawn(command[0], command[1:], env=env, dimensions=(24, 80))
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = 0.02
        said = b""
        while not (marker and marker in said) and (data := self.read(PATIENCE)):
            said += data
        self.start_ms = self.ms_until(time.perf_counter())
        assert marker in said and b"Traceback" not in said, said[-300:]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.child.kill(9)
        self.child.close(force=True)

    def fileno(self):
        return self.child.child_fd

    def ms_until(self, at):
        return 1000 * (at - self.since)

    def read(self, seconds):
        try:
            data = (
                os.read(self.fileno(), 1 << 20)
                if select.select([self], [], [], seconds)[0]
                else b""
            )
        except OSError:
            return b""
        if data:
            self.reads.append((time.perf_counter(), data))
            self._answer(data)
        return data

    def _answer(self, data):
        recent, end = self._unanswered + data, 0
        for question in QUESTION.finditer(recent):
            cursor = b"\x1b[1;2R" if question["measured"] else b"\x1b[1;1R"
            os.write(self.fileno(), self._look.answers if question["attributes"] else cursor)
            end = question.end()
        self._unanswered = recent[end:][-LONGEST_QUESTION:]

    def read_until_quiet(self, quiet):
        while self.read(quiet if self.reads else PATIENCE):
            pass
        assert self.reads, "nothing was sent"
        return self.reads

    def press(self, data):
        """Returns the list that the reads go into, up to the next key."""
        self.since, self.reads = time.perf_counter(), []
        os.write(self.fileno(), data)
        return self.reads

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.child.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def size_of(reads):
    return sum(len(data) for _, data in reads)
