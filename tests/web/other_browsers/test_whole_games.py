"""A whole game and a download in Safari's engine and in Firefox, by real taps."""

from contextlib import suppress

import pytest

from bugparty_tui import computer_choice, new_game, read_game
from tests.support import albums
from tests.support.homes import linked_home
from tests.support.wired import until
from tests.web.chromium.devices import PHONE, TABLET
from tests.web.hosts import hosting
from tests.web.other_browsers.browsers import firefox, webkit
from tests.web.other_browsers.user import User

pytestmark = pytest.mark.slow

FORGET_AT = 4
"""The move before which the page's storage is cleared, as Safari does after a week.

From then on nothing is animated, as on a slow connection, which saves most of the time.
"""


@pytest.mark.parametrize(
    ("start", "screen", "game", "seed"),
    [(webkit, TABLET, "ladybug", 268), (firefox, PHONE, "caterpillar", 275)],
    ids=["webkit", "firefox"],
)
async def test_a_whole_game_through_cleared_storage(path, monkeypatch, start, screen, game, seed):
    session = new_game(game, ["Mia", "Gran"], seed=seed, path=path)
    expected = new_game(game, ["Mia", "Gran"], seed=seed)
    wording = session.game_type.wording(session.game)
    async with hosting(session) as host, start() as browser:
        mia = User(browser)
        await browser.resize(screen.width, screen.height)
        await mia.open(host.link)
        await mia.tap("Mia Tap to play")
        await mia.reaches(0)

        while not expected.over:
            if expected.revision == FORGET_AT:
                assert await mia.errors() == []
                monkeypatch.setattr("bugparty_tui.web.screens.table.BACKLOG_FOR_ANIMATION", -1)
                await browser.evaluate("localStorage.clear()")
                await mia.open(host.link)
            choice, position = computer_choice(expected, "casual"), expected.position
            expected.play(choice)
            if position.seat == 0:
                label = wording.begin_label if choice is None else wording.label(position, choice)
                await mia.reaches(session.revision)
                await mia.tap(str(label))
                await until(lambda: session.revision == expected.revision)
            else:
                await host.viewer.table.play(choice, session.revision)

        await mia.reads(str(wording.result(expected.position)))
        assert await mia.errors() == []
        assert read_game(path).position == expected.position
        await download_a_butterfly(mia, path.parent / "home")


async def download_a_butterfly(user, saves):
    def is_saved():
        with suppress(FileNotFoundError):  # The browser is still moving it into place.
            files = user.browser.downloads.glob("butterfly-*.pdf")
            return any(b"%%EOF" in file.read_bytes() for file in files)

    albums.butterflies(saves / "over.jsonl")
    async with linked_home(saves) as home:
        await user.open(home.family_link.url)
        await user.tap("Album. The album.")
        await user.tap("Save to colour in")
        await until(is_saved)
