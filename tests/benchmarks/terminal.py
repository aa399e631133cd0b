"""Bug Party, a bare Textual app and usolitaire, each in a real 80x24 pseudo-terminal."""

import compileall
import itertools
import os
import re
import select
import sys
import time
from collections import defaultdict
from pathlib import Path

import pexpect

import bugparty_tui
from bugparty_tui import read_game
from bugparty_tui.storage.settings import Settings, SettingsFile
from tests.benchmarks.report import percentile, resident_mb
from tests.support.emulator import key_bytes
from tests.support.games import GAMES, finished, good_key, midway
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
# The last words of each first full paint.
MARKERS = {"usolitaire": b"double-clicks"}
STARTS, ACTIONS, QUIET = 31, 150, 0.13
FEW_SAVES, MANY_SAVES = 10, 10_000
# The app reads the answer only when it has printed one character in the top left corner.
CURSOR_QUERY = re.compile(rb"(\x1b\[H[\x80-\xff]+)?\x1b\[6n")
LONGEST_QUERY = 16


class Program:
    """Started, and timed until its output holds a marker, or until it ends."""

    def __init__(self, command, marker=b"Quit"):
        started = time.perf_counter()
        self.child = pexpect.spawn(command[0], command[1:], env=environment(), dimensions=(24, 80))
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = 0.02
        said = self._unanswered = b""
        while not (marker and marker in said) and (data := self._read(10)):
            said += data
        self.start_ms = 1000 * (time.perf_counter() - started)
        assert marker in said and b"Traceback" not in said, said[-300:]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.kill(9)
        self.child.close(force=True)

    def _read(self, seconds):
        fd = self.child.child_fd
        try:
            data = os.read(fd, 65536) if select.select([fd], [], [], seconds)[0] else b""
        except OSError:
            return b""
        self._answer(data)
        return data

    def _answer(self, data):
        """As a terminal with narrow symbols does. An emulator here would slow what is timed."""
        recent, end = self._unanswered + data, 0
        for query in CURSOR_QUERY.finditer(recent):
            os.write(self.child.child_fd, b"\x1b[1;2R" if query[1] else b"\x1b[1;1R")
            end = query.end()
        self._unanswered = recent[end:][-LONGEST_QUERY:]

    def drain(self, quiet, first=None):
        """Bytes read until a silence, and when the last of them came."""
        size, last = 0, time.perf_counter()
        while data := self._read(quiet if size else first or quiet):
            size, last = size + len(data), time.perf_counter()
        return size, last

    def press(self, data, quiet=QUIET):
        sent = time.perf_counter()
        os.write(self.child.child_fd, data)
        size, last = self.drain(quiet, first=2)
        assert size, "the key did nothing"
        return 1000 * (last - sent), size

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.child.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def _starts(report, folder):
    (folder / "bare.py").write_text(BARE)
    for game in GAMES:
        midway(game, folder / "saves" / f"{game}.jsonl").close()
    scratch = f"--saves={folder / 'scratch'}"
    boards = {f"Start, new {g}": [BUGPARTY, "play", g, scratch] for g in GAMES}
    boards |= {f"Start, resumed {g}": [BUGPARTY, "resume", g] for g in GAMES}
    quick = {
        "`list`": ([BUGPARTY, "list"], b""),
        "`export`": ([BUGPARTY, "export", "ladybug"], b""),
        "`--help`": ([BUGPARTY, "--help"], b""),
        "Start of `--plain`": ([BUGPARTY, "play", "caterpillar", "--plain", scratch], b"to draw."),
    }
    screens = {
        "bare": [sys.executable, str(folder / "bare.py")],
        "usolitaire": [USOLITAIRE],
        **boards,
    }
    times, memory = defaultdict(list), defaultdict(list)
    for run in range(STARTS):  # Interleaved, so that a slow moment falls on all alike.
        for name, (command, marker) in (
            {n: (c, MARKERS.get(n, b"Quit")) for n, c in screens.items()} | quick
        ).items():
            with Program(command, marker) as program:
                times[name].append(program.start_ms)
                if run < 3 and name in screens:
                    program.drain(0.4)
                    memory[name].append(resident_mb(program.child.pid))
    report.row("Start, bare Textual app", times["bare"], "ms")
    report.row("Start, usolitaire", times["usolitaire"], "ms")
    for name in boards:
        report.row(name, times[name], "ms", beside=("bare", times["bare"]), paired=True, under=1.6)
    slowest = max((times[name] for name in boards), key=lambda samples: percentile(samples, 0.5))
    report.row(
        "Start, slowest of those",
        slowest,
        "ms",
        beside=("usolitaire", times["usolitaire"]),
        paired=True,
        under=1,
    )
    for name in quick:
        report.row(name, times[name], "ms", beside=("bare", times["bare"]), paired=True, under=1)
    report.row("Memory, bare Textual app", memory["bare"], "MB")
    return memory["bare"]


