"""The home screen: finding a game by its picture, the voice, the house and the family link."""

import shutil
import threading

import pytest

from bugparty_tui import new_game
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.home import link_file
from bugparty_tui.home.art import layout
from bugparty_tui.home.saved_games import SaveIndex
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.table.guest import Guest
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.screens import invite_question
from bugparty_tui.tui.screens.home import HomePage
from bugparty_tui.tui.screens.lobby import LobbyPage
from bugparty_tui.tui.speech.speaker import Speaker
from bugparty_tui.tui.widgets.side_panes import House
from tests.support.albums import party
from tests.support.games import midway, played_at
from tests.support.homes import home_in
from tests.support.lobbies import FakeGuest, open_lobby
from tests.support.wired import FULL, Wired, running, settings_with, wired
from tests.tui.test_child_lock import FAMILY, code_on

RIGHT_ARROW, SECOND_TILE = (77, 7), (56, 6)
"""At 80x24."""
MANY = 60
"""More than are read at first."""


def save(saves, name, age, players=("Mia", "Dad")):
    midway("ladybug", path := saves / f"{name}.jsonl", players, turn=3).close()
    played_at(path, 1e9 - age)
    return path


async def click_on(terminal, selector):
    x, y = terminal.app.screen.query_one(selector).region.center
    await terminal.click((int(x), int(y)))


@pytest.mark.slow
async def test_a_child_starts_a_game_leaves_it_and_finds_another_by_clicks_alone(saves):
    wanted = [save(saves, f"game-{age}", age) for age in range(3)][-1]
    async with wired(saves, look=FULL, family=FAMILY) as terminal:
        await terminal.click("2 Caterpillar")
        await click_on(terminal, "#home")
        await terminal.click("1 Ladybug")
        await click_on(terminal, "#start")
        await terminal.is_at_turn(1)
        await click_on(terminal, House)
        await terminal.sees("of 4")
        await terminal.click(RIGHT_ARROW)
        await terminal.click(SECOND_TILE)
        await terminal.is_at_turn(3)
        assert terminal.app.at_home.last_save == wanted


async def test_enter_passes_over_a_game_that_has_no_move_even_where_only_one_is_on_show(saves):
    played = save(saves, "played", 1)
    new_game("ladybug", path=saves / "empty.jsonl").close()
    async with wired(saves, size=(40, 16)) as terminal:
        await terminal.press("enter")
        assert terminal.app.at_home.last_save == played


async def test_the_keys_reach_every_part_of_a_long_list(saves):
    first = save(saves, "game-00", 0)
    for number in range(1, MANY):
        shutil.copy(first, first.with_stem(f"game-{number:02}"))
    async with wired(saves, look=FULL) as terminal:
        for key, seen in [
            ("end", f"{MANY} of {MANY}"),
            ("right", "►1 Ladybug◄"),
            ("left", f"{MANY} of"),
            ("pageup", f"{MANY - 3} of"),
            ("home", " 1 of"),
            ("left", "►Album◄"),
            ("up", " 2 of"),
            ("pagedown", " 3 of"),
            ("down", "►1 Ladybug◄"),
        ]:
            await terminal.press(key)
            assert terminal.shows(seen) and terminal.text.count("◄") == 1, terminal.text


async def test_keys_work_before_the_saves_are_read_and_enter_waits_for_them(path, monkeypatch):
    midway("ladybug", path).close()
    may_read, infos = threading.Event(), SaveIndex.infos
    monkeypatch.setattr(SaveIndex, "infos", lambda *given: may_read.wait(20) and infos(*given))
    monkeypatch.setattr(Wired, "waits_for_workers", False)
    async with wired(path.parent) as terminal:
        await terminal.press("s")
        assert terminal.shows("Memory helper")
        await terminal.press("m", "enter")
        assert terminal.shows("Looking for the games")
        may_read.set()
        await terminal.is_at_turn(12)


async def test_a_game_that_cannot_be_shown_gets_a_plain_tile_and_says_why(saves):
    saves.mkdir()
    (saves / "junk.jsonl").write_text("junk\n")
    async with wired(saves) as terminal:
        await terminal.click("cannot be opened")
        assert terminal.page == "HomePage" and "junk" in str(terminal.app.screen.notice.words)


