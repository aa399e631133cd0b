"""The solvers from cold, hints after that, and the memory of a simulation."""

import json
import subprocess
import sys

from tests.support.games import GAMES
from tests.support.processes import BUGPARTY

COLD = """
import json, random, sys, time
from bugparty_tui import hint, new_game
from bugparty_tui.session.computer_players import adviser_for

def ms(work):
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)

ready, hints = ms(lambda: adviser_for(new_game(sys.argv[1])).odds()), []
for _ in range(10):
    session = new_game(sys.argv[1])
    while not session.over:
        if session.choices() != (None,):
            hints.append(ms(lambda: hint(session)))
        session.play(random.choice(session.choices()))
print(json.dumps([ready, hints]))
"""
# A child's peak counts its parent's memory at the fork, so a small parent starts it.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def _run(program, *arguments):
    return json.loads(subprocess.check_output([sys.executable, "-c", program, *arguments]))


def measure(report, folder):
    for game in GAMES:
        ready, hints = zip(*(_run(COLD, game) for _ in range(5)), strict=True)
        every = [ms for run in hints for ms in run]
        report.row(f"Solver from cold, {game}", ready, "ms", under=500)
        report.row(f"Hint in random play, {game}", every, "ms", under=20)
        report.row(f"Slowest of {len(every):,} hints, {game}", [max(every)], "ms", under=20)
    simulate = [*BUGPARTY, "simulate", "caterpillar", "--computer=best", "--computer=random"]
    few, many = ([_run(PEAK, *simulate, f"--games={games}")] for games in (10_000, 100_000))
    report.row(
        "Peak memory, 100,000 simulated games", many, "MB", beside=("10,000", few), under=1.05
    )
