"""One table's slow disk holds up no other, and loses nothing at its own."""

import asyncio

import pytest

from bugparty_tui import BadInput, IllegalAction, Player, open_game
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table.actions import Play, PlayAgain, StandIn
from tests.support.games import finish
from tests.support.lobbies import FakeGuest, labels, playing, seat_two
from tests.support.tables import settle


@pytest.mark.slow
@pytest.mark.parametrize("write", ["seat", "start", "move", "stand-in", "rematch"])
async def test_a_whole_game_is_played_while_another_table_waits_for_its_disk(
    write, lobby, slow_disk
):
    table, ann, bo = await (seat_two if write in ("seat", "start") else playing)(lobby)
    match write:
        case "seat":
            work = TableSetup(table, ann).sit(Player("Cy"))
        case "start":
            work = TableSetup(table, ann).start()
        case "move":
            work = table.viewers[ann].act(Play(None, 0))
        case "stand-in":
            lobby.leave(ann)
            work = table.viewers[bo].act(StandIn())
        case "rematch":
            await finish(table.table)
            work = table.viewers[ann].act(PlayAgain())
    waiting = await slow_disk.hold(work)
    other, _, _ = await playing(lobby)
    await finish(other.table)
    assert not waiting.done()
    slow_disk.release()
    await waiting


async def test_a_seat_shows_only_once_saved_and_its_name_cannot_be_taken_meanwhile(
    lobby, slow_disk
):
    table, ann, bo = await seat_two(lobby)
    await slow_disk.hold(TableSetup(table, ann).sit(Player("Cy")))
    rival = asyncio.create_task(TableSetup(table, bo).sit(Player("Cy")))
    await settle()
    assert len(table.record.seats) == 2
    slow_disk.release()
    with pytest.raises(BadInput, match="Two players"):
        await rival
    assert table.record.seats[2].code == ann.code


async def test_a_guest_who_leaves_while_their_seat_is_saved_can_go_back_to_it(lobby, slow_disk):
    cy = FakeGuest()
    table = lobby.open_table(cy, "ladybug")
    sitting = await slow_disk.hold(TableSetup(table, cy).sit(Player("Cy")))
    lobby.leave(cy)
    lobby.tidy()
    slow_disk.release()
    await sitting
    assert (table.viewers, labels(lobby, cy)) == ({}, ["Back to table 1, Ladybug: Cy"])


async def test_a_game_that_is_starting_as_the_server_stops_is_saved_and_freed(lobby, slow_disk):
    table, ann, _ = await seat_two(lobby)
    starting = await slow_disk.hold(TableSetup(table, ann).start())
    closing = asyncio.create_task(lobby.close())
    await settle()
    slow_disk.release()
    await asyncio.gather(starting, closing)
    open_game(table.table.session.path).close()


async def test_a_stand_in_asked_for_as_its_player_comes_back_does_not_play(lobby, slow_disk):
    table, ann, bo = await playing(lobby, "caterpillar")
    code = ann.code
    moving = await slow_disk.hold(table.viewers[ann].act(Play(None, 0)))
    lobby.leave(ann)
    asking = asyncio.create_task(table.viewers[bo].act(StandIn()))
    await settle()
    lobby.enter(ann, Destination(table, code))
    slow_disk.release()
    await moving
    with pytest.raises(IllegalAction, match="cannot take that seat"):
        await asking
    assert (table.table.state.computer_in_turn, table.viewers[bo].view.notes) == (None, {})
