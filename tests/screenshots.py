"""Make the README's pictures from the app's real output. Run: python -m tests.screenshots"""

import asyncio
import tempfile
from pathlib import Path

from tests.support.photo import photograph
from tests.support.processes import ROOT
from tests.ui.scenes import capture

PICTURES = ("ladybug", "caterpillar", "menu", "butterfly", "timeline")


async def main():
    for screen in PICTURES:
        with tempfile.TemporaryDirectory() as folder:
            picture = photograph(await capture(Path(folder), screen))
        picture.save(ROOT / "docs" / "images" / f"{screen}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
