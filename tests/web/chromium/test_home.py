"""The family's home in a browser."""

import re

import pytest

from bugparty_tui.engine.seating import Player
from bugparty_tui.table.guest import HOST
from bugparty_tui.table.line_up import FAMILY_LIMIT, WHAT_TO_DO
from tests.support import albums
from tests.support.games import LONG_NAMES, midway, nearly_finished
from tests.support.homes import linked_home
from tests.web.chromium.devices import EARS, PHONE, PHONES, SCREEN_READER, TABLET, UNDISTURBED
from tests.web.chromium.hands import CALM, mash

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

MIA, DAD = Player("Mia", age=4), Player("Dad")
FAMILY = MIA, DAD, *map(Player, ("Großmutter", "Maximiliane", *LONG_NAMES))
COUSINS = [Player(f"Cousin {number}") for number in range(FAMILY_LIMIT - len(FAMILY))]


def tile(device, within, number):
    return device.page.locator(f"#menu-{within} button").nth(number)


async def test_a_child_starts_leaves_finds_and_ends_a_game_and_sees_the_album(
    devices, saves, clock
):
    hers, (last,) = nearly_finished("caterpillar", saves / "hers.jsonl", 1, [MIA, DAD])
    hers.close()
    async with linked_home(saves, MIA, DAD) as home:
        tablet = await devices.open(home.family_link.url, TABLET, clock=clock, in_full=True)
        await tablet.touch(tile(tablet, "others", 0))
        await tablet.tap("Start")
        await tablet.is_seated()
        await tablet.tap("Home", "#table")
        await tablet.expect("#menu-tiles button").to_have_count(2)
        await tablet.touch(tile(tablet, "tiles", 1))
        await tablet.is_seated()
        session = home.game_saved_in(saves / "hers.jsonl").session
        await tablet.play(session, last)
        await tablet.expect("#prompt-buttons .is-again").to_be_visible()
        await tablet.tap("Home", "#table")
        await tablet.expect("#menu-tiles button").to_have_count(1)
        await tablet.touch(tile(tablet, "others", 2))
        await tablet.expect("#menu-heading").to_contain_text("'s butterfly")
        async with tablet.page.expect_download() as coming:
            await tablet.pass_the_gate("Save picture")
        assert (await (await coming.value).path()).read_bytes().startswith(b"\x89PNG")


async def test_the_home_is_whole_with_long_names_the_largest_family_and_many_tabs(devices, saves):
    async with linked_home(saves, *FAMILY, *COUSINS) as home:
        phone = await devices.open(home.family_link.url, PHONE, locale="de")
        await phone.expect("#menu-others button").to_have_count(3)
        await phone.check_layout("home-empty", PHONES)
        for number in range(7):
            game, count = ("ladybug", number + 1) if number % 2 else ("caterpillar", 2)
            midway(game, saves / f"{number}.jsonl", FAMILY[:count], turn=2).close()
        for number, players in enumerate([FAMILY[:4], FAMILY[4:8], FAMILY[8:]]):
            albums.butterflies(saves / f"over-{number}.jsonl", players)
        home.changed()
        await phone.expect("#menu-tiles button").to_have_count(6)
        await phone.check("home")
        await phone.touch(tile(phone, "tiles", 1))
        await phone.is_seated()
        await phone.check_layout("home-table")
        await phone.touch(phone.page.locator("#table .house"))
        await phone.touch(tile(phone, "others", 1))
        await phone.expect("#menu-tiles button").to_have_count(FAMILY_LIMIT)
        await phone.touch(tile(phone, "tiles", FAMILY_LIMIT - 1))
        await phone.expect("#menu-notice").to_be_visible()  # All the seats are taken.
        await phone.check("home-players")
        await phone.touch(phone.page.locator("#menu .house"))
        await phone.expect("#menu").to_have_attribute("data-kind", "home")
        await phone.touch(tile(phone, "others", 2))
        await phone.expect("#menu-others button").to_have_count(len(FAMILY))
        await phone.tap(LONG_NAMES[1])
        await phone.expect("#menu-heading").to_contain_text(LONG_NAMES[1])
        await phone.check("home-album")
        while await phone.page.locator("#menu .is-later").count():
            await phone.page.locator("#menu .is-later").press("Enter")
            await phone.catch_up()
        await phone.expect("#menu-others [aria-pressed=true]").to_be_in_viewport(ratio=0.9)


