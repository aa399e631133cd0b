"""Random play through the public API, beside OpenSpiel's Python tic-tac-toe."""

import random
import time
from collections import defaultdict
from functools import partial

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401  (Importing it registers the game.)

from bugparty_tui import new_game
from tests.support.games import GAMES


def _ours(game, pick):
    session = new_game(game)
    while not session.over:
        session.play(pick(session.choices()))
    return session.revision


def _theirs(game, pick):
    state, actions = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(pick(state.legal_actions()))
        actions += 1
    return actions


def measure(report, folder):
    players = {"OpenSpiel": partial(_theirs, pyspiel.load_game("python_tic_tac_toe"))}
    players |= {game: partial(_ours, game) for game in GAMES}
    rates, pick = defaultdict(list), random.Random(1).choice
    for _ in range(7):
        for name, play in players.items():
            started, actions = time.perf_counter(), 0
            while (elapsed := time.perf_counter() - started) < 0.3:
                actions += play(pick)
            rates[name].append(actions / elapsed)
    peer = "OpenSpiel", rates["OpenSpiel"]
    report.row("Random play, OpenSpiel", peer[1], "actions/s")
    for game in GAMES:
        report.row(
            f"Random play, {game}", rates[game], "actions/s", beside=peer, paired=True, over=2
        )
