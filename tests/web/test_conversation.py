"""What a page is sent, with no browser and no network."""

import asyncio
import gzip
import json
import re
from contextlib import asynccontextmanager

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.seating import Player
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table import actions, commands
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.files import page_files
from bugparty_tui.web.screens.table import BACKLOG_FOR_TABLES, TableScreen
from bugparty_tui.web.showing import animation, common
from bugparty_tui.web.showing.drawings import UsedDrawings
from tests.support.games import finish
from tests.support.homes import sit_at_home
from tests.support.lobbies import by_link, open_lobby, seat_two
from tests.support.tables import digits_in

DRAWING_ID = re.compile(
    r'(?:"(?:drawing|portrait|sign|holding|mark|hand|notThat)":|\[)"([0-9a-f]{12})"'
)
DROPPED_KEYS = re.compile(r'"drop":\[[^]]*\]')


class Page:
    """It checks that every drawing is sent before it is named, and only once."""

    def __init__(self, shared, guest):
        self.texts, self.messages, self.backlog = [], [], 0
        self.conversation = Conversation(self._hear, lambda: self.backlog)
        self.conversation.turn_to(TableScreen(self.conversation, shared, guest))

    def _hear(self, text):
        self.texts.append(text)
        self.messages.append(json.loads(text))

    def check_drawings(self):
        known = set()
        for text, message in zip(self.texts, self.messages, strict=True):
            if message["type"] == "drawings":
                new = {*message["shapes"], *message["variants"]}
                assert not new & known
                known |= new
                assert {variant["shapes"] for variant in message["variants"].values()} <= known
            else:
                assert set(DRAWING_ID.findall(DROPPED_KEYS.sub("", text))) <= known

    async def send(self, type, **fields):
        await self.conversation.receive(json.dumps({"type": type, **fields}))

    def all(self, type):
        return [message for message in self.messages if message["type"] == type]

    def last(self, type):
        return self.all(type)[-1]

    async def keyframes(self):
        revision = self.last("table")["revision"]
        async with asyncio.timeout(10):
            while not any(keyframes["revision"] == revision for keyframes in self.all("keyframes")):
                await asyncio.sleep(0)
        return self.last("keyframes")


@pytest.fixture(autouse=True)
def time_for_animation(monkeypatch):
    monkeypatch.setattr(animation, "ALLOWANCE", RateLimit(1, 1000))


@asynccontextmanager
async def table(saves, game="ladybug", players=("Mia", "Gran"), pages=1, seed=918273645):
    viewer = sit_at_home(new_game(game, players, seed=seed), Folder(saves))
    shared = shared_table_of(viewer)
    made = [Page(shared, by_link(shared, str(number))) for number in range(pages)]
    try:
        yield viewer, *made
    finally:
        for page in made:
            page.conversation.close()
        await shared.close()
    for page in made:
        page.check_drawings()


@pytest.mark.parametrize("game", GAME_TYPES)
async def test_every_choice_is_offered_and_each_drawing_is_sent_once(saves, game):
    async with table(saves, game) as (viewer, page):
        session = viewer.table.session
        await page.send("takeseat", seat=0)
        await page.send("takeseat", seat=1)
        for revision in range(12):
            offered = [target["choice"] for target in page.last("table")["targets"]]
            assert offered == list(session.choices())
            await page.send("play", choice=computer_choice(session, "casual"), revision=revision)
            await page.keyframes()


async def test_choices_show_their_numbers_only_on_a_device_with_keys(saves):
    async with table(saves, "caterpillar", seed=7) as (_, page):
        await page.send("takeseat", seat=0)
        await page.send("play", choice=None, revision=0)
        without = page.last("table")["overview"]["board"]["pieces"]
        await page.send("settings", hasKeys=True)
        assert page.last("table")["overview"]["board"]["pieces"] != without


async def test_the_change_is_sent_before_the_keyframes_which_viewers_share(saves, monkeypatch):
    drawn, picture = [], animation._picture
    monkeypatch.setattr(animation, "_picture", lambda *given: drawn.append(1) or picture(*given))
    async with table(saves, pages=2) as (viewer, one, other):
        await viewer.act(actions.Play(None, 0))
        assert one.last("table")["revision"] == other.last("table")["revision"] == 1
        assert one.all("keyframes") == []
        keyframes = await one.keyframes()
        assert keyframes == await other.keyframes()
        assert len(drawn) == len(keyframes["keyframes"]) + 1


async def test_a_busy_host_animates_nothing(saves):
    animation.ALLOWANCE.spend(2000)
    async with table(saves) as (viewer, page):
        await viewer.act(actions.Play(None, 0))
        assert page.last("table")["action"]["opening"] is None