def test_tiles_lie_apart_and_inside_every_window_and_grow_with_it():
    for width in range(40, 260, 7):
        for height in range(12, 80, 4):
            full = layout.with_games(width, height, 3)
            bare, _ = layout.without_games(width, height, 3)
            for boxes in (*full.games, full.earlier, full.later, *full.others), bare.others:
                spans = [(range(b.x, b.end), range(b.row, b.bottom)) for b in boxes]
                for number, (columns, rows) in enumerate(spans):
                    assert {*columns} <= {*range(width)} and {*rows} <= {*range(height)}
                    assert not any({*columns} & {*c} and {*rows} & {*r} for c, r in spans[:number])
    small, large = (layout.with_games(*size, 3).games[0] for size in ((80, 21), (160, 45)))
    assert large.columns > small.columns and large.rows > small.rows


@pytest.mark.slow
async def test_the_voice_says_what_she_is_on(saves, monkeypatch):
    said = []
    monkeypatch.setattr(Speaker, "problem_with", lambda *_: None)
    monkeypatch.setattr(Speaker, "say", lambda _speaker, text, _language: said.append(text))
    for age, name in enumerate(["Ann", "Bo", "Cy"]):
        save(saves, name, age, players=(name, "Dad"))
    party(saves / "party.jsonl")
    ladybug = GAME_TYPES["ladybug"].title
    async with wired(saves, voice=True, family=FAMILY) as terminal:
        assert said == [f"{ladybug}, with Ann and Dad."]
        for key, line in [
            ("pagedown", f"More games. {ladybug}, with Cy and Dad."),
            ("right", f"A new game: {ladybug}."),
            ("tab", f"A new game: {GAME_TYPES['caterpillar'].title}."),
            ("right", "The album."),
            ("enter", "A party with Mia and Dad"),
            ("m", "The album."),
            ("1", "Who is playing? Pick their faces, and then the green button."),
            ("tab", "Mia"),
            ("space", "Mia does not play."),
            ("right", "Dad"),
            ("left", "Mia"),
            ("space", "Mia plays."),
            ("left", "Start"),
        ]:
            await terminal.press(key)
            assert said[-1] == line


@pytest.mark.slow
async def test_with_a_little_player_an_adults_keys_take_the_code(saves):
    save(saves, "game", 0)
    async with wired(saves, family=FAMILY) as terminal:
        for key in "stedviq":
            await terminal.press(key)
            assert terminal.page == "GateScreen", key
            await terminal.press("x")
        await terminal.press("1")
        for button in (r"\+ Person", r"\+ Robot", "Edit"):
            await terminal.click(button)
            assert terminal.page == "GateScreen", button
            await terminal.press("x")
        await terminal.press("up", "e")
        await terminal.press(*code_on(terminal))
        assert terminal.page == "PersonPage"


@pytest.mark.slow
async def test_a_guest_cannot_edit_and_comes_back_from_a_table_by_way_of_the_lobby(saves):
    at_home = HomeViewer(home_in(None), Guest(), lambda: True, has_lobby=True)
    lobby, terminal = open_lobby(saves), Wired((80, 24))

    def front():
        return HomePage(at_home, lambda: LobbyPage(lobby, FakeGuest()))

    app = BugParty(front, settings_with(), FULL, link=terminal, at_home=at_home)
    async with running(app, terminal):
        await terminal.press("1", "tab", "e")
        assert terminal.page == "NewGamePage" and not terminal.shows("Edit")
        pages = []
        for key in ("m", "b", "1", "escape", "m"):
            await terminal.press(key)
            pages.append(terminal.page)
        assert pages == ["HomePage", "LobbyPage", "TableSetupPage", "LobbyPage", "HomePage"]
        assert app.front is front
    await lobby.close()


@pytest.mark.slow
async def test_the_family_link_is_made_shown_with_its_devices_and_withdrawn(saves, monkeypatch):
    monkeypatch.setattr(invite_question, "home_address", lambda: None)
    monkeypatch.setattr("bugparty_tui.home.ports.USUAL_PORT", 0)
    async with wired(saves) as terminal:
        link = terminal.app.at_home.home.family_link
        await terminal.press("i", "enter")
        assert terminal.page == "HomePage" and not (saves / link_file.NAME).exists()
        await terminal.press("i", "y")
        assert link.url in terminal.text
        for number in range(20):
            link.admit(Guest("127.0.0.1", f"key-{number}"), f"Tablet {number}")
        await terminal.sees("Tablet 19 at")
        named = terminal.text.count("is here")
        assert named > 1 and terminal.shows(f"{20 - named} other devices")
        await terminal.press("m")
        assert terminal.shows("the family link is open")
        await terminal.press("i", "w", "enter")
        assert link.url
        await terminal.press("w", "y")
        assert terminal.page == "HomePage" and not (link.url or terminal.shows("is open"))
