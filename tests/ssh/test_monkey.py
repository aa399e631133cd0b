"""Several guests do anything at all, at once. Nobody crashes, and the saves stay sound.

The choices are seeded. How they interleave with animations is up to the machine.
"""

import asyncio
import os
import random

import pytest

from bugparty_tui import Player, check_save, read_game
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.record import read_record
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import server_load
from bugparty_tui.terminal.policy import REPEAT_GAP
from tests.support.emulator import click_bytes, key_bytes
from tests.support.games import good_key, state
from tests.support.guests import LinesGuest, new_key, party
from tests.support.lobbies import FakeGuest
from tests.support.processes import IN_OUTLINES
from tests.support.wired import until

pytestmark = pytest.mark.slow

OPENING_MOVES = 4
"""Made before anybody strays. After that, a guest on another page may hold the game up for good."""
STEPS = int(os.environ.get("MONKEY_STEPS", 40))
IN_ENGLISH = "--language en"
"""A stray click can choose another language, and the server remembers that for a key."""
KEYS = [
    *"uuuryyyynhtcpasej?m12345",
    "space",
    "enter",
    "enter",
    "tab",
    "up",
    "down",
    "left",
    "right",
]
LINES = [*"uuuryyyynhtbocpaj?m12345", "wave", "", "", "", "red", "apple", "[/]", "\x1b[A", "小明"]
SIZES = [(80, 24), (40, 16), (120, 36), (46, 18), (20, 5)]


class Monkey:
    def __init__(self, host, key, pick, *, in_lines):
        self._host, self._key, self._pick, self._in_lines = host, key, pick, in_lines
        self.visits = []

    @property
    def guest(self):
        return self.visits[-1]

    async def come(self):
        """Go to the first table on the list: their own, if they have a seat."""
        if self._in_lines:
            term = self._pick.choice([None, "dumb"])
            self.visits.append(await self._host.talk(self._key, term, IN_ENGLISH))
            self.guest.says("7")
        else:
            term = self._pick.choice([IN_OUTLINES, "xterm-256color"])
            self.visits.append(await self._host.visit(self._key, term=term, command=IN_ENGLISH))
            await self.guest.press("enter")

    def play_well(self, session):
        if session.over:  # The save can be a move ahead of the table.
            return
        key = good_key(session)
        if isinstance(self.guest, LinesGuest):
            self.guest.says("" if key == "space" else key)
        else:
            self.guest.send(key_bytes(key))

    async def do_anything(self):
        pick, guest, chance = self._pick, self.guest, self._pick.random()
        if chance < 0.05:
            guest.connection.abort()
            await self.come()
        elif self._in_lines:
            guest.says(pick.choice(LINES))
        elif chance < 0.12:
            size = pick.choice(SIZES)
            guest.resize(*size)
            guest.channel.change_terminal_size(*size)
        elif chance < 0.3:
            # Anywhere but the bottom row, where Quit is.
            spot = pick.randrange(guest.screen.columns), pick.randrange(guest.screen.lines - 1)
            guest.send(click_bytes(*spot))
        else:
            guest.send(key_bytes(pick.choice(KEYS)))


@pytest.mark.usefixtures("quick_computers")
async def test_guests_who_do_anything(folder, monkeypatch, no_animation):
    monkeypatch.setattr(server_load, "MOST_ANIMATED", no_animation)
    pick, keys, complaints = random.Random(1), [new_key() for _ in range(4)], []
    asyncio.get_running_loop().set_exception_handler(lambda _, what: complaints.append(what))
    async with party(folder, keys) as host:
        lobby = host.server.lobby
        lobby.log, lobby.note = complaints.append, lambda _guest, _comes_or_goes: None
        table = await seated(lobby, "caterpillar", keys[:3])
        monkeys = [Monkey(host, key, pick, in_lines=n in (1, 2)) for n, key in enumerate(keys)]
        for monkey in monkeys:
            await monkey.come()
        while table.table.session.revision < OPENING_MOVES:
            if (session := host.saved()).position.seat < 3:
                monkeys[session.position.seat].play_well(session)
            await asyncio.sleep(2 * REPEAT_GAP)
        for _ in range(STEPS):
            position = table.table.state.game.position
            if pick.random() < 0.35 and not position.over and position.seat < 3:
                monkeys[position.seat].play_well(host.saved())
            else:
                monkey = pick.choice(monkeys)
                if monkey.guest.gone or pick.random() < 0.04:
                    await monkey.come()
                await monkey.do_anything()
            await asyncio.sleep(0.03)
        for monkey in monkeys:
            for visit in monkey.visits:
                visit.connection.abort()
        await until(lambda: not host.server.screens)
        assert not any(each.viewers for each in lobby.tables)
        assert lobby.listeners == []
    assert complaints == []
    for each in lobby.tables:
        if each.table:
            path = each.table.session.path
            assert (check_save(path).damage, each.table.failure) == (None, None)
            assert state(read_game(path)) == state(each.table.session)
            assert read_record(each.store.record_path) == each.record


async def seated(lobby, game, keys):
    """A game that has started, with a person for each key, and a computer."""
    callers = [FakeGuest(key.get_fingerprint()) for key in keys]
    table = lobby.open_table(callers[0], game)
    for number, caller in enumerate(callers):
        lobby.enter(caller, Destination(table))
        await TableSetup(table, caller).sit(Player(f"Monkey {number}"))
    await TableSetup(table, callers[0]).add_computer("casual")
    await table.start()
    for caller in callers:
        lobby.leave(caller)
    return table
