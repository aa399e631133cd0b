"""Portraits, little players and rule options, chosen before a table starts."""

import json

import pytest

from bugparty_tui import IllegalAction, Player, SaveError
from bugparty_tui.hosting.record import read_record
from bugparty_tui.hosting.table_setup import TableSetup
from tests.support.lobbies import open_lobby, seat_two


async def test_faces_aids_and_rules_reach_the_save_and_outlast_the_server(lobby):
    table, ann, bo = await seat_two(lobby, "caterpillar")
    anns, bos = TableSetup(table, ann), TableSetup(table, bo)
    await anns.sit(Player("Cy", portrait="bear"))
    with pytest.raises(IllegalAction, match="Only its holder"):
        await anns.restyle(table.record.seats[1], "owl", is_little=True)
    with pytest.raises(IllegalAction, match="Somebody else has that face"):
        await bos.restyle(table.record.seats[1], "fox", is_little=True)
    await bos.restyle(table.record.seats[1], "owl", is_little=True)
    await bos.choose("everyone_finishes", True)
    await anns.choose("board", "little")
    await anns.start()
    await lobby.close()
    reopened = open_lobby(lobby.folder)
    session = reopened.tables[0].table.session
    await reopened.close()
    faces = [(player.portrait, player.is_little) for player in session.players]
    assert faces == [("fox", False), ("owl", True), ("frog", False)]
    assert (session.game.setup.name, session.game.setup.everyone_finishes) == ("Little", True)


@pytest.mark.parametrize(
    "options", [{"board": "../board.toml"}, {"everyone_finishes": "yes"}, {"level": "hard"}]
)
def test_a_seats_file_holds_only_rules_that_the_form_offers(options, tmp_path):
    file = tmp_path / "table-1.seats.json"
    file.write_text(json.dumps({"game": "caterpillar", "options": options}))
    with pytest.raises(SaveError, match=f'the rule "{next(iter(options))}" cannot be'):
        read_record(file)
