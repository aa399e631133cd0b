"""The family's home on the page, over real websockets and with no browser."""

import base64
import json

import pytest
from msgspec.structs import replace

from bugparty_tui import new_game, open_game, read_game
from bugparty_tui.engine.seating import Player
from bugparty_tui.home.ports import Address
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.visitor import Goodbye
from tests.support import albums
from tests.support.games import finished, midway
from tests.support.homes import at_keyboard, linked_home
from tests.support.platforms import posix_only
from tests.support.tables import digits_in
from tests.support.wired import until
from tests.web.clients import LOOPBACK, Tablet, goodbye, open_socket

MIA, DAD, GRAN = Player("Mia", age=4), Player("Dad"), Player("Gran")
SECRET = "ab" * 16


@pytest.fixture
async def home(saves):
    async with linked_home(saves, MIA, DAD, GRAN) as home:
        yield home


@pytest.fixture
async def come(home):
    tablets = []

    async def come(secret=None, **options):
        tablets.append(await Tablet.at(home.family_link.url, secret, max_size=None, **options))
        return tablets[-1]

    yield come
    for tablet in tablets:
        await tablet.socket.close()


def called(offered, name):
    (found,) = (one for one in offered if one.get("caption", one.get("label")) == name)
    return found


async def test_games_in_progress_are_shown_six_at_a_time_and_no_file_is_named(saves, come):
    for number in range(7):
        midway("ladybug", saves / f"private-{number}.jsonl", turn=1).close()
    finished("caterpillar", saves / "private-over.jsonl").close()
    (saves / "private-damaged.jsonl").write_text("nonsense")
    tablet = await come()
    assert (len(tablet.menu["tiles"]), tablet.menu["earlier"]) == (6, None)
    await tablet.pick(tablet.menu["later"])
    (oldest,) = tablet.menu["tiles"]
    assert oldest["spoken"] == "The Ladybug's Costume Party, with Mia and Dad."
    assert oldest["picture"]["pieces"] and len(oldest["faces"]) == 2
    assert tablet.menu["later"] is None
    for name in ("private-over", str(saves / "private-0.jsonl")):
        await tablet.pick({"request": {"type": "pick", "step": name}})
    assert "table" not in tablet.latest
    assert "private" not in "".join(tablet.heard)


async def test_a_game_on_the_tablet_and_in_the_terminal_is_one_table(home, path, come):
    new_game("ladybug", ["Mia", "Dad"], path=path).close()
    tablet, keyboard = await come(), at_keyboard(home)
    viewer = await keyboard.open(path)
    await tablet.pick(tablet.menu["tiles"][0])
    await tablet.move()
    assert viewer.view.revision == tablet.latest["table"]["revision"] == 1
    await keyboard.close()
    del tablet.latest["menu"]
    await tablet.say("do", command="back")
    await tablet.until(lambda: "menu" in tablet.latest)
    with open_game(path) as game:
        assert game.revision == 1


async def test_a_child_starts_a_game_by_picking_faces(home, saves, come):
    tablet = await come()
    await tablet.pick(called(tablet.menu["others"], "Caterpillar"))
    await tablet.pick(called(tablet.menu["tiles"], "Dad"))
    assert [tile["isPicked"] for tile in tablet.menu["tiles"]] == [True, False, True]
    settings = home.settings()
    settings.store(replace(settings.current, family=(MIA, DAD, GRAN, Player("Newcomer"))))
    await tablet.pick(called(tablet.menu["buttons"], "Start"))
    assert tablet.my_seats == ["Mia", "Gran"] and tablet.latest["seats"]["hasHome"]
    (save,) = saves.glob("*.jsonl")
    assert [player.name for player in read_game(save).players] == ["Mia", "Gran"]
    assert settings.current.last_table == ("Mia", "Gran")
    assert settings.current.family[-1].name == "Newcomer"


async def test_mashing_opens_no_game_and_starts_none(saves, path, come):
    midway("ladybug", path).close()
    tablet = await come()
    for _ in range(5):
        await tablet.say("stray")
    await tablet.pick(tablet.menu["tiles"][0])
    await tablet.pick(called(tablet.menu["others"], "Ladybug"))
    await tablet.pick(called(tablet.menu["buttons"], "Start"))
    assert "table" not in tablet.latest and list(saves.glob("*.jsonl")) == [path]


async def test_the_device_stays_locked_at_a_game_with_no_little_player(path, come, clock):
    midway("ladybug", path, [DAD, GRAN]).close()
    tablet = await come()
    await tablet.pick(tablet.menu["tiles"][0])
    await tablet.say("do", command="settings")
    for _ in range(5):
        await tablet.say("stray")
    await tablet.catch_up()
    assert tablet.latest["lock"]["isOn"] and "gate" in tablet.latest
    await tablet.say("do", command="back")
    del tablet.latest["table"]
    clock.now += 1
    await tablet.pick(tablet.menu["tiles"][0])
    assert "table" not in tablet.latest