def _menus(report, folder):
    finished("ladybug", folder / "finished.jsonl").close()
    save, times = (folder / "finished.jsonl").read_bytes(), defaultdict(list)
    for count in (FEW_SAVES, MANY_SAVES):
        (folder / str(count)).mkdir()
        for number in range(count):
            (folder / str(count) / f"{number}.jsonl").write_bytes(save)
    for _ in range(STARTS):
        for count in (FEW_SAVES, MANY_SAVES):
            with Program([BUGPARTY, f"--saves={folder / str(count)}"]) as program:
                times[count].append(program.start_ms)
    few = f"{FEW_SAVES} saves", times[FEW_SAVES]
    report.row(f"Menu, {FEW_SAVES} saves", times[FEW_SAVES], "ms")
    report.row(
        f"Menu, {MANY_SAVES:,} saves", times[MANY_SAVES], "ms", beside=few, paired=True, under=1.1
    )


def _play(game, folder, actions, quiet):
    """Whole games by keys: milliseconds and bytes for each action, and memory at each end."""
    presses, memory = [], []
    for seed in itertools.count():
        name = f"{game}-{actions}-{seed}"
        with Program([BUGPARTY, "play", game, f"--name={name}", f"--seed={seed}"]) as program:
            program.drain(0.3)
            path, played = folder / "saves" / f"{name}.jsonl", 0
            while not (session := read_game(path)).over and len(presses) < actions:
                assert session.revision == played
                presses.append(program.press(key_bytes(good_key(session)), quiet))
                played += 1
            memory.append(resident_mb(program.child.pid))
        if len(presses) >= actions:
            return (*zip(*presses, strict=True), memory)
    raise AssertionError


def measure(report, folder):
    compileall.compile_dir(Path(bugparty_tui.__file__).parent, quiet=1)
    bare_memory = _starts(report, folder)
    _menus(report, folder)
    settings = SettingsFile(folder / "settings.json")
    settings.store(Settings(animation=False))
    with Program([USOLITAIRE], MARKERS["usolitaire"]) as peer:
        peer.drain(0.5)
        peer_ms, peer_bytes = zip(*(peer.press(b"\x04") for _ in range(ACTIONS)), strict=True)
    report.row("Key to repaint, usolitaire", peer_ms, "ms")
    report.row("Bytes an action, usolitaire", peer_bytes, "B")
    for game in GAMES:
        ms, sizes, memory = _play(game, folder, ACTIONS, QUIET)
        report.row(f"Key to repaint, {game}", ms, "ms", beside=("usolitaire", peer_ms), under=1)
        report.row(
            f"Key to repaint, {game}, 99th percentile", [percentile(ms, 0.99)], "ms", under=50
        )
        report.row(
            f"Bytes an action, {game}", sizes, "B", beside=("usolitaire", peer_bytes), under=1
        )
        report.row(
            f"Memory at the table, {game}", memory, "MB", beside=("bare", bare_memory), under=1.3
        )
    settings.store(Settings(animation=True))
    for game in GAMES:
        report.row(
            f"Bytes an action, {game}, animated", _play(game, folder, 25, 0.7)[1], "B", under=30_000
        )
    with Program([BUGPARTY, "resume", "ladybug"]) as program:
        program.drain(1)
        before = program.cpu_seconds()
        report.row("Still screen, bytes in 10 s", [program.drain(10)[0]], "B", under=1)
        report.row(
            "Still screen, share of a core", [10 * (program.cpu_seconds() - before)], "%", under=1
        )
