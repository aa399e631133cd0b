"""A list of saved games that is longer than is read at once."""

import shutil

import pytest

from bugparty_tui.ui.screens.saves import SaveList
from tests.support.games import midway
from tests.support.wired import wired
from tests.ui.test_screens import TO_SAVES

SAVES = 200


@pytest.fixture
def many(path):
    midway("ladybug", path).close()
    for number in range(2, SAVES + 1):
        shutil.copy(path, path.with_stem(f"more-{number:03}"))
    return path.parent


@pytest.mark.parametrize("key", ["end", "up"])
async def test_one_key_reaches_the_last(key, many):
    async with wired(many) as terminal:
        await terminal.click(TO_SAVES)
        await terminal.press(key)
        await terminal.sees(f"{SAVES} of {SAVES}")
        await terminal.sees(f"more-{SAVES}")


async def test_scrolling_shows_saves_far_from_the_highlighted_one(many):
    async with wired(many) as terminal:
        await terminal.click(TO_SAVES)
        saves = terminal.app.screen.query_one(SaveList)
        saves.scroll_to(y=saves.virtual_size.height // 2, animate=False)
        await terminal.sees("more-101")