async def test_a_slow_connection_skips_to_how_the_game_stands(saves, monkeypatch):
    monkeypatch.setattr("bugparty_tui.web.screens.table.CATCH_UP_SECONDS", 0.001)
    async with table(saves) as (viewer, page):
        page.backlog = BACKLOG_FOR_TABLES + 1
        await viewer.act(actions.Play(None, 0))
        await asyncio.sleep(0.01)
        assert page.last("table")["revision"] == 0
        page.backlog = 0
        await asyncio.sleep(0.01)
        assert page.last("table")["revision"] == 1
        assert page.last("skipped")["told"] == [str(next(viewer.view.story.newest_first()).words)]


async def test_a_second_tap_plays_nothing_and_scolds_nobody(saves):
    async with table(saves) as (viewer, page):
        await page.send("takeseat", seat=0)
        await page.send("takeseat", seat=1)
        await page.send("play", choice=None, revision=0)
        await page.send("play", choice=None, revision=0)
        assert viewer.view.revision == 1
        assert page.all("notice") == []


async def test_a_refusal_is_told(saves):
    async with table(saves) as (viewer, page):
        await page.send("play", choice=None, revision=0)
        assert page.last("notice")["text"] == "It is Mia's turn."
        await page.send("takeseat", seat=99)
        assert page.last("notice")["text"] == "There is no such seat."
        assert viewer.view.revision == 0


async def test_a_child_who_has_been_taught_gets_no_lessons(saves):
    async with table(saves, players=[Player("Mia", age=4), Player("Dad")]) as (_, page):
        await page.send("takeseat", seat=0)
        assert page.last("table")["guidance"]["lesson"]
        await page.send("settings", taught={"ladybug": ["mia"]})
        assert page.last("table")["guidance"]["lesson"] is None
        assert page.last("table")["guidance"]["pointAt"] == [None]


async def test_a_little_players_page_obeys_the_lock_and_has_a_gate(saves):
    async with table(saves, players=[Player("Mia", age=4), Player("Dad")]) as (viewer, page):
        await page.send("takeseat", seat=0)
        await page.send("takeseat", seat=1)
        await page.send("code", digits=[0])
        assert (viewer.seats, page.last("notice")["text"]) == ((1,), "That needs a grown-up.")
        await page.send("code", digits=digits_in(" ".join(page.last("gate")["words"])))
        assert viewer.seats == (1,)
        await page.send("do", command="language", language="de")
        assert (page.last("gate")["heading"][:9], page.all("allowed")) == ("Für Große", [])
        await page.send("takeseat", seat=1)
        await page.send("code", digits=digits_in(" ".join(page.last("gate")["words"])))
        assert viewer.seats == ()
        await page.send("settings", childLock=False)
        await page.send("do", command="language")
        assert (page.last("lock")["isOn"], len(page.all("allowed"))) == (False, 1)


async def test_a_little_players_page_calls_no_stand_in_and_does_not_hurry_the_ending(saves):
    async with table(saves, players=[Player("Mia", age=4), Player("Dad")]) as (viewer, page):
        session, viewer.table.ending_seconds = viewer.table.session, 3600
        await page.send("settings", animation=False)
        await page.send("takeseat", seat=0)
        await page.send("standin", seat=0)
        assert page.all("gate") and not viewer.table.state.seats[0].stand_in
        page.backlog = BACKLOG_FOR_TABLES + 1
        await finish(viewer.table)
        await page.send("do", command="again")
        assert viewer.table.session is session
        assert page.last("notice")["text"] == "Enjoy the ending first!"


async def test_a_table_being_set_up_is_locked_once_a_little_player_has_sat_down(saves, clock):
    lobby = open_lobby(saves)
    shared, _, _ = await seat_two(lobby)
    page = Page(shared, by_link(shared))
    await page.send("join", portrait="pig", isLittle=True)
    await page.send("join", portrait="owl")
    await page.send("giveupseat", seat=2)
    await page.send("do", command="language")
    assert [lock["isOn"] for lock in page.all("lock")] == [False, True]
    assert (len(page.all("gate")), len(shared.record.seats), page.all("allowed")) == (3, 3, [])
    await page.send("code", digits=digits_in(" ".join(page.last("gate")["words"])))
    assert page.last("allowed")["command"] == "language"
    for request in "stray", "stray", "start":
        await page.send(request)
    assert shared.table is None
    clock.now += 4
    await page.send("start")
    assert shared.table and page.last("lock")["isOn"]
    await lobby.close()


@pytest.mark.parametrize("game", GAME_TYPES)
async def test_only_ones_own_choices_glow(saves, game):
    async with table(saves, game, pages=2, seed=5) as (_, mia, gran):
        await mia.send("takeseat", seat=0)
        await gran.send("takeseat", seat=1)
        await mia.send("play", choice=None, revision=0)
        hers, others = (page.last("table")["overview"]["board"]["pieces"] for page in (mia, gran))
        assert len(hers) - len(others) >= len(mia.last("table")["targets"]) > 1


