"""Photograph the page. Run: python -m tools.photograph_page [FOLDER]

By itself, it makes the manual's two pictures. Given a folder, it puts each screen there as
Chromium, WebKit and Firefox show it, side by side in that order.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bugparty_tui import Player, computer_choice, new_game
from bugparty_tui.table.actions import Undo
from tests.support import albums
from tests.support.games import GAMES, midway
from tests.support.homes import linked_home
from tests.support.processes import ROOT
from tests.web.chromium import devices
from tests.web.hosts import hosting, is_choosing, play_until, table_being_set_up
from tests.web.other_browsers.browsers import firefox, webkit
from tests.web.other_browsers.user import User

IMAGES = ROOT / "docs" / "images"
MOST_TRIES = 5
TO_SETTLE = 0.3
"""Seconds, for a board of another shape to come and be drawn."""
GAP = 16
SHEETS = {
    "more": ["More"],
    "story": ["More", "Story"],
    "rules": ["More", "Help"],
    "reactions": ["Cheer"],
    "languages": ["Language"],
}


class Chromium:
    def __init__(self, page):
        self.open, self.evaluate, self.photograph = page.goto, page.evaluate, page.screenshot
        self.tap_at, self._page = page.mouse.click, page

    async def resize(self, width, height):
        await self._page.set_viewport_size({"width": width, "height": height})


@asynccontextmanager
async def chromium(*, animated):
    async with devices.chromium() as browser:
        motion = "no-preference" if animated else "reduce"
        yield Chromium(await browser.new_page(reduced_motion=motion))


@asynccontextmanager
async def family_home(saves):
    mia, dad, gran, leo = family = (
        Player("Mia", age=4, portrait="fox"),
        Player("Dad", portrait="bear"),
        Player("Gran", portrait="owl"),
        Player("Leo", portrait="rabbit"),
    )
    tables = [mia, dad], [gran, mia, leo], [leo, dad], family, [mia, gran], [dad, mia, leo]
    for number, players in enumerate(tables):
        midway(
            GAMES[number % 2], saves / f"{number}.jsonl", players, seed=number, turn=4 + 3 * number
        ).close()
    albums.butterflies(saves / "butterflies.jsonl", [mia, dad, gran])
    albums.party(saves / "party.jsonl", [mia, dad], when=albums.NOON - albums.DAY)
    async with linked_home(saves, *family) as home:
        yield home.family_link.url


async def tour(mia, folder):
    """Yields the name of each screen while it is on show."""
    for game in "ladybug", "caterpillar":
        session = new_game(game, ["Mia", "Gran", "Dad"], seed=7, path=folder / f"{game}.jsonl")
        async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
            await mia.open(host.link)
            await mia.reads("Tap to play")
            yield f"{game}-seats"
            await mia.tap("Mia Tap to play")
            yield game
            if game == "ladybug":
                for name, taps in SHEETS.items():
                    for label in taps:
                        await mia.tap(label)
                    yield name
                    await mia.tap("Close")
                await host.viewer.act(Undo())
                yield "question"
            while not session.over:
                await host.viewer.table.play(computer_choice(session, "casual"), session.revision)
            await mia.reads("Play again")
            yield f"{game}-ending"

    players = [Player("Mia", age=4), Player("Dad")]
    async with hosting(new_game("ladybug", players, seed=5, path=folder / "little.jsonl")) as host:
        await mia.open(host.link)
        await mia.tap("Mia Tap to play")
        yield "little"
        await mia.tap("More")
        await mia.tap("Seats")
        yield "gate"
        await host.withdraw()
        yield "withdrawn"
        await mia.open(host.link)
        yield "dead-link"

    async with table_being_set_up(folder / "server") as (_, link):
        await mia.open(link)
        await mia.tap("owl")
        yield "joining"

    async with family_home(folder / "home") as link:
        await mia.open(link)
        await mia.reads("Album")
        yield "home"
        await mia.tap("Ladybug. A new game: The Ladybug's Costume Party.")
        yield "home-players"
        await mia.tap("Home")
        await mia.tap("Album. The album.")
        await mia.reads("Parties")
        yield "home-album"


async def when_still(browser):
    """A photograph that is the same as the one before, or else the last of a few."""
    picture = None
    for _ in range(MOST_TRIES):
        await asyncio.sleep(TO_SETTLE)
        before, picture = picture, await browser.photograph()
        if picture == before:
            break
    return Image.open(BytesIO(picture))


def side_by_side(pictures):
    width = sum(picture.width + GAP for picture in pictures) - GAP
    sheet, left = Image.new("RGB", (width, max(picture.height for picture in pictures))), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    return sheet


async def in_every_browser(folder):
    taken = defaultdict(list)
    for start in chromium, webkit, firefox:
        with TemporaryDirectory() as saves:
            async with start(animated=False) as browser:
                async for name in tour(User(browser), Path(saves)):
                    for screen in devices.PHONE, devices.TABLET:
                        await browser.resize(screen.width, screen.height)
                        taken[f"{name}-{screen.name}"].append(await when_still(browser))
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in taken.items():
        side_by_side(pictures).save(folder / f"{name}.png")


async def for_the_manual(saves):
    session = new_game("ladybug", ["Mia", "Gran", "Dad"], seed=12, path=saves / "game.jsonl")
    play_until(session, lambda s: is_choosing(s) and s.position.party)
    async with devices.chromium() as browser:
        async with hosting(session) as host:
            tablet = await devices.Devices(browser).open(host.link, devices.TABLET, in_full=True)
            await tablet.sit("Mia")
            await tablet.photograph(IMAGES / "tablet.png")
        async with family_home(saves / "home") as link:
            tablet = await devices.Devices(browser).open(link, devices.TABLET, in_full=True)
            await tablet.expect("#menu-tiles button").to_have_count(6)
            await tablet.photograph(IMAGES / "tablet-home.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    folder = parser.parse_args().folder
    with TemporaryDirectory() as saves:
        asyncio.run(in_every_browser(folder) if folder else for_the_manual(Path(saves)))
