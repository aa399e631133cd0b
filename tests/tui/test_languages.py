"""Choosing a language in the app, and what follows from it."""

import re
from contextlib import asynccontextmanager

import pytest

from bugparty_tui import Player, open_game
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.shared.gate import draw_gate
from bugparty_tui.engine import languages
from bugparty_tui.engine.answers import YES_KEY
from bugparty_tui.engine.languages import all_languages, find_language
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.words import say
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.actions import Play, TakeSeat, Undo
from bugparty_tui.terminal.detection import detect_here
from bugparty_tui.terminal.driver import GlyphsMeasured
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.choosing_look import Flags, Terminal, language_for
from bugparty_tui.tui.keys import HOW_TO_ANSWER
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens import language as language_page
from bugparty_tui.tui.screens.dialog import Dialog
from bugparty_tui.tui.screens.lobby import LobbyPage
from bugparty_tui.tui.screens.table import TablePage
from tests.support.games import midway
from tests.support.lobbies import FakeGuest, open_lobby, playing
from tests.support.pseudo import pseudo_language
from tests.support.wired import FULL, OUTLINES, Wired, running, settings_with, until, wired

pytestmark = pytest.mark.slow

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
FAMILY = (Player("Mia", age=4), Player("Dad", age=38))
F2 = "\x1bOQ"


def code(terminal):
    return terminal.app.look.language.code


