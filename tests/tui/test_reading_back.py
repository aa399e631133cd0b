"""The position is read back from a terminal that has had only the bytes that the app sent."""

from functools import partial
from statistics import median

import pytest

from bugparty_tui.draw.look import TRUECOLOUR, Look
from tests.games.caterpillar import reading as caterpillar_reading
from tests.games.ladybug import reading as ladybug_reading
from tests.support.gallery import hex_of, still_scene
from tests.support.games import good_key, midway
from tests.support.wired import wired
from tests.tui.tour import UNDER_TMUX

ACTIONS, TAKE_BACK_EVERY = 12, 5
MOST_BYTES = 4096
"""For the median action, in half blocks."""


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "look"),
    [
        ("ladybug", Look(256)),
        ("caterpillar", Look(256)),
        ("caterpillar", Look(TRUECOLOUR, glyphs="sextants")),
    ],
)
async def test_moves_and_take_backs_send_all_that_changed_and_little_more(game, look, path):
    session, sizes = midway(game, path, ["Mia", "Dad", "Oma"]), []
    async with wired(path.parent, session, UNDER_TMUX, look) as terminal:
        for number in range(1, ACTIONS + 1):
            sent = len(terminal.received)
            await terminal.press(good_key(session) if number % TAKE_BACK_EVERY else "u")
            sizes.append(len(terminal.received) - sent)
            CHECKS[game](terminal, still_scene(session, session.history.current), look)
        pieced_together = terminal.picture()
        terminal.screen.erase_in_display(2)
        await terminal.press("\x0c")
        assert terminal.picture() == pieced_together
    assert session.take_backs == ACTIONS // TAKE_BACK_EVERY
    assert median(sizes) <= MOST_BYTES or look.glyphs != "halves"
