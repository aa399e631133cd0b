import pytest

from bugparty_tui.table import server_load
from tests.support.lobbies import open_lobby, playing


@pytest.mark.parametrize(("counts_for", "hurried"), [(60, [False, True]), (0, [False, False])])
async def test_moves_are_hurried_only_while_many_are_playing(
    counts_for, hurried, saves, monkeypatch
):
    monkeypatch.setattr(server_load, "MOST_ANIMATED", 3)
    monkeypatch.setattr(server_load, "PLAYING_SECONDS", counts_for)
    lobby, updates = open_lobby(saves), []
    for hosted, ann, _ in [await playing(lobby), await playing(lobby)]:
        hosted.viewers[ann].listen(updates.append)
        await hosted.table.play(None, 0)
    await lobby.close()
    assert [update.is_hurried for update in updates if update.events] == hurried
