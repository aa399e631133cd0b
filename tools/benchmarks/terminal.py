"""Playing in cells, beside usolitaire."""

import sys

from tests.support.games import GAMES, midway
from tools.benchmarks.playing import animated, in_turns, report_bytes
from tools.benchmarks.program import BARE, BUGPARTY, CELL_LOOKS, HALVES, Program, size_of
from tools.benchmarks.report import percentile, resident_mb

GAP, ANIMATED_ACTIONS, STILL_SECONDS = 0.015, 10, 10
SETTLING_SECONDS = 4
"""In which the drawings that may be needed later are made."""


def _bare_memory():
    with Program([sys.executable, "-c", BARE]) as bare:
        bare.read_until_quiet(0.4)
        return resident_mb(bare.child.pid)


def _keys(report, folder):
    peer, families = in_turns(folder, CELL_LOOKS, GAP)
    report.row("Key to repaint, usolitaire", peer.repaint_ms, "ms")
    for family in families:
        beside = "usolitaire", peer.repaint_ms
        report.row(
            f"Key to repaint, {family.name}", family.repaint_ms, "ms", beside=beside, under=1
        )
    for look in CELL_LOOKS:
        ms = [ms for family in families if family.look == look for ms in family.repaint_ms]
        name = f"Key to repaint, {look.name}, 99th percentile"
        report.row(name, [percentile(ms, 0.99)], "ms", under=50)
    report.row("Bytes an action, usolitaire", peer.sizes, "B")
    for family in families:
        report_bytes(report, family)
    bare = "bare", [_bare_memory() for _ in range(3)]
    report.row("Memory, bare Textual app", bare[1], "MB")
    for game in GAMES:
        memory = [mb for family in families if family.game == game for mb in family.memory]
        report.row(f"Memory at the table, {game}", memory, "MB", beside=bare, under=1.3)


def _still_screen(report, folder):
    midway("ladybug", folder / "saves" / "still.jsonl").close()
    with Program([BUGPARTY, "resume", "still"]) as program:
        reads = program.read_until_quiet(SETTLING_SECONDS)
        sent, spent = size_of(reads), program.cpu_seconds()
        program.read_until_quiet(STILL_SECONDS)
        share = 100 * (program.cpu_seconds() - spent) / STILL_SECONDS
    report.row(f"Still screen, bytes in {STILL_SECONDS} s", [size_of(reads) - sent], "B", under=1)
    report.row("Still screen, share of a core", [share], "%", under=1)


def measure(report, folder):
    _keys(report, folder)
    for family in animated(folder, HALVES, ANIMATED_ACTIONS):
        report.row(f"Bytes an action, {family.game}, animated", family.sizes, "B", under=30_000)
    _still_screen(report, folder)