async def test_the_voice_and_a_screen_reader_say_what_she_is_on(devices, saves):
    for number in range(7):
        midway("ladybug", saves / f"{number}.jsonl", turn=1).close()
    for seed in 1, 2:
        albums.butterflies(saves / f"over-{seed}.jsonl", seed=seed)
    game, butterfly = "The Ladybug's Costume Party, with Mia and Dad.", "'s butterfly, 15 June 2026"
    voice_on = 'localStorage.setItem("bugparty.voice", "true");'

    async def told():
        """What the voice and the screen reader have said since the last time."""
        await tablet.catch_up()
        said, heard = await tablet.page.evaluate("[said.splice(0), heard.splice(0)]")
        return [line for line in said if line.strip()], heard

    async with linked_home(saves, MIA, DAD) as home:
        script = voice_on + EARS + SCREEN_READER
        tablet = await devices.open(home.family_link.url, TABLET, script=script)
        await tablet.expect("#menu-heading").to_be_focused()
        assert await told() == (["What shall we play?"], [])
        finger = await tablet.hand.land(*await tablet.middle_of(re.compile("Caterpillar.*")))
        await tablet.hand.pause(5)
        await tablet.hand.lift(finger)
        await tablet.tap("Older games")
        said, heard = await told()
        assert said[0].startswith("A new game: ") and (said[1:], heard) == (["Older games"], [game])

        await tablet.touch(tile(tablet, "others", 0))
        await tablet.tap("Dad")
        assert (await told())[0][1:] == [str(WHAT_TO_DO), "Dad does not play."]
        await tablet.tap("Home", "#menu")
        await tablet.tap("Album. The album.")
        await tablet.expect("#menu .is-colouring").to_be_visible()
        await told()
        await tablet.tap("The next page")  # It has the same heading.
        said, heard = await told()
        assert said[1:] == heard and heard[0].endswith(butterfly)

        for label in "More", "Sound", "Close", "The page before":
            await tablet.tap(label)
        assert (await told())[0] == []


async def test_mashing_a_familys_phone_starts_no_game_and_downloads_nothing(devices, saves, clock):
    midway("caterpillar", saves / "hers.jsonl", [MIA, DAD], turn=6).close()
    albums.butterflies(saves / "over.jsonl", [MIA, DAD])
    async with linked_home(saves, MIA, DAD) as home:
        phone = await devices.open(home.family_link.url, PHONE, clock=clock)
        page, downloads = phone.page, []
        page.on("download", lambda download: downloads.append(download))

        async def mash_from(within, number, *wanted):
            """An adult puts the phone in order, and the child picks something and then mashes."""
            before = len(phone.sent)
            for seed in range(30):
                if not await page.is_visible("#table"):
                    await page.keyboard.press("Escape")
                    await phone.hand.pause(10 * CALM)
                    await phone.press("#menu .house")
                    await phone.touch(tile(phone, within, number))
                    await phone.catch_up()
                async for _ in mash(phone.hand, PHONE, touches=60, seed=seed):
                    pass
                await phone.catch_up()
                tried = {sent.get("step") or sent.get("command") for sent in phone.sent[before:]}
                if tried.issuperset(wanted):
                    return
            pytest.fail(f"The mashing reached only {tried}.")

        await phone.expect("#menu-tiles button").to_have_count(1)
        await mash_from("others", 0, "start")
        await mash_from("others", 2, "picture")
        await mash_from("tiles", 0, "undo")
        game = home.game_saved_in(saves / "hers.jsonl")
        assert [seat.code for seat in game.shared.record.seats] == [HOST, HOST]
        assert game.session.take_backs == 0
        assert sorted(save.stem for save in saves.glob("*.jsonl")) == ["hers", "over"]
        assert downloads == []
        await phone.expect("html").to_have_attribute("lang", "en")
        assert phone.settings["childLock"]
        assert await page.evaluate(UNDISTURBED) and phone.sockets == 1
