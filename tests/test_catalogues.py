"""Every catalogue is whole, and says whole games as its grammar asks."""

import os
import re
import shutil
import string
import subprocess

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.draw.shared.labels import INITIALS
from bugparty_tui.engine.answers import NO_KEY, YES_KEY
from bugparty_tui.engine.catalogue import parse_catalogue
from bugparty_tui.engine.languages import all_languages, find_language, language_codes
from bugparty_tui.engine.numbers import NUMBER_WORDS, percent
from bugparty_tui.engine.words import Words, all_of, one_of, say, say_counted
from bugparty_tui.games.caterpillar.model import BUTTERFLY
from bugparty_tui.games.caterpillar.names import FRUIT_NAMES, LANDMARK_NAMES, steps_from
from bugparty_tui.games.ladybug.names import BUG_NAMES, COLOUR_NAMES
from tests.support.games import GAMES
from tools import catalogues

TRANSLATED = language_codes()[1:]


def msgfmt(path):
    if not (shutil.which("msgfmt") or os.environ.get("CI")):
        pytest.skip("gettext is not installed")
    done = subprocess.run(["msgfmt", "-c", "-o", os.devnull, path], capture_output=True, text=True)
    return done.returncode, done.stderr


def test_there_are_four_languages_with_their_own_names():
    names = {language.code: language.name for language in all_languages()}
    expected = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert expected.items() <= names.items()
    assert len(set(names.values())) == len(names)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_of_the_source_and_no_other(code):
    assert list(catalogues.problems(catalogues.path_of(code))) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_gettext_accepts_a_catalogue(code):
    assert msgfmt(catalogues.path_of(code)) == (0, "")


LEAF = "{name} drew a leaf."
LEAF_ENTRY = f'msgid "{LEAF}"\nmsgstr '


@pytest.mark.parametrize(
    ("message", "translation", "problem"),
    [
        ("Spin", 'msgid "Spin"\nmsgstr ""', "missing"),
        ("Spin", '#, fuzzy\nmsgid "Spin"\nmsgstr "Dreh"', "missing"),
        ("Spin", 'msgid "Spin"\nmsgstr "Dreh"\n\nmsgid "Twirl"\nmsgstr "Dreh"', "stale"),
        ("Spin", 'msgid "Spin"\nmsgstr "Dreh | Drehen"', "a form with no name"),
        ("Spin", 'msgid "Spin"\nmsgstr "Крути"', "no ASCII spelling"),
        (LEAF, LEAF_ENTRY + '"{Name} siegt!"', "wrong placeholder"),
        (LEAF, LEAF_ENTRY + '"Sieg!"', "wrong placeholder"),
        (LEAF, LEAF_ENTRY + '"{name siegt!"', "unmatched braces"),
        (LEAF, LEAF_ENTRY + '"{name:zz}!"', "a form that no message has"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, message, translation, problem):
    (tmp_path / "de.po").write_text(translation, "utf-8")
    found = list(catalogues.problems(tmp_path / "de.po"))
    about = [line for line in found if repr(message) in line or "Twirl" in line]
    assert [line.partition(":")[0] for line in about] == [problem]


def test_a_new_catalogue_lists_every_message_and_keeps_what_is_filled_in(tmp_path):
    path = tmp_path / "it.po"
    catalogues.update(path)
    text = path.read_text("utf-8").replace('msgid "Spin"\nmsgstr ""', 'msgid "Spin"\nmsgstr "Gira"')
    path.write_text(text, "utf-8")
    catalogues.update(path)
    assert parse_catalogue(path.read_text("utf-8")).translations == {"Spin": ("Gira",)}
    assert len(list(catalogues.problems(path))) == len(catalogues.template()) - 1
    assert msgfmt(path)[0] == 0


def test_a_message_that_is_not_written_out_is_refused():
    with pytest.raises(ValueError, match="write the message out"):
        list(catalogues.messages_in('say(f"{name} wins!")', "here.py"))


@pytest.mark.parametrize("code", language_codes())
def test_letters_and_names_that_stand_side_by_side_differ(code):
    render = find_language(code).in_ascii.render
    for letters, alphabet in (
        (INITIALS.values(), string.ascii_uppercase),
        ((YES_KEY, NO_KEY), string.ascii_lowercase),
    ):
        assert len(set(map(render, letters)) & set(alphabet)) == len(letters)
    for names in (FRUIT_NAMES, BUG_NAMES, COLOUR_NAMES, NUMBER_WORDS):
        spellings = {re.sub(r"\W", "", render(name).lower()) for name in names.values()}
        assert len(spellings) == len(names)


def crawls_to(place):
    return say("{name} crawls to {place}.", name="Mia", place=LANDMARK_NAMES[place])


def cards_left(count):
    return say_counted("{count} card left.", "{count} cards left.", count)


EAT = "You still need {fruit}, and you can eat it now."


@pytest.mark.parametrize(
    ("code", "words", "part"),
    [
        ("de", crawls_to("apple"), "zum Apfel"),
        ("de", crawls_to("pear"), "zur Birne"),
        ("de", steps_from(1, "apple"), "einen Schritt vom Apfel"),
        ("de", steps_from(2, "plum"), "2 Schritte von der Pflaume"),
        ("de", Words(EAT, {"fruit": LANDMARK_NAMES["apple"]}), " ihn "),
        ("de", Words(EAT, {"fruit": LANDMARK_NAMES["pear"]}), " sie "),
        ("de", percent(0.125), "12,5"),
        ("es", all_of(["Mia", "Isabel"]), "Mia e Isabel"),
        ("es", one_of([7, 8]), "7 u 8"),
        ("es", cards_left(0), "Quedan 0 cartas"),
        ("es", cards_left(1), "Queda una carta"),
        ("fr", crawls_to("orange"), "à l'orange"),
        ("fr", crawls_to(BUTTERFLY), "au Papillon"),
        ("fr", steps_from(2, BUTTERFLY), "du Papillon"),
        ("fr", say("{name}'s butterfly", name="Émile"), "d'Émile"),
        ("fr", cards_left(0), "0 carte."),
    ],
)
def test_gender_case_and_number_agree(code, words, part):
    assert part in find_language(code).render(words)


def all_said_in(game, seed):
    session = new_game(game, ["Mia", "Émile"], seed=seed)
    while not session.over:
        position, wording = session.position, session.wording
        yield from wording.describe(position)
        if session.choices() != (None,):
            yield wording.ask(position)
            yield from (wording.label(position, choice) for choice in session.choices())
        session.play(computer_choice(session, "casual"))
        yield from session.tell(session.history.current)


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("game", GAMES)
def test_whole_games_have_no_english_and_no_notation_left(code, game):
    render = find_language(code).render
    lines = {str(words): render(words) for words in all_said_in(game, seed=3)}
    sentences = {english: line for english, line in lines.items() if english.count(" ") > 1}
    assert len(sentences) > 50
    assert [line for english, line in sentences.items() if line == english] == []
    assert [line for line in lines.values() if re.search("[{}|]", line)] == []
