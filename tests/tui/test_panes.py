"""Where the board, the hands and the story are, and what the story and the title show."""

import pytest

from bugparty_tui import new_game
from bugparty_tui.draw.shared.signs import HOUSE_ROWS
from bugparty_tui.table.actions import React
from bugparty_tui.tui.widgets.story import TAKEN_BACK
from tests.support.games import GAMES, MOST_PLAYERS, good_key, midway
from tests.support.wired import wired


def panes_of(terminal):
    page = terminal.app.screen
    return page.board.region, page.hands.region, page.story.region


def story_of(terminal):
    left, top, right, bottom = terminal.app.screen.story.region.corners
    return [line[left:right].strip() for line in terminal.lines[top:bottom]]


@pytest.mark.parametrize("game", GAMES)
async def test_the_panes_stand_side_by_side(game, path):
    async with wired(path.parent, midway(game, path, MOST_PLAYERS[game])) as terminal:
        for size in (80, 23), (80, 22), (64, 18):
            await terminal.reshape(*size)
            board, hands, story = panes_of(terminal)
            assert (board.right, board.y) == hands.offset and hands.right == size[0]
            assert (
                hands.x,
                hands.bottom,
            ) == story.offset and story.bottom + HOUSE_ROWS == board.bottom
            assert hands.area and any(story_of(terminal))


async def test_every_pane_grows_with_the_window(path):
    async with wired(path.parent, midway("caterpillar", path), (80, 23)) as terminal:
        before = panes_of(terminal)
        await terminal.reshape(160, 48)
        for small, large in zip(before, panes_of(terminal), strict=True):
            assert large.width > small.width and large.height > small.height


@pytest.mark.parametrize("size", [(60, 36), (64, 18)], ids=str)
async def test_a_notice_moves_neither_the_board_nor_the_hands(size, path):
    async with wired(path.parent, midway("ladybug", path), size) as terminal:
        before = panes_of(terminal)
        await terminal.press("u")
        assert terminal.app.screen.notice.region and panes_of(terminal)[:2] == before[:2]


async def test_a_reaction_leaves_the_keys_in_sight(path):
    async with wired(path.parent, midway("caterpillar", path), (80, 23)) as terminal:
        await terminal.app.screen.viewer.act(React("heart"))
        await terminal.sees("a heart.")
        assert "Undo" in terminal.lines[-1]


@pytest.mark.parametrize("game", GAMES)
async def test_the_smallest_window_has_play_undo_help_and_quit(game, path):
    session = new_game(game, seed=7, path=path)
    async with wired(path.parent, session, (40, 16)) as terminal:
        for moves in range(1, 5):
            await terminal.press(good_key(session))
            assert session.history.cursor == moves
        board, hands, _story = panes_of(terminal)
        assert (board.size, hands.y) == ((40, 11), board.bottom)
        assert all(label in terminal.lines[-1] for label in ("Undo", "Help", "Quit"))


async def test_a_small_story_keeps_the_present_in_sight_after_undoing_far(path):
    session = midway("ladybug", path, turn=20)
    for _ in range(10):
        session.undo()
    async with wired(path.parent, session, (60, 24)) as terminal:
        *_, standing, taken_back = story_of(terminal)
        present = " ".join(map(str, session.tell(session.history.current)))
        assert standing and present.endswith(standing)
        assert taken_back.startswith(TAKEN_BACK)