@pytest.mark.parametrize(
    ("flag", "setting", "expected"), [("de", "es", "de"), (None, "es", "es"), (None, "auto", "fr")]
)
def test_the_flag_then_the_setting_then_the_locale(flag, setting, expected, monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    chosen = language_for(Terminal(detect_here()), Settings(language=setting), Flags(language=flag))
    assert chosen.code == expected


async def test_a_choice_outranks_the_flag_and_settings_can_go_back_to_the_locale(saves, tmp_path):
    path, terminal, look = tmp_path / "s.json", Wired((80, 24)), Look(16, language=FRENCH)
    app = local_app(
        Folder(saves), SettingsFile(path), look, None, terminal, flags=Flags(language="de")
    )
    async with running(app, terminal):
        await terminal.press("s")
        assert (code(terminal), terminal.app.settings.current.language) == ("de", "auto")
        await terminal.press("l", "1")
        assert terminal.shows("Language: English") and SettingsFile(path).current.language == "en"
        await terminal.click("Language: English")
        await terminal.click("as the computer's locale")
        assert (code(terminal), SettingsFile(path).current.language) == ("fr", "auto")


async def test_the_mark_reads_no_catalogue_and_leads_there_by_mouse(path, monkeypatch):
    read, load = set(), languages._load
    monkeypatch.setattr(languages, "_load", lambda code: read.add(code) or load(code))
    async with wired(path.parent, midway("ladybug", path), (40, 16)) as terminal:
        assert read <= {"en"}
        await terminal.click("l EN")
        await terminal.click("4 Français")
        assert (terminal.page, terminal.shows("FR")) == ("TablePage", True)


async def test_the_list_the_help_and_a_made_up_name_follow_the_language(saves):
    async with wired(saves) as terminal:
        await terminal.press("l", "down", "9")
        how = say("Press {key} for {language}.", key=say("Enter"), language="Deutsch")
        assert terminal.shows(GERMAN.render(how)) and code(terminal) == "en"
        await terminal.press("enter")
        assert (terminal.page, code(terminal)) == ("HomePage", "de")
        await terminal.press("?", "left", "left")
        assert terminal.shows(f"j n {GERMAN.render(say('Yes or no, to a question'))}")
        await terminal.click("(?<= es )fr")
        assert (terminal.page, code(terminal)) == ("HelpPage", "fr")
        await terminal.press("m", "1", "down", "e")
        field = terminal.app.screen.focused
        assert field.value == FRENCH.render(called(Player("Player 1"))) != "Player 1"
        await terminal.press("enter")
        assert [one.name for one in terminal.app.settings.current.family] == ["Player 1"]


async def test_every_open_page_changes_as_if_it_had_been_opened_so(tmp_path):
    """Then the terminal turns out to have only ASCII, and the pages are closed one by one."""

    async def seen(*, at_first):
        path = tmp_path / str(at_first) / "game.jsonl"
        midway("ladybug", path).close()
        settings = {"language": "de", "look": Look(unicode=False)} if at_first else {"look": FULL}
        async with wired(path.parent, **settings) as terminal:
            await terminal.press("1", "down", "e", "Z", "tab", "tab", "enter", "down")
            if not at_first:
                terminal.app.call_later(terminal.app.use_language, "de")
                await until(lambda: terminal.app.settings.current.language == "de")
                await terminal.settle()
                terminal.app.post_message(GlyphsMeasured(is_utf8=False))
                await terminal.settle()
            shown = []
            for _ in range(3):
                text = re.sub(r"\d\d:\d\d|\[.\] ", "", terminal.text)  # Times and ticks differ.
                shown.append((text, terminal.app.cursor()))
                await terminal.press("escape")
            return shown

    assert await seen(at_first=False) == await seen(at_first=True)


async def test_a_notice_and_the_lobby_change_too(path, tmp_path):
    midway("ladybug", path).close()
    path.write_bytes(path.read_bytes()[:-9])
    async with wired(path.parent, session := open_game(path)) as terminal:
        terminal.app.call_later(terminal.app.use_language, "fr")
        await terminal.sees(" ".join(FRENCH.render(session.notice_words).split()[:2]))
    lobby, guest, terminal = open_lobby(tmp_path / "tables"), FakeGuest(), Wired((80, 24))
    table, *_ = await playing(lobby)
    app = BugParty(lambda: LobbyPage(lobby, guest), settings_with(), OUTLINES, link=terminal)
    async with running(app, terminal):
        app.call_later(app.use_language, "fr")
        await terminal.sees(" ".join(FRENCH.render(lobby.destinations(guest)[0].label).split()))
    await table.table.close()


# The child lock


def digits_on(terminal, language):
    digit_of = {language.render(word): str(digit) for digit, word in NUMBER_WORDS.items()}
    row = next(
        words for words in map(str.split, terminal.lines) if words and set(words) <= set(digit_of)
    )
    return [digit_of[word] for word in row]


async def test_the_gate_asks_in_the_chosen_language(path):
    async with wired(path.parent, midway("ladybug", path, FAMILY)) as terminal:
        await terminal.press("l")
        await terminal.click("(?<= es )fr")
        assert terminal.shows("Adultes")
        await terminal.press(*digits_on(terminal, FRENCH)[:-1], "x")
        assert (terminal.page, code(terminal)) == ("TablePage", "en")
        assert terminal.app.settings.current.language == "auto"
        await terminal.press("l", "3")
        await terminal.press(*digits_on(terminal, SPANISH))
        assert (terminal.page, code(terminal)) == ("TablePage", "es")


async def test_a_child_who_opens_the_list_gets_back_to_the_game(path, monkeypatch):
    async with wired(path.parent, midway("ladybug", path, FAMILY)) as terminal:
        table = terminal.app.screen
        revision = table.view.revision
        for slip in (b" ", b"u", b"\x1b[<0;3;5M"):
            await terminal.press("l")
            await terminal.send(slip)
            assert (terminal.app.screen, table.view.revision) == (table, revision)
        monkeypatch.setattr(language_page.LanguagePage, "closes_after_idle", 0.2)
        await terminal.press("l")
        await until(lambda: terminal.app.screen is table)
        assert terminal.app.settings.current.language == "auto"


def test_the_longest_code_can_be_read_in_the_smallest_window():
    for language in (
        *all_languages(),
        *(one.in_ascii for one in all_languages()),
        pseudo_language(),
    ):
        words = {digit: language.render(word) for digit, word in NUMBER_WORDS.items()}
        longest = sorted(words, key=lambda digit: len(words[digit]))[-6:]
        draw_gate(canvas := Canvas(40, 16, Look(language=language)), longest, 0)
        rows = ("".join(cell[0] for cell in canvas.cells(row)) for row in range(16))
        assert " ".join(words[digit] for digit in longest) in " ".join(" ".join(rows).split())
        assert len(set(words.values())) == 9 or language is pseudo_language()


# Yes and no


@asynccontextmanager
async def seated(folder, language, size=(80, 24), **settings):
    """Bo's screen, with Ann's viewer and the lobby."""
    lobby, terminal = open_lobby(folder), Wired(size)
    table, ann, bo = await playing(lobby)
    file = settings_with(language=language.code, **settings)
    app = BugParty(lambda: TablePage(table.viewers[bo]), file, OUTLINES, link=terminal)
    async with running(app, terminal):
        yield terminal, table.viewers[ann], lobby
    await table.table.close()


async def ask_to_undo(terminal, ann):
    await ann.act(Play(None, ann.view.revision))
    await ann.act(Undo())
    await terminal.settle()


async def test_a_question_takes_the_languages_keys_and_the_english_ones(tmp_path):
    language = GERMAN  # Its j for yes is also the key for the seats.
    yes = language.render(YES_KEY)
    async with seated(tmp_path, language, (140, 24)) as (terminal, ann, _):
        for key, take_backs in (yes, 1), ("y", 2), ("n", 2):
            await ask_to_undo(terminal, ann)
            assert terminal.shows(language.render(HOW_TO_ANSWER))
            keys = [item.split()[0] for item in re.split("  +", terminal.lines[-1].strip())]
            assert yes in keys and "y" not in keys and len(set(keys)) == len(keys)
            await terminal.press(key)
            assert (ann.view.take_backs, ann.view.question) == (take_backs, None)


async def test_settings_stay_in_reach_and_a_covered_question_is_not_answered(tmp_path):
    async with seated(tmp_path, SPANISH, (140, 24)) as (terminal, ann, _):
        await ask_to_undo(terminal, ann)
        assert terminal.shows(f"F2 {SPANISH.render(say('Settings'))}")
        await terminal.press(F2)
        assert terminal.page == "SettingsPage"
        await terminal.press("s", "?", "s", "y", "m")
        assert (ann.view.take_backs, terminal.page) == (0, "TablePage")
        await terminal.press("n", "s")
        assert terminal.page == "SettingsPage"


async def test_a_question_that_an_animation_hides_is_not_answered(tmp_path, monkeypatch):
    monkeypatch.setattr("bugparty_tui.tui.screens.table.Narrator.pace", lambda *_: 1000)
    async with seated(tmp_path, SPANISH, animation=True) as (terminal, ann, _):
        await ask_to_undo(terminal, ann)
        assert not terminal.shows(SPANISH.render(HOW_TO_ANSWER))
        await terminal.press("s")
        assert (ann.view.take_backs, terminal.page) == (0, "SettingsPage")


async def test_a_notice_does_not_hide_a_request_for_a_seat(tmp_path):
    async with seated(tmp_path, GERMAN, (40, 16)) as (terminal, _, lobby):
        (table,), asker = lobby.tables, FakeGuest()
        lobby.enter(asker, Destination(table))
        await table.viewers[asker].act(TakeSeat(1))
        terminal.app.tell(say("Thinking…"))
        await terminal.settle()
        assert terminal.shows(f"? {GERMAN.render(terminal.app.screen.prompts()[-1])}")
        await terminal.press("j")
        assert asker.code is not None


async def test_a_dialog_without_a_field_takes_yes_and_no(saves):
    confirmed = []

    async def confirm(typed):
        confirmed.append(typed)

    async with wired(saves, language="fr") as terminal:
        for text, key, page, confirmations in [
            (None, "n", "HomePage", 0),
            (None, "o", "HomePage", 1),
            ("", "o", "Dialog", 1),
        ]:
            dialog = Dialog(say("Remove"), say("Remove"), confirm, text)
            terminal.app.call_later(lambda one=dialog: terminal.app.push_screen(one))
            await terminal.settle()
            await terminal.press("tab", key)
            assert (terminal.page, len(confirmed)) == (page, confirmations)


async def test_a_broken_catalogue_leaves_the_other_languages_working(saves, tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text("oops")
    (tmp_path / "fr.po").write_bytes((languages.FOLDER / "fr.po").read_bytes())
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "language_codes", lambda: ("en", "de", "fr"))
    monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    async with wired(saves, look=Look(16, language=languages.language_here())) as terminal:
        await terminal.press("l")
        assert terminal.shows("Cannot use de.po: syntax error in po file (line 1).")
        await terminal.click("2 Français")
        assert terminal.app.language.code == "fr"
