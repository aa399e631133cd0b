import json
import os
import re
import subprocess
from operator import itemgetter

import pytest

from bugparty_tui import __version__, read_game
from bugparty_tui.cli import bugparty as group
from tests.support.games import finished, midway, played_at
from tests.support.in_process import bugparty_here
from tests.support.platforms import WINDOWS, posix_only
from tests.support.processes import bugparty, environment, obey_permissions

PLAY = ["play", "ladybug", "--plain"]
RACE = ["play", "caterpillar", "--plain"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["play", "chess"], 2, 'no game called "chess"'),
        ([*RACE, "--player", "A"], 2, "2 to 4 players, not 1"),
        ([*PLAY, *(f"--player={n}" for n in range(7))], 2, "1 to 6 players, not 7"),
        ([*PLAY, "--player", ""], 2, "cannot be empty"),
        ([*PLAY, "--player", "A", "--player", "a"], 2, "Two players are called"),
        ([*PLAY, "--player", "A\x1b[2J"], 2, "control characters"),
        ([*PLAY, "--player", "\udcff"], 2, "control characters"),
        ([*PLAY, "--ant-chance", "1"], 2, "more than 0 and less than 1"),
        ([*PLAY, "--level", "silly"], 2, "easy, standard, hard or fiendish"),
        ([*PLAY, "--level", "easy", "--ant-chance", "0.5"], 2, "not both"),
        ([*RACE, "--level", "easy"], 2, "no level option"),
        ([*PLAY, "--board", "little"], 2, "no board option"),
        ([*RACE, "--board", "nowhere.toml"], 2, "no such file"),
        ([*RACE, "--ages", "4"], 2, "needs 2 ages: one for each person"),
        ([*PLAY, "--ages", "4,5"], 2, "needs 1 age: one for each person"),
        ([*RACE, "--ages", "4,six"], 2, 'not "six"'),
        ([*RACE, "--colours", "red,red"], 2, "Two players chose red"),
        ([*PLAY, "--seed", "-1"], 2, "A seed is a whole number"),
        ([*PLAY, "--name", "../x"], 2, "cannot be a file name"),
        ([*PLAY, "--name", ""], 2, "cannot be empty"),
        (["play", "ladybug"], 1, "no terminal to draw on. Use --plain"),
        ([], 1, "--plain"),
        (["resume", "--plain"], 1, "no unfinished game"),
        (["resume", "ghost"], 1, 'no save called "ghost"'),
        (["export", "x" * 5000], 1, "no save called"),
        (["check", "ghost"], 1, "no save called"),
        (["simulate", "ladybug"], 2, "--computer"),
        ([*RACE, "--board", ""], 2, "A board is standard, little, orchard or the path of a file"),
        (["serve", "--host", ""], 2, "--host needs an address"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_gets_one_clear_message_and_changes_nothing(arguments, status, message, saves):
    done = bugparty_here(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr
    assert "\x1b" not in done.stderr
    assert not saves.exists()


def test_play_seats_people_then_computers_and_the_youngest_starts(path):
    options = (
        "--player=Zoë --player=[/] --ages=6,4 --colours=Blue --computer=best --computer=random"
    )
    assert bugparty_here(*RACE, "--name=game", *options.split()).returncode == 0
    exported = json.loads(bugparty_here("export", "game").stdout)
    fields = itemgetter("name", "age", "colour", "computer")
    assert list(map(fields, exported["players"])) == [
        ("Zoë", 6, "blue", None),
        ("[/]", 4, "red", None),
        ("Computer", None, "yellow", "best"),
        ("Computer 2", None, "green", "random"),
    ]
    assert (exported["seat"], exported["status"], exported["events"]) == (1, "playing", [])
    assert json.loads(bugparty_here("export", path).stdout) == exported


def test_a_name_in_use_is_refused_and_unnamed_games_get_the_next_name(saves):
    for _ in range(2):
        bugparty_here(*PLAY, typed="\n")
    saved = (saves / "ladybug-1.jsonl").read_bytes()
    done = bugparty_here(*RACE, "--name", "ladybug-1")
    assert (done.returncode, (saves / "ladybug-1.jsonl").read_bytes()) == (1, saved)
    assert sorted(os.listdir(saves)) == ["ladybug-1.jsonl", "ladybug-2.jsonl"]


def test_resume_alone_opens_the_latest_unfinished_game(saves):
    for age, name in enumerate(["over", "latest", "older"]):
        path = saves / f"{name}.jsonl"
        (finished if name == "over" else midway)("ladybug", path).close()
        played_at(path, 1e9 - age)
    assert " resume latest --plain" in bugparty_here("resume", "--plain").stderr


def test_one_bad_file_never_hides_the_others(saves):
    midway("ladybug", saves / "good.jsonl", ["小明", "[b]"]).close()
    finished("caterpillar", saves / "done.jsonl").close()
    control = "\x9b" if WINDOWS else "\x1b["  # Windows allows no escape in a file's name.
    (saves / f"bad{control}2J.jsonl").write_bytes(b"\xff\xfe\x00")
    (saves / "folder.jsonl").mkdir()
    listed = {
        entry["name"]: entry["status"]
        for entry in json.loads(bugparty_here("list", "--json").stdout)
    }
    assert listed == {
        "good": "playing",
        "done": "over",
        f"bad{ascii(control)[1:-1]}2J": "damaged",
        "folder": "unreadable",
    }
    done = bugparty_here("list")
    assert re.search(r"good +ladybug +turn 12, 0 of 8 ready .* 小明, \[b\]", done.stdout)
    assert control[0] not in done.stdout + done.stderr


def test_check_says_where_and_repair_leaves_the_original(path):
    midway("ladybug", path).close()
    assert "game is sound" in bugparty_here("check", "game").stdout
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(damaged := b"".join(lines[:5] + lines[6:]))
    for command in (["check"], ["export"], ["resume", "--plain"]):
        done = bugparty_here(*command, "game")
        assert done.returncode == 1
        assert re.search("damaged at line 6.*check --repair game", done.stdout + done.stderr)
    assert "resume game-repaired" in bugparty_here("check", "--repair", "game").stdout
    assert (path.read_bytes(), read_game(path.with_stem("game-repaired")).revision) == (damaged, 4)


@posix_only("HOME does not say where the data folder is")
def test_an_empty_home_plays(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "new"))
    for name in "BUGPARTY_SAVES", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    assert bugparty_here(*PLAY).returncode == 0
    assert len(list((tmp_path / "new").rglob("ladybug-1.jsonl"))) == 1


@pytest.mark.slow
def test_a_read_only_home_says_why_not(tmp_path):
    (tmp_path / "home").mkdir(mode=0o500)
    env = {"HOME": tmp_path / "home", "BUGPARTY_SAVES": None, "XDG_DATA_HOME": None}
    done = bugparty(*PLAY, env=env, preexec_fn=obey_permissions)
    assert done.returncode == 1
    assert "Cannot create the save ladybug-1: permission denied" in done.stderr


def test_a_folder_where_the_save_should_go_and_a_file_where_the_folder_should(path):
    path.mkdir(parents=True)
    assert "already a folder called game" in bugparty_here(*PLAY, "--name", "game").stderr
    (path / "file").touch()
    done = bugparty_here(*PLAY, "--saves", path / "file")
    assert (done.returncode, "a file is where the folder should be" in done.stderr) == (1, True)


def test_odds():
    assert json.loads(bugparty_here("odds", "ladybug", "--ant-chance=50%", "--json").stdout)[
        "win_chance"
    ] == pytest.approx(0.911380011, abs=5e-10)
    assert "10.361268" in bugparty_here("odds", "caterpillar").stdout


def test_simulate_reports_wins_and_keeps_ordinary_saves(tmp_path):
    race = [
        "simulate",
        "caterpillar",
        "--computer=best",
        "--computer=random",
        "--games=9",
        "--seed=1",
    ]
    result = json.loads(bugparty_here(*race, "--json", "--keep", tmp_path / "kept").stdout)
    winners = [read_game(save).winner for save in (tmp_path / "kept").iterdir()]
    assert (result["games"], result["wins"]) == (9, [winners.count(0), winners.count(1)])
    assert "already a save" in bugparty_here(*race, "--keep", tmp_path / "kept").stderr
    table = bugparty_here(*race).stdout
    assert re.search(rf"\(best\)[ |]+{result['wins'][0]} .*% to .*%(.|\n)*####", table)
    team = ["simulate", "ladybug", "--computer=best", "--games=9", "--level=easy", "--seed=1"]
    assert json.loads(bugparty_here(*team, "--json").stdout)["wins"] == {"ladybugs": 9, "ants": 0}


@pytest.mark.parametrize("command", ["", *group.commands])
def test_help_shows_examples(command):
    assert "Example" in bugparty_here(*command.split(), "--help").stdout


def test_version():
    assert __version__ in bugparty_here("--version").stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", ["list", "odds ladybug", "play caterpillar --plain", "--plain"]
)
def test_commands_that_draw_no_screen_import_no_art_and_no_textual(arguments):
    imported = bugparty(
        *arguments.split(), typed="\n1\n", env={"PYTHONPROFILEIMPORTTIME": 1}
    ).stderr
    assert "bugparty_tui.games.ladybug" in imported
    assert not re.search(r"\b(textual|asyncssh|bugparty_tui\.draw)\b|\.art\n", imported)


@pytest.mark.slow
@posix_only("there is no bash")
def test_bash_completes_commands_games_and_save_names(path):
    midway("ladybug", path).close()
    script = """
        eval "$(bugparty completion bash)"
        for typed in re "play l" "resume g"; do
            COMP_WORDS=(bugparty $typed); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMPREPLY=()
            _bugparty_completion bugparty; echo "${COMPREPLY[@]}"
        done
    """
    done = subprocess.run(["bash", "-c", script], env=environment(), capture_output=True, text=True)
    assert done.stdout.splitlines() == ["resume replay", "ladybug", "game"]
