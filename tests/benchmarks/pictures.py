"""Real pictures, in an 80x24 pseudo-terminal whose cells are 10x20 pixels."""

import compileall
import itertools
import os
import re
import select
import shutil
import sys
import time
from collections import defaultdict
from pathlib import Path

import pexpect

import bugparty_tui
from bugparty_tui import read_game
from bugparty_tui.storage.settings import Settings, SettingsFile
from tests.benchmarks.report import median
from tests.benchmarks.terminal import BARE, BUGPARTY, MARKERS, USOLITAIRE, Program
from tests.support.emulator import key_bytes
from tests.support.games import GAMES, good_key
from tests.support.processes import environment

STARTS, ACTIONS, ANIMATED_ACTIONS = 11, 150, 10
QUIET = 0.15
ANSWERS = {
    "kitty": b"\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c",
    "sixel": b"\x1b[?1;0;256S\x1b[6;20;10t\x1b[?62;4c",
}
FIRST_PICTURE = {"kitty": b"a=p,", "sixel": b"\x1bP0;1;0q"}
_SIXEL_ROW = re.compile(rb"\x1b\[(\d+);(\d+)H\x1bP")


class Pictured:
    """The game, on a terminal that says that it has one of the protocols."""

    def __init__(self, protocol, *arguments):
        self.protocol, self.reads = protocol, []
        self.started = time.perf_counter()
        self.child = pexpect.spawn(
            BUGPARTY, list(arguments), env=environment(), dimensions=(24, 80)
        )
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = 0.02

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.kill(9)
        self.child.close(force=True)

    def read_until_quiet(self, quiet, first=5):
        """Each read, with its time."""
        fd, reads, tail = self.child.child_fd, [], b""
        while select.select([fd], [], [], quiet if reads else first)[0]:
            data = os.read(fd, 1 << 20)
            reads.append((time.perf_counter(), data))
            joined, tail = tail + data, data[-3:]
            answers = ANSWERS[self.protocol] if b"\x1b[>q" in joined else b""
            if answers := answers + b"\x1b[1;2R" * joined.count(b"\x1b[6n"):
                os.write(fd, answers)
        assert reads, "nothing was sent"
        return reads

    def start_ms(self):
        """Until the last of the first picture. Kitty's spare drawings come after that."""
        reads = self.read_until_quiet(0.8)
        pictured = [at for at, data in reads if FIRST_PICTURE[self.protocol] in data]
        done = pictured[-1] if self.protocol == "kitty" else reads[-1][0]
        return 1000 * (done - self.started)

    def press(self, key, quiet):
        sent = time.perf_counter()
        os.write(self.child.child_fd, key_bytes(key))
        return sent, self.read_until_quiet(quiet)


def _starts(report, folder):
    (folder / "bare.py").write_text(BARE)
    scratch, times = f"--saves={folder / 'scratch'}", defaultdict(list)
    cases = list(itertools.product(ANSWERS, GAMES))
    for _ in range(STARTS):  # In turns, so that a slow moment falls on all alike.
        for protocol, game in cases:
            shutil.rmtree(folder / "pictures", ignore_errors=True)
            for run in ("first", "later"):
                with Pictured(protocol, "play", game, scratch) as program:
                    times[protocol, game, run].append(program.start_ms())
            with Program([sys.executable, str(folder / "bare.py")]) as bare:
                times[protocol, game, "bare"].append(bare.start_ms)
        with Program([USOLITAIRE], MARKERS["usolitaire"]) as peer:
            times["peer"].append(peer.start_ms)
    for case in cases:
        name, bare = f"Start, {', '.join(case)}", ("bare", times[*case, "bare"])
        report.row(name, times[*case, "later"], "ms", beside=bare, paired=True, under=1.8)
        first = times[*case, "first"]
        report.row(f"{name}, very first run", first, "ms", beside=bare, paired=True, under=2.5)
    slowest = max((times[*case, "later"] for case in cases), key=median)
    peer = "usolitaire", times["peer"]
    report.row("Start, slowest later run", slowest, "ms", beside=peer, paired=True, under=1)


def _presses(protocol, game, folder, actions, quiet, between=lambda: None):
    """Whole games by keys: when each was pressed, and what was read after it."""
    presses = []
    for seed in itertools.count():
        name = f"{protocol}-{game}-{actions}-{seed}"
        with Pictured(protocol, "play", game, f"--name={name}", f"--seed={seed}") as program:
            program.read_until_quiet(0.8)
            path = folder / "saves" / f"{name}.jsonl"
            while not (session := read_game(path)).over:
                presses.append(program.press(good_key(session), quiet))
                assert read_game(path).revision == session.revision + 1
                between()
                if len(presses) == actions:
                    return presses
    raise AssertionError


def _presses_beside_the_peer(game, folder):
    """In turns, so that a slow moment falls on both alike."""
    peer_ms = []
    with Program([USOLITAIRE], MARKERS["usolitaire"]) as peer:
        peer.drain(0.5)

        def deal():
            peer_ms.append(peer.press(b"\x04")[0])

        return _presses("kitty", game, folder, ACTIONS, QUIET, deal), peer_ms


def _frame_times(protocol, reads):
    """Kitty's frame is one write. A sixel frame's patches go down the screen, and never up."""
    if protocol == "kitty":
        return [at for at, data in reads if b"\x1b7" in data]
    times, last = [], (99, 99)
    for at, data in reads:
        for found in _SIXEL_ROW.finditer(data):
            corner = int(found[1]), int(found[2])
            if corner[0] < last[0] or corner == last:
                times.append(at)
            last = corner
    return times


def measure(report, folder):
    compileall.compile_dir(Path(bugparty_tui.__file__).parent, quiet=1)
    _starts(report, folder)
    settings = SettingsFile(folder / "settings.json")
    for protocol, game in itertools.product(ANSWERS, GAMES):
        name, is_kitty = f"{protocol}, {game}", protocol == "kitty"
        settings.store(Settings(animation=False))
        if is_kitty:
            presses, peer_ms = _presses_beside_the_peer(game, folder)
        else:
            presses = _presses(protocol, game, folder, ACTIONS, QUIET)
        ms = [1000 * (reads[-1][0] - sent) for sent, reads in presses]
        sizes = [sum(len(data) for _, data in reads) for _, reads in presses]
        target = {"beside": ("usolitaire", peer_ms), "under": 1} if is_kitty else {"under": 50}
        report.row(f"Key to finished repaint, {name}", ms, "ms", **target)
        report.row(f"Bytes an action, {name}", sizes, "B", under=2291 if is_kitty else 40_000)
        settings.store(Settings(animation=True))
        rates = [
            1 / (later - earlier)
            for _, reads in _presses(protocol, game, folder, ANIMATED_ACTIONS, 0.7)
            for earlier, later in itertools.pairwise(_frame_times(protocol, reads))
            if later > earlier
        ]
        report.row(f"Animation, {name}", rates, "frames/s", over=30 if is_kitty else 12)
