"""Browsers' guests, on loopback: the page's weight, one table at home, and a full server.

Most devices here are websocket clients, whose times end where a browser would start to paint. Where
Chromium and Playwright are installed, a tap is also timed from a real touch to the next frame.
"""

import asyncio
import json
import os
import random
import re
import shutil
import time
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from subprocess import DEVNULL

from msgspec.structs import replace

from bugparty_tui import new_game, read_game
from bugparty_tui.hosting.record import TableRecord, write_record
from bugparty_tui.table.state import Seat
from bugparty_tui.web.files import page_files
from tests.support.emulator import key_bytes
from tests.support.games import GAMES
from tests.support.guests import ServerProcess, new_key
from tests.support.processes import Terminal
from tests.web.chromium.devices import AXE, PHONE, TABLET, Devices, chromium
from tests.web.clients import LOOPBACK, Tablet, fetch, free_port, open_socket
from tests.web.hosts import hosting
from tools.benchmarks.report import percentile
from tools.benchmarks.server import PERIOD, ROUNDS, SEATS, TABLES, _has_grown, _sit

HOME_TAPS, HOME_PERIOD = 12, 1.2
"""Each tap comes just after the last one's animation."""
ASPECTS = (1.6, 0.9, 1.2)
"""A table's devices differ in shape, so they do not share their pictures."""
FIRST_FRAME = {1: 50, 4: 150}
"""The milliseconds allowed, by how many times the CPU is slowed. Four is for an old tablet."""
CHROMIUMS = "chromium-headless-shell", "chromium"
WHERE_IS_THE_CURSOR, AT_THE_TOP = b"\x1b[6n", b"\x1b[1;1R"
STOPWATCH = """
const sinceLoad = performance.now.bind(performance);
const now = () => performance.timeOrigin + sinceLoad();
let heard = 0;
window.shownAt = {};
addEventListener("pointerup", () => { window.tappedAt = now(); }, true);
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => {
            if (data.startsWith('{"type":"table"')) heard = data.match(/"revision":([0-9]+)/)[1];
        });
    }
};
new MutationObserver(() => {
    const revision = heard;
    requestAnimationFrame(() => { shownAt[revision] ??= now(); });
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
"""A move shows in the first frame after the page has heard of it and changed."""


class Browser:
    """It reads only as much of a message as tells its revision, to leave the server its cores."""

    def __init__(self, tablet):
        self.tablet, self._waiter = tablet, None
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def at(cls, link, number, **options):
        tablet = await Tablet.at(link, _secret(number), **options)
        await tablet.say("settings", aspect=ASPECTS[number % len(ASPECTS)])
        await tablet.catch_up()
        return cls(tablet)

    async def _read(self):
        async for message in self.tablet.socket:
            table = re.match(r'\{"type":"table","game":"\w+","revision":(\d+)', message)
            if table and self._waiter and int(table[1]) == self._awaited:
                self._waiter.set_result(time.perf_counter())
                self._waiter = None

    def shows_next(self, session):
        self._awaited = session.revision + 1
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    async def play(self, session, number):
        choice = session.game.numbered(session.position).get(number)
        await self.tablet.say("play", choice=choice, revision=session.revision)

    async def leave(self):
        await self.tablet.socket.close()
        await self._reading


class OverSsh:
    def __init__(self, connection, screen):
        self._connection, self._screen = connection, screen

    def shows_next(self, session):
        size = session.path.stat().st_size
        return self._screen.next_output(partial(_has_grown, session.path, size))

    async def play(self, _session, number):
        self._screen.channel.write(key_bytes(str(number or "space")))

    async def leave(self):
        self._connection.abort()


class AtHome:
    """The host's own terminal, which only watches."""

    def __init__(self, terminal):
        self._fd, self._waiter = terminal.child.child_fd, None
        asyncio.get_running_loop().add_reader(self._fd, self._read)

    def _read(self):
        os.write(self._fd, AT_THE_TOP * os.read(self._fd, 65536).count(WHERE_IS_THE_CURSOR))
        if self._waiter and self._is_saved():
            self._waiter.set_result(time.perf_counter())
            self._waiter = None

    def shows_next(self, session):
        self._is_saved = partial(_has_grown, session.path, session.path.stat().st_size)
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    async def leave(self):
        asyncio.get_running_loop().remove_reader(self._fd)


def _secret(number):
    return f"{number:032x}"


async def _play(path, devices, pick, rounds, period):
    """The milliseconds from each move to the last device that shows it. Seats come first."""
    delays, start = [], time.perf_counter() + pick.uniform(0, period)
    for n in range(rounds):
        session = read_game(path)
        assert session.revision == n
        number = pick.choice([*session.game.numbered(session.position)] or [None])
        await asyncio.sleep(start + n * period - time.perf_counter())
        arrivals, sent = [device.shows_next(session) for device in devices], time.perf_counter()
        await devices[session.position.seat].play(session, number)
        async with asyncio.timeout(30):
            delays.append(1000 * (max(await asyncio.gather(*arrivals)) - sent))
    return delays


async def _kilobytes_to_a_first_board(link):
    """Every file with its headers, and the websocket as compressed, up to a board at a seat."""
    total = 0
    for name in page_files():
        reply = await fetch(link + name, headers={"Accept-Encoding": "gzip"})
        assert reply.status == 200
        total += len(reply.body) + sum(len(f"{k}: {v}\r\n") for k, v in reply.headers.items())
    async with open_socket(link) as websocket:
        sizes, usual = [], websocket.data_received
        websocket.data_received = lambda data: (sizes.append(len(data)), usual(data))
        tablet = Tablet(websocket)
        await websocket.send(json.dumps({"hello": _secret(0)}))
        await tablet.say("settings", aspect=ASPECTS[0])
        await tablet.take_seat(0)
        assert {"drawings", "table"} <= tablet.latest.keys() and sizes
        return (total + sum(sizes)) / 1000


