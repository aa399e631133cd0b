"""Install as a newcomer would, from a wheel and from a git URL, and play from another folder.

Run: python -m tools.install_check [--installers pip pipx uv] [--pythons PYTHON ...]
The git URL installs the last commit. pipx and uv must be on PATH to be tried.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from bugparty_tui.engine.languages import all_languages
from bugparty_tui.engine.words import say
from tests.support.games import GAMES
from tests.support.picture_terminal import Graphics
from tests.support.processes import ROOT, Terminal, revision


def run(*command, cwd=None, **env):
    env = {**os.environ, **env}
    done = subprocess.run(
        command, cwd=cwd, env=env, input="", capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(installer, python, source, home):
    """Returns the path of the command. An earlier install in `home` leaves its dependencies."""
    scripts = str(home / "bin")
    if installer == "pip":
        run(python, "-m", "venv", "--without-pip", home)
        pip = sys.executable, "-m", "pip", "--python", home
        run(*pip, "uninstall", "--yes", "bugparty")
        run(*pip, "install", "--no-compile", source)
    elif installer == "pipx":
        places = {"PIPX_HOME": str(home), "PIPX_BIN_DIR": scripts}
        run("pipx", "install", "--force", "--python", python, source, **places)
    else:
        places = {"UV_TOOL_DIR": str(home / "tools"), "UV_TOOL_BIN_DIR": scripts}
        run("uv", "tool", "install", "--force", "--python", python, source, **places)
    return home / "bin" / "bugparty"


def play(command, folder):
    """One game in cells and one in pictures, since each look has libraries of its own."""
    for (number, game), protocols in zip(enumerate(GAMES, 1), itertools.cycle(([], ["sixel"]))):
        home = Path(tempfile.mkdtemp(dir=folder))
        env = {"BUGPARTY_SETTINGS": home / "settings.json"}
        env |= {"BUGPARTY_SAVES": home, "BUGPARTY_CACHE": home / "pictures"}
        with Terminal(command=[command], env=env, cwd=str(home)) as terminal:
            graphics = Graphics(terminal, terminal.send, protocols)
            terminal.sees("A new game")
            terminal.press(str(number), "enter")
            terminal.sees("press Space")
            before = graphics.sixel_bytes
            terminal.act(home / f"{game}-1.jsonl", "space")
            if protocols:
                terminal.until(lambda graphics=graphics, old=before: graphics.sixel_bytes > old)
            terminal.press("q")
            assert (terminal.ends(), revision(home / f"{game}-1.jsonl")) == (0, 1)
            assert b"could not be drawn" not in terminal.received


def speak(command, folder):
    """The home in lines, in each language."""
    env = {"BUGPARTY_SETTINGS": str(folder / "settings.json"), "PYTHONIOENCODING": "utf-8"}
    for language in all_languages():
        options = "--plain", "--saves", folder, "--language", language.code
        said = run(command, *options, cwd=folder, **env)
        assert language.render(say("Bug Party home.")) in said, said


def check_contents(wheel):
    """Drawings, boards, catalogues and the page are files that a build could leave out."""
    tracked = subprocess.check_output(["git", "ls-files", "bugparty_tui"], cwd=ROOT, text=True)
    with zipfile.ZipFile(wheel) as archive:
        missing = set(tracked.splitlines()) - set(archive.namelist())
    assert not missing, f"The wheel lacks {sorted(missing)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--installers", nargs="+", choices=["pip", "pipx", "uv"], default=["pip"])
    parser.add_argument("--pythons", nargs="+", default=[sys.executable])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", scratch, ROOT)
        sources = {"wheel": next(Path(scratch).glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
        check_contents(sources["wheel"])
        for python, installer in itertools.product(options.pythons, options.installers):
            home = Path(tempfile.mkdtemp(dir=scratch))
            for kind, source in sources.items():
                folder = Path(tempfile.mkdtemp(dir=scratch))
                command = install(installer, python, source, home)
                play(command, folder)
                speak(command, folder)
                print(f"Installed and played: {installer}, {kind}, {python}", flush=True)


if __name__ == "__main__":
    main()
