import asyncio

import pytest

from bugparty_tui import IllegalAction, Player, read_game
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.session import new_game
from bugparty_tui.table import commands
from bugparty_tui.table.actions import GiveUpSeat, Play, PlayAgain, TakeSeat, Undo
from tests.support.games import finish
from tests.support.lobbies import FakeGuest, open_lobby, playing, seat_two
from tests.support.tables import answer

BO = TakeSeat(1)


async def watching(lobby, table, key=None):
    guest = FakeGuest(key)
    lobby.enter(guest, Destination(table))
    return table.viewers[guest]


async def test_a_yes_gives_a_lost_seat_back_under_a_new_code(lobby):
    table, ann, bo = await playing(lobby)
    old_code = bo.code
    lobby.leave(bo)
    asker, seated = await watching(lobby, table), table.viewers[ann]
    labels = [str(label) for label, _ in asker.seat_options]
    assert labels == ["Ask to play as Bo", "Ask to play as Ann"]
    await asker.act(BO)
    await answer(seated, True)
    assert (asker.seats, seated.view.notes) == ((1,), {})
    assert asker.code in str(asker.view.place)
    assert lobby.find_seats(FakeGuest(), asker.code).table is table
    with pytest.raises(IllegalAction, match="No seat has that code"):
        lobby.find_seats(FakeGuest(), old_code)
    assert table.codes_of(bo) == []


async def test_a_seat_that_is_given_up_is_free(lobby):
    table, _, bo = await playing(lobby)
    await table.viewers[bo].act(GiveUpSeat(1))
    await (newcomer := await watching(lobby, table)).act(BO)
    assert (bo.code, newcomer.seats) == (None, (1,))


async def test_a_latecomer_in_a_computers_seat_is_a_person_to_undo_and_after_a_restart(
    lobby, saves
):
    table, ann, bo = await seat_two(lobby, "caterpillar")
    await TableSetup(table, ann).add_computer("random")
    await TableSetup(table, ann).start()
    late = await watching(lobby, table, "late")
    await late.act(TakeSeat(2))
    await answer(table.viewers[ann], True)
    await answer(table.viewers[bo], True)
    session = table.table.session
    while session.position.seat != 2:
        await table.table.play(session.choices()[0], session.revision)
    late.listen(lambda update: None)
    await asyncio.wait_for(late.settled(), 1)
    before = session.position
    assert (before.seat, late.view.prompt.answer) == (2, commands.BEGIN)
    await late.act(Play(None, session.revision))
    await lobby.close()
    again = open_lobby(saves)
    guest = FakeGuest("late")
    again.enter(guest, again.destinations(guest)[0])
    viewer = again.tables[0].viewers[guest]
    await viewer.act(Undo())
    assert (viewer.seats, viewer.view.position) == ((2,), before)
    await finish(viewer.table)
    await viewer.act(PlayAgain())
    assert viewer.seats == (2,)
    await again.close()
    assert read_game(session.path).over


def test_undo_goes_back_to_a_person_who_joined_a_game_of_computers(tmp_path):
    robots = [Player(name, computer="random") for name in "AB"]
    with new_game("caterpillar", robots, seed=1, path=tmp_path / "game.jsonl") as session:
        for is_person in (False, True, False, False):
            session.play(session.choices()[0], person=is_person)
    game = read_game(tmp_path / "game.jsonl")
    game.undo()
    assert game.history.cursor == 1
