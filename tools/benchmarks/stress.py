"""Kill a playing process at random moments, and check that no shown action was lost.

Run: python -m tools.benchmarks.stress [--kills 1000] [--seed 1]

Each round gives `bugparty --plain` a script, and plays the same script on a model in memory. The
model knows the revision at each line of output, and so which actions the killed process showed.
"""

import argparse
import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from bugparty_tui import new_game, read_game
from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.plain.local import PlainApp
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile
from tests.support.games import GAMES
from tests.support.processes import BUGPARTY, environment

KILLS_A_SAVE = 8


class Rehearsal(Lines):
    """It notes each line that a script prints with its revision, and each revision's position."""

    is_person = False

    def __init__(self, model, script):
        self._model, self._script = model, iter(script)
        self.said, self.positions = [], {model.revision: model.position}

    def write(self, line):
        self.said.append((line, self._model.revision))
        self.positions[self._model.revision] = self._model.position

    async def read(self, unless=None):
        line = next(self._script, None)
        if line is None:
            raise Quit
        return line


def rehearse(model, script):
    lines = Rehearsal(model, script)
    asyncio.run(PlainApp(Folder(Path(os.devnull)), SettingsFile(None), lines, None).converse(model))
    return lines.said, lines.positions


def one_kill(path, pick):
    game, seed = pick.choice(GAMES), pick.randrange(10**9)
    if path.exists():
        model, command = read_game(path), ["resume", str(path)]
    else:
        model = new_game(game, seed=seed)
        command = ["play", game, f"--seed={seed}", f"--name={path.stem}", f"--saves={path.parent}"]
    start = model.revision
    script = pick.choices(["", "", "", *"12345678", *"uuur"], k=300)
    said, positions = rehearse(model, script)
    before_any_action = "".join(f"{line}\n" for line, revision in said if revision == start)
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            [*BUGPARTY, *command, "--plain"],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.DEVNULL,
            env=environment(BUGPARTY_SETTINGS=path.with_name("no-settings.json")),
        )
        process.stdin.write("".join(f"{line}\n" for line in script).encode())
        process.stdin.flush()
        if pick.random() < 0.1:  # While it starts, or creates or opens its save.
            time.sleep(pick.uniform(0, 0.2))
        else:
            while output.tell() <= len(before_any_action.encode()) and process.poll() is None:
                time.sleep(0.001)
            time.sleep(pick.uniform(0, 0.06))
        assert process.poll() is None, "it ended by itself"
        process.kill()
        process.wait()
        process.stdin.close()
        output.seek(0)
        lines = output.read().decode().replace("\r\n", "\n").split("\n")[:-1]
    assert lines == [line for line, _ in said[: len(lines)]], "the model and the process differ"
    shown = said[len(lines) - 1][1] if lines else start
    if not path.exists():
        return Counter(lost=1 if lines else 0)
    saved = read_game(path)
    assert saved.position == positions[saved.revision], "the save holds another game"
    return Counter(
        shown=shown - start,
        lost=max(0, shown - saved.revision),
        mid_play=1 if 0 < len(lines) < len(said) else 0,
    )


def stress(kills, seed):
    pick, totals = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for kill in range(kills):
            totals.update(one_kill(Path(folder) / f"g{kill // KILLS_A_SAVE}.jsonl", pick))
    return totals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    result = stress(options.kills, options.seed)
    print(
        f"{options.kills:,} kills, {result['mid_play']:,} of them in the middle of play: "
        f"{result['shown']:,} actions shown, {result['lost']} lost"
    )
    sys.exit(1 if result["lost"] else 0)
