"""What a guest's terminal is sent, and what it is left with."""

import asyncio
import gc
import threading

import pytest
from textual.content import Content
from textual.widgets import Static

from bugparty_tui.ssh import login
from bugparty_tui.storage import settings
from bugparty_tui.table import server_load
from bugparty_tui.terminal.acknowledgements import ASK_CURSOR
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.screens.table_setup import TableSetupPage
from tests.support.emulator import click_bytes
from tests.support.guests import LinesGuest, ScreenGuest, new_key, party, two_in_lines
from tests.support.lobbies import playing
from tests.support.platforms import posix_only
from tests.support.wired import until
from tests.tui.fake_speech import FakeSpeech

pytestmark = pytest.mark.slow


class SlowGuest(ScreenGuest):
    """What the server sends arrives at 32 KB/s. Whatever it answers after the end is noted."""

    RATE = 32_000

    def __init__(self, connection, size):
        super().__init__(connection, size)
        self.left_over, self._free_at = b"", 0
        self.on_the_way = 0

    def data_received(self, data, datatype):
        loop = asyncio.get_running_loop()
        self._free_at = max(self._free_at, loop.time()) + len(data) / self.RATE
        self.on_the_way += len(data)
        loop.call_at(self._free_at, self._arrive, data)

    def _arrive(self, data):
        self.on_the_way -= len(data)
        self.feed(data)

    def send(self, data):
        if self.gone:
            self.left_over += data
        super().send(data)


async def test_quitting_in_an_animation_on_a_slow_link_leaves_nothing_for_the_shell(
    folder, monkeypatch, no_animation
):
    monkeypatch.setattr(server_load, "MOST_ANIMATED", no_animation)
    async with party(folder) as host:
        table, *_ = await playing(host.server.lobby)
        ann = await host.take_seat(
            table, 0, SlowGuest, size=(120, 36), term="xterm", env={"COLORTERM": "truecolor"}
        )
        await ann.sees("Ann: press Space")
        asked = ann.received.count(ASK_CURSOR.encode())
        ann.send(b" ")
        await until(lambda: ann.received.count(ASK_CURSOR.encode()) > asked)
        ann.send(b"\x0c")  # A whole screen, so that the next question is long on the way.
        await until(lambda: ann.on_the_way > 4000)
        ann.send(b"\x03")
        await until(lambda: ann.gone and not ann.on_the_way)
        assert (ann.left_over, ann.shows("Goodbye!")) == (b"", True)


@pytest.mark.parametrize("use", ["read_text", "replace_file"])
async def test_one_guests_slow_settings_hold_up_nobody_else(use, folder, monkeypatch):
    key, usual = new_key(), getattr(settings, use)
    is_waiting, may_go_on = threading.Event(), threading.Event()

    def slowly(*arguments):
        is_waiting.set()
        assert threading.current_thread() is not threading.main_thread() and may_go_on.wait(30)
        return usual(*arguments)

    async with party(folder, [key]) as host:
        slow = await host.talk(key)
        slow.says("5", "1")
        await slow.hears("Memory helper is on.")
        monkeypatch.setattr(settings, use, slowly)
        if use == "read_text":
            slow = await host.visit(key, lobby=False)
        else:
            slow.says("1")
        await until(is_waiting.is_set)
        ann, _, _ = await two_in_lines(host)
        await host.move(ann)
        may_go_on.set()
        await (slow.sees("Bug Party lobby") if use == "read_text" else slow.hears("helper is off."))


async def test_the_apps_of_guests_who_have_gone_are_freed(folder, monkeypatch):
    departures = 3
    monkeypatch.setattr(login, "FEWEST_DEPARTURES", departures)
    gc.freeze()  # What other tests have left is neither searched nor counted.
    gc.disable()
    try:
        async with party(folder) as host:
            await playing(host.server.lobby)
            for _ in range(departures):
                watcher = await host.visit()
                await watcher.click("Watch table 1")
                await watcher.sees("Waiting for Ann.")
                watcher.connection.abort()
                await until(lambda: not host.server.screens)
            assert sum(type(thing) is BugParty for thing in gc.get_objects()) < departures
    finally:
        gc.enable()


async def test_in_the_smallest_window_a_full_table_still_shows_its_start_button(host):
    ann = await host.visit(size=(40, 16), term="xterm-256color")
    await ann.press("1")
    await ann.sees("Type your name")
    for _ in range(5):
        await ann.click("+best")
    x, y = ann.find("Name")
    ann.send(click_bytes(x, y + 1))
    await ann.sit("Ann")
    await ann.sees("Every seat is taken.")
    await ann.sees("Start Lobby")
    await ann.press("enter")
    await until(lambda: host.server.lobby.tables[0].table)


async def test_a_guest_picks_a_face_aids_and_rules_and_sees_a_stock_widget(folder, monkeypatch):
    seat = TableSetupPage.action_sit

    async def sit_and_greet(page):
        await seat(page)
        name = page.lobby.tables[0].record.players[0].name
        await page.query_one("#body").mount(Static(Content(f"Hello, {name}!")))

    monkeypatch.setattr(TableSetupPage, "action_sit", sit_and_greet)
    async with party(folder) as host:
        ann = await host.visit()
        await ann.press("2")
        for label in (
            "standard",
            "little",
            "Everyone finishes",
            "Little player",
            "Pick a face",
            "panda",
        ):
            await ann.click(label)
        await ann.sees("Face: panda")
        await ann.sit("[b]Ann[/]:cat:")
        await ann.sees("Hello, [b]Ann[/]:cat:!")
        record = host.server.lobby.tables[0].record
        assert (record.players[0].portrait, record.players[0].little) == ("panda", True)
        assert record.rules == {"board": "little", "everyone_finishes": True}
        await ann.sees("[ ] Little player")


@posix_only("the fake programs are scripts")
async def test_a_guest_gets_the_bell_and_never_the_hosts_voice(folder, tmp_path, monkeypatch):
    speech = FakeSpeech(tmp_path, monkeypatch)
    speech.install()
    async with party(folder) as host:
        ann, bo = await host.table_for_two(anns_kind=LinesGuest)
        await bo.press("s")
        await bo.click("] Bell")
        await bo.click("] Voice")
        await bo.sees("wrong room")
        await bo.press("m")
        while host.saved().position.seat == 0:
            assert b"\a" not in bo.received
            await host.move(ann, bo)
        await until(lambda: b"\a" in bo.received)
        assert (b"\a" in ann.received, speech.noted("pid")) == (False, [])
