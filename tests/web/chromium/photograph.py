"""Makes docs/images/tablet.png: python -m tests.web.chromium.photograph"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bugparty_tui import new_game
from tests.web.chromium.devices import TABLET, Devices, chromium
from tests.web.chromium.scenes import is_choosing, play_until
from tests.web.hosts import hosting

PICTURE = Path(__file__).parents[3] / "docs" / "images" / "tablet.png"


async def photograph(save):
    session = new_game("ladybug", ["Mia", "Gran", "Dad"], seed=12, path=save)
    play_until(session, lambda s: is_choosing(s) and s.position.party)
    async with chromium() as browser, hosting(session) as host:
        tablet = await Devices(browser).open(host.link, TABLET)
        await tablet.sit("Mia")
        await tablet.photograph(PICTURE)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(photograph(Path(folder) / "game.jsonl"))
