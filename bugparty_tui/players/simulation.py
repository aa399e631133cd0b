"""Many games between computer players, on every core."""

import math
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from functools import partial
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from bugparty_tui.core.chance import SEED_LIMIT, Chance
from bugparty_tui.core.errors import SaveExists
from bugparty_tui.games import find_box
from bugparty_tui.players.computer import computer_choice, level_in_turn
from bugparty_tui.session import Plan
from bugparty_tui.storage.folder import Folder

BATCH = 100
Z_95 = 1.959964


class Tally(Struct):
    """Counts only, so that memory does not grow with the number of games."""

    wins: Counter[int | str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games lasted each number of turns."""

    @property
    def games(self) -> int:
        return self.lengths.total()

    def interval(self, side: int | str) -> tuple[float, float]:
        """Wilson's 95% interval for a side's share of the wins."""
        games, wins, square = self.games, self.wins[side], Z_95**2
        spread = Z_95 * math.sqrt(wins * (games - wins) / games + square / 4)
        low, high = ((wins + square / 2 + s) / (games + square) for s in (-spread, spread))
        return max(low, 0), min(high, 1)

    def mean_length(self) -> tuple[float, float]:
        """The mean number of turns, and half the width of its 95% interval."""
        lengths = sorted(self.lengths.items())
        mean = sum(turns * count for turns, count in lengths) / self.games
        squares = sum((turns - mean) ** 2 * count for turns, count in lengths)
        return mean, Z_95 * math.sqrt(squares / max(1, self.games - 1) / self.games)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    plan: Plan, games: int, seed: int, keep: Folder | None, jobs: int
) -> Generator[Tally, None, None]:
    """Yield the running tally. Each game's seed comes from its number, whichever core plays it."""
    game = plan.game
    names = partial(_kept_path, keep, plan.box.name, len(str(games))) if keep else None
    if names and (taken := next((p for p in map(names, range(games)) if p.exists()), None)):
        raise SaveExists(f"There is already a save called {taken.stem} there. Use another folder.")
    play = partial(_play_batch, (plan.box.name, game.setup, game.players, game.first), seed, names)
    batches = (range(start, min(start + BATCH, games)) for start in range(0, games, BATCH))
    total = Tally()
    for part in map(play, batches) if jobs == 1 or games <= BATCH else _spread(play, batches, jobs):
        total.wins.update(part.wins)
        total.lengths.update(part.lengths)
        yield total


def _kept_path(folder: Folder, game: str, digits: int, number: int) -> Path:
    return folder.path_for(f"{game}-{number + 1:0{digits}}")


def _play_batch(
    table: tuple[Any, ...], seed: int, names: Callable[[int], Path] | None, numbers: range
) -> Tally:
    box = find_box(table[0])
    plan, seeds, tally = Plan(box, box.game(*table[1:])), Chance(seed), Tally()
    for number in numbers:
        path = names(number) if names else None
        with plan.start(seeds.below(SEED_LIMIT, "games", number), path) as session:
            while level := level_in_turn(session):
                session.play(computer_choice(session, level))
            tally.wins[plan.game.winner(session.position)] += 1
            tally.lengths[session.position.turn] += 1
    return tally


def _spread(play: Callable[[range], Tally], batches: Iterator[range], jobs: int) -> Iterator[Tally]:
    """Keep a few batches ahead of the workers, and end the workers at once on the way out."""
    waiting: deque[AsyncResult[Tally]] = deque()
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for batch in batches:
            waiting.append(pool.apply_async(play, (batch,)))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().get()
        while waiting:
            yield waiting.popleft().get()
