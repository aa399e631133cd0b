"""Which language the commands speak: a person's own, and English for a program."""

import asyncio
import json

import pytest

from bugparty_tui import read_game
from bugparty_tui.cli.playing import NOTHING_TO_RESUME
from bugparty_tui.engine import languages
from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import ENGLISH, say, sentences
from bugparty_tui.plain.announcer import HOW_TO_PLAY
from bugparty_tui.storage.settings import default_settings_path
from tests.plain.script import transcript
from tests.support.games import finished, midway, records_in
from tests.support.in_process import STREAMS, bugparty_here
from tests.support.processes import Terminal, bugparty
from tests.support.pseudo import pseudo_language

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
HOME = say("Bug Party home.")


@pytest.fixture
def run(monkeypatch):
    """A command at a terminal, in a German locale. Gives its output and its messages."""
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")

    def run(line, typed="", piped=(), encoding="utf-8"):
        done = bugparty_here(*line.split(), typed=typed, piped=piped, encoding=encoding)
        return done.stdout, done.stderr

    return run


@pytest.fixture
def pseudo(monkeypatch):
    """In place of every language but English, so that no message waits for a translation."""
    monkeypatch.setattr(languages, "_load", lambda c: ENGLISH if c == "en" else pseudo_language())
    return pseudo_language()


def remember(**settings):
    default_settings_path().write_text(json.dumps(settings))


def test_the_flag_comes_before_the_setting_and_that_before_the_locale(run):
    assert run("--plain")[0].startswith(GERMAN.render(HOME))
    remember(language="es")
    assert run("--plain")[0].startswith(SPANISH.render(HOME))
    assert run("--plain --language FR")[0].startswith(FRENCH.render(HOME))
    assert json.loads(default_settings_path().read_text()) == {"language": "es"}


@pytest.mark.parametrize("piped", [["stdin"], ["stdout"], STREAMS], ids=str)
def test_a_pipe_at_either_end_keeps_english_unless_a_language_is_given(piped, run, saves):
    remember(language="es")
    english = asyncio.run(transcript(saves, []))
    assert run("--plain", piped=piped)[0] == english + "\n"
    said, _ = run("--plain --language fr", "de\n", piped)
    assert said.startswith(FRENCH.render(HOME))
    assert json.loads(default_settings_path().read_text()) == {"language": "es"}


@pytest.mark.parametrize("why", ["flag", "setting", "encoding"])
def test_letters_are_spelt_in_ascii(why, run):
    remember(pictures="ascii" if why == "setting" else "auto")
    line = "play ladybug --plain" + " --ascii" * (why == "flag")
    said, _ = run(line, encoding="cp437" if why == "encoding" else "utf-8")
    assert said.isascii()
    assert GERMAN.in_ascii.render(HOW_TO_PLAY) in said


def test_replay_tells_the_story_in_the_language(run, path):
    with finished("ladybug", path) as session:
        last = sentences(*session.tell(session.history.current))
    assert run("replay game --plain")[0].endswith(f"{GERMAN.render(last)}\n")
    assert run("replay game --plain", piped=["stdout"])[0].endswith(f"{last}\n")


def test_the_goodbye_is_in_the_language_last_chosen(run, pseudo):
    english, _, command = run("play ladybug --plain", "english\n")[1].strip().partition("run: ")
    assert english == "Your game is saved. To carry on, "
    goodbye = say("Your game is saved. To carry on, run: {command}", command=command)
    assert run("resume --plain", "de\n")[1] == f"{pseudo.render(goodbye)}\n"
    assert run("resume --plain", piped=["stderr"])[1] == f"{goodbye}\n"


@pytest.mark.slow
def test_the_goodbye_follows_a_language_that_was_chosen_on_the_full_screen():
    remember(language="fr")
    with Terminal("play", "ladybug", "--language", "de") as terminal:
        terminal.sees("Leertaste")
        terminal.press("l")
        terminal.sees("Français")
        terminal.press("4")
        terminal.sees("Quitter")
        terminal.press("q")
        assert terminal.ends() == 0
        goodbye = say("Your game is saved. To carry on, run: {command}", command="bugparty")
        assert FRENCH.render(goodbye).encode() in terminal.received


def test_what_is_said_before_a_game_is_in_the_language(run, pseudo, path):
    def told(line):
        to_a_person, to_a_file = run(line)[1], run(line, piped=STREAMS)[1]
        assert to_a_file.isascii() and to_a_file
        assert run(f"{line} --language de", piped=STREAMS)[1] == to_a_person
        assert not any(word in to_a_person for word in (" is ", " run", " the ", " Use "))
        return to_a_person

    assert told("resume") == f"bugparty: {pseudo.render(NOTHING_TO_RESUME)}\n"
    assert "bugparty --plain" in told("play ladybug")
    with midway("ladybug", path):
        assert " resume " in told("resume --plain")
    whole = path.read_bytes()
    path.write_bytes(whole[:-9])
    assert pseudo.render(read_game(path).notice_words) in told("replay game --plain")
    path.write_bytes(whole.replace(b"\n", b"\noops\n", 3))
    assert " check --repair " in told("resume game --plain")


@pytest.mark.parametrize(
    "line",
    [
        *("list", "list --json", "export game", "check game cut", "check missing", "album"),
        *("odds ladybug", "simulate caterpillar --games 2 --seed 1 --jobs 1 --json"),
        *("play --help", "play chess --plain", "play ladybug --ages 1,2,3", "export cut"),
    ],
)
def test_the_other_commands_and_wrong_calls_stay_in_english(line, run, saves, path, monkeypatch):
    finished("caterpillar", path).close()
    (saves / "cut.jsonl").write_bytes(path.read_bytes()[:-9])
    remember(language="de")
    in_german, with_the_flag = run(line), run(f"--language de {line}")
    remember(language="en")
    monkeypatch.setenv("LC_ALL", "C")
    assert in_german == with_the_flag == run(line) != ("", "")


def test_a_save_is_the_same_in_every_language(run, saves):
    for code in ("de", "en"):
        run(
            f"play caterpillar --plain --seed 1 --computer casual --name {code} --language {code}",
            "\n1\n",
        )
    german, english = (records_in(saves / f"{code}.jsonl") for code in ("de", "en"))
    assert german[0]["players"] == english[0]["players"]
    assert read_game(saves / "de.jsonl").export() == read_game(saves / "en.jsonl").export()
    assert len(german) == len(english) > 2


def test_a_broken_catalogue_is_a_clear_message_before_any_save(run, saves, tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text("oops")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)
    message = "bugparty: Cannot use de.po: syntax error in po file (line 1).\n"
    assert run("play ladybug --plain") == ("", message)
    assert not saves.exists()


@pytest.mark.slow
def test_a_real_terminal_follows_the_locale_and_a_real_pipe_does_not():
    locale = {"LANG": "de_DE.UTF-8", "LANGUAGE": None}
    with Terminal("--plain", env=locale) as terminal:
        terminal.sees(GERMAN.render(HOME))
    assert bugparty("--plain", env=locale).stdout.startswith(str(HOME))


@pytest.mark.parametrize("command", ["", "play ladybug", "resume game"])
def test_a_mistake_in_the_settings_is_told_once_in_lines(command, run, path):
    midway("ladybug", path).close()
    remember(colour="red")
    said, _ = run(f"--plain --language en {command}", typed="m\nq\n")
    assert said.count('"colour" is unknown') == 1
