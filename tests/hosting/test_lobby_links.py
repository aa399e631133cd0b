import asyncio
import json
from pathlib import Path

import pytest

from bugparty_tui import BadInput, IllegalAction, Player
from bugparty_tui.games.caterpillar import board_file
from bugparty_tui.hosting.gathering import Gathering
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.lobby_links import LobbyLinks
from bugparty_tui.hosting.visit import Claim
from bugparty_tui.table.actions import Answer, React
from tests.hosting.club import Caller, gather, labels, open_lobby, playing
from tests.support.games import finish
from tests.table.company import until


async def browse(lobby, table, key="web:tablet"):
    return await LobbyLinks(lobby).visit(table.roster.token, Caller(key))


def claims(visit):
    return [seat.claim for seat in visit.seating.seats]


async def test_a_browser_joins_a_gathering_starts_it_and_is_back_after_a_restart(lobby, saves):
    table, _, _ = await gather(lobby, "caterpillar")
    visit, changes = await browse(lobby, table), []
    visit.on_change = changes.append
    assert (visit.viewer, visit.seating.can_start) == (None, False)
    with pytest.raises(IllegalAction, match="Take a seat first"):
        await visit.start()
    with pytest.raises(IllegalAction, match="has that face"):
        await visit.join("fox")
    await visit.join("owl", is_little=True)
    await visit.join("pig", " Oma ")
    assert [player.name for player in table.roster.players] == ["Ann", "Bo", "Owl", "Oma"]
    assert (visit.seating.free_portraits, table.roster.players[2].is_little) == ((), True)
    await visit.give_up_seat(3)
    changes.clear()
    await visit.start()
    assert (visit.viewer.seats, set(changes)) == ((2,), {None})
    await lobby.close()
    again = open_lobby(saves)
    assert claims(await browse(again, table)) == [Claim.ASK, Claim.ASK, Claim.MINE]
    await again.close()


async def test_a_token_opens_one_table_and_an_old_seats_file_gains_one(lobby, saves):
    (first, _, _), (second, _, _) = await playing(lobby), await playing(lobby)
    assert (await browse(lobby, first)).viewer.table is first.table
    assert first.link is None
    lobby.link_base = "https://example.test/party/"
    assert second.link == f"https://example.test/party/t/{second.roster.token}/"
    await lobby.close()
    old = json.loads(first.roster_path.read_text())
    del old["token"]
    first.roster_path.write_text(json.dumps(old))
    tokens = []
    for _ in range(2):
        again = open_lobby(saves)
        tokens.append(again.tables[0].roster.token)
        assert [LobbyLinks(again).is_open(token) for token in (tokens[0], "")] == [True, False]
        await again.close()


async def test_a_browser_asks_for_a_seat_and_one_that_is_given_up_is_free(lobby):
    table, ann, bo = await playing(lobby)
    lobby.leave(bo)
    visit, other = await browse(lobby, table), await browse(lobby, table, "web:phone")
    watching = visit.viewer
    await visit.take_seat(1)
    assert (claims(visit), claims(other)) == ([Claim.ASK, Claim.ASKED], [Claim.ASK] * 2)
    await table.viewers[ann].act(Answer(agrees=True))
    assert (claims(visit), visit.viewer is watching) == ([Claim.ASK, Claim.MINE], False)
    await visit.give_up_seat(1)
    assert (claims(other), visit.viewer.code) == ([Claim.ASK, Claim.FREE], None)
    await other.take_seat(1)
    assert other.viewer.seats == (1,)


@pytest.mark.parametrize("pressed_by", ["browser", "terminal", "both"])
async def test_the_link_and_its_browsers_follow_to_the_next_game(lobby, pressed_by):
    table, ann, _ = await gather(lobby)
    visit, watcher = await browse(lobby, table), await browse(lobby, table, "web:phone")
    await visit.join("owl")
    await visit.start()
    await finish(table.table)
    terminal = table.viewers[ann]
    presses = {"browser": [visit], "terminal": [terminal], "both": [terminal, visit]}
    await asyncio.gather(*(one.play_again() for one in presses[pressed_by]))
    (_, sequel) = lobby.tables
    await until(lambda: visit.viewer.table is watcher.viewer.table is sequel.table)
    visit.leave()
    back = await browse(lobby, table)
    assert (back.viewer.table, back.viewer.seats) == (sequel.table, (2,))


