"""Very long saves, and very many."""

import json
import random
import shutil
from contextlib import ExitStack
from unittest.mock import patch

from bugparty_tui import new_game, open_game
from bugparty_tui.session.listing import find_latest
from bugparty_tui.storage.folder import Folder
from tests.support.games import GAMES, finished
from tests.support.processes import bugparty
from tools.benchmarks.report import timed


def _long_game(game, path, actions):
    """Ladybug players seek refusals, and so never finish. A race that ends goes half way back."""
    options = {"ant_chance": "1/1000000000"} if game == "ladybug" else {}
    with patch("os.fsync"), new_game(game, seed=1, path=path, **options) as session:
        while session.revision < actions:
            session.play(_dawdle(session))
            if session.over:
                session.jump(session.history.cursor // 2)
    return path


def _dawdle(session):
    position, choices = session.position, session.choices()
    if getattr(position, "flyer", None):
        choices = sorted(position.refused_by(position.flyer) & set(choices)) or choices
    return random.choice(choices)


def _undo_times(*paths):
    """Samples for each save, taken in turns so that all meet the same disk."""
    with ExitStack() as stack:
        samples = {stack.enter_context(open_game(path)): [] for path in paths}
        for _ in range(200):
            for session, times in samples.items():
                session.play(session.choices()[0])
                times += timed(session.undo, 1)
        return samples.values()


def _measure_finding(report, games, folder):
    """Every save is finished, so that the search cannot stop early."""
    few, many = Folder(folder / "few"), Folder(folder / "many")
    for copies, count in ((few, 10), (many, 10_000)):
        copies.path.mkdir()
        for number in range(count):
            shutil.copy(games[number % len(games)], copies.path_for(str(number)))
    assert find_latest(many).entry is None
    report.row("Find the latest of 10 finished games", timed(lambda: find_latest(few), 5), "ms")
    report.row("Find the latest of 10,000", timed(lambda: find_latest(many), 5), "ms", under=1000)


def measure(report, folder):
    random.seed(1)
    for game in GAMES:
        short, long, longer = (
            _long_game(game, folder / f"{game}{n}", n) for n in (5, 10**4, 10**5)
        )
        opening, tenfold = [], []
        for _ in range(3):
            opening += timed(lambda path=long: open_game(path).close(), 1)
            tenfold += timed(lambda path=longer: open_game(path).close(), 1)
        report.row(f"Open 10,000 actions, {game}", opening, "ms", under=300)
        shorter = "10,000", opening
        report.row(
            f"Open 100,000 actions, {game}", tenfold, "ms", beside=shorter, paired=True, under=12
        )
        early, late = _undo_times(short, longer)
        report.row(
            f"Undo after 100,000 actions, {game}",
            late,
            "ms",
            beside=("after 5", early),
            paired=True,
            under=1.5,
        )
    with patch("os.fsync"):
        for seed in range(1000):
            finished(GAMES[seed % 2], folder / "saves" / f"{seed}.jsonl", seed=seed).close()
    assert len(json.loads(bugparty("list", "--json").stdout)) == 1000
    report.row(
        "`list` over 1,000 finished games", timed(lambda: bugparty("list"), 5), "ms", under=500
    )
    _measure_finding(report, Folder(folder / "saves").files(), folder)
