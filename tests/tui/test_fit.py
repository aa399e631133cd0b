"""A tour of the app, in which no text may be clipped or skip the catalogue.

It is read at 80x23 in the lengthened pseudo-language and in every real one. Users' names are in
Greek, so any Latin word beside the pseudo-language's has bypassed the catalogue.
"""

import importlib
import pkgutil
from contextlib import asynccontextmanager
from functools import partial

import pytest
from msgspec.structs import replace

from bugparty_tui import Player, new_game, open_game
from bugparty_tui.engine.languages import all_languages
from bugparty_tui.engine.words import say
from bugparty_tui.home import ports
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table import actions, commands
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.table import Table
from bugparty_tui.tui import screens
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens import invite_question
from bugparty_tui.tui.screens.base_page import BasePage
from bugparty_tui.tui.screens.lobby import LobbyPage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.widgets import reaction_panel
from tests.support import albums
from tests.support.games import GAMES, finish, finished, midway
from tests.support.lobbies import FakeGuest, open_lobby
from tests.support.proofreading import ASCII, CELLS, PICTURES, in_every_language
from tests.support.tables import answer
from tests.support.wired import settings_with, until
from tests.tui.fake_speech import FakeSpeech
from tests.tui.tour import ALL_LOOKS, IN_CELLS, UNDER_TMUX, USUAL_LOOKS, touring
from tests.web.clients import Tablet, free_port

pytestmark = pytest.mark.slow

NAMES = ANNA, PAPA, GRAN, THEO = "Ζωή", "Μπαμπάς", "Γιαγιά", "Θωμάς"
TWO = NAMES[:2]
FAMILY = Player(ANNA, age=4), Player(PAPA, age=38)
ROBOT = Player("Computer", computer="casual")
NEVER = 3600
BASES = {"Page", "FrontPage", "FormPage", "BoardPage", "LinkPage"}
"""These are never opened themselves."""
VISITED = set()


def visiting(*pages):
    """Says which pages a part of the tour reads. `check` holds it to that."""
    VISITED.update(pages)
    return pytest.mark.parametrize("pages", [set(pages)], ids=[""])


def check(tour, pages):
    assert not tour.faults, "\n\n".join(tour.faults)
    assert tour.pages == pages


def at_home(saves, session=None, size=UNDER_TMUX, **settings):
    return touring(local_app(Folder(saves), settings_with(**settings), CELLS, session), size)


