"""The manual's examples run, and its tables agree with the code."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

import bugparty_tui
from bugparty_tui import check_save
from bugparty_tui.cli import bugparty as commands
from bugparty_tui.games.ladybug.spinner import LEVELS
from bugparty_tui.session import plan_game
from tests.support.processes import ROOT, Terminal

AT_THE_TOP = "README.md", "CHANGELOG.md"
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [*(ROOT / name for name in AT_THE_TOP), *ROOT.glob("docs/*.md")]
}


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


def pages_with(kind):
    return sorted(page for page in PAGES if blocks(page, kind))


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(ROOT / "saves", tmp_path / "work" / "saves")
    (tmp_path / "work" / "lane.toml").write_text(*blocks("caterpillar.md", "toml"))
    return tmp_path / "work"


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with("console"))
def test_the_commands_run(page, folder):
    for line in "".join(blocks(page, "console")).splitlines():
        prompt, program, *arguments = shlex.split(line)
        assert (prompt, program) == ("$", "bugparty")
        with Terminal(*arguments, cwd=str(folder)) as terminal:
            terminal.until(
                lambda: (
                    re.search(r"Quit|q\s+(to )?quit", terminal.text) or not terminal.child.isalive()
                )
            )
            terminal.send(b"\x03")
            assert terminal.ends() == 0, f"{line}\n{terminal.text}"


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with("python"))
def test_the_programs_run(page, folder):
    for program in blocks(page, "python"):
        subprocess.run([sys.executable, "-c", program], cwd=folder, check=True)


def test_the_example_save_is_sound(tmp_path):
    (tmp_path / "example.jsonl").write_text(*blocks("save-format.md", "json"))
    report = check_save(tmp_path / "example.jsonl")
    assert (report.sound_lines, report.damage) == (4, None)


def leads_somewhere(base, file, anchor):
    headings = re.findall(r"^#+ (.*)", PAGES.get((base / file).name, ""), re.MULTILINE)
    anchors = ["", *(re.sub(r"\W+", "-", title.lower()) for title in headings)]
    return (base / file).exists() and anchor in anchors


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    base = ROOT if page in AT_THE_TOP else ROOT / "docs"
    links = re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', PAGES[page])
    assert [link for link in links if not leads_somewhere(base, link[0] or page, link[1])] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", PAGES["README.md"], re.MULTILINE)
    assert sorted([*listed, *AT_THE_TOP]) == sorted(PAGES)


def test_the_changelog_starts_with_this_version():
    assert PAGES["CHANGELOG.md"].startswith(f"# Changelog\n\n## {bugparty_tui.__version__}\n")


def test_the_architecture_names_files_that_exist():
    named = re.findall(r"`(\w+/[\w/.]*)`", PAGES["architecture.md"].replace("NAME", "ladybug"))
    assert len(named) > 30
    package = ROOT / "bugparty_tui"
    assert [
        name for name in named if not ((package / name).exists() or (ROOT / name).exists())
    ] == []


def test_every_public_name_command_and_option_is_in_the_manual():
    assert [name for name in bugparty_tui.__all__ if f"`{name}" not in PAGES["python-api.md"]] == []
    manual = PAGES["commands.md"] + PAGES["hosting.md"]
    for name, command in commands.commands.items():
        words = [
            name,
            *(flag for parameter in command.params for flag in parameter.opts if flag[0] == "-"),
        ]
        assert [word for word in words if word not in manual] == []


@pytest.mark.parametrize("level", LEVELS)
def test_the_stated_odds_are_the_solvers(level):
    plan = plan_game("ladybug", level=level)
    chance = plan.game_type.adviser(plan.game).odds()["win_chance"]
    assert f"| {LEVELS[level]} | {chance:.9f} |" in PAGES["ladybug.md"]
