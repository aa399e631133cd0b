"""Photographs each screen of the page in Chromium, WebKit and Firefox, side by side in that order.

Run: python -m tests.web.other_browsers.photograph FOLDER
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
from bugparty_tui.web.server import serving
from tests.support.lobbies import open_lobby, seat_two
from tests.web.chromium import devices
from tests.web.clients import LOOPBACK
from tests.web.hosts import hosting
from tests.web.other_browsers.browsers import firefox, webkit
from tests.web.other_browsers.visitor import Visitor

MOST_TRIES = 5
TO_SETTLE = 0.4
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


def played_to_a_choice(session):
    def has_choices():
        position = session.position
        return position.turn > 9 and position.seat == 0 and session.game.numbered(position)

    while not has_choices():
        session.play(computer_choice(session, "casual"))
    return session


async def tour(mia, folder):
    """Yields the name of each screen while it is on show."""
    for game in "ladybug", "caterpillar":
        session = new_game(game, ["Mia", "Gran", "Dad"], seed=7, path=folder / f"{game}.jsonl")
        async with hosting(played_to_a_choice(session)) as host:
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

    lobby = open_lobby(folder / "server", log=lambda _line: None)
    async with serving(lobby.table_behind, LOOPBACK, 0) as site:
        table, _, _ = await seat_two(lobby, "ladybug")
        await table.invite()
        await mia.open(site.link(table.record.token))
        await mia.tap("owl")
        yield "gathering"
    await lobby.close()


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


async def photograph(folder):
    taken = defaultdict(list)
    for start in chromium, webkit, firefox:
        with TemporaryDirectory() as saves:
            async with start(animated=False) as browser:
                async for name in tour(Visitor(browser), Path(saves)):
                    for screen in devices.PHONE, devices.TABLET:
                        await browser.resize(screen.width, screen.height)
                        taken[f"{name}-{screen.name}"].append(await when_still(browser))
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in taken.items():
        side_by_side(pictures).save(folder / f"{name}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    asyncio.run(photograph(parser.parse_args().folder))
