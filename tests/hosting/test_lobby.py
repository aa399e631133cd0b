import asyncio

import pytest

from bugparty_tui import IllegalAction, open_game
from bugparty_tui.hosting.hosted_table import KEPT_GATHERING, KEPT_IN_PLAY, KEPT_SPARE
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.table.actions import Play
from tests.hosting.club import Caller, gather, labels, open_lobby, playing
from tests.support.games import finish
from tests.table.company import until


async def test_own_seats_come_first_then_tables_to_join_then_those_to_watch(lobby):
    _, ann, _ = await playing(lobby)
    await gather(lobby, "caterpillar")
    await playing(lobby)
    assert [label.partition(",")[0] for label in labels(lobby, ann)] == [
        "Back to table 1",
        "Join table 2",
        "Watch table 3",
    ]


async def test_a_restart_brings_back_games_and_seats_and_names_what_it_cannot(lobby, saves):
    table, ann, _ = await playing(lobby)
    await table.viewers[ann].act(Play(None, 0))
    gathering, _, _ = await gather(lobby)
    await lobby.close()
    (saves / "table-7.seats.json").write_text("{")
    log = []
    again = open_lobby(saves, log.append)
    assert [each.roster for each in again.tables] == [table.roster, gathering.roster]
    assert (again.tables[0].table.session.revision, again.tables[1].table) == (1, None)
    assert [line[:20] for line in log] == ["Table 7 stays closed"]
    assert (await again.open_table(Caller(), "ladybug")).number == 8
    await again.close()


async def test_everyone_who_plays_again_at_once_comes_to_one_table(lobby):
    table, ann, bo = await playing(lobby)
    await finish(table.table)
    viewers = await asyncio.gather(*(table.viewers[guest].play_again() for guest in (ann, bo)))
    assert [viewer.table for viewer in viewers] == [lobby.tables[1].table] * 2
    assert (len(lobby.tables), table.guests, table.roster.sequel) == (2, {}, 2)
    assert lobby.tables[1].roster.seats == table.roster.seats


@pytest.mark.parametrize(
    ("stage", "kept"), [("gathering", KEPT_GATHERING), ("over", KEPT_SPARE), ("on", KEPT_IN_PLAY)]
)
async def test_an_unvisited_table_is_cleared_away_in_time_and_its_save_stays(stage, kept, lobby):
    table, ann, bo = await (gather if stage == "gathering" else playing)(lobby)
    if stage == "over":
        await finish(table.table)
    table.touched -= 2 * kept
    lobby.tidy()
    lobby.leave(ann)
    lobby.leave(bo)
    table.touched -= kept - 60
    lobby.tidy()
    assert lobby.tables == [table]
    table.touched -= 60
    lobby.tidy()
    with pytest.raises(IllegalAction, match="cleared away"):
        await lobby.enter(ann, Destination(table))
    await until(lambda: not table.roster_path.exists())
    if table.table:
        open_game(table.table.session.path).close()


async def test_a_full_lobby_makes_way_but_never_at_the_cost_of_a_game(saves):
    lobby = open_lobby(saves, tables=2)
    in_play, *players = await playing(lobby)
    _, *sitters = await gather(lobby)
    for guest in players:
        lobby.leave(guest)
    with pytest.raises(IllegalAction, match="All 2 tables are in use"):
        await lobby.open_table(Caller(), "ladybug")
    for guest in sitters:
        lobby.leave(guest)
    newest = await lobby.open_table(Caller(), "ladybug")
    assert lobby.tables == [in_play, newest]
    await lobby.close()