async def test_a_request_to_undo_shows_who_asks_and_whose_move_goes_back(saves):
    players = [Player("Mia", portrait="owl"), Player("Gran", portrait="pig")]
    async with table(saves, "caterpillar", players, pages=3) as (viewer, mia, gran, watcher):
        await mia.send("takeseat", seat=0)
        await gran.send("takeseat", seat=1)
        await mia.send("play", choice=None, revision=0)
        await gran.send("do", command="undo")
        used = UsedDrawings()
        move = [used.add(portrait("owl")), used.add(GAME_TYPES["caterpillar"].art.sign("deck"))]
        question = {"askers": [used.add(portrait("pig"))], "icon": "undo", "about": move}
        assert [page.last("table")["question"] for page in (mia, gran, watcher)] == [
            question,
            question,
            None,
        ]
        await mia.send("do", command="yes", question=viewer.table.state.question.id)
        assert mia.last("table")["overview"]["story"] == [["Let's play!", True]]
        await gran.send("do", command="redo")
        assert mia.last("table")["question"] == {**question, "icon": "redo"}


async def test_marks_for_colours_have_a_key_and_are_on_the_players_cards(saves):
    async with table(saves, "caterpillar") as (viewer, page):
        assert page.last("table")["overview"]["marks"] == []
        await page.send("settings", colourBlind=True)
        overview = page.last("table")["overview"]
        key = {mark["drawing"]: mark["label"] for mark in overview["marks"]}
        colours = [player.colour for player in viewer.view.game.players]
        assert [key[card["mark"]] for card in overview["cards"]] == colours


async def test_a_page_shows_who_has_left_before_the_start_and_can_free_their_seat(saves):
    lobby = open_lobby(saves)
    shared, _, bo = await seat_two(lobby)
    page = Page(shared, by_link(shared))
    await page.send("join", portrait="pig")
    lobby.leave(bo)
    ann, bo, _ = page.last("seats")["seats"]
    assert (ann["giveUp"], bo["status"]) == (None, "away")
    await page.send(**bo["giveUp"]["request"])
    assert [seat["name"] for seat in page.last("seats")["seats"]] == ["Ann", "Pig"]
    await lobby.close()


def test_every_command_on_the_page_has_its_picture():
    page = page_files()[""].plain.decode()
    names = [command.name for command in commands.COMMANDS if command.button]
    assert [name for name in names if f'id="icon-{name}"' not in page] == []


async def test_the_table_is_told_when_a_page_starts_and_stops_speaking(saves):
    async with table(saves) as (_, page):
        await page.send("speaking", isSpeaking=True)
        quiet = asyncio.create_task(page.conversation.screen._at_table.narrated())
        await asyncio.sleep(0)
        assert not quiet.done()
        await page.send("speaking", isSpeaking=False)
        await asyncio.wait_for(quiet, 10)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[]",
        "[" * 2000,
        '{"type": "chat", "text": "hello"}',
        '{"type": "react", "reaction": "hello"}',
        '{"type": "settings", "aspect": 0}',
        '{"type": "settings", "aspect": 1e999}',
        '{"type": "takeseat", "seat": -1}',
        '{"type": "do", "command": "undo\\n"}',
        '{"type": "play", "choice": [1], "revision": 0}',
        '{"type": "join", "portrait": "\\ud800"}',
    ],
    ids=lambda message: message[:40],
)
async def test_what_no_page_sends_is_bad_input(saves, message):
    async with table(saves) as (_, page):
        with pytest.raises(BadInput):
            await page.conversation.receive(message)


@pytest.mark.parametrize("game", GAME_TYPES)
async def test_the_page_and_a_first_board_are_under_200_kb(saves, game):
    async with table(saves, game) as (_, page):
        await page.send("takeseat", seat=0)
        await page.send("settings", aspect=0.7)
        files = sum(len(gzip.compress(file.plain)) for file in page_files().values())
        assert files + sum(len(text.encode()) for text in page.texts) < 200_000


@pytest.mark.parametrize("game", GAME_TYPES)
def test_every_event_has_a_tune_that_the_page_knows(game):
    sounds, script = GAME_TYPES[game].art.sounds, page_files()["sounds.js"].plain.decode()
    assert sounds.keys() == GAME_TYPES[game].art.seconds.keys()
    assert all(f"  {sound.tune}: {{" in script for sound in sounds.values())


def test_the_host_has_every_label_that_the_page_asks_for():
    source = "".join(file.plain.decode() for file in page_files().values())
    asked = set(re.findall(r'(?:data-label=|data-name=|\blabel\()"(\w+)"', source))
    assert len(asked) > 20
    assert asked <= common.LABELS.keys()
