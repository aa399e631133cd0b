import pytest

from tests.support.platforms import windows_only
from tests.support.processes import revision
from tests.support.windows_console import WindowsConsole

pytestmark = [pytest.mark.slow, windows_only("it needs the Windows console")]


def test_space_plays_and_q_quits(path):
    with WindowsConsole("play", "ladybug", "--name", "game", "--seed", 1) as console:
        console.sees("Space")
        console.act(path, " ")
        console.type("q")
        assert (console.ends(), revision(path)) == (0, 1)
        console.sees("resume game")
