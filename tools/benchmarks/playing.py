"""Playing whole games by keys, in several programs that take turns."""

import itertools
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from uuid import uuid4

from bugparty_tui import read_game
from bugparty_tui.storage.settings import Settings, SettingsFile
from tests.support.emulator import key_bytes
from tests.support.games import GAMES, good_key
from tools.benchmarks.program import (
    BUGPARTY,
    PATIENCE,
    USOLITAIRE,
    USOLITAIRE_PAINTED,
    Program,
    size_of,
)
from tools.benchmarks.report import resident_mb

ACTIONS = 60
"""At least: a first game is always played to its end."""
QUIET, ANIMATED_QUIET, STARTED_QUIET = 0.15, 0.7, 0.5
"""After so many seconds of silence, a repaint, an animation or a start is over."""
BY_CHOICE, BY_SPACE = "by choice", "by Space"
FIRST_SEEDS = {BY_CHOICE: 0, BY_SPACE: 3}
WAYS_TO_PLAY = tuple(itertools.product(GAMES, FIRST_SEEDS))


def next_key(session, style):
    return key_bytes(good_key(session) if style == BY_CHOICE else "space")


class Player:
    """What is pressed in one program, and what comes back."""

    def __init__(self):
        self.program, self.presses = None, []

    def close(self):
        if self.program:
            self.program.close()

    def press(self, key):
        reads = self.program.press(key)
        self.presses.append((self.program.since, reads))

    @property
    def sizes(self):
        return [size_of(reads) for _, reads in self.presses]

    @property
    def repaint_ms(self):
        return [1000 * (_last_before_quiet(reads) - sent) for sent, reads in self.presses]


def _last_before_quiet(reads):
    times = [at for at, _ in reads]
    return next((at for at, later in itertools.pairwise(times) if later - at > QUIET), times[-1])


class Peer(Player):
    """usolitaire, dealing from its stock."""

    def act(self, before_starting):
        if not self.program:
            before_starting()
            self.program = Program([USOLITAIRE], marker=USOLITAIRE_PAINTED)
            self.program.read_until_quiet(STARTED_QUIET)
        self.press(b"\x04")


class Family(Player):
    """One game of Bug Party after another."""

    def __init__(self, folder, look, game, style):
        super().__init__()
        self.folder, self.look, self.game, self.style = folder, look, game, style
        self.name = f"{look.name}, {game} {style}"
        self.seeds, self.memory = [], []
        """The seed of each action's game, and the memory at each game's last action."""
        self._seed, self._path = FIRST_SEEDS[style] - 1, None

    def act(self, before_starting=lambda: None):
        if not self._path or (session := read_game(self._path)).over:
            before_starting()
            session = self._start_game()
        assert session.revision == self.seeds.count(self._seed), "a key did not play"
        self.seeds.append(self._seed)
        self.memory[-1] = resident_mb(self.program.child.pid)
        self.press(next_key(session, self.style))

    @property
    def is_in_first_game(self):
        return self._seed == FIRST_SEEDS[self.style] and not read_game(self._path).over

    def _start_game(self):
        self.close()
        self._seed, name = self._seed + 1, uuid4().hex
        options = f"--name={name}", f"--seed={self._seed}", *self.look.flags
        self.program = Program([BUGPARTY, "play", self.game, *options], self.look)
        self.program.read_until_quiet(STARTED_QUIET)
        self._path = self.folder / "saves" / f"{name}.jsonl"
        self.memory.append(0)
        return read_game(self._path)


def in_turns(folder, looks, gap):
    """Every way to play in each look, and usolitaire, with animation off.

    A slow moment falls on all alike. The next program gets its key after `gap` seconds of silence,
    and whatever the others send later still counts for their own last keys.
    """
    SettingsFile(folder / "settings.json").store(Settings(animation=False))
    peer = Peer()
    families = [Family(folder, look, *way) for look in looks for way in WAYS_TO_PLAY]
    players = [peer, *families]

    def listen(quiet):
        programs = [player.program for player in players if player.program]
        while ready := select.select(programs, [], [], quiet)[0]:
            for program in ready:
                assert program.read(0), "a program has ended"

    def turns():
        yield from players * ACTIONS
        while unfinished := [family for family in families if family.is_in_first_game]:
            yield from (peer, *unfinished)

    with ExitStack() as stack:
        for player in players:
            stack.enter_context(closing(player))
        for player in turns():
            while player.program and time.perf_counter() - player.program.reads[-1][0] < QUIET:
                listen(gap)
            player.act(before_starting=lambda: listen(QUIET))
            assert player.program.read(PATIENCE), "the key did nothing"
            listen(gap)
        listen(QUIET)
    return peer, families


def animated(folder, look, actions):
    """Both games at once: each draws for a fifth of the time at most."""
    SettingsFile(folder / "settings.json").store(Settings(animation=True))

    def play(game):
        with closing(Family(folder, look, game, BY_CHOICE)) as family:
            for _ in range(actions):
                family.act()
                family.program.read_until_quiet(ANIMATED_QUIET)
        return family

    with ThreadPoolExecutor(len(GAMES)) as threads:
        return list(threads.map(play, GAMES))


def report_bytes(report, family):
    limit = family.look.most_bytes
    report.row(f"Bytes an action, {family.name}", family.sizes, "B", under=limit)
    if (family.game, family.style) == ("ladybug", BY_SPACE):
        seed = FIRST_SEEDS[BY_SPACE]
        sizes = family.sizes[: family.seeds.count(seed)]
        report.row(f"Bytes an action, {family.name}, seed {seed}", sizes, "B", under=limit)
