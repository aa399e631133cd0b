"""The page in a child's hands."""

from itertools import cycle

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.engine.seating import Player
from bugparty_tui.table import actions
from tests.support.wired import until
from tests.web.chromium.devices import PHONE, TABLET, UNDISTURBED
from tests.web.chromium.hands import CALM, CLUMSY, PALM, Hand, mash
from tests.web.hosts import hosting, play_until, table_being_set_up

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

MIA, DAD = Player("Mia", age=4), Player("Dad", age=38)
SHORT_GAMES = {"ladybug": {"seed": 146}, "caterpillar": {"seed": 8, "board": "little"}}
NOTE_MENUS = "addEventListener('contextmenu', menu => menus.push(menu.defaultPrevented))"


def plays_in(device):
    return [request for request in device.sent if request["type"] == "play"]


@pytest.mark.parametrize("game, screen", [("ladybug", TABLET), ("caterpillar", PHONE)])
async def test_a_child_plays_a_whole_game_and_starts_again_by_clumsy_touches(
    devices, path, game, screen, clock
):
    players = [MIA, Player("Leo", age=3)]
    session = new_game(game, players, path=path, **SHORT_GAMES[game])
    async with hosting(session) as host:
        host.viewer.table.ending_seconds = 0.01
        device = await devices.open(host.link, screen, clock=clock)
        await device.tap("Mia Tap to play", how=Hand.double_tap)
        await device.is_seated()
        assert not plays_in(device)
        await device.pass_the_gate("More", "Seats")
        await device.sit("Leo")
        ways = cycle(CLUMSY)
        while not session.over:
            revision, choice = session.revision, computer_choice(session, "casual")
            await device.play(session, choice, how=next(ways))
            await device.reaches(revision + 1)
            assert [play["choice"] for play in plays_in(device)[revision:]] == [choice]
        await device.expect("#prompt-text").to_have_text(str(host.viewer.view.prompt.words))
        await device.check(f"{game}-ending")
        await device.tap("Play again", how=Hand.double_tap)
        await device.reaches(0)
        await device.catch_up()
        assert (host.session.revision, host.session.over) == (0, False)
        assert await device.page.evaluate(UNDISTURBED)


async def test_mashing_leaves_the_seats_the_language_and_the_game(devices, path, clock):
    session = new_game("caterpillar", [MIA, DAD], seed=7, path=path)
    play_until(session, lambda s: s.position.turn > 6 and s.position.seat == 0)
    async with hosting(session) as host:
        table, revision = host.viewer.table, session.revision
        phone = await devices.open(host.link, PHONE, clock=clock)
        await phone.sit("Mia")
        seats, asked = table.state.seats, []
        host.viewer.listen(lambda update: update.after.question and asked.append(update))
        async for _ in mash(phone.hand, PHONE, touches=2000, seed=1):
            if host.viewer.view.is_my_turn:
                await table.play(computer_choice(session, "casual"), session.revision)
        await phone.catch_up()
        assert (table.state.seats, table.session, asked) == (seats, session, [])
        assert session.revision > revision and session.take_backs == 0
        tried = {request.get("command") for request in phone.sent}
        # Which of an adult's buttons are hit depends on how soon each sheet opens.
        assert "undo" in tried and tried & {"seats", "language", "settings"}
        await phone.expect("html").to_have_attribute("lang", "en")
        await phone.expect("#childLock").to_have_attribute("aria-pressed", "true")
        assert await phone.page.evaluate(UNDISTURBED) and phone.sockets == 1


