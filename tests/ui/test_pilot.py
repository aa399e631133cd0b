"""Whole games through Textual's own test pilot."""

import pytest

from bugparty_tui import read_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.ui.local import local_app
from tests.support.games import good_key
from tests.support.wired import FULL, settings_with


@pytest.mark.parametrize(("key", "game"), [("1", "ladybug"), ("2", "caterpillar")])
async def test_from_the_menu_to_the_end_by_keys(key, game, saves):
    app = local_app(Folder(saves), settings_with(), FULL)
    async with app.run_test() as pilot:
        await pilot.press(key, "enter")
        session = app.screen.session
        await pilot.press("space", "U", "ctrl+y")
        assert (session.history.cursor, session.take_backs) == (1, 1)
        while not session.over:
            before = session.revision
            await pilot.press(good_key(session))
            assert session.revision == before + 1
        assert session.wording.result(session.position) in app.screen.prompt()[0]
        await pilot.press("q")
    assert (app.return_code, read_game(saves / f"{game}-1.jsonl").over) == (0, True)
