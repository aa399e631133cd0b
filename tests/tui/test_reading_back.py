"""The position is read back from a terminal that has had only the bytes that the app sent."""

from functools import partial

import pytest

from bugparty_tui import new_game
from bugparty_tui.art.look import TRUECOLOUR, Look
from tests.art import caterpillar_reading, ladybug_reading
from tests.support.gallery import hex_of, still_scene
from tests.support.games import GAMES, good_key
from tests.support.wired import wired
from tests.ui.tour import UNDER_TMUX

LOOKS = Look(256), Look(256, glyphs="blocks"), Look(TRUECOLOUR, glyphs="sextants")
TAKE_BACK_EVERY = 9


def cells_of(terminal, pane):
    x, y, width, height = pane.region
    return [row[x : x + width] for row in terminal.cells()[y : y + height]]


def check_ladybug(terminal, scene, look):
    board = terminal.app.screen.board
    seen = ladybug_reading.read_back(cells_of(terminal, board), board.size, look)
    assert seen == ladybug_reading.reading_of(scene.position, scene.numbered.values())


def check_caterpillar(terminal, scene, look):
    page = terminal.app.screen
    board, hands = cells_of(terminal, page.board), cells_of(terminal, page.hands)
    seen = caterpillar_reading.read_back(board, hands, scene, look, partial(hex_of, look=look))
    assert seen == caterpillar_reading.expected(scene)


CHECKS = {"ladybug": check_ladybug, "caterpillar": check_caterpillar}


@pytest.mark.sampled
@pytest.mark.slow
@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look.glyphs)
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_with_take_backs(game, look, path):
    session = new_game(game, ["Mia", "Dad", "Oma"], seed=7, path=path)
    async with wired(path.parent, session, UNDER_TMUX, look) as terminal:
        while not session.over:
            CHECKS[game](terminal, still_scene(session, session.history.current), look)
            is_time = session.revision % TAKE_BACK_EVERY == TAKE_BACK_EVERY - 1
            await terminal.press("u" if is_time else good_key(session))
    assert session.take_backs > 1
