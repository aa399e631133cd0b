"""Many games between computer players, on every core."""

import math
import multiprocessing
import os
import re
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from pathlib import Path

from msgspec import Struct, field

from bugparty_tui.engine.chance import SEED_LIMIT, Chance
from bugparty_tui.engine.errors import BugPartyError, SaveExists, cause
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.workers import kill_workers, worker_pool
from bugparty_tui.games import find_game_type
from bugparty_tui.session import Plan
from bugparty_tui.session.computer_players import computer_choice, level_in_turn
from bugparty_tui.storage.folder import Folder

BATCH = 100
BATCHES_PER_WORKER = 2
"""Only so many are handed out ahead, since there may be billions."""
MOST_WORKERS_ON_WINDOWS = 61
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


class _Series(Struct, frozen=True):
    """The games to play, in a form that can be sent to another process."""

    game_name: str
    setup: object
    players: tuple[Player, ...]
    first: int
    games: int
    seed: int
    keep: Folder | None

    def play(self, numbers: range) -> Tally:
        game_type = find_game_type(self.game_name)
        plan = Plan(game_type, game_type.game(self.setup, self.players, self.first))
        seeds, tally = Chance(self.seed), Tally()
        for number in numbers:
            seed = seeds.below(SEED_LIMIT, "games", number)
            with plan.start(seed, self._path_for(number)) as session:
                while level := level_in_turn(session):
                    session.play(computer_choice(session, level))
                tally.wins[plan.game.winner(session.position)] += 1
                tally.lengths[session.position.turn] += 1
        return tally

    def refuse_names_in_use(self) -> None:
        """Look at the saves that there are: the names to come could be billions."""
        ours = re.compile(rf"{re.escape(self.game_name)}-([0-9]{{{self._digits}}})", re.IGNORECASE)
        for path in sorted(self.keep.files() if self.keep else []):
            if (match := ours.fullmatch(path.stem)) and 1 <= int(match[1]) <= self.games:
                raise SaveExists(
                    f"There is already a save called {path.stem} there. Use another folder."
                )

    @property
    def _digits(self) -> int:
        return len(str(self.games))

    def _path_for(self, number: int) -> Path | None:
        if self.keep is None:
            return None
        return self.keep.path_for(f"{self.game_name}-{number + 1:0{self._digits}}")


def simulate(
    plan: Plan, games: int, seed: int, keep: Folder | None, jobs: int
) -> Generator[Tally, None, None]:
    """Yield the running tally. Each game's seed comes from its number, whichever core plays it."""
    game = plan.game
    series = _Series(plan.game_type.name, game.setup, game.players, game.first, games, seed, keep)
    series.refuse_names_in_use()
    batches = (range(start, min(start + BATCH, games)) for start in range(0, games, BATCH))
    if jobs == 1 or games <= BATCH:
        parts = (series.play(batch) for batch in batches)
    else:
        parts = _play_in_workers(series, batches, jobs)
    total = Tally()
    with closing(parts):
        for part in parts:
            total.wins.update(part.wins)
            total.lengths.update(part.lengths)
            yield total


def _play_in_workers(
    series: _Series, batches: Iterator[range], jobs: int
) -> Generator[Tally, None, None]:
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WORKERS_ON_WINDOWS)
    # A fork server, the default from Python 3.14, prints a traceback if files run short.
    method = multiprocessing.get_start_method().replace("forkserver", "spawn")
    waiting: deque[Future[Tally]] = deque()
    try:
        with worker_pool(jobs, method) as pool:
            try:
                for batch in batches:
                    waiting.append(pool.submit(series.play, batch))
                    if len(waiting) == jobs * BATCHES_PER_WORKER:
                        yield waiting.popleft().result()
                yield from (future.result() for future in waiting)
            except BaseException:
                kill_workers()
                raise
    except BrokenProcessPool:
        raise BugPartyError(
            "A worker process was killed, perhaps for lack of memory. Try fewer --jobs."
        ) from None
    except OSError as error:
        raise BugPartyError(
            f"Cannot start {jobs} processes: {cause(error)}. Ask for fewer with --jobs."
        ) from None
