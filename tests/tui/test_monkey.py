"""Seeded nonsense through every local screen. For more seeds, set MONKEY_SEEDS=200."""

import os
import random

import pytest

from bugparty_tui import Player, check_save, read_game
from bugparty_tui.draw.look import Look
from bugparty_tui.terminal.internals import paint_now
from bugparty_tui.tui.screens.table import TablePage
from tests.support.emulator import click_bytes, key_bytes
from tests.support.games import GAMES, LONG_NAMES, finished, midway
from tests.support.wired import wired

SEEDS = int(os.environ.get("MONKEY_SEEDS", 1))
STEPS = 50
SIZES = [(40, 16), (46, 18), (40, 20), (79, 23), (80, 24), (120, 36), (200, 17), (12, 5)]
LOOKS = [Look(), Look(256), Look(16), Look(0, unicode=False)]
KEYS = [
    *["space", "enter", "u", "down", "tab"] * 4,
    *["up", "left", "right", "shift+tab", "home", "end", "pageup", "pagedown"],
    *["escape", "backspace", "ctrl+z", "ctrl+y"],
    *"112234569rrhhttpas?mlfbvedyncjo[小İ",
]
GAPS = [1, 1, 1, 0.2, 0.05]


def gesture(pick, terminal):
    x, y = (pick.randrange(length) for length in terminal.size())
    roll = pick.random()
    if roll < 0.2:
        return click_bytes(x, y)
    if roll < 0.25:
        return f"\x1b[<{pick.choice([64, 65])};{x + 1};{y + 1}M".encode()
    if roll < 0.27:
        return f"\x1b[200~{pick.choice(LONG_NAMES)}\x1b[201~".encode()
    return key_bytes(pick.choice(KEYS))


def check_what_is_shown(terminal):
    """The terminal shows what a full repaint gives, and a table at rest what its save holds."""
    page = terminal.app.screen
    if isinstance(page, TablePage) and not page.is_animating:
        table = page.viewer.table
        if not table.state.computer_in_turn and page.view.revision == table.state.game.revision:
            saved = read_game(table.session.path)
            assert page.board.view.position == page.hands.view.position == saved.position
    paint_now(page)
    pieced_together, text = terminal.picture(), terminal.text
    terminal.repaint_from_nothing()
    assert (terminal.text, terminal.picture()) == (text, pieced_together)


@pytest.mark.slow
@pytest.mark.usefixtures("quick_computers")
@pytest.mark.parametrize("seed", range(SEEDS))
async def test_monkey(seed, saves, monkeypatch):
    pick = random.Random(seed)
    players = [
        Player("Mia", 4 if seed % 2 else None),
        pick.choice(["Dad", Player("Robot", computer="casual")]),
    ]
    finished(pick.choice(GAMES), saves / "over.jsonl", players, seed).close()
    midway(pick.choice(GAMES), saves / "other.jsonl", turn=3).close()
    start = pick.choice([midway, midway, finished, None])
    session = start and start(pick.choice(GAMES), saves / "game.jsonl", players, seed)
    aids = {name: pick.random() < 0.6 for name in ("animation", "meter", "memory_helper")}
    async with wired(saves, session, look=pick.choice(LOOKS), **aids) as terminal:
        for _ in range(STEPS):
            if pick.random() < 0.04 or terminal.size() == SIZES[-1]:
                await terminal.reshape(*pick.choice([s for s in SIZES if s != terminal.size()]))
            for _ in range(pick.choice([1, 1, 1, 3])):
                terminal.send_now(gesture(pick, terminal), after=pick.choice(GAPS))
            await terminal.settle()
            if terminal.is_over:  # A click on Quit.
                break
            assert terminal.text.strip()
            if terminal.size() != SIZES[-1]:
                check_what_is_shown(terminal)
    for save in saves.rglob("*.jsonl"):
        check_save(save)
