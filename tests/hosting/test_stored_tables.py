"""What the real code of releases 1.0 and 2.0 stored, in `stored`, opens whole."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from bugparty_tui import open_game, read_game
from bugparty_tui.hosting import links, lobby
from bugparty_tui.hosting.links import DeadLink
from bugparty_tui.table.actions import PlayAgain
from tests.support.games import finish
from tests.support.lobbies import FakeGuest, GameAtHome, by_link, labels, open_lobby
from tests.support.processes import ROOT
from tests.support.tables import until

STORED = Path(__file__).with_name("stored")
BROWSER = sha256(b"5e" * 16).hexdigest()


@pytest.fixture(autouse=True)
def however_long_ago(monkeypatch):
    monkeypatch.setattr(links, "LINK_SECONDS", float("inf"))
    monkeypatch.setattr(lobby, "_seconds_kept", lambda table: float("inf"))


@pytest.mark.parametrize("release", ["1.0", "2.0"])
async def test_a_servers_tables_open_with_their_seats_codes_and_keys(release, saves):
    """A finished game, its rematch with a stand-in for Bo, and a table that has not started."""
    shutil.copytree(STORED / release / "hosted", saves)
    stored = {n: json.loads((saves / f"table-{n}.seats.json").read_text()) for n in (2, 3)}
    server = open_lobby(saves)
    assert [table.number for table in server.tables] == [1, 2, 3]
    assert "Back to table 2, Caterpillar: Ann" in labels(server, FakeGuest("SHA256:ann"))
    assert server.find_seats(FakeGuest(), stored[3]["seats"][0]["code"]).table.has_free_seat
    rematch = server.tables[1].table
    assert (rematch.session.revision, rematch.state.seats[1].stand_in) == (3, True)
    server.enter(bo := FakeGuest(), server.find_seats(bo, stored[2]["seats"][1]["code"]))
    viewer = server.tables[1].viewers[bo]
    await until(lambda: not rematch.state.seats[1].stand_in)
    await finish(rematch)
    await viewer.act(PlayAgain())
    assert (viewer.seats, viewer.view.game.setup.name) == ((1,), "Little")
    await server.close()
    again = open_lobby(saves)
    assert again.find_seats(FakeGuest(), stored[2]["seats"][1]["code"]).table.number == 4
    await again.close()


async def test_a_servers_link_leads_to_its_latest_game_and_can_be_withdrawn_for_good(saves):
    shutil.copytree(STORED / "2.0" / "hosted", saves)
    token = json.loads((saves / "table-1.seats.json").read_text())["token"]
    server = open_lobby(saves)
    table = server.table_behind(token)
    assert (table.number, table.viewers[by_link(table, BROWSER)].seats) == (2, (1,))
    server.enter(ann := FakeGuest("SHA256:ann"), server.destinations(ann)[0])
    await table.withdraw(ann)
    await server.close()
    again = open_lobby(saves)
    with pytest.raises(DeadLink, match="withdrawn"):
        again.table_behind(token)
    await again.close()


async def test_an_invitation_opens_with_its_link_its_port_and_its_seats(saves):
    shutil.copytree(STORED / "2.0" / "home", saves)
    stored = json.loads((saves / ".ladybug-1.invitation").read_text())["invitation"]
    home = GameAtHome(saves)
    await home.open(open_game(saves / "ladybug-1.jsonl"))
    for _as_it_was_and_as_it_is_rewritten in range(2):
        assert home.links(stored["token"]).record.listening.port == 2280
        assert ((await home.come(BROWSER)).seats, home.terminal.seats) == ((0, 2), (1,))
        await home.resume()
    assert home.terminal.view.revision == 3
    await home.shared.close()


async def test_the_sample_table_of_format_1_is_found_by_its_code_and_played_to_its_end(saves):
    shutil.copytree(ROOT / "saves" / "format-1" / "hosted", saves, copy_function=shutil.copy)
    server = open_lobby(saves)
    shared = server.find_seats(FakeGuest(), "2468-1357").table
    await finish(shared.table)
    await server.close()
    assert read_game(shared.store.save_path).over