async def test_what_is_no_tap_and_what_a_child_can_do_alone(devices, path, clock):
    session = new_game("caterpillar", [MIA, DAD], seed=7, path=path)
    async with hosting(session) as host:
        phone = await devices.open(host.link, PHONE, clock=clock, script="window.menus = []")
        await phone.sit("Mia")
        hand, draw = phone.hand, await phone.middle_of("Draw", "#prompt")

        await hand.pause(CALM)
        await hand.lift(await hand.land(*draw, PALM))
        await hand.pause(CALM)
        resting = await hand.land(*draw)
        await hand.pause(5)
        await hand.lift(resting)
        await hand.pause(CALM)
        swiping = await hand.land(*draw)
        await hand.slide({swiping: (-150, 0)})
        await hand.lift(swiping)
        await phone.page.evaluate(NOTE_MENUS)
        await hand.pause(CALM)
        holding = await hand.land(*await phone.middle_of("More"))
        await phone.page.dispatch_event("#more", "contextmenu")
        await hand.lift(holding)
        await phone.tap("Close")
        assert not plays_in(phone) and await phone.page.evaluate("menus") == [True]

        # A cheer has come over a choice.
        await hand.tap(*draw)
        await phone.reaches(1)
        await phone.tap("Cheer")
        await phone.tap("Heart", how=Hand.double_tap)
        cheer = await phone.middle_of("Mia sends a heart.")
        await phone.catch_up()
        said = len(phone.sent)
        await hand.double_tap(*cheer)
        assert await phone.page.locator(".bubble").count() == 0
        await phone.catch_up()
        assert [request["type"] for request in phone.sent[said:]] == ["ping"]

        await hand.pause(10)
        await phone.tap("More", how=Hand.beside_a_thumb)
        await phone.tap("Help", how=Hand.double_tap)
        await phone.expect("#lessons").to_be_visible()
        lessons = await hand.land(180, 400)
        await hand.slide({lessons: (0, -200)}, steps=4)
        await hand.lift(lessons)
        await phone.page.wait_for_function("() => lessons.scrollTop > 0")
        await phone.tap("Close")

        await hand.pause(10)
        await phone.tap("Undo", how=Hand.double_tap)
        await until(lambda: host.viewer.view.question)
        await host.viewer.act(actions.Answer(host.viewer.view.question.id, agrees=True))
        await phone.reaches(2)
        await phone.tap("Redo", "#tools")
        await phone.expect("#question [href='#icon-redo']").to_have_count(1)


async def test_what_appears_under_a_finger_waits_and_an_adult_can_pinch(devices, path):
    session = new_game("caterpillar", ["Mia", "Gran"], seed=7, path=path)
    async with hosting(play_until(session, lambda s: s.position.turn > 2)) as host:
        phone = await devices.open(host.link, PHONE)
        await phone.sit("Mia")
        hand, more = phone.hand, await phone.middle_of("More")

        await phone.tap("More")
        close = await phone.middle_of("Close")
        await hand.tap(*close)
        await hand.tap(*more)
        await hand.tap(*close, after=0.2)
        assert await phone.page.locator("#more-sheet").is_visible()
        await hand.tap(*close)

        await hand.pause(CALM)
        waiting = await hand.land(*await phone.middle_of("Draw", "#prompt"))
        await host.viewer.act(actions.Undo())
        await phone.expect("#prompt .is-yes").to_be_enabled()
        await hand.lift(waiting)
        await phone.catch_up()
        assert host.viewer.view.question and not plays_in(phone)

        for gap, is_zoomed in (CALM, False), (0, True):
            await hand.pause(CALM)
            thumb = await hand.land(150, 250)
            await hand.pause(gap)
            finger = await hand.land(210, 310)
            await hand.slide({thumb: (-90, -90), finger: (90, 90)}, steps=6)
            await hand.lift(thumb, finger)
            assert await phone.page.evaluate(UNDISTURBED) is not is_zoomed


async def test_joining_seats_one_for_a_double_tap_and_locks_for_a_little_player(
    devices, saves, clock
):
    async with table_being_set_up(saves) as (table, link):
        phone = await devices.open(link, PHONE, clock=clock)
        await phone.tap("owl", how=Hand.double_tap)
        await phone.expect(".tile.mine .name").to_have_text(["Owl"])
        await phone.touch(phone.page.get_by_label("Under six"))
        await phone.touch(phone.page.get_by_label("Name, if you like"))
        await phone.page.keyboard.type("Mila\n")
        await phone.expect(".tile.mine .name").to_have_text(["Owl", "Mila"])
        await phone.tap("Language")
        await phone.tap("Deutsch")
        await phone.expect("#gate-title").to_contain_text("Für Große")
        await phone.tap("Close")
        await phone.pass_the_gate("Give up Owl's seat")
        await phone.expect(".tile.mine .name").to_have_text(["Mila"])
        assert [player.is_little for player in table.record.players] == [False, False, True]