async def _at_home(report, game, path, link, terminal):
    home = AtHome(terminal)
    weight = await _kilobytes_to_a_first_board(link)
    report.row(f"The page and a first {game} board, as sent", [weight], "KB", under=200)
    browsers = [await Browser.at(link, seat) for seat in range(len(ASPECTS))]
    for seat, browser in enumerate(browsers):
        await browser.tablet.say("takeseat", seat=seat)
    await asyncio.sleep(2)
    delays = await _play(path, [*browsers, home], random.Random(1), HOME_TAPS, HOME_PERIOD)
    name = f"A {game} tap reaching three devices and the host's terminal"
    report.row(name, delays, "ms", under=50)
    report.row("The same, 95th percentile", [percentile(delays, 0.95)], "ms")
    for device in (*browsers, home):
        await device.leave()


def _invite_to(report, game, folder):
    path = folder / f"{game}.jsonl"
    new_game(game, list("ABC"), seed=1, path=path).close()
    with Terminal("resume", path, "--host", LOOPBACK, "--web-port", 0) as terminal:
        for sight, key in (("Invite", "i"), ("Not now", "y")):
            terminal.sees(sight)
            terminal.press(key)
        terminal.sees("/t/")
        link = re.search(r"http://\S+/t/\S+/", terminal.text)[0]
        terminal.press("enter")
        asyncio.run(_at_home(report, game, path, link, terminal))


async def _in_chromium(report, game, folder, slowed):
    session = new_game(game, ["Mia", "Gran"], seed=1, path=folder / f"{game}-{slowed}.jsonl")
    delays, pick = [], random.Random(1)
    async with hosting(session) as host, chromium() as browser:
        devices = [
            await Devices(browser).open(host.link, s, animated=True, script=STOPWATCH)
            for s in (TABLET, PHONE)
        ]
        for device, player in zip(devices, session.players, strict=True):
            await device.sit(player.name)
            await device.cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        for revision in range(1, HOME_TAPS // 2 + 1):
            await asyncio.sleep(2 * HOME_PERIOD)
            mover = devices[session.position.seat]
            await mover.play(session, pick.choice(session.choices()))
            await asyncio.sleep(HOME_PERIOD / 2)  # Asking sooner would slow the pages down.
            shown = [await d.page.wait_for_function(f"() => shownAt[{revision}]") for d in devices]
            last = max([await at.json_value() for at in shown])
            delays.append(last - await mover.page.evaluate("tappedAt"))
    name = f"A {game} tap, from the finger to the next frame on two devices in Chromium"
    name = name if slowed == 1 else f"The same {game} tap, with the CPU slowed {slowed} times"
    report.row(name, delays, "ms", under=FIRST_FRAME[slowed])


def _token(table):
    return f"table-{table:016}"


def _is_over_ssh(guest):
    return guest % 2 == 0


def _lay_tables(hosted, keys):
    def seat_for(guest, player):
        in_a_browser = "web:" + sha256(_secret(guest).encode()).hexdigest()
        key = keys[guest].get_fingerprint() if _is_over_ssh(guest) else in_a_browser
        return Seat(player, f"0000-{guest:04}", key)

    for n in range(TABLES):
        game = GAMES[n % 2]
        with new_game(game, list("ABCD"), seed=n, path=hosted / f"table-{n + 1}.jsonl") as session:
            seats = tuple(seat_for(n * SEATS + s, who) for s, who in enumerate(session.players))
        roster = replace(TableRecord(game, "standard", seats), token=_token(n))
        write_record(hosted / f"table-{n + 1}.seats.json", roster)


async def _mixed(report, server, web_port, hosted, keys):
    async def come(guest):
        if _is_over_ssh(guest):
            return OverSsh(*await _sit(server.port, keys[guest]))
        link = f"http://{LOOPBACK}:{web_port}/t/{_token(guest // SEATS)}/"
        return await Browser.at(link, guest, forwarded_for=f"192.0.2.{guest}")

    guests, pick = [await come(guest) for guest in range(len(keys))], random.Random(1)
    await asyncio.sleep(1)
    tables = (
        _play(hosted / f"table-{n + 1}.jsonl", guests[n * SEATS :][:SEATS], pick, ROUNDS, PERIOD)
        for n in range(TABLES)
    )
    delays = [delay for table in await asyncio.gather(*tables) for delay in table]
    report.row(f"A move reaching all four seats, with {len(guests)} mixed guests", delays, "ms")
    report.row("The same, 95th percentile", [percentile(delays, 0.95)], "ms", under=100)
    for guest in guests:
        await guest.leave()


def measure(report, folder):
    for game in GAMES:
        _invite_to(report, game, folder)
        if any(map(shutil.which, CHROMIUMS)) and find_spec("playwright") and AXE.exists():
            for slowed in FIRST_FRAME:
                asyncio.run(_in_chromium(report, game, folder, slowed))
        else:
            print(f"| A {game} tap in Chromium, which is not installed | | | | | |")
    keys, port = [new_key() for _ in range(TABLES * SEATS)], free_port()
    (folder / "keys").write_bytes(b"".join(key.export_public_key() for key in keys))
    _lay_tables(folder / "saves" / "hosted", keys)
    # As if behind a proxy, since one address may have only so many guests.
    web = "--web-port", port, "--public-url", f"http://{LOOPBACK}:{port}"
    with ServerProcess(
        folder / "saves", "--authorized-keys", folder / "keys", *web, stderr=DEVNULL
    ) as server:
        asyncio.run(_mixed(report, server, port, folder / "saves" / "hosted", keys))
