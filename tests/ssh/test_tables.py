"""Playing together, with asyncssh clients."""

import asyncio
import re

import pytest

from bugparty_tui.hosting import record
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.tui.screens.table import TablePage
from tests.support.guests import LinesGuest, new_key, party
from tests.support.lobbies import playing, seat_two
from tests.support.wired import until

pytestmark = pytest.mark.slow


async def test_a_question_reaches_a_guest_in_help_and_only_a_click_on_yes_changes_the_game(host):
    ann, bo = await host.table_for_two("caterpillar", LinesGuest)
    while host.saved().position.seat == 0:
        await host.move(ann)
    before = host.saved().revision
    await bo.press("?")
    await ann.press("u")
    await bo.click("Someone has a question for you.")
    await bo.click("Ann asks")
    await bo.press("h")
    await bo.sees("Just draw!")
    assert host.saved().revision == before
    await bo.click("y Yes")
    await ann.hears("Took back: Ann")


async def test_a_table_that_starts_does_not_turn_a_name_into_commands(host):
    table, ann, _ = await seat_two(host.server.lobby)
    late = await host.visit()
    await late.click("Join table 1")
    await late.sees("Type your name")
    await late.press("G", "r")
    await TableSetup(table, ann).start()
    await late.sees("started without you")
    await late.press(*"andma")
    await late.sees("Grandma")
    await late.start()
    await late.sees("Waiting for Ann.")


@pytest.mark.usefixtures("quick_computers")
async def test_a_key_brings_a_guest_back_past_a_frozen_connection_and_c_calls_a_stand_in(folder):
    key = new_key()
    async with party(folder, [key]) as host:
        _, ann, _ = await playing(host.server.lobby, keys=(None, key.get_fingerprint()))
        host.server.lobby.leave(ann)
        frozen, bo = await host.visit(key), await host.visit(key)
        for guest in frozen, bo:
            await guest.click("Back to table 1")
            await guest.sees("Ann is away. Press c")
        await frozen.sees("taken back from another connection")
        await until(lambda: frozen.gone)
        await bo.press("c")
        await bo.sees("Bo: press Space")
        assert host.saved().history.line[1].computer


async def test_each_guest_has_their_own_size_colours_and_settings(folder, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    key = new_key()
    async with party(folder, [key]) as host:
        rich = await host.visit(size=(90, 26), term="xterm", env={"COLORTERM": "truecolor"})
        middling = await host.visit(key, term="xterm-256color")
        poor = await host.visit(size=(40, 20), term="vt100")
        depths = [
            set(re.findall(rb"48;([25]);", guest.received)) for guest in (rich, middling, poor)
        ]
        assert depths == [{b"2"}, {b"5"}, set()]
        await middling.press("s")
        await middling.click("Pictures")
        await middling.click("ASCII only")
        await middling.press("m")
        await until(lambda: middling.shows("lobby") and middling.text.isascii())
        assert not rich.text.isascii()
        assert (await host.visit(key, term="xterm-256color")).received.isascii()


async def test_one_guests_app_leaves_the_event_loop_fit_for_the_next_login(folder, monkeypatch):
    def ordinary(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    monkeypatch.setattr(asyncio, "eager_task_factory", ordinary, raising=False)
    async with party(folder) as host:
        await host.visit()
        assert asyncio.get_running_loop().get_task_factory() is None


async def test_a_full_disk_is_told_and_seats_nobody(folder, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device", str(folder))

    async with party(folder) as host:
        ann = await host.visit()
        await ann.press("1")
        await ann.sees("Type your name")
        monkeypatch.setattr(record, "rewrite_file", full)
        await ann.type("Ann")
        await ann.sees("The server cannot save: no space left on device.")
        assert host.server.lobby.tables[0].record.seats == ()


async def test_a_guest_whose_screen_crashes_ends_nobody_elses(folder, monkeypatch):
    monkeypatch.setattr(TablePage, "action_highlight", lambda page, by: 1 / 0)
    async with party(folder) as host:
        ann, bo = await host.table_for_two(anns_kind=LinesGuest)
        await bo.press("right")
        await bo.sees("Something went wrong. The game is saved")
        await ann.hears("Bo has left the table.")
        await host.move(ann)
        assert b"ZeroDivision" not in bo.received
