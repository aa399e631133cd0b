"""A game that is open on several of the family's screens."""

import asyncio

import pytest

from bugparty_tui import Player, open_game, read_game
from bugparty_tui.engine.errors import SaveInUse
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.home import home as home_module
from bugparty_tui.home.viewer import Offer
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table import commands
from bugparty_tui.table.actions import Play, SwitchLock, TakeSeat
from bugparty_tui.table.child_lock import NeedsAdult
from bugparty_tui.table.commands import OnScreen
from tests.support.games import midway
from tests.support.homes import at_keyboard, far_away, home_in
from tests.support.lobbies import by_link
from tests.support.platforms import posix_only
from tests.support.wired import settings_with, until

FAMILY = Player("Mia", age=4), Player("Dad", age=38)


@pytest.fixture
async def home(saves, path):
    midway("ladybug", path, FAMILY).close()
    home = home_in(Folder(saves), settings_with(family=FAMILY))
    yield home
    await home.close()


async def move(viewer):
    await viewer.act(Play(viewer.view.suggested, viewer.view.revision))


async def test_both_screens_play_one_table_and_the_last_to_leave_lets_the_save_go(home, path):
    host, tablet = at_keyboard(home), far_away(home)
    sofa, desk = await asyncio.gather(tablet.open(path), host.open(path))
    before = read_game(path).revision
    await move(sofa)
    await move(desk)
    assert sofa.view.revision == desk.view.revision == read_game(path).revision == before + 2
    assert (commands.INVITE in desk.view.offers, commands.INVITE in sofa.view.offers) == (1, 0)
    await host.leave(desk)
    await move(sofa)
    with pytest.raises(SaveInUse):
        open_game(path)
    await tablet.leave(sofa)
    open_game(path).close()


async def test_unlocking_one_screen_leaves_the_others_locked(home, path):
    desk, sofa = await at_keyboard(home).open(path), await far_away(home).open(path)
    with pytest.raises(NeedsAdult) as asked:
        await desk.act(SwitchLock(is_on=False))
    asked.value.try_code(asked.value.code)
    await desk.act(SwitchLock(is_on=False))
    assert (desk.is_locked, sofa.is_locked) == (False, True)


async def test_a_child_goes_home_alone_unless_a_guest_is_playing(home, path):
    desk = await at_keyboard(home).open(path)
    assert await desk.give(commands.GO_BACK, OnScreen(0))
    shared = home.game_of(desk).shared
    await shared.viewers[by_link(shared)].act(TakeSeat(1))
    with pytest.raises(NeedsAdult):
        await desk.give(commands.GO_BACK, OnScreen(0))


@posix_only("a game cannot be taken over")
async def test_only_the_host_is_offered_a_save_that_another_process_holds(home, path):
    with open_game(path) as elsewhere:
        with pytest.raises(SaveInUse, match="game is open elsewhere"):
            await far_away(home).open(path)
        offer = await at_keyboard(home).open(path)
        assert isinstance(offer, Offer)
        with pytest.raises(NeedsAdult):
            await offer.accept()
        elsewhere.undo()


@posix_only("a game cannot be taken over")
async def test_every_screen_is_told_when_its_game_is_taken_over(home, path, monkeypatch):
    monkeypatch.setattr(home_module, "TAKE_OVER_CHECK", 0.01)
    home.open(serves_family_link=False)
    screens = far_away(home), far_away(home)
    for screen in screens:
        await screen.open(path)
    with open_game(path, take_over=True):
        await until(lambda: not any(screen.session for screen in screens))
    assert [len(screen.dismissals) for screen in screens] == [1, 1]


async def test_a_screen_that_goes_while_a_game_opens_holds_nothing(home, path):
    tablet = far_away(home)
    opening = asyncio.create_task(tablet.open(path))
    await asyncio.sleep(0)
    opening.cancel()
    await until(lambda: tablet.last_save and not home.game_saved_in(path))
    async with home.opening:
        open_game(path).close()


async def test_a_game_that_is_started_from_afar_is_the_familys_and_the_next_starts_like_it(home):
    tablet = far_away(home)
    line_up = tablet.line_up(GAME_TYPES["ladybug"])
    line_up.toggle(line_up.everyone[1])
    await tablet.start(line_up, tablet.usual_rules(line_up.game_type))
    assert [player.name for player in read_game(tablet.last_save).players] == ["Mia"]
    assert [one.name for one in at_keyboard(home).line_up(line_up.game_type).picked] == ["Mia"]
