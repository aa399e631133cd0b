"""Every screen, on a phone and a tablet, both ways up."""

from contextlib import AsyncExitStack

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.core.seating import Player
from bugparty_tui.table import actions
from bugparty_tui.web.server import serving
from tests.browser.devices import PHONE, TABLET
from tests.hosting.club import gather, open_lobby
from tests.table.company import digits_in
from tests.web.clients import LOOPBACK
from tests.web.hosts import hosting

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

MARKUP = "<img src=x>"


def play_until(session, condition):
    while not condition(session):
        session.play(computer_choice(session, "casual"))
    return session


def is_choosing(session, seat=0, after=0):
    position = session.position
    return position.turn > after and position.seat == seat and len(numbered(session)) > 2


def numbered(session):
    return session.game.numbered(session.position)


async def test_the_ladybug_game_and_the_sheets(devices, path):
    session = new_game("ladybug", ["Mia", "Gran", MARKUP], seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
        tablet = await devices.open(host.link, TABLET)
        await tablet.expect("#seat-list .name").to_have_text(["Mia", "Gran", MARKUP])
        await tablet.check("seats")
        await tablet.sit("Mia")
        await tablet.expect("#cards .name").to_have_text(["Mia", "Gran", MARKUP])
        await tablet.check("ladybug")

        await tablet.tap("Hint")
        await tablet.expect("#table-notice").to_contain_text("will swap")
        for name, taps, shown in (
            ("story", ["Story"], "#whole-story li:last-child"),
            ("more", ["More"], "#voice"),
            ("rules", ["More", "Help"], "#lessons li:first-child"),
            ("reactions", ["Cheer"], "#reactions"),
        ):
            for label in taps:
                await tablet.tap(label)
            await tablet.expect(shown).to_be_visible()
            await tablet.check(name)
            await tablet.tap("Close")
        await tablet.expect("#whole-story").to_contain_text(MARKUP)
        await tablet.expect('img[src="x"]').to_have_count(0)

        await host.viewer.act(actions.Undo())
        await tablet.expect("#prompt").to_contain_text("asks to take back a move")
        await tablet.check("question")
        await tablet.tap("Yes")
        await tablet.expect("#latest s").to_have_count(1)
        assert host.viewer.view.take_backs == 1

        await host.withdraw()
        await tablet.expect("#waiting").to_contain_text("The invitation has been withdrawn.")
        await tablet.check("withdrawn")


async def test_a_little_players_page_has_a_gate_and_a_seat_goes_to_the_computer(devices, path):
    session = new_game("caterpillar", [Player("Dad", age=38), Player("Mia", age=4)], path=path)
    async with hosting(session) as host:
        host.viewer.table.pace = 3600
        phone = await devices.open(host.link, PHONE)
        await phone.sit("Mia")

        async def pass_the_gate(*taps, order=list):
            for label in taps:
                await phone.tap(label)
            await phone.expect("#gate-code").to_be_visible()
            words = await phone.page.locator("#gate-code li").all_inner_texts()
            for digit in order(digits_in(" ".join(words))):
                await phone.tap(str(digit), "#gate-pad")

        await phone.tap("Language")
        await phone.tap("Deutsch")
        await phone.expect("#gate-title").to_contain_text("Für Große")
        await phone.check("gate")
        await phone.tap("Close")
        await pass_the_gate("More", "Seats", order=reversed)
        await phone.expect("#table-notice").to_have_text("That needs a grown-up.")
        await pass_the_gate("More", "Seats")
        await phone.tap("Let the computer play for Mia")
        await phone.expect(".tile.free").to_have_count(2)
        await phone.check("stand-in")
        await phone.tap("Mia The computer plays. Tap to play")
        await phone.is_seated()
        await pass_the_gate("More", "Child lock")
        await phone.expect("#childLock").to_have_attribute("aria-pressed", "false")
        await phone.tap("Language")
        await phone.tap("Deutsch")
        await phone.expect("#more").to_have_text("Mehr")


async def test_the_caterpillar_game_and_asking_for_a_seat(devices, path):
    players = [Player("Mia"), Player("Gran"), Player("Great-Aunt Hilda"), Player("Dad")]
    session = new_game("caterpillar", players, seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, seat=2, after=20))) as host:
        phone = await devices.open(host.link, PHONE)
        await phone.sit("Great-Aunt Hilda")
        await phone.check("caterpillar")
        await phone.tap("More")
        await phone.tap("Seats")
        await phone.sit("Dad")

        other = await devices.open(host.link, PHONE)
        await other.tap("Just watch")
        await other.expect("#prompt").to_have_text("Waiting for Great-Aunt Hilda.")
        await other.expect("#targets button").to_have_count(0)
        await other.check("watching")
        await other.tap("Take a seat")
        await other.tap("Dad Ask for this seat")
        await other.expect(".tile.asked").to_contain_text("Dad")
        await other.check("asking")
        await phone.expect("#prompt.question .is-yes").to_be_enabled()
        await phone.check("asked")
        await phone.tap("Yes")
        await other.is_seated()

        await phone.tap("More")
        await phone.tap("Seats")
        await phone.expect(".tile.mine .name").to_have_text(["Great-Aunt Hilda"])
        await phone.check("changing-seats")
        await phone.tap("Give up Great-Aunt Hilda's seat")
        await phone.expect(".tile.mine").to_have_count(0)
        assert host.viewer.view.is_my_turn

        await phone.sit("Great-Aunt Hilda")
        await phone.page.close()
        await other.expect("#cards .note").to_have_text(["away"])
        await other.check("away")
        await other.tap("Let the computer play")
        await other.expect("#cards .note").to_have_text(["auto"])


