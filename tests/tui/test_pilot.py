"""A game through Textual's own test pilot."""

import pytest

from bugparty_tui import read_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens.table import TablePage
from tests.support.games import finish
from tests.support.wired import FULL, settings_with, until


async def play(pilot, key, revision):
    await pilot.press(key)
    await until(lambda: pilot.app.screen.view.revision == revision + 1)


@pytest.mark.slow
async def test_from_the_menu_to_the_end(saves):
    app = local_app(Folder(saves), settings_with(), FULL)
    async with app.run_test() as pilot:
        await pilot.press("2", "enter")
        await until(lambda: isinstance(app.screen, TablePage))
        await pilot.pause()
        session = app.screen.viewer.table.session
        for revision, key in enumerate(["space", "u", "ctrl+y"]):
            await play(pilot, key, revision)
        assert (session.history.cursor, session.take_backs) == (1, 1)
        await finish(app.screen.viewer.table)
        assert str(session.wording.result(session.position)) in str(app.screen.prompts()[0])
        await pilot.press("q")
    assert (app.return_code, read_game(saves / "caterpillar-1.jsonl").over) == (0, True)
