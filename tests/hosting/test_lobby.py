import asyncio

import pytest

from bugparty_tui import IllegalAction, SaveError, open_game
from bugparty_tui.hosting.lobby import KEPT_IN_PLAY, KEPT_SPARE, KEPT_UNSTARTED, Destination
from bugparty_tui.table.actions import Play, PlayAgain, Undo
from tests.support.games import finish
from tests.support.lobbies import FakeGuest, notices_of, open_lobby, playing, seat_two
from tests.support.tables import until


async def test_a_restart_brings_back_games_and_seats_and_names_what_it_cannot(lobby, saves):
    table, ann, _ = await playing(lobby)
    await table.viewers[ann].act(Play(None, 0))
    setup, _, _ = await seat_two(lobby)
    await lobby.close()
    (saves / "table-7.seats.json").write_text("{")
    log = []
    again = open_lobby(saves, log.append)
    assert [each.record.seats for each in again.tables] == [
        table.record.seats,
        setup.record.seats,
    ]
    assert (again.tables[0].table.session.revision, again.tables[1].table) == (1, None)
    assert [line[:20] for line in log] == ["Table 7 stays closed"]
    assert (again.open_table(FakeGuest(), "ladybug")).number == 8
    await again.close()


async def test_play_again_takes_everybody_to_one_next_game_under_a_new_number(lobby, saves):
    table, ann, bo = await playing(lobby)
    await finish(table.table)
    seats, viewers = table.record.seats, list(table.viewers.values())
    await asyncio.gather(*(viewer.act(PlayAgain()) for viewer in viewers))
    assert (lobby.tables, table.record.seats) == ([table], seats)
    assert [str(viewer.view.place) for viewer in viewers] == [
        f"Table 2 · seat code {guest.code}" for guest in (ann, bo)
    ]
    files = sorted(path.name for path in saves.glob("table-*"))
    assert files == ["table-1.jsonl", "table-2.jsonl", "table-2.seats.json"]


async def test_a_next_game_that_cannot_be_stored_changes_nothing(lobby, saves):
    table, ann, _ = await playing(lobby)
    await finish(table.table)
    (saves / "table-2.seats.json").mkdir()
    with pytest.raises(SaveError, match="Nothing was changed"):
        await table.viewers[ann].act(PlayAgain())
    assert (table.over, table.number, table.store.record_path.exists()) == (True, 1, True)
    await table.viewers[ann].act(PlayAgain())
    assert table.number == 3


@pytest.mark.parametrize(
    ("stage", "kept"), [("unstarted", KEPT_UNSTARTED), ("over", KEPT_SPARE), ("on", KEPT_IN_PLAY)]
)
async def test_an_unvisited_table_is_cleared_away_in_time_and_its_save_stays(stage, kept, lobby):
    table, ann, bo = await (seat_two if stage == "unstarted" else playing)(lobby)
    if stage == "over":
        await finish(table.table)
    table.used -= 2 * kept
    lobby.tidy()
    lobby.leave(ann)
    lobby.leave(bo)
    table.used -= kept - 60
    lobby.enter(watcher := FakeGuest(), Destination(table))
    lobby.leave(watcher)
    lobby.tidy()
    assert lobby.tables == [table]
    table.used -= 60
    lobby.tidy()
    with pytest.raises(IllegalAction, match="cleared away"):
        lobby.enter(ann, Destination(table))
    await until(lambda: not table.store.record_path.exists())
    if table.table:
        open_game(table.table.session.path).close()


async def test_a_full_lobby_makes_way_but_never_at_the_cost_of_a_game(saves):
    lobby = open_lobby(saves, tables=2)
    in_play, *players = await playing(lobby)
    _, *sitters = await seat_two(lobby)
    for guest in players:
        lobby.leave(guest)
    with pytest.raises(IllegalAction, match="All 2 tables are in use"):
        lobby.open_table(FakeGuest(), "ladybug")
    for guest in sitters:
        lobby.leave(guest)
    newest = lobby.open_table(FakeGuest(), "ladybug")
    assert lobby.tables == [in_play, newest]
    await lobby.close()


async def test_a_question_lapses_after_the_servers_limit(saves):
    lobby = open_lobby(saves, question_seconds=0)
    table, ann, _ = await playing(lobby)
    viewer = table.viewers[ann]
    await viewer.act(Play(None, 0))
    notices = notices_of(viewer)
    await viewer.act(Undo())
    await until(lambda: notices == ["No answer came, so nothing changes."])
    await lobby.close()