@pytest.mark.parametrize("game", ["ladybug", "caterpillar"])
async def test_an_ending_and_playing_again(devices, path, game):
    session = new_game(game, ["Mia", "Gran"], seed=7, path=path)
    async with hosting(play_until(session, lambda s: s.over)) as host:
        tablet = await devices.open(host.link, TABLET)
        await tablet.sit("Mia")
        await tablet.expect("#prompt-text").to_have_text(str(host.viewer.view.prompt.words))
        await tablet.check(f"{game}-ending")
        await tablet.tap("Play again")
        await tablet.expect("#latest").to_have_text("Let's play!")
        await tablet.is_seated()
        assert host.session is not session


async def test_a_little_player_is_guided(devices, path):
    session = new_game("ladybug", [Player("Mia", age=4), Player("Dad")], seed=5, path=path)
    async with hosting(session) as host:
        tablet = await devices.open(host.link, TABLET)
        await tablet.page.clock.install()
        await tablet.sit("Mia")
        await tablet.expect("#table-notice").to_have_text("Spin the spinner to see who flies.")
        await tablet.expect(".hand").to_have_count(1)
        await tablet.check("little")

        await tablet.page.locator("#board").tap(position={"x": 30, "y": 30})
        await tablet.expect("#table-notice").to_have_text("Not that. Spin the spinner first.")
        await tablet.expect(".not-that").to_have_count(1)
        assert session.revision == 0

        await tablet.tap("Spin", "#prompt")
        await tablet.reaches(1)
        choices = len(numbered(session))
        assert choices > 1
        await tablet.expect(".hand").to_have_count(choices)
        await tablet.page.keyboard.press(str(min(numbered(session))))
        await tablet.expect(".hand").to_have_count(0)
        await tablet.page.clock.fast_forward(8000)
        await tablet.expect(".hand").to_have_count(choices)
        assert session.revision == 1


async def test_joining_and_starting_a_table_that_is_gathering(devices, saves):
    lobby = open_lobby(saves)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(lobby.close)
        site = await stack.enter_async_context(serving(lobby.table_behind, LOOPBACK, 0))
        table, _, _ = await gather(lobby, "ladybug")
        await table.invite()
        phone = await devices.open(site.link(table.record.token), PHONE)
        await phone.expect("#seats-heading").to_have_text("Tap a picture to join.")
        await phone.check("gathering")
        await phone.tap("owl")
        await phone.expect(".tile.mine .name").to_have_text(["Owl"])
        await phone.page.get_by_label("Name, if you like").fill(MARKUP)
        await phone.page.get_by_label("Under six").tap()
        await phone.tap("pig")
        await phone.expect(".tile.mine .name").to_have_text(["Owl", MARKUP])
        await phone.check("gathered")
        for face in "cat", "panda":
            await phone.tap(face)
        await phone.expect(".tile.mine").to_have_count(4)
        await phone.tap("Start the game")
        await phone.expect("#cards .card").to_have_count(6)
        await phone.check("six-players")
        assert [player.name for player in table.record.players if player.is_little] == [MARKUP]
