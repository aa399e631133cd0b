"""Starting in each look, beside a bare Textual app and usolitaire."""

import itertools
import shutil
import sys
from collections import defaultdict

from tests.support.games import GAMES, midway
from tools.benchmarks.playing import QUIET
from tools.benchmarks.program import (
    BARE,
    BUGPARTY,
    CELL_LOOKS,
    KITTY,
    PAINTED,
    SIXEL,
    USOLITAIRE,
    USOLITAIRE_PAINTED,
    Program,
)
from tools.benchmarks.report import median

ROUNDS, PICTURES_EVERY = 7, 2
FEW_SAVES, MANY_SAVES = 10, 10_000
LIMIT, EMPTY_CACHE_LIMIT = 1.8, 2.5
"""Times the bare app."""
CACHE_FILLED = 0.8
"""After so many seconds of silence, a very first run has kept its drawings."""
A_GAME_ON_SHOW = b"Dad"
"""One of its players."""
PLACEMENT = b"a=p,"
FIRST_PICTURE = {KITTY: PLACEMENT, SIXEL: b"\x1bP"}
PICTURED = tuple(itertools.product((KITTY, SIXEL), GAMES))


def _ms_to_marker(command, **options):
    with Program(command, **options) as program:
        return program.start_ms


def _ms_to_board(arguments, look, cache, quiet):
    """Until the last of the first picture. Kitty's spare drawings come after that."""
    command, marker = [BUGPARTY, *arguments, *look.flags], FIRST_PICTURE.get(look, PAINTED)
    with Program(command, look, marker, BUGPARTY_CACHE=cache) as program:
        reads = program.read_until_quiet(quiet)
        return program.ms_until(
            [at for at, data in reads if look != KITTY or PLACEMENT in data][-1]
        )


def _with_saves(folder, count):
    save = (folder / "saves" / "ladybug.jsonl").read_bytes()
    (folder / str(count)).mkdir()
    for number in range(count):
        (folder / str(count) / f"{number}.jsonl").write_bytes(save)
    return [BUGPARTY, f"--saves={folder / str(count)}"]


def measure(report, folder):
    (folder / "bare.py").write_text(BARE)
    for game in GAMES:
        midway(game, folder / "saves" / f"{game}.jsonl").close()
    scratch, cache = f"--saves={folder / 'scratch'}", folder / "cache"
    boards = {f"new {game}": ["play", game, scratch] for game in GAMES}
    boards |= {f"resumed {game}": ["resume", game] for game in GAMES}
    quick = {
        "`list`": ([BUGPARTY, "list"], b""),
        "`export`": ([BUGPARTY, "export", "ladybug"], b""),
        "`--help`": ([BUGPARTY, "--help"], b""),
        "Start of `--plain`": ([BUGPARTY, "play", "caterpillar", "--plain", scratch], b"to draw."),
    }
    homes = {count: _with_saves(folder, count) for count in (FEW_SAVES, MANY_SAVES)}
    times = defaultdict(list)
    for turn in range(ROUNDS):  # In turns, so that a slow moment falls on all alike.
        times["usolitaire"].append(_ms_to_marker([USOLITAIRE], marker=USOLITAIRE_PAINTED))
        for name, (command, marker) in quick.items():
            times[name].append(_ms_to_marker(command, marker=marker))
        look = CELL_LOOKS[turn % len(CELL_LOOKS)]
        for game in GAMES:
            shutil.rmtree(cache, ignore_errors=True)
            times[game, "first"].append(_ms_to_board(boards[f"new {game}"], look, cache, 2 * QUIET))
            for name in (f"new {game}", f"resumed {game}"):
                times[name].append(_ms_to_board(boards[name], look, cache, QUIET))
        times["bare"].append(_ms_to_marker([sys.executable, str(folder / "bare.py")]))
        for look, game in PICTURED if turn % PICTURES_EVERY == 0 else ():
            shutil.rmtree(cache, ignore_errors=True)
            for run, quiet in (("first", CACHE_FILLED), ("later", 2 * QUIET)):
                times[look, game, run].append(
                    _ms_to_board(boards[f"new {game}"], look, cache, quiet)
                )
        for count, command in homes.items():
            times[count].append(_ms_to_marker(command, marker=A_GAME_ON_SHOW))
    _report(report, times, boards, quick)


def _report(report, times, boards, quick):
    def row(name, samples, other, under):
        partners = times[other] if len(samples) == ROUNDS else times[other][::PICTURES_EVERY]
        report.row(name, samples, "ms", beside=(other, partners), paired=True, under=under)

    report.row("Start, bare Textual app", times["bare"], "ms")
    report.row("Start, usolitaire", times["usolitaire"], "ms")
    for name in boards:
        row(f"Start, cells, {name}", times[name], "bare", LIMIT)
    for game in GAMES:
        row(f"Start, cells, {game}, empty cache", times[game, "first"], "bare", EMPTY_CACHE_LIMIT)
    slowest = max((times[name] for name in boards), key=median)
    row("Start, cells, slowest", slowest, "usolitaire", 1)
    for look, game in PICTURED:
        name = f"Start, {look.name}, {game}"
        row(name, times[look, game, "later"], "bare", LIMIT)
        row(f"{name}, empty cache", times[look, game, "first"], "bare", EMPTY_CACHE_LIMIT)
    slowest = max((times[*case, "later"] for case in PICTURED), key=median)
    row("Start, pictures, slowest later run", slowest, "usolitaire", 1)
    for name in quick:
        row(name, times[name], "bare", 1)
    few = f"{FEW_SAVES} saves", times[FEW_SAVES]
    report.row(f"Home, {few[0]}", few[1], "ms")
    name = f"Home, {MANY_SAVES:,} saves"
    report.row(name, times[MANY_SAVES], "ms", beside=few, paired=True, under=1.1)
