"""`bugparty serve` with 100 players at 25 tables, on loopback. All have animation switched on."""

import asyncio
import random
import sys
import time
from functools import partial
from itertools import chain, cycle, islice
from subprocess import DEVNULL

from bugparty_tui import new_game, read_game
from bugparty_tui.hosting.record import TableRecord, write_record
from bugparty_tui.table.state import Seat
from tests.support.emulator import key_bytes
from tests.support.games import GAMES
from tests.support.guests import ServerProcess, asyncssh, connect, new_key
from tools.benchmarks.report import percentile, resident_mb

TABLES, SEATS, ROUNDS, PERIOD = 25, 4, 10, 2
WARM_UP, CONNECTS, AT_ONCE = 100, 200, 4
SYNC_MS, SLOW_PERIOD, OTHER_PERIOD, OTHER_ROUNDS = 200, 0.25, 0.41, 20
"""The slow table is nearly always syncing, and the other's moves fall all over that time."""

WITH_ONE_SLOW_TABLE = f"""
import os, time
from bugparty_tui.cli import main
from bugparty_tui.storage import disk

def sync(fd, usual=disk.sync):
    if os.readlink(f"/proc/self/fd/{{fd}}").endswith("table-1.jsonl"):
        time.sleep({SYNC_MS / 1000})
    usual(fd)

disk.sync = sync
main()
"""


class Screen(asyncssh.SSHClientSession):
    """It only notes when output arrives: emulating 100 terminals would take the server's cores."""

    def __init__(self):
        self.recent, self.waiter = b"", None

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.recent = (self.recent + data)[-30_000:]
        if asked := data.count(b"\x1b[6n"):
            self.channel.write(b"\x1b[1;1R" * asked)
        if self.waiter and not self.waiter.done() and self.counts():
            self.waiter.set_result(time.perf_counter())

    def next_output(self, counts=lambda: True):
        self.counts = counts
        self.waiter = asyncio.get_running_loop().create_future()
        return self.waiter

    async def sees(self, text):
        async with asyncio.timeout(30):
            while text not in self.recent:
                await self.next_output()


async def _sit(port, key):
    connection = await connect(port, key=key)
    _, screen = await connection.create_session(
        Screen, term_type="xterm-256color", term_size=(80, 24), encoding=None
    )
    await screen.sees(b"Back to table")
    screen.channel.write(b"\r")
    await screen.sees(b"saved")
    return connection, screen


def _has_grown(path, size):
    return path.stat().st_size > size


async def _play(path, screens, pick, rounds, period):
    delays, start = [], time.perf_counter() + pick.uniform(0, period)
    for n in range(rounds):
        session = read_game(path)
        assert session.revision == n
        key = str(pick.choice([*session.game.numbered(session.position)] or ["space"]))
        await asyncio.sleep(start + n * period - time.perf_counter())
        saved = partial(_has_grown, path, path.stat().st_size)
        arrivals, sent = [screen.next_output(saved) for screen in screens], time.perf_counter()
        screens[session.position.seat].channel.write(key_bytes(key))
        delays.append(1000 * (max(await asyncio.gather(*arrivals)) - sent))
    return delays


async def _measure(report, server, hosted, keys):
    empty = resident_mb(server.pid)
    guests = [await _sit(server.port, key) for key in keys]
    await asyncio.sleep(1)
    screens, pick = [screen for _, screen in guests], random.Random(1)
    tables = (
        _play(hosted / f"table-{n + 1}.jsonl", screens[n * SEATS :][:SEATS], pick, ROUNDS, PERIOD)
        for n in range(TABLES)
    )
    delays = [delay for table in await asyncio.gather(*tables) for delay in table]
    report.row("A move reaching all four seats", delays, "ms")
    report.row("The same, 95th percentile", [percentile(delays, 0.95)], "ms", under=100)
    report.row(
        "Memory a connection", [(resident_mb(server.pid) - empty) / len(keys)], "MB", under=5
    )
    for connection, _ in guests:
        connection.abort()


async def _beside_a_slow_disk(report, server, hosted, keys):
    """A save grows before it is synced, so the slow table's own moves are not timed."""
    guests = [await _sit(server.port, key) for key in keys[: 2 * SEATS]]
    screens, path = [screen for _, screen in guests], hosted / "table-1.jsonl"

    async def keep_syncing():
        """Alone at its table, one guest undoes and redoes without having to ask."""
        for connection, _ in guests[1:SEATS]:
            connection.abort()
        for key in chain(" ", cycle("ur")):
            await asyncio.sleep(SLOW_PERIOD)
            screens[0].channel.write(key.encode())

    syncing = asyncio.create_task(keep_syncing())
    other, pick = hosted / "table-2.jsonl", random.Random(1)
    delays = await _play(other, screens[SEATS:], pick, OTHER_ROUNDS, OTHER_PERIOD)
    syncing.cancel()
    assert read_game(path).revision >= len(delays), "the slow table was not kept busy"
    name = f"A move while another table's disk takes {SYNC_MS} ms to sync, 95th percentile"
    report.row(name, [percentile(delays, 0.95)], "ms", under=SYNC_MS / 2)
    for connection, _ in guests:
        connection.abort()


async def _churn(report, server, keys, warm_up, connects):
    async def come_and_go(own_keys, count):
        for key in islice(cycle(own_keys), count):
            connection, _ = await _sit(server.port, key)
            connection.abort()

    marks = []
    for count in (warm_up, connects):
        await asyncio.gather(
            *(come_and_go(keys[n::AT_ONCE], count // AT_ONCE) for n in range(AT_ONCE))
        )
        await asyncio.sleep(2)
        marks.append(resident_mb(server.pid))
    name = f"Memory after {connects:,} more connects and drops"
    report.row(name, marks[1:], "MB", beside=(f"after {warm_up}", marks[:1]), under=1.05)


def _lay_tables(hosted, keys):
    for n in range(TABLES):
        game = GAMES[n % 2]
        with new_game(game, list("ABCD"), seed=n, path=hosted / f"table-{n + 1}.jsonl") as session:
            seats = [
                Seat(player, f"{n:04}-{seat:04}", keys[n * SEATS + seat].get_fingerprint())
                for seat, player in enumerate(session.players)
            ]
        write_record(
            hosted / f"table-{n + 1}.seats.json", TableRecord(game, "standard", tuple(seats))
        )


def _admit(folder):
    """The guests' keys, and the flags that let them in."""
    keys = [new_key() for _ in range(TABLES * SEATS)]
    (folder / "keys").write_bytes(b"".join(key.export_public_key() for key in keys))
    return keys, ("--authorized-keys", folder / "keys")


def measure_churn(report, folder, warm_up, connects):
    keys, flags = _admit(folder)
    _lay_tables(folder / "churn" / "hosted", keys)
    with ServerProcess(folder / "churn", *flags, stderr=DEVNULL) as server:
        asyncio.run(_churn(report, server, keys, warm_up, connects))


def measure(report, folder):
    keys, flags = _admit(folder)
    for saves in ("saves", "slow"):
        _lay_tables(folder / saves / "hosted", keys)
    with ServerProcess(folder / "saves", *flags, stderr=DEVNULL) as server:
        asyncio.run(_measure(report, server, folder / "saves" / "hosted", keys))
    program = [sys.executable, "-c", WITH_ONE_SLOW_TABLE]
    with ServerProcess(folder / "slow", *flags, program=program, stderr=DEVNULL) as server:
        asyncio.run(_beside_a_slow_disk(report, server, folder / "slow" / "hosted", keys))
    measure_churn(report, folder, WARM_UP, CONNECTS)
