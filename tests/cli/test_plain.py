import resource
import sys

import pytest

from bugparty_tui import new_game, read_game
from tests.support.games import GAMES, finished, good_key, midway
from tests.support.processes import Terminal, bugparty, revision


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_stays_open_at_the_end_so_the_last_move_can_be_undone(game, path):
    model, typed = new_game(game, seed=3), ""
    while not model.over:
        key = good_key(model)
        typed += "\n" if key == "space" else f"{key}\r\n"
        model.play(None if key == "space" else model.game.by_number(model.position, int(key)))
    done = bugparty("play", game, "--plain", "--seed=3", "--name=game", typed=typed + "U\nr\n")
    assert (done.returncode, done.stdout.count("Game over.")) == (0, 2)
    assert "Took back:" in done.stdout
    assert ("North magnets" in done.stdout) == (game == "ladybug")
    assert "\x1b" not in done.stdout
    assert max(map(len, done.stdout.splitlines())) < 160
    assert read_game(path).export() == {**model.export(), "take_backs": 1}


@pytest.mark.parametrize("game", GAMES)
def test_anything_else_gets_a_reminder_and_changes_nothing(game, path):
    midway(game, path).close()
    saved = path.read_bytes()
    junk = ["banana", "0", "99", "-1", "1.0", "²", "9" * 5000, "\udcff", "", "r", "h", "b", "?"]
    done = bugparty("resume", "--plain", typed="\n".join([*junk, "q", "1", "u", ""]))
    assert (done.returncode, path.read_bytes()) == (0, saved)
    assert done.stdout.count("a number to choose") == 8
    assert "Hint: Try" in done.stdout
    assert ("at home" if game == "ladybug" else "Still to reach") in done.stdout


def test_a_computer_answers_and_undo_returns_to_the_person(path):
    done = bugparty(
        "play",
        "caterpillar",
        "--plain",
        "--computer=best",
        "--seed=7",
        "--name=game",
        typed="\n1\nu\n",
    )
    assert "Computer drew" in done.stdout
    session = read_game(path)
    assert (session.position.seat, session.history.cursor) == (0, 1)


def test_computers_alone_play_to_the_end_in_a_pipe(path):
    assert "Game over" in bugparty("play", "ladybug", "--plain", "--computer=casual").stdout


def test_names_that_the_locale_cannot_print_are_no_crash():
    env = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    assert bugparty("play", "ladybug", "--plain", "--player=Zoë").returncode == 0
    assert "Costume Party, with Zo" in bugparty("resume", "--plain", env=env).stdout


def test_replay_tells_the_story_and_writes_nothing(path):
    finished("ladybug", path).close()
    saved = path.read_bytes()
    assert bugparty("replay", "game", "--plain").stdout.endswith("Party time!\n")
    assert path.read_bytes() == saved


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["screen", "plain"])
def test_the_disk_fills_during_a_save_and_play_goes_on_once_there_is_room(flags, path):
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
