"""Every screen, on a phone and a tablet, both ways up.

Sizes are left out where test_languages.py tries them, or where a screen only changes its state.
"""

import pytest

from bugparty_tui import new_game
from bugparty_tui.engine.seating import Player
from bugparty_tui.table import actions
from tests.web.chromium.devices import PHONE, PHONES, TABLET, TABLETS
from tests.web.hosts import hosting, is_choosing, numbered, play_until, table_being_set_up

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

MARKUP = "<img src=x>"


async def test_the_ladybug_game_and_the_sheets(devices, path):
    session = new_game("ladybug", ["Mia", "Gran", MARKUP], seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
        tablet = await devices.open(host.link, TABLET)
        await tablet.expect("#seat-list .name").to_have_text(["Mia", "Gran", MARKUP])
        await tablet.check("seats", TABLETS)
        await tablet.sit("Mia")
        await tablet.expect("#cards .name").to_have_text(["Mia", "Gran", MARKUP])
        await tablet.check("ladybug", TABLETS)

        await tablet.tap("Hint")
        await tablet.expect("#table-notice").to_contain_text("will swap")
        for name, taps, shown in (
            ("story", ["More", "Story"], "#whole-story li:last-child"),
            ("rules", ["More", "Help"], "#lessons li:first-child"),
            ("reactions", ["Cheer"], "#reactions"),
        ):
            for label in taps:
                await tablet.tap(label)
            await tablet.expect(shown).to_be_visible()
            await tablet.check(name, [PHONE.turned])
            await tablet.tap("Close")
        await tablet.tap("More")
        await tablet.tap("Marks for colours")
        await tablet.expect("#marks li").to_have_count(8)
        await tablet.check("more")
        await tablet.tap("Story")
        await tablet.expect("#whole-story").to_be_visible()
        assert await tablet.page.locator("#whole-story").evaluate("list => list.scrollTop = 99")
        await tablet.tap("Close")
        await tablet.press("#read-story")
        await tablet.expect("#whole-story li:first-child").to_be_in_viewport(ratio=1)
        await tablet.tap("Close")
        await tablet.expect("#whole-story").to_contain_text(MARKUP)
        await tablet.expect('img[src="x"]').to_have_count(0)

        await host.viewer.act(actions.Undo())
        await tablet.expect("#prompt").to_contain_text("asks to take back a move")
        await tablet.expect("#question img").to_have_count(4)
        await tablet.check("question", TABLETS)
        await tablet.tap("Yes")
        await tablet.expect("#do-redo").to_be_enabled()
        await tablet.expect("#question").to_be_hidden()
        assert host.viewer.view.take_backs == 1

        await host.withdraw()
        await tablet.expect("#waiting").to_contain_text("The invitation has been withdrawn.")
        await tablet.check("withdrawn", [PHONE])
        await tablet.page.reload()
        await tablet.check_with_axe("dead-link")
        tablet.complaints = [one for one in tablet.complaints if "404" not in one]


async def test_a_little_players_page_has_a_gate_and_a_seat_goes_to_the_computer(devices, path):
    session = new_game("caterpillar", [Player("Dad", age=38), Player("Mia", age=4)], path=path)
    async with hosting(session) as host:
        host.viewer.table.pace = 3600
        phone = await devices.open(host.link, PHONE)
        await phone.sit("Mia")

        await phone.tap("Language")
        await phone.tap("Deutsch")
        await phone.expect("#gate-title").to_contain_text("Für Große")
        await phone.check("gate")
        await phone.tap("Close")
        await phone.pass_the_gate("More", "Seats")
        await phone.tap("Let the computer play for Mia")
        await phone.expect(".tile.free").to_have_count(2)
        await phone.check("stand-in", PHONES)
        await phone.tap("Mia The computer plays. Tap to play")
        await phone.is_seated()
        await phone.pass_the_gate("More", "Child lock")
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
        for butterfly in await phone.page.locator(".holding").all():
            assert (await butterfly.bounding_box())["width"] >= 44
        await phone.tap("More")
        await phone.tap("Seats")
        await phone.sit("Dad")

        other = await devices.open(host.link, PHONE)
        await other.tap("Just watch")
        await other.expect("#prompt").to_have_text("Waiting for Great-Aunt Hilda.")
        await other.expect("#targets button").to_have_count(0)
        await other.check("watching", PHONES)
        await other.tap("Take a seat")
        await other.tap("Dad Ask for this seat")
        await other.expect(".tile.asked").to_contain_text("Dad")
        await other.check("asking", PHONES)
        await phone.expect("#prompt.question .is-yes").to_be_enabled()
        await phone.check_layout("asked", PHONES)
        await phone.tap("Yes")
        await other.is_seated()

        await phone.tap("More")
        await phone.tap("Seats")
        await phone.expect(".tile.mine .name").to_have_text(["Great-Aunt Hilda"])
        await phone.check("changing-seats", PHONES)
        await phone.tap("Give up Great-Aunt Hilda's seat")
        await phone.expect(".tile.mine").to_have_count(0)
        assert host.viewer.view.is_my_turn

        await phone.sit("Great-Aunt Hilda")
        await phone.page.close()
        await other.expect("#cards .note").to_have_text(["away"])
        await other.check("away", PHONES)
        await other.tap("Let the computer play")
        await other.expect("#cards .note").to_have_text(["auto"])


async def test_a_little_player_is_guided(devices, path):
    session = new_game("ladybug", [Player("Mia", age=4), Player("Dad")], seed=5, path=path)
    async with hosting(session) as host:
        tablet = await devices.open(host.link, TABLET)
        clock = await tablet.fake_the_clock()
        await tablet.sit("Mia")
        await tablet.expect("#table-notice").to_have_text("Spin the spinner to see who flies.")
        await tablet.expect(".hand").to_have_count(1)
        await tablet.check("little", PHONES)

        board = await tablet.page.locator("#board").bounding_box()
        await tablet.hand.tap(board["x"] + 30, board["y"] + 30)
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
        await clock.fast_forward(8000)
        await tablet.expect(".hand").to_have_count(choices)
        assert session.revision == 1


async def test_joining_and_starting_a_table(devices, saves):
    async with table_being_set_up(saves) as (_, link):
        phone = await devices.open(link, PHONE)
        await phone.expect("#seats-heading").to_have_text("Tap a picture to join.")
        await phone.check_layout("joining", [TABLET])
        await phone.tap("owl")
        await phone.expect(".tile.mine .name").to_have_text(["Owl"])
        await phone.page.get_by_label("Name, if you like").fill(MARKUP)
        await phone.tap("pig")
        await phone.expect(".tile.mine .name").to_have_text(["Owl", MARKUP])
        await phone.check("joined")
        for seats, face in enumerate(["cat", "panda"], start=3):
            await phone.tap(face)
            await phone.expect(".tile.mine").to_have_count(seats)
        await phone.tap("Start the game")
        await phone.expect("#cards .card").to_have_count(6)
        await phone.check_layout("six-players")
