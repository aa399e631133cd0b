from pathlib import Path

import pytest

from bugparty_tui import BadInput, IllegalAction, Player
from bugparty_tui.games.caterpillar import board_file
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.hosting.links import LINK_SECONDS, DeadLink
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import commands
from bugparty_tui.table.actions import PlayAgain, React, TakeSeat
from tests.support.games import finish
from tests.support.lobbies import FakeGuest, by_link, labels, open_lobby, playing, seat_two
from tests.support.tables import answer


async def test_a_browser_joins_a_new_table_starts_it_and_is_back_after_a_restart(lobby, saves):
    table, _, _ = await seat_two(lobby, "caterpillar")
    await table.invite()
    tablet = TableSetup(table, by_link(table))
    with pytest.raises(IllegalAction, match="Take a seat first"):
        await tablet.start()
    with pytest.raises(IllegalAction, match="has that face"):
        await tablet.sit_as("fox")
    await tablet.sit_as("owl", is_little=True)
    await tablet.sit_as("pig", " Oma ")
    assert [player.name for player in table.record.players] == ["Ann", "Bo", "Owl", "Oma"]
    assert table.record.players[2].is_little
    await tablet.start()
    await lobby.close()
    again = open_lobby(saves)
    found = again.table_behind(table.record.token)
    assert found.viewers[by_link(found)].seats == (2, 3)
    await again.close()


async def test_a_link_works_from_when_it_is_shown_though_nobody_has_sat_down(lobby, saves):
    lobby.venue.link_base = "https://example.test/party/"
    table = lobby.open_table(opener := FakeGuest(), "ladybug")
    assert table.link is None
    await table.invite()
    token = table.record.token
    assert table.link == f"https://example.test/party/t/{token}/"
    lobby.leave(opener)
    table.used -= LINK_SECONDS - 60
    lobby.tidy()
    assert lobby.table_behind(token) is table
    await lobby.close()
    again = open_lobby(saves)
    assert again.table_behind(token).has_free_seat
    for wrong in ("", token[:-1]):
        with pytest.raises(DeadLink, match="does not lead"):
            again.table_behind(wrong)
    await again.close()


@pytest.mark.parametrize("has_started", [False, True])
async def test_a_player_withdraws_a_leaked_link_and_the_seats_it_gave(lobby, has_started):
    lobby.venue.link_base, lobby.venue.can_invite = "https://example.test", True
    table, ann, bo = await seat_two(lobby)
    await table.invite()
    leaked, intruder = table.record.token, by_link(table)
    await TableSetup(table, intruder).sit_as("owl")
    lobby.enter(watcher := FakeGuest(), Destination(table))
    if has_started:
        await table.start()
    offered = [commands.WITHDRAW in table.offers_for(one) for one in (ann, intruder, watcher)]
    assert offered == [True, False, False]
    with pytest.raises(IllegalAction, match="Take a seat first"):
        await table.withdraw(watcher)
    await table.withdraw(ann)
    assert ("withdrawn" in intruder.dismissals[0], list(table.viewers)) == (
        True,
        [ann, bo, watcher],
    )
    await table.invite()
    with pytest.raises(DeadLink, match="withdrawn"):
        lobby.table_behind(leaked)
    assert by_link(lobby.table_behind(table.record.token)).code is None
    assert [seat.is_free for seat in table.record.seats[2:]] == [True] * has_started


async def test_a_browsers_play_again_takes_the_link_and_the_ssh_players_along(lobby):
    table, ann, bo = await playing(lobby)
    await table.invite()
    lobby.leave(bo)
    browser = table.viewers[by_link(table)]
    await browser.act(TakeSeat(1))
    await answer(table.viewers[ann], True)
    await finish(table.table)
    await browser.act(PlayAgain())
    assert (browser.view.notes, table.viewers[ann].view.is_my_turn) == ({}, True)
    assert lobby.table_behind(table.record.token).number == 2


async def test_a_table_that_waits_for_you_or_has_a_free_seat_comes_first(lobby):
    keys = ("ann", None)
    (_, ann, _), (finished, ann_2, _) = [await playing(lobby, keys=keys) for _ in range(2)]
    await finish(finished.table)
    await seat_two(lobby)
    _, *gone = await playing(lobby, keys=keys)
    await playing(lobby)
    for guest in (ann, ann_2, *gone):
        lobby.leave(guest)
    assert [label.partition(",")[0] for label in labels(lobby, FakeGuest("ann"))] == [
        *("Back to table 1", "Join table 3", "Back to table 4"),
        *("Watch table 5", "Watch table 4", "Back to table 2", "Watch table 2"),
    ]
    assert labels(lobby, FakeGuest())[1] == "Go to table 1, Ladybug: waiting for Ann"


async def test_the_log_tells_who_comes_and_goes_and_no_secret(saves):
    log = []
    lobby = open_lobby(saves, log.append)
    guest = FakeGuest("web:secret", "127.0.0.1\n\x1b[2J")
    table = lobby.open_table(guest, "ladybug")
    await TableSetup(table, guest).sit(Player("%s [b]Mia"))
    await TableSetup(table, guest).start()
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
    table, ann, _ = await seat_two(lobby, "caterpillar")
    boards = table.game_type.options[0].choices
    *_, (value, label) = boards.items()
    assert (len(boards), str(label)) == (4, "Our garden: the host's own")
    with pytest.raises(IllegalAction, match="not one of the choices"):
        await TableSetup(table, ann).choose("board", str(own))
    for chosen in (value, "orchard", value):
        await TableSetup(table, ann).choose("board", chosen)
        assert table.rules["board"] == chosen
    await TableSetup(table, ann).choose("everyone_finishes", True)
    code = ann.code
    await lobby.close()
    own.unlink()
    with pytest.raises(BadInput, match="Cannot read the board"):
        Lobby(saves, Limits(), print, [own])
    again = open_lobby(saves)
    (table,) = again.tables
    again.enter(ann, Destination(table, code))
    await TableSetup(table, ann).start()
    await finish(table.table)
    await table.viewers[ann].act(PlayAgain())
    setup = table.viewers[ann].view.game.setup
    assert (setup.name, setup.everyone_finishes) == ("Our garden", True)
    await again.close()


async def test_a_reaction_reaches_everybody_is_limited_and_is_not_saved(lobby):
    table, ann, bo = await playing(lobby)
    watcher, seen = table.viewers[by_link(table)], []
    saved = table.table.session.path.read_bytes()
    table.viewers[ann].listen(lambda update: update.reaction and seen.append(update.reaction))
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
