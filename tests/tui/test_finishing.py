"""Letting everyone finish, in a terminal and in lines."""

import pytest

from tests.support.games import finished
from tests.support.processes import bugparty
from tests.support.wired import wired

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("size", "picture"), [((80, 24), (70, 20)), ((40, 16), (36, 14))])
async def test_a_key_or_a_click_on_the_picture_plays_on(saves, path, size, picture):
    session = finished("caterpillar", path)
    async with wired(saves, session, size) as terminal:
        await terminal.click(picture)
        assert terminal.shows("to draw")
        await terminal.press("u")
        assert session.over
        await terminal.press("f")
        assert session.position.butterflies


def test_a_typed_word_plays_on_and_the_replay_tells_it(path):
    finished("caterpillar", path).close()
    told = bugparty("resume", path, "--plain", typed="finish\n").stdout
    assert "Type f to let everyone finish." in told
    for story in told, bugparty("replay", path, "--plain").stdout:
        assert "is the first butterfly! The others play on." in story