async def test_a_game_that_was_deleted_while_on_show_does_not_open(home, saves, path, come):
    midway("ladybug", path).close()
    tablet = await come()
    (tile,) = tablet.menu["tiles"]
    home.folder.bin.move_in(path)
    await tablet.pick(tile)
    assert "notice" in tablet.latest and "table" not in tablet.latest
    assert str(saves) not in "".join(tablet.heard)
    home.changed()
    await tablet.until(lambda: tablet.menu["tiles"] == [])


@pytest.mark.parametrize("hangs_up", [True, False])
async def test_a_tablet_that_has_slept_is_back_at_its_game(hangs_up, home, path, come):
    midway("ladybug", path).close()
    tablet = await come(SECRET)
    await tablet.pick(tablet.menu["tiles"][0])
    if hangs_up:
        await tablet.socket.close()
        await until(lambda: home.game_saved_in(path) is None)
    woken, another = await come(SECRET), await come()
    assert "table" in woken.latest and "menu" not in woken.latest
    assert "table" not in another.latest


async def test_a_save_that_another_process_holds_is_said_to_be_in_use(path, come):
    with midway("ladybug", path):
        tablet = await come()
        await tablet.pick(tablet.menu["tiles"][0])
    assert "Close it there" in tablet.latest["notice"]["text"]
    assert "table" not in tablet.latest


@posix_only("an open file cannot be deleted")
async def test_a_tablet_whose_save_is_taken_away_comes_home_and_is_told(path, come):
    midway("ladybug", path).close()
    tablet = await come()
    await tablet.pick(tablet.menu["tiles"][0])
    path.unlink()
    await tablet.until(lambda: "notice" in tablet.latest)
    assert tablet.menu["tiles"] == []


async def test_the_adult_sees_the_device_and_withdrawing_sends_it_away(home, path, come):
    midway("ladybug", path).close()
    tablet = await come(user_agent_header="Mozilla/5.0 (Linux; Android 14)")
    await tablet.pick(tablet.menu["tiles"][0])
    await until(lambda: home.family_link.devices)
    assert list(map(str, home.family_link.devices)) == ["Android at 127.0.0.1 is here."]
    await home.family_link.withdraw()
    code, reason = await goodbye(tablet.socket)
    assert code == Goodbye.FOR_GOOD and "withdrawn" in reason
    await until(lambda: home.game_saved_in(path) is None)


async def test_a_games_own_link_reveals_that_table_alone(home, path, come):
    midway("ladybug", path).close()
    await at_keyboard(home).open(path)
    game = home.game_saved_in(path)
    await game.link.invite(Address(LOOPBACK, home.family_link.record.link.listening.port))
    guest = await Tablet.at(game.shared.link)
    await guest.say("do", command="back")
    await guest.pick({"request": {"type": "pick", "step": "album"}})
    await guest.socket.close()
    assert "menu" not in guest.latest and not guest.latest["seats"]["hasHome"]


@pytest.mark.slow
async def test_the_album_turns_and_an_adult_downloads_a_butterfly(saves, come):
    albums.butterflies(saves / "one.jsonl", ["Mia", "Dad"])
    albums.party(saves / "two.jsonl", when=albums.NOON - albums.DAY)
    tablet = await come()
    await tablet.pick(called(tablet.menu["others"], "Album"))
    await tablet.until(lambda: len(tablet.menu["others"]) == 3 and tablet.menu["buttons"])
    await tablet.pick(tablet.menu["later"])
    assert tablet.menu["heading"] == "Dad's butterfly, 15 June 2026"
    await tablet.pick(called(tablet.menu["others"], "Parties"))
    assert tablet.menu["heading"].startswith("A party") and tablet.menu["buttons"] == []
    await tablet.pick(called(tablet.menu["others"], "Mia"))
    picture, colouring = tablet.menu["buttons"]
    await tablet.pick(picture)
    assert "download" not in tablet.latest
    code = {"type": "code", "digits": digits_in(" ".join(tablet.latest["gate"]["words"]))}
    for step in {"request": code}, colouring:
        await tablet.socket.send(json.dumps(step["request"]))
    for suffix, start in ("png", b"\x89PNG"), ("pdf", b"%PDF"):
        await tablet.until(lambda: "download" in tablet.latest)
        download = tablet.latest.pop("download")
        assert download["name"] == f"butterfly-Mia-2026-06-15.{suffix}"
        assert base64.b64decode(download["data"]).startswith(start)
        assert len(download["data"]) < WebLimits().unsent_bytes * 0.75


async def test_join_opens_the_same_home_in_lines(home, path):
    midway("ladybug", path).close()
    async with open_socket(home.family_link.url) as websocket:
        await websocket.send(json.dumps({"hello": SECRET, "lines": True}))
        lines = Tablet(websocket)
        await lines.until(lambda: any("Mia and Dad" in line for line in lines.heard))
    assert not any("delete" in line for line in lines.heard)


async def test_withdrawing_a_games_own_link_sends_none_of_the_family_away(home, path, come):
    new_game("ladybug", ["Mia", "Dad"], path=path).close()
    tablet = await come()
    await tablet.pick(tablet.menu["tiles"][0])
    await at_keyboard(home).open(path)
    link = home.game_saved_in(path).link
    await link.invite(Address(LOOPBACK, 0))
    await link.withdraw()
    await tablet.move()
    assert tablet.my_seats == ["Mia", "Dad"]