async def test_a_table_that_waits_for_you_or_gathers_comes_first(lobby):
    keys = ("ann", None)
    (_, ann, _), (finished, ann_2, _) = [await playing(lobby, keys=keys) for _ in range(2)]
    await finish(finished.table)
    await gather(lobby)
    _, *gone = await playing(lobby, keys=keys)
    await playing(lobby)
    for guest in (ann, ann_2, *gone):
        lobby.leave(guest)
    assert [label.partition(",")[0] for label in labels(lobby, Caller("ann"))] == [
        *("Back to table 1", "Join table 3", "Back to table 4"),
        *("Watch table 5", "Watch table 4", "Back to table 2", "Watch table 2"),
    ]
    assert labels(lobby, Caller())[1] == "Go to table 1, Ladybug: waiting for Ann"


async def test_the_log_tells_who_comes_and_goes_and_no_secret(saves):
    log = []
    lobby = open_lobby(saves, log.append)
    guest = Caller("web:secret", "127.0.0.1\n\x1b[2J")
    table = await lobby.open_table(guest, "ladybug")
    await Gathering(table, guest).sit(Player("%s [b]Mia"))
    await Gathering(table, guest).start()
    lobby.leave(guest)
    assert [line.split(" ", 2)[2].partition("[2J ")[2] for line in log] == [
        "is at table 1, with no seat.",
        'is at table 1 as "%s [b]Mia".',
        'has left table 1 as "%s [b]Mia".',
    ]
    assert all(line.isprintable() for line in log)
    await lobby.close()


async def test_the_hosts_board_is_offered_by_title_and_outlasts_its_file(saves, tmp_path):
    shipped = Path(board_file.__file__).with_name("boards") / "little.toml"
    title = board_file.configure(shipped).name
    own = tmp_path / "private-name.toml"
    own.write_text(shipped.read_text().replace(f'"{title}"', '"Our garden"'))
    saves.mkdir(exist_ok=True)
    lobby = Lobby(saves, Limits(), print, [own, own])
    table, ann, _ = await gather(lobby, "caterpillar")
    boards = table.box.options[0].choices
    *_, (value, label) = boards.items()
    assert (len(boards), str(label)) == (4, "Our garden: the host's own")
    with pytest.raises(IllegalAction, match="not one of the choices"):
        await Gathering(table, ann).choose("board", str(own))
    for chosen in (value, "orchard", value):
        await Gathering(table, ann).choose("board", chosen)
        assert table.rules["board"] == chosen
    await Gathering(table, ann).choose("everyone_finishes", True)
    code = table.guests[ann]
    await lobby.close()
    own.unlink()
    with pytest.raises(BadInput, match="Cannot read the board"):
        Lobby(saves, Limits(), print, [own])
    again = open_lobby(saves)
    (table,) = again.tables
    await again.enter(ann, Destination(table, code))
    await Gathering(table, ann).start()
    await finish(table.table)
    setup = (await table.viewers[ann].play_again()).view.game.setup
    assert (setup.name, setup.everyone_finishes) == ("Our garden", True)
    await again.close()


async def test_a_reaction_reaches_everybody_is_limited_and_is_not_saved(lobby):
    table, ann, bo = await playing(lobby)
    watcher, seen = (await browse(lobby, table)).viewer, []
    saved = table.table.session.path.read_bytes()
    table.viewers[ann].listen(lambda moment: moment.reaction and seen.append(moment.reaction))
    for _ in range(3):
        await table.viewers[bo].act(React("clap"))
    with pytest.raises(IllegalAction, match="Wait a moment"):
        await table.viewers[bo].act(React("clap"))
    with pytest.raises(IllegalAction, match="not one of the choices"):
        await watcher.act(React("<b>hello</b>"))
    await watcher.act(React("heart"))
    assert [(each.seat, str(each.words)) for each in seen[2:]] == [
        (1, "Bo claps."),
        (None, "A watcher sends a heart."),
    ]
    assert table.table.session.path.read_bytes() == saved
