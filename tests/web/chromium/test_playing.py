"""Animation, sound and speech, the keyboard, and finding the game again."""

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.table import actions
from tests.support.wired import until
from tests.web.chromium.devices import EARS, PHONE, SCREEN_READER, TABLET
from tests.web.hosts import hosting

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

NOTE_ANIMATION = """() => {
    const request = requestAnimationFrame;
    requestAnimationFrame = draw => {
        document.body.className = "animating";
        return request(draw);
    };
}"""


async def test_an_action_is_animated_heard_and_read_aloud(devices, path):
    session = new_game("ladybug", ["Mia", "Gran"], seed=5, path=path)
    async with hosting(session) as host:
        phone = await devices.open(host.link, PHONE, animated=True, script=EARS)
        clock = await phone.fake_the_clock()
        await phone.sit("Mia")
        await clock.pause_at(await phone.page.evaluate("Date.now() / 1000") + 4)
        await phone.page.evaluate(NOTE_ANIMATION)
        await phone.tap("Spin", "#prompt")
        await phone.expect("body").to_have_class("animating")
        await phone.expect("#prompt").to_have_text("Mia is playing.")
        for _ in range(10):
            await clock.run_for(100)
        await clock.resume()
        await phone.reaches(1)
        assert await phone.page.evaluate("turns.size") > 3
        assert await phone.page.evaluate("notes") > 0
        assert await phone.page.evaluate("said") == []

        await phone.tap("More")
        await phone.tap("Read aloud")
        await phone.tap("Close")
        await phone.play(session, computer_choice(session, "casual"))
        await phone.reaches(2)
        told = str(next(host.viewer.view.story.newest_first()).words)
        assert told in " ".join(await phone.page.evaluate("said"))

        await phone.tap("Sound")
        await phone.page.evaluate("notes = 0")
        heard = []
        host.viewer.listen(lambda update: heard.append(update.reaction))
        await phone.tap("Cheer")
        await clock.pause_at(await phone.page.evaluate("Date.now() / 1000") + 4)
        await phone.tap("Heart")
        await phone.expect("main > .log").to_contain_text("Mia sends a heart.")
        await phone.expect(".bubble img").to_have_count(2)
        assert [(reaction.kind, reaction.seat) for reaction in heard if reaction] == [("heart", 0)]
        assert await phone.page.evaluate("notes") == 0


async def test_a_screen_reader_is_told_every_move_in_order_and_can_play(devices, path):
    session = new_game("ladybug", ["Mia", "Gran"], seed=5, path=path)
    async with hosting(session) as host:
        phone = await devices.open(host.link, PHONE, animated=True, script=SCREEN_READER)
        await phone.page.get_by_role("button", name="Mia Tap to play").dispatch_event("click")
        await phone.is_seated()
        await phone.page.locator("#targets button").evaluate("button => button.click()")
        await until(lambda: host.viewer.view.revision == 1)
        for moves in range(6):  # Each cuts the animation of the one before short.
            if moves == 3:
                await phone.tap("More")
            await host.viewer.table.play(computer_choice(session, "casual"), session.revision)
        await phone.catch_up()
        told = [str(passage.words) for passage in host.viewer.view.story.newest_first()][-2::-1]
        await phone.expect("dialog[open] .log").to_contain_text(told[-1])
        assert [line for line in await phone.page.evaluate("heard") if line in told] == told


async def test_a_turn_by_keyboard_alone(devices, path):
    session = new_game("caterpillar", ["Mia", "Gran"], seed=7, path=path)
    async with hosting(session) as host:
        tablet = await devices.open(host.link, TABLET, has_touch=False, is_mobile=False)
        keyboard = tablet.page.keyboard
        await tablet.expect("#seats-heading").to_be_focused()
        await keyboard.press("Tab")
        await keyboard.press("Enter")
        await tablet.expect("#prompt button").to_be_focused()
        await keyboard.press("Space")
        await tablet.reaches(1)
        second = session.game.numbered(session.position)[2]
        await keyboard.press("ArrowRight")
        await keyboard.press("Enter")
        await tablet.reaches(2)
        assert session.position.spaces[0] == second
        assert tablet.settings["hasKeys"]


async def test_a_tap_beside_a_small_space_counts_for_it(devices, path):
    session = new_game("caterpillar", ["Mia", "Gran"], seed=0, path=path)
    session.play(None)
    async with hosting(session) as host:
        phone = await devices.open(host.link, PHONE)
        await phone.sit("Mia")
        boxes = [await one.bounding_box() for one in await phone.page.locator("#targets > *").all()]
        smallest = min(range(len(boxes)), key=lambda number: boxes[number]["width"])
        wanted, box = session.game.choices(session.position)[smallest], boxes[smallest]
        is_on_the_left = box["x"] < PHONE.size["width"] / 2
        beside = box["x"] + box["width"] + 8 if is_on_the_left else box["x"] - 8
        # By mouse, since Chromium itself moves a touch onto a button that is near.
        await phone.page.mouse.click(beside, box["y"] + box["height"] / 2)
        await phone.reaches(2)
        assert session.position.spaces[0] == wanted
        assert not phone.settings["hasKeys"]


async def test_a_dead_connection_is_replaced(devices, path):
    session = new_game("ladybug", ["Gran", "Mia"], seed=7, path=path)
    async with hosting(session) as host:
        phone = await devices.open(host.link, PHONE)
        clock = await phone.fake_the_clock()
        await phone.sit("Mia")

        # As after sleep: the socket seems open, and nothing gets through.
        await phone.page.evaluate("sockets[0].onmessage = sockets[0].send = () => {}")
        await host.viewer.act(actions.Play(None, 0))
        await phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await clock.fast_forward(5000)
        await phone.reaches(1)
        await phone.is_seated()
