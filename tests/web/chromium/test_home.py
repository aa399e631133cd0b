"""The family's home in a browser."""

import pytest

from bugparty_tui.engine.seating import Player
from tests.support import albums
from tests.support.games import midway, nearly_finished
from tests.support.homes import linked_home
from tests.web.chromium.devices import PHONE, TABLET

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

MIA, DAD = Player("Mia", age=4), Player("Dad")
FAMILY = MIA, DAD, *map(Player, ("Großmutter", "Leo", "Maximiliane", "Bo"))


def tile(device, within, number):
    return device.page.locator(f"#menu-{within} button").nth(number)


async def test_a_child_starts_leaves_finds_and_finishes_a_game_and_sees_the_album(devices, saves):
    hers, (last,) = nearly_finished("caterpillar", saves / "hers.jsonl", 1, [MIA, DAD])
    hers.close()
    async with linked_home(saves, MIA, DAD) as home:
        tablet = await devices.open(home.family_link.url, TABLET)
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


async def test_every_screen_of_the_home_is_whole(devices, saves):
    async with linked_home(saves, *FAMILY) as home:
        phone = await devices.open(home.family_link.url, PHONE, locale="de")
        await phone.expect("#menu-others button").to_have_count(3)
        await phone.check("home-empty")
        for number in range(7):
            game, players = (
                ("ladybug", FAMILY[: number + 1]) if number % 2 else ("caterpillar", FAMILY[:2])
            )
            midway(game, saves / f"{number}.jsonl", players, seed=number).close()
        albums.butterflies(saves / "over.jsonl", FAMILY[1:5])
        home.changed()
        await phone.expect("#menu-tiles button").to_have_count(6)
        await phone.check("home")
        await phone.touch(tile(phone, "tiles", 1))
        await phone.is_seated()
        await phone.check("home-table")
        await phone.touch(phone.page.locator("#table .house"))
        await phone.touch(tile(phone, "others", 1))
        await phone.expect("#menu .is-start").to_be_visible()
        await phone.check("home-players")
        await phone.touch(phone.page.locator("#menu .house"))
        await phone.expect("#menu").to_have_attribute("data-kind", "home")
        await phone.touch(tile(phone, "others", 2))
        await phone.expect("#menu .is-colouring").to_be_visible()
        await phone.check("home-album")
