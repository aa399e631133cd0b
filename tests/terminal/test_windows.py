"""The real program in a Windows console."""

import pytest

from bugparty_tui import read_game
from tests.support.games import midway
from tests.support.platforms import windows_only
from tests.support.processes import revision
from tests.support.windows_console import WindowsConsole

pytestmark = [pytest.mark.slow, windows_only("it needs the Windows console")]


def test_space_held_for_two_seconds_is_guarded(path):
    with WindowsConsole("play", "ladybug", "--name=game", "--seed=1") as console:
        console.sees("Quit")
        console.hold(" ", seconds=2)
        console.type("\x03")
        assert console.ends() == 0
    assert 1 <= revision(path) <= 3  # A busy machine may pause long enough for one more press.


def test_a_palm_does_nothing_and_another_layout_undoes(path):
    midway("ladybug", path).close()
    with WindowsConsole("resume") as console:
        console.sees("Quit")
        console.hold("qwe", seconds=0.3)
        console.act(path, "г")  # noqa: RUF001
        console.type("q")
        assert console.ends() == 0
    assert read_game(path).take_backs == 1
