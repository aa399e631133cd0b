"""The commands with --plain, in this process."""

import json

import pytest

from bugparty_tui import Player, read_game
from bugparty_tui.storage.settings import default_settings_path
from tests.support.games import GAMES, finished, midway
from tests.support.in_process import bugparty_here
from tests.support.processes import revision


@pytest.mark.parametrize("game", GAMES)
def test_anything_else_gets_a_reminder_and_changes_nothing(game, path):
    midway(game, path).close()
    saved = path.read_bytes()
    junk = ["banana", "0", "99", "-1", "1.0", "²", "9" * 5000, "\udcff", "", "r", "h", "b", "?"]
    done = bugparty_here("resume", "--plain", typed="\n".join([*junk, "q", "1", "u", ""]))
    assert (done.returncode, path.read_bytes()) == (0, saved)
    assert done.stdout.count("To choose, type") == 8
    assert "Hint: Try" in done.stdout
    assert ("at home" if game == "ladybug" else "Still to reach") in done.stdout


def test_a_computer_answers_and_undo_returns_to_the_person(path):
    done = bugparty_here(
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


def test_computers_alone_play_to_the_end_in_a_pipe():
    assert "Game over" in bugparty_here("play", "ladybug", "--plain", "--computer=casual").stdout


def test_replay_tells_the_story_and_writes_nothing(path):
    finished("ladybug", path).close()
    saved = path.read_bytes()
    assert bugparty_here("replay", "game", "--plain").stdout.endswith("Party time!\n")
    assert path.read_bytes() == saved


def test_the_home_leads_to_a_game_and_the_goodbye_says_how_to_carry_on(saves):
    done = bugparty_here("--plain", typed="2\n1\n\n")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Bug Party home.")
    assert " resume caterpillar-1 --plain" in done.stderr
    assert revision(saves / "caterpillar-1.jsonl") == 1


def test_one_of_the_family_has_their_face_and_the_first_still_starts(path):
    family = [{"name": "Mia", "age": 4, "colour": "blue", "portrait": "owl"}]
    default_settings_path().write_text(json.dumps({"family": family}))
    bugparty_here("play", "caterpillar", "--plain", "--name=game", "--player=Dad", "--player=mia")
    game = read_game(path)
    assert game.players[1] == Player("mia", None, "yellow", portrait="owl", little=True)
    assert game.position.seat == 0
