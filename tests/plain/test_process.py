"""The real `bugparty --plain`, in a pipe or a terminal."""

import signal
import subprocess

import pytest

from bugparty_tui import new_game, read_game
from tests.support.games import good_key, midway
from tests.support.in_process import bugparty_here
from tests.support.platforms import linux_only, posix_only
from tests.support.processes import BUGPARTY, Terminal, bugparty, environment, revision

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("game", "run"), [("ladybug", bugparty_here), ("caterpillar", bugparty)])
def test_a_whole_game_stays_open_at_the_end_so_the_last_move_can_be_undone(game, run, path):
    model, typed = new_game(game, seed=3), ""
    while not model.over:
        key = good_key(model)
        typed += "\n" if key == "space" else f"{key}\r\n"
        model.play(None if key == "space" else model.game.by_number(model.position, int(key)))
    done = run("play", game, "--plain", "--seed=3", "--name=game", typed=typed + "U\nr\n")
    assert (done.returncode, done.stdout.count("Game over.")) == (0, 2)
    assert "Took back:" in done.stdout
    assert ("North magnets" in done.stdout) == (game == "ladybug")
    assert "\x1b" not in done.stdout
    assert max(map(len, done.stdout.splitlines())) < 160
    assert read_game(path).export() == {**model.export(), "take_backs": 1}


def test_names_that_the_locale_cannot_print_are_no_crash(path):
    env = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    new_game("ladybug", "Zoë", path=path).close()
    assert "Costume Party, with Zo" in bugparty("resume", "--plain", env=env).stdout


@pytest.mark.parametrize(("place", "stop"), [("home", "ctrl+c"), ("table", "SIGTERM")])
def test_ctrl_c_and_sigterm_quit_while_it_waits_for_a_line(place, stop, path):
    midway("ladybug", path).close()
    with Terminal(*(["resume"] if place == "table" else []), "--plain") as terminal:
        terminal.sees("visit?" if place == "table" else "q to quit")
        if stop == "ctrl+c":
            terminal.press("ctrl+c")
        else:
            terminal.child.kill(signal.SIGTERM)
        assert terminal.ends() == 0
        assert terminal.shows("Your game is saved.") == (place == "table")
        assert b"Traceback" not in terminal.received


@posix_only("there is no SIGTERM to catch")
@pytest.mark.parametrize("lines_read", [10, 41])
def test_sigterm_in_the_middle_of_play_quits_cleanly(lines_read, path):
    command = [*BUGPARTY, "play", "ladybug", "--plain", "--name=game", "--seed=1"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, env=environment(), text=True, **pipes) as process:
        process.stdin.write("\nu\n" * 5000)
        process.stdin.flush()
        heard = [process.stdout.readline() for _ in range(lines_read)]
        process.terminate()
        assert process.wait(30) == 0
        assert process.stderr.read().startswith("Your game is saved.")
    assert read_game(path).take_backs >= "".join(heard).count("Took back") > 0


@linux_only("it needs prlimit")
@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["screen", "plain"])
def test_the_disk_fills_during_a_save_and_play_goes_on_once_there_is_room(flags, path):
    import resource  # Windows has none.

    midway("ladybug", path).close()
    saved, before = path.read_bytes(), revision(path)
    with Terminal("resume", *flags) as terminal:
        terminal.sees("visit?")
        limits = resource.prlimit(terminal.child.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(terminal.child.pid, resource.RLIMIT_FSIZE, (len(saved) + 30, limits[1]))
        terminal.send(b"u\r" if flags else b"u")
        terminal.sees("That move was not played")
        assert not terminal.shows("Took back")
        assert path.read_bytes() == saved
        resource.prlimit(terminal.child.pid, resource.RLIMIT_FSIZE, limits)
        terminal.send(b"u\r" if flags else b"u")
        terminal.sees("Took back")
    assert revision(path) == before + 1
