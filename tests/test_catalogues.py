"""Every catalogue is whole, and says whole games as its grammar asks."""

import re
import string

import pytest

from bugparty_tui.art.shared.labels import INITIALS
from bugparty_tui.core.answers import NO_KEY, YES_KEY
from bugparty_tui.core.catalogue import parse_catalogue
from bugparty_tui.core.languages import all_languages, find_language, language_codes
from bugparty_tui.core.numbers import NUMBER_WORDS
from bugparty_tui.core.words import Words
from bugparty_tui.games.caterpillar.names import FRUIT_NAMES
from bugparty_tui.games.ladybug.names import BUG_NAMES, COLOUR_NAMES
from tests import catalogues

TRANSLATED = language_codes()[1:]


def test_there_are_four_languages_with_their_own_names():
    names = {language.code: language.name for language in all_languages()}
    expected = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert expected.items() <= names.items()
    assert len(set(names.values())) == len(names)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_of_the_source_and_no_other(code):
    assert list(catalogues.problems(catalogues.path_of(code))) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_our_reader_and_babel_read_a_catalogue_alike(code):
    path, by_babel = catalogues.path_of(code), {}
    for message in filter(lambda message: message.id, catalogues.read(path)):
        singular = message.id[0] if message.pluralizable else message.id
        forms = tuple(message.string) if message.pluralizable else (message.string,)
        by_babel[Words(singular, context=message.context).key] = forms
    assert parse_catalogue(path.read_text("utf-8")).translations == by_babel


@pytest.mark.parametrize(
    ("message", "translation", "problem"),
    [
        ("Spin", 'msgid "Spin"\nmsgstr ""', "missing"),
        ("Spin", '#, fuzzy\nmsgid "Spin"\nmsgstr "Dreh"', "missing"),
        ("Spin", 'msgid "Spin"\nmsgstr "Dreh"\n\nmsgid "Twirl"\nmsgstr "Dreh"', "stale"),
        ("Spin", 'msgid "Spin"\nmsgstr "Dreh | Drehen"', "a form with no name"),
        ("Spin", 'msgid "Spin"\nmsgstr "Крути"', "no ASCII spelling"),
        ("{name} wins!", 'msgid "{name} wins!"\nmsgstr "{Name} siegt!"', "wrong placeholder"),
        ("{name} wins!", 'msgid "{name} wins!"\nmsgstr "Sieg!"', "wrong placeholder"),
        ("{name} wins!", 'msgid "{name} wins!"\nmsgstr "{name siegt!"', "unmatched braces"),
        ("{name} wins!", 'msgid "{name} wins!"\nmsgstr "{name:zz}!"', "a form that no message has"),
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
