"""The real program in a real pseudo-terminal."""

import os
import signal
import subprocess
import sys

import pytest

from bugparty_tui import read_game
from tests.support.games import good_key, midway, nearly_finished
from tests.support.processes import BUGPARTY, IN_OUTLINES, Terminal, environment, obey_permissions

pytestmark = pytest.mark.slow
termios = pytest.importorskip("termios", reason="Not on Windows: there are no pseudo-terminals")
tty = pytest.importorskip("tty")


def test_play_undo_be_killed_resume_and_finish(path):
    session, _ = nearly_finished("ladybug", path, left=4)
    session.close()
    with Terminal("resume", "game", "--ascii") as terminal:
        terminal.sees("Quit")
        terminal.act(path, good_key(read_game(path)))
        terminal.act(path, "ctrl+z")
        terminal.sees("Took back: ")
        terminal.press("x")  # It puts the notice away.
        terminal.until(lambda: not terminal.shows("Took back: "))
        assert read_game(path).take_backs == 1
        terminal.child.kill(signal.SIGKILL)
        terminal.ends()
        shown = terminal.lines
    with Terminal("resume", "--ascii") as terminal:
        terminal.until(lambda: terminal.lines == shown)
        terminal.read(0.3)
        sent = len(terminal.received)
        terminal.read(1.1)
        assert len(terminal.received) == sent, "a still screen sends nothing"
        terminal.act(path, "r")
        while not (session := read_game(path)).over:
            terminal.act(path, good_key(session))
        terminal.sees("Press a to play again.")
        terminal.press("ctrl+c")
        assert (terminal.ends(), terminal.restored) == (0, True)
        assert terminal.shows("bugparty resume game") and terminal.received.isascii()


def test_an_unexpected_error_exits_1_restores_the_terminal_and_says_how_to_resume(path):
    program = (
        "from bugparty_tui.games.ladybug.rules import Ladybug; from bugparty_tui.cli import main\n"
        "def resolve(self, position, choice, chance, secret): raise KeyError(secret)\n"
        "Ladybug.resolve = resolve; main()"
    )
    command = [sys.executable, "-c", program]
    with Terminal("play", "ladybug", "--name=game", "--ascii", command=command) as t:
        t.sees("press Space")
        t.press("space")
        assert (t.ends(), t.restored) == (1, True)
        assert termios.tcgetattr(t.child.child_fd)[3] & termios.ICANON
        assert t.shows("Something unexpected went wrong (KeyError")
        assert t.shows("bugparty resume game")
        assert b"north" not in t.received


def test_a_frozen_terminal_does_not_keep_the_process_alive(path):
    midway("ladybug", path).close()
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    process = subprocess.Popen(
        [*BUGPARTY, "resume", "--ascii"], stdin=theirs, stderr=theirs, env=environment()
    )
    try:
        os.read(ours, 1)
        termios.tcflow(theirs, termios.TCOOFF)
        os.write(ours, b"u")
        process.terminate()
        assert process.wait(4) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)


def test_a_read_only_home_opens_and_says_why_it_cannot_play(tmp_path):
    (tmp_path / "home").mkdir(mode=0o500)
    unset = dict.fromkeys(
        ["BUGPARTY_SAVES", "BUGPARTY_SETTINGS", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]
    )
    env = {"HOME": tmp_path / "home", "TERM": IN_OUTLINES, **unset}
    with Terminal(env=env, preexec_fn=obey_permissions) as terminal:
        terminal.sees("1 Ladybug")
        terminal.press("1", "enter")
        terminal.sees("Cannot create the save ladybug-1: permission denied.")


def test_the_whole_screen_is_ascii_without_a_locale(path):
    midway("caterpillar", path, ["Zoë", "小明"]).close()
    with Terminal("replay", "game", env={"LANG": None}) as terminal:
        terminal.sees("Zoe")
        terminal.press("end", "q")
        assert (terminal.ends(), terminal.received.isascii()) == (0, True)