def test_every_page_is_on_the_tour():
    for module in pkgutil.iter_modules(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    pages = [BasePage]
    for page in pages:
        pages += page.__subclasses__()
    own = {page.__name__ for page in pages[1:] if page.__module__.startswith("bugparty_tui")}
    assert own - BASES == VISITED - {"GateScreen"}


@visiting("SettingsPage", "LanguagePage", "HelpPage")
async def test_settings_and_help(pages, saves, tmp_path, monkeypatch):
    FakeSpeech(tmp_path, monkeypatch)  # With no program, the voice's row says what to install.
    own_names = [language.name for language in all_languages()]
    async with at_home(saves) as tour:
        await tour.press("s")
        await tour.read("SettingsPage")
        await tour.read_prompts()
        for picker in tour.page.query("Picker"):
            picker.focus()
            await tour.press("enter")
            await tour.read("SettingsPage", IN_CELLS, allowed=own_names)
            await tour.press("escape")
        await tour.press("escape", "l")
        in_each = [one.render(say("Language")) for one in all_languages()]
        prompt = tour.app.language.render(tour.page.prompts()[0])
        await tour.read("LanguagePage", allowed=[prompt, *own_names, *in_each])
        await tour.press("escape", "?")
        for _ in range(4):
            await tour.read("HelpPage")
            await tour.press("right")
    check(tour, pages)


@visiting("NewGamePage", "PersonPage", "FacePage", "RemovalDialog", "Dialog")
async def test_a_new_game_and_the_family(pages, saves, tmp_path, monkeypatch):
    FakeSpeech(tmp_path, monkeypatch).install()
    async with at_home(saves) as tour:
        for game in "21":
            await tour.press("escape", game)
            await tour.read("NewGamePage", IN_CELLS)
            tour.page.query_one("Picker").focus()
            await tour.press("enter")
            await tour.read("NewGamePage", IN_CELLS)
            await tour.press("escape")
        await tour.run("add_robot")
        await tour.read_prompts()
        await tour.run("edit")
        await tour.read("FacePage", IN_CELLS)
        await tour.press("right", "enter")
        await tour.read("PersonPage")
        await tour.read_prompts()
        await tour.run("remove")
        await tour.read("RemovalDialog")
        await tour.press("escape", "escape")
        await tour.run("add_person")
        await tour.read_prompts()
        name, age = tour.page.query("TextField")
        name.value, age.value = ANNA, "400"
        await tour.run("save")
        await tour.read("PersonPage", IN_CELLS)
        age.value = "4"
        await tour.run("save")
        await tour.read("Dialog")
        assert tour.page.titles()[0].left == say("Read aloud")
    check(tour, pages)


@visiting("HomePage", "Dialog", "TimelinePage")
async def test_the_saves_and_the_bin(pages, saves):
    finished("ladybug", saves / "ήττένα.jsonl", TWO, level="fiendish").close()
    finished("ladybug", saves / "νίκη.jsonl", TWO).close()
    finished("caterpillar", saves / "τέλος.jsonl", TWO).close()
    midway("caterpillar", saves / "κάμπιένα.jsonl", TWO).close()
    midway("ladybug", damaged := saves / "ζημιά.jsonl", TWO).close()
    async with at_home(saves) as tour:
        await tour.read("HomePage", ALL_LOOKS)
        await tour.press("e")
        await tour.read("Dialog")
        await tour.press("escape", "t")
        await tour.read("TimelinePage", IN_CELLS)
        with open_game(damaged):
            await tour.press("escape", "enter")
            await tour.read("Dialog", IN_CELLS)  # Open elsewhere.
        albums.spoil_the_rules(damaged)
        detail = ["spin", "is", "out", "of", "turn"]  # It is quoted, and stays in English.
        await tour.press("escape", "v")
        await tour.read("HomePage", IN_CELLS)  # The finished games.
        await tour.press("v")
        await tour.read("HomePage", IN_CELLS)  # No deleted ones.
        await tour.press("v")
        await tour.read("HomePage", IN_CELLS)
        await tour.press("enter")
        await tour.read("Dialog", IN_CELLS, allowed=detail)
        await tour.press("escape", "d")
        await tour.read("HomePage", IN_CELLS)
        await tour.press("v", "v")
        await tour.read("HomePage", IN_CELLS)
        await tour.press("v", "down")
        await tour.read("HomePage", IN_CELLS)
    check(tour, pages)


@visiting("HomePage", "GateScreen", "InviteQuestionPage", "FamilyLinkPage", "RemovalDialog")
async def test_the_family_link(pages, saves, monkeypatch):
    monkeypatch.setattr(ports, "USUAL_PORT", free_port())
    monkeypatch.setattr(invite_question, "home_address", lambda: None)
    async with at_home(saves, family=FAMILY) as tour:
        await tour.press("i")
        await tour.read("GateScreen")
        await tour.press("x")
        await tour.app.remember(replace(tour.app.settings.current, child_lock=False))
        await tour.press("i")
        await tour.read("InviteQuestionPage", IN_CELLS, allowed=["--host"])
        await tour.run("agree")
        link = tour.app.at_home.home.family_link
        link.admit(Guest("127.0.0.1", "key"), "")
        await until(lambda: link.devices)
        await tour.read("FamilyLinkPage")
        await tour.press("w")
        await tour.read("RemovalDialog", IN_CELLS)
        await tour.press("escape", "escape")
        await tour.read("HomePage")
    check(tour, pages)


@visiting("AlbumPage", "RemovalDialog")
async def test_the_album(pages, saves):
    async with at_home(saves) as tour:
        await tour.run("album")
        await tour.read("AlbumPage")
        albums.butterflies(saves / "ένα.jsonl", TWO)
        albums.party(saves / "δύο.jsonl", TWO)
        await tour.press("escape")
        await tour.run("album")
        await tour.read("AlbumPage")
        await tour.press("up")
        await tour.read("AlbumPage")
        await tour.press("d")
        await tour.read("RemovalDialog", IN_CELLS)
    check(tour, pages)


@visiting("TablePage", "TimelinePage", "HelpPage")
@pytest.mark.parametrize("game", GAMES)
async def test_a_table(game, pages, path):
    async with at_home(path.parent, midway(game, path, NAMES), meter=True) as tour:
        viewer = tour.page.viewer
        await viewer.meter_ready()
        await tour.press("h")
        await tour.read("TablePage", ALL_LOOKS)
        await tour.press("9")
        await tour.read("TablePage", IN_CELLS)
        await tour.press("u")
        await tour.read("TablePage")
        await tour.press("?", "left", "left")
        await tour.read("HelpPage", IN_CELLS)
        await tour.press("escape", "u", "t")
        await tour.read("TimelinePage", IN_CELLS)
        await tour.press("escape")
        await finish(viewer.table)
        await tour.read("TablePage")
        await tour.press("t", "f")
        await tour.read("TimelinePage")
        await tour.press("b", "space")
        await tour.read_bars()
    check(tour, pages)


@visiting("TablePage")
@pytest.mark.parametrize("game", GAMES)
async def test_a_little_players_table_with_a_computer(game, pages, path, monkeypatch):
    monkeypatch.setattr(Table, "pace", NEVER)
    # A caterpillar's card has nine columns for a name, which only the pseudo-language overruns.
    robot = ROBOT if game == "ladybug" else Player(NAMES[-1], computer="casual")
    async with at_home(path.parent, new_game(game, [FAMILY[0], robot], seed=7, path=path)) as tour:
        viewer = tour.page.viewer
        await tour.read("TablePage")
        assert tour.page.notice.words == viewer.view.guidance.lesson is not None
        while viewer.view.is_my_turn:
            await tour.press("space")
            await tour.read("TablePage", IN_CELLS)
        await tour.press("p")
        await tour.read("TablePage", IN_CELLS)
    check(tour, pages)


@visiting("TablePage", "InviteQuestionPage", "TableLinkPage", "Dialog")
async def test_inviting(pages, path, monkeypatch):
    monkeypatch.setattr(ports, "USUAL_PORT", free_port())
    async with at_home(path.parent, midway("ladybug", path, NAMES)) as tour:
        for address in (None, "192.168.1.20"):
            monkeypatch.setattr(invite_question, "home_address", lambda found=address: found)
            await tour.press("i")
            await tour.read("InviteQuestionPage", allowed=["--host"])
            await tour.press("escape")
        await tour.press("i")
        await tour.run("only_here")
        await tour.read("TableLinkPage")
        url = shared_table_of(tour.app.screen_stack[1].viewer).link
        tablets = [await Tablet.at(url) for _ in range(3)]
        for seat, tablet in enumerate(tablets[:2]):
            await tablet.take_seat(seat)
        await tour.read("TableLinkPage")
        await tour.press("c")
        await tour.read("TableLinkPage", IN_CELLS)
        await tour.press("w")
        await tour.read("Dialog", IN_CELLS)
        await tour.press("escape", "escape")
        await tour.read("TablePage", IN_CELLS)
        for tablet in tablets:
            await tablet.socket.close()
    check(tour, pages)


@asynccontextmanager
async def on_a_server(saves, size=UNDER_TMUX):
    lobby, guest = open_lobby(saves), FakeGuest()
    lobby.venue.link_base, lobby.venue.can_invite = "https://party.example.org", True
    app = BugParty(lambda: LobbyPage(lobby, guest), settings_with(), CELLS)
    async with touring(app, size) as tour:
        yield tour, lobby, guest
    await lobby.close()


async def table_of(lobby, game, *names):
    """With a guest for each name."""
    guests = [FakeGuest() for _ in names]
    table = lobby.open_table(guests[0], game)
    for guest, name in zip(guests, names, strict=True):
        lobby.enter(guest, Destination(table))
        await TableSetup(table, guest).sit(Player(name))
    return table, *guests


@visiting("LobbyPage", "Dialog", "TableSetupPage", "FacePage", "TableLinkPage")
async def test_the_lobby_and_setting_up_a_table(pages, saves):
    async with on_a_server(saves) as (tour, lobby, guest):
        await table_of(lobby, "ladybug", ANNA)
        table, *_ = await table_of(lobby, "caterpillar", *TWO)
        await table.start()
        await tour.read("LobbyPage")
        await tour.run("code")
        await tour.press("enter")
        await tour.read("Dialog", IN_CELLS)
        await tour.press("escape", "2")
        setup = TableSetup(lobby.table_of(guest), guest)
        await setup.sit(Player(PAPA, colour="yellow"))
        await setup.add_computer("casual")
        await setup.add_computer("random")
        await tour.run("face")
        await tour.read("FacePage", IN_CELLS)
        await tour.press("enter")
        await tour.read("TableSetupPage", IN_CELLS)
        await tour.read_prompts()
        await tour.run("link")
        await tour.read("TableLinkPage", IN_CELLS)
        await tour.press("escape")
        tour.page.query_one("TextField").value = ANNA
        await tour.run("sit")
        await tour.read("TableSetupPage", IN_CELLS)
    check(tour, pages)


@visiting("TablePage", "SeatsPage", "FacePage", "HelpPage")
async def test_a_hosted_table(pages, saves, monkeypatch):
    monkeypatch.setattr(reaction_panel, "SHOWN_SECONDS", NEVER)
    async with on_a_server(saves) as (tour, lobby, _guest):
        table, anna, papa, gran = await table_of(lobby, "caterpillar", *NAMES[:3])
        await table.start()
        for viewer in table.viewers.values():
            viewer.listen(lambda update: None)
        await tour.settle()
        tour.page.query_one("TableList").focus()
        await tour.press("enter")

        async def read_question(awaited, looks=IN_CELLS):
            await tour.read("TablePage", looks)
            assert tour.page.view.question.answer is awaited

        await tour.read("TablePage")  # Watching.
        await tour.press("j")
        await tour.read("SeatsPage", IN_CELLS)
        await tour.press("enter")
        await read_question(commands.NO)
        await answer(table.viewers[anna], True)
        await tour.press("space", "u")
        await read_question(commands.NO)
        await tour.press("n")
        await table.viewers[papa].act(actions.Undo())
        await read_question(commands.YES, USUAL_LOOKS)
        await tour.press("?", "left", "left")
        await tour.read("HelpPage")
        await tour.press("escape", "n")
        await table.viewers[papa].act(actions.TakeSeat(0))
        await read_question(commands.YES)
        await tour.press("n")
        while tour.page.view.is_my_turn:
            await tour.press("space")
        lobby.leave(papa)
        await read_question(commands.STAND_IN, USUAL_LOOKS)
        await tour.press("e")
        await tour.read("FacePage", IN_CELLS)
        await tour.press("escape")
        await table.viewers[gran].act(actions.React("heart"))
        await tour.read("TablePage", IN_CELLS)
        assert tour.page.query("ReactionPanel")
    check(tour, pages)


async def test_the_smallest_window_keeps_the_prompt_undo_and_the_way_out(saves):
    looks = in_every_language(CELLS, ASCII, languages=all_languages())
    async with on_a_server(saves, (40, 16)) as (tour, lobby, guest):
        table, papa = await table_of(lobby, "caterpillar", PAPA)
        lobby.enter(guest, Destination(table))
        await TableSetup(table, guest).sit(FAMILY[0])
        await table.start()
        table.viewers[papa].listen(lambda update: None)
        await tour.app.switch_screen(TablePage(table.viewers[guest]))
        for step in (
            partial(tour.press, "space"),
            partial(table.viewers[papa].act, actions.Undo()),
            partial(answer, table.viewers[papa], False),
            partial(table.viewers[papa].act, actions.TakeSeat(1)),
            partial(answer, table.viewers[papa], False),
            partial(finish, table.table),
        ):
            await step()
            await tour.press("x")  # It puts away any notice.
            assert tour.page.prompt_bar.display and commands.UNDO in tour.page.view.offers
            await tour.read_bars(looks)
    assert not tour.faults, "\n\n".join(tour.faults)


@pytest.mark.parametrize("size", [(40, 16), (120, 36)], ids=str)
async def test_the_home_and_a_new_game_fit_the_smallest_window_and_a_large_one(size, saves):
    looks = [*in_every_language(CELLS, languages=all_languages()), PICTURES, ASCII]
    midway("caterpillar", saves / "game.jsonl", NAMES).close()
    async with at_home(saves, size=size, family=FAMILY) as tour:
        await tour.read("HomePage", looks)
        await tour.press("2")
        await tour.read("NewGamePage", looks)
    assert not tour.faults, "\n\n".join(tour.faults)
