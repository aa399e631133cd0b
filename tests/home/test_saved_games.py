"""What the home screen shows of a folder, and what an adult can do there."""

import os

import pytest

from bugparty_tui import Player, new_game
from bugparty_tui.engine.errors import IllegalAction
from bugparty_tui.home import browsing, commands, saved_games
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.child_lock import NeedsAdult
from tests.support.games import finished, midway, played_at
from tests.support.homes import at_keyboard, far_away, home_in
from tests.support.wired import settings_with

MIA = Player("Mia", age=4)


def saved(saves, **makers):
    """Each was played after the one before."""
    for number, (name, make) in enumerate(makers.items()):
        make("ladybug", path=saves / f"{name}.jsonl").close()
        played_at(saves / f"{name}.jsonl", 1e9 + number)


def names(viewer):
    return [game.entry.name for game in viewer.view.shown.games]


async def test_games_that_were_only_opened_give_way_and_finished_ones_have_their_own_list(saves):
    saved(saves, old=midway, empty=new_game, played=midway, over=finished, just_left=new_game)
    host = at_keyboard(home_in(Folder(saves)))
    await host.come_home(3)
    assert names(host) == ["just_left", "played", "old"]
    assert host.view.shown.to_continue.entry.name == "played"
    await host.browser.show(10_000)
    assert (names(host), host.view.shown.has_earlier) == (["empty"], True)
    await host.show_next_list()
    assert names(host) == ["over"]


async def test_a_full_folder_opens_after_a_few_saves_and_a_copy_of_it_ends_up_in_order(
    saves, path, monkeypatch
):
    saved(saves, game=midway, latest=midway)
    os.utime(saves / "latest.jsonl", (0, 0))
    for number in range(4 * browsing.FIRST_LOOK):
        (saves / f"copy-{number}.jsonl").write_bytes(path.read_bytes())
    read, info_of = [], saved_games.info_of
    monkeypatch.setattr(saved_games, "info_of", lambda p: read.append(p) or info_of(p))
    host = at_keyboard(home_in(Folder(saves)))
    await host.come_home(3)
    assert (len(names(host)), len(read)) == (3, browsing.FIRST_LOOK)
    await host.browser.settled()
    await host.come_home(3)
    assert (names(host)[0], len(read)) == ("latest", len(os.listdir(saves)))


async def test_a_screen_at_home_follows_what_is_done_on_another(saves):
    saved(saves, game=midway)
    home, views = home_in(Folder(saves)), []
    host, tablet = at_keyboard(home), far_away(home)
    tablet.listen(views.append)
    await host.come_home(3)
    await host.rename(host.view.shown.games[0], "sunday")
    await tablet.browser.settled()
    assert views[-1].shown.games[0].entry.name == "sunday"


async def test_a_deleted_game_comes_back_whole(saves, path):
    saved(saves, game=midway)
    before, host = path.read_bytes(), at_keyboard(home_in(Folder(saves)))
    await host.come_home(3)
    await host.delete(host.view.shown.games[0])
    assert (names(host), commands.UNDELETE in host.view.offers) == ([], True)
    await host.bring_back()
    assert (names(host), path.read_bytes()) == (["game"], before)


@pytest.mark.parametrize("is_in_family", [True, False])
async def test_with_a_little_player_renaming_and_deleting_need_an_adult(saves, path, is_in_family):
    midway("ladybug", path, ["Dad"] if is_in_family else [MIA]).close()
    host = at_keyboard(home_in(Folder(saves), settings_with(family=(MIA,) * is_in_family)))
    await host.come_home(3)
    (game,) = host.view.shown.games
    with pytest.raises(NeedsAdult):
        await host.rename(game, "other")
    with pytest.raises(NeedsAdult) as asked:
        await host.delete(game)
    assert path.exists()
    asked.value.try_code(asked.value.code)
    await host.delete(game)
    assert not path.exists()


async def test_the_files_are_out_of_reach_from_afar(saves, path):
    saved(saves, game=midway)
    (saves / "broken.jsonl").write_text("no save")
    guest = far_away(home_in(Folder(saves)))
    await guest.come_home(3)
    (game,) = guest.view.shown.games
    assert list(guest.view.offers) == [commands.REPLAY]
    for step in guest.rename(game, "x"), guest.delete(game), guest.bring_back(game):
        with pytest.raises(IllegalAction, match="only at the computer"):
            await step
    with pytest.raises(IllegalAction):
        await guest.show_next_list()
    assert path.exists()


async def test_a_folder_that_cannot_be_read_is_named(saves):
    saves.write_text("a file")
    host = at_keyboard(home_in(Folder(saves)))
    await host.come_home(3)
    assert "Cannot read" in str(host.view.notice) and not host.view.shown.is_loading
