"""Asking for a seat, a table's link and reactions, on screen and in lines."""

import time

import pytest

from bugparty_tui.hosting import stores
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table.actions import TakeSeat
from bugparty_tui.tui.widgets import drawn, reaction_panel
from tests.support.guests import SSH_SAYS, party
from tests.support.lobbies import FakeGuest, playing, seat_two
from tests.support.wired import until

pytestmark = pytest.mark.slow

FRENCH_DIGITS = str.maketrans("0123456789", "à&é\"'(-è_ç")


async def test_a_second_name_takes_a_second_seat_however_slow_the_disk(folder, monkeypatch):
    write = stores.write_record
    monkeypatch.setattr(stores, "write_record", lambda *what: (time.sleep(0.4), write(*what)))
    async with party(folder) as host:
        guest = await host.visit()
        await guest.press("1")
        await guest.sees("Type your name")
        await guest.press(*"Mia", "enter", *"Jonas", "enter")
        (table,) = host.server.lobby.tables
        await until(lambda: len(table.record.seats) == 2)
        assert table.table is None
        await guest.press("enter")
        await guest.sees("Mia: press Space")
        assert [player.name for player in host.saved().players] == ["Mia", "Jonas"]


@pytest.mark.parametrize(("size", "layout"), [((80, 24), FRENCH_DIGITS), ((40, 20), {})])
async def test_a_typed_seat_code_is_still_in_sight_when_the_server_is_killed(host, size, layout):
    _, _, seated = await playing(host.server.lobby)
    code, bo = seated.code, await host.visit(size=size)
    await bo.click("I have a seat code")
    await bo.sees("Type your seat code")
    await bo.press(*code.translate(layout), "enter")
    await bo.sees("Waiting for Ann.")
    await until(lambda: bo.text.count(bo.code) == 2)
    bo.feed(SSH_SAYS + b"\r\n$ ")
    assert (bo.shows("Table 1"), bo.code) == (False, code)


async def test_lost_seats_are_asked_for_on_screen_and_in_lines(host):
    venue = host.server.lobby.venue
    venue.link_base, venue.can_invite = "http://127.0.0.1:8000", True
    table, first, _ = await playing(host.server.lobby)
    host.server.lobby.leave(first)
    bo = await host.take_seat(table, 1)
    await bo.sees("Ann is away")
    ann = await host.visit()
    await ann.sees("Go to table 1, Ladybug: waiting for Ann")
    await ann.press("enter")
    await ann.sees("Press j to ask for a seat.")
    await ann.press("j")
    await ann.sees("Ask to play as Ann")
    await ann.press("enter")
    await bo.sees("Somebody asks to play as Ann.")
    await bo.press("y")
    await ann.sees("Ann: press Space")
    assert ann.code == table.record.seats[0].code
    await bo.press("i", "c")
    await until(lambda: table.link)
    await bo.sees(table.link)

    ann.connection.abort()
    await until(lambda: not table.holder(ann.code))
    lines = await host.talk()
    await lines.picks("Go to table 1")
    assert lines.text.index("Go to table 1") < lines.text.index("1 Start a new table")
    lines.says("i", "j")
    await lines.hears(table.link)
    await lines.picks("Ask to play as Ann")
    await bo.sees("Someone has a question for you.")
    await bo.press("m", "y")
    await lines.hears("seat code")
    await lines.hears("Ann: press Enter")


@pytest.mark.parametrize(("size", "term"), [((80, 24), "xterm-256color"), ((40, 16), "vt100")])
async def test_reactions_come_and_go_and_hide_no_prompt(folder, size, term, monkeypatch):
    monkeypatch.setattr(reaction_panel, "SHOWN_SECONDS", 1)
    monkeypatch.setattr(drawn, "get_ready", lambda *_: True)  # The board is whole from the start.
    async with party(folder) as host:
        table, _, _ = await playing(host.server.lobby)
        lines, bo = await host.talk(), await host.take_seat(table, 1, size=size, term=term)
        await lines.picks("Watch table 1")
        await bo.sees("Waiting for Ann.")
        await bo.sees("Quit")
        before = bo.text
        lines.says("clap")
        await bo.sees("A watcher claps.")
        assert bo.shows("Waiting for Ann.")
        await until(lambda: bo.text == before, explain=lambda: before + bo.text)
        await bo.press("e", "right", "right", "enter")
        await lines.hears("Bo sends a heart.")


async def test_a_little_players_stray_yes_gives_no_seat_away(host):
    lobby, asker = host.server.lobby, FakeGuest()
    table, ann, _ = await seat_two(lobby)
    await TableSetup(table, ann).restyle(table.record.seats[0], "fox", is_little=True)
    await TableSetup(table, ann).start()
    child = await host.take_seat(table, 0)
    lobby.enter(asker, Destination(table))
    await table.viewers[asker].act(TakeSeat(0))
    await child.sees("asks to play as Ann")
    await child.press("y")
    await child.sees("Child lock")
    assert asker.code is None
