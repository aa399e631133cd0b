"""A command that the program prints works as printed, and arguments arrive as typed."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bugparty_tui import read_game
from bugparty_tui.cli import shells
from tests.support.games import midway
from tests.support.in_process import bugparty_here
from tests.support.platforms import WINDOWS, posix_only, windows_only
from tests.support.processes import ROOT, bugparty, environment

pytestmark = pytest.mark.slow

PLAY = ["play", "ladybug", "--plain"]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"
WORDS = [
    *["plain", "--flag", "two words", "Mia's game", "Zoë 小明", "007", "1.50", "a,b;c", "=x", "~"],
    *["R&D (old)", "a^b", "hi!", "#1", "@home", "{a}", "[a]", "100%", "%PATH%", "a %OS% b"],
    *["$HOME", "$(x)", "back`tick", "it\u2019s $5", "\u201cquoted\u201d"],
]
WINDOWS_PATHS = ["C:\\my saves\\%OS%\\x", "D:\\", "\\\\server\\share$\\a b"]
POSIX_PATHS = ['/a "b"/\\n/*', "/line\nbreak/%s\\", "/\x1b[2J", "/\udcff", "/no\u200cjoin 1"]


@pytest.fixture
def echo(tmp_path):
    """The words of a command that prints its arguments."""
    (tmp_path / "echo.py").write_text(ECHO)
    return [sys.executable, str(tmp_path / "echo.py")]


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


def output_of(command, **options):
    done = subprocess.run(command, input=b"", capture_output=True, timeout=60, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@posix_only("its shells quote differently")
@pytest.mark.parametrize("shell", ["sh", "bash", "zsh"])
def test_a_posix_shell_reads_back_each_word(shell, echo):
    line = shells.for_posix([*echo, *WORDS, *POSIX_PATHS])
    assert line.isprintable()
    assert json.loads(output_of([installed(shell), "-c", line])) == [*WORDS, *POSIX_PATHS]


@windows_only("it needs cmd")
def test_cmd_reads_back_each_word(echo):
    line = shells.for_cmd([*echo, *WORDS, *WINDOWS_PATHS])
    assert json.loads(output_of(line, shell=True)) == [*WORDS, *WINDOWS_PATHS]


def test_powershell_reads_back_each_word(echo):
    words = [*WORDS, WINDOWS_PATHS[0], WINDOWS_PATHS[2]]
    command = [installed("pwsh"), "-NoProfile", "-Command", shells.for_powershell([*echo, *words])]
    quiet = environment(POWERSHELL_TELEMETRY_OPTOUT=1, POWERSHELL_UPDATECHECK="Off")
    assert json.loads(output_of(command, env=quiet)) == words


def test_cmd_and_powershell_get_the_same_line_for_ordinary_names():
    words = ["bugparty", "resume", "Mia's game", "--saves", "C:\\my saves"]
    line = 'bugparty resume "Mia\'s game" --saves "C:\\my saves"'
    assert shells.for_cmd(words) == shells.for_powershell(words) == line


@pytest.mark.parametrize("folder", ["100% R&D's $x", "no\u00a0break"])
def test_the_goodbye_names_a_command_that_works_from_anywhere(tmp_path, folder, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PROMPT", "$P$G")
    without_bugparty = environment()["PATH"] if WINDOWS else "/usr/bin:/bin"
    monkeypatch.setenv("PATH", without_bugparty)
    done = bugparty_here("--saves", folder, *PLAY, "--name", "Mia's game")
    command, env = done.stderr.split("run: ")[1].strip(), environment(PATH=without_bugparty)
    assert b"Costume Party" in output_of(command, shell=True, env=env, cwd=ROOT)


def test_under_uv_run_the_goodbye_does_not_count_on_its_path(monkeypatch):
    monkeypatch.setenv("PATH", environment()["PATH"])
    monkeypatch.setenv("UV_RUN_RECURSION_DEPTH", "1")
    assert os.path.dirname(sys.executable) in bugparty_here(*PLAY).stderr


def test_the_advice_for_a_save_that_is_open_elsewhere_works(path):
    env = {"PROMPT": "$P$G"}
    with midway("ladybug", path):
        advice = bugparty("resume", "game", "--plain", env=env).stderr
    assert ("Quit it there" if WINDOWS else "--take-over") in advice
    assert ("--take-over" in advice) != WINDOWS
    command = advice.split("run: ")[1].strip() + " --plain"
    assert b"Costume Party" in output_of(command, shell=True, env=environment(**env))


def test_names_are_not_expanded(tmp_path, path):
    names = ["*", "~", "%OS%", "$PATH", "check", "?*"]
    (tmp_path / "a file").touch()
    players = [word for name in names for word in ("--player", name)]
    bugparty(*PLAY, "--name", "game", *players, cwd=tmp_path)
    assert [player.name for player in read_game(path).players] == names


def test_windows_still_gets_its_home_folder_and_wildcards_for_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.jsonl", "b.jsonl"):
        (tmp_path / name).touch()
    expanded = shells.with_paths_expanded(["--saves", "~/x", "check", "*.jsonl", "no*"])
    assert expanded == ["--saves", os.path.expanduser("~/x"), "check", "a.jsonl", "b.jsonl", "no*"]
    for kept in (["play", "--name", "*"], ["play", "--player", "check", "--player", "*"]):
        assert shells.with_paths_expanded(kept) == kept
