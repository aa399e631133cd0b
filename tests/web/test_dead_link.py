"""The host sees it on the screen when a game's link does not come back with the game."""

import pytest

from bugparty_tui import open_game
from bugparty_tui.storage.folder import invitation_beside
from tests.web.test_invite import app, game, told


@pytest.mark.slow
async def test_a_damaged_invitation_is_not_dropped_in_silence(tmp_path):
    game(path := tmp_path / "party.jsonl").close()
    invitation_beside(path).write_text("{")
    async with app(open_game(path)) as terminal:
        await told(terminal, "The old link no longer works: the invitation's file is damaged.")
        await terminal.sees("The old link no")
