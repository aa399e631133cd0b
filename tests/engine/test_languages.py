"""Reading catalogues, the grammar that they can ask for, and choosing a language."""

import pytest

from bugparty_tui import BugPartyError, Player
from bugparty_tui.engine import languages
from bugparty_tui.engine.answers import answer_keys
from bugparty_tui.engine.catalogue import parse_catalogue
from bugparty_tui.engine.languages import all_languages, find_language, language_codes, locale_tags
from bugparty_tui.engine.made_up_names import BY_PORTRAIT, called
from bugparty_tui.engine.portraits import ANIMALS
from bugparty_tui.engine.words import ENGLISH, Language, Words, all_of, say, say_as, say_counted

SAMPLE = r"""
# A comment.
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"X-Sound-Changes: de=d' before [aeiou]; y=e before h?i(?![aeou])\n"
"X-ASCII: ü=ue\n"

msgid "the plum"
msgstr "die Pflaume | to: zur Pflaume"

msgid "the apple"
msgstr "der Apfel | to: zum Apfel"

msgid "{name} crawls to {place}."
msgstr ""
"{name} krabbelt "
"{place:to}."

msgid "{name}'s butterfly"
msgstr "Le papillon de {name}"

msgid "A round with {name}"
msgstr "Ronde {name}"

msgid "{others} and {last}"
msgstr "{others} y {last}"

msgid "orange"
msgstr "naranja"

msgctxt "fruit"
msgid "orange"
msgstr "la \"naranja\""

msgid "{count} step"
msgid_plural "{count} steps"
msgstr[0] "{count} pas"
msgstr[1] "{count} grands pas"

msgid "Green, {name}!"
msgstr "¡Grün, weiß, cœur, añil, {name}!"

#, fuzzy
msgid "Guessed"
msgstr "Geraten"

msgid "Empty"
msgstr ""

msgid "Hello, {name}."
msgstr "Hallo, {nmae}."

msgid "Goodbye, {name}."
msgstr "Ade, {name."

msgid "Look, {name}."
msgstr "Schau, {name.__class__}."

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgctxt "key for yes"
msgid "y"
msgstr "n"

msgctxt "key for no"
msgid "n"
msgstr "o"
"""
MIXED = Language("xx", parse_catalogue(SAMPLE))
PLUM, APPLE = say("the plum"), say("the apple")


def crawl(place, name="Mia"):
    return say("{name} crawls to {place}.", name=name, place=place)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (PLUM, "die Pflaume"),
        (crawl(PLUM), "Mia krabbelt zur Pflaume."),
        (crawl(all_of([PLUM, APPLE])), "Mia krabbelt zur Pflaume y zum Apfel."),
        (crawl(say("orange")), "Mia krabbelt naranja."),
        (say_as("fruit", "orange"), 'la "naranja"'),
        (say_counted("{count} step", "{count} steps", 0), "0 pas"),
        (say_counted("{count} step", "{count} steps", 2), "2 grands pas"),
        (say("{name}'s butterfly", name="Mia"), "Le papillon de Mia"),
        (say("{name}'s butterfly", name="Émile"), "Le papillon d'Émile"),
        (say("A round with {name}", name="Anna"), "Ronde Anna"),
        (all_of(["Bo", "Mia", "Hilda"]), "Bo, Mia e Hilda"),
        (all_of(["Mia", "Ian"]), "Mia y Ian"),
    ],
)
def test_a_catalogue_gives_case_context_plural_and_sound_changes(words, expected):
    assert MIXED.render(words) == expected


@pytest.mark.parametrize("name", ["{place}", "a | to: b", "de Anna", "{0.__class__}", "%s"])
def test_a_name_is_never_read_as_grammar(name):
    assert MIXED.render(crawl(name, name)) == f"{name} krabbelt {name}."
    assert MIXED.render(all_of([name, "Bo"])) == f"{name} y Bo"


@pytest.mark.parametrize(
    "message",
    ["Guessed", "Empty", "Unheard of", "Hello, {name}.", "Goodbye, {name}.", "Look, {name}."],
)
def test_what_is_missing_or_wrong_is_said_in_english(message):
    assert MIXED.render(Words(message, {"name": "Mia"})) == message.format(name="Mia")


def test_the_ascii_look_spells_the_language_out_but_leaves_names_to_the_screen():
    words = say("Green, {name}!", name="Jürgen")
    assert MIXED.in_ascii.render(words) == "Gruen, weiss, coeur, anil, Jürgen!"
    assert ENGLISH.in_ascii is ENGLISH


def test_a_languages_own_keys_come_before_the_english_ones():
    assert answer_keys(MIXED) == {"y": True, "n": True, "o": False}
    assert answer_keys(find_language("de")) == {"y": True, "j": True, "n": False}


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fr_BE@euro"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_MX.utf8"}, "es"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_MX", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "", "LC_CTYPE": "fr_FR.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LANGUAGE": "tlh:es:fr"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, None),
        ({"LANG": "../languages/de"}, None),
        ({"LANG": "tlh_QO"}, None),
        ({}, None),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(environment, code):
    language = find_language(*locale_tags(environment))
    assert (language and language.code) == code


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """In place of the catalogues' own."""
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    language_codes.cache_clear()
    yield tmp_path
    language_codes.cache_clear()


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n")])
def test_one_file_adds_a_language(folder, encoding, newline):
    code = f"pt_{encoding[-2:].upper()}"
    (folder / f"{code}.po").write_text(SAMPLE, encoding, newline=newline)
    assert language_codes() == ("en", code)
    assert [language.name for language in all_languages()] == ["English", code]
    assert find_language(code.lower().replace("_", "-")).render(PLUM) == "die Pflaume"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'msgid "a"\nmsgstr "b"c"\n', "line 2.*unescaped double quote"),
        (b'msgid "a"\nmsgstr "b"\n<<<<<<< ours\n', "syntax error.*line 3"),
        (b'msgid "a"\nmsgstr "gr\xfcn"\n', "line 2 is not Unicode text"),
        (b'msgid ""\nmsgstr "Plural-Forms: plural=n +;"', "plural form"),
        (b'msgid ""\nmsgstr "X-Sound-Changes: de to d"', "is not like"),
        (b'msgid ""\nmsgstr "X-Sound-Changes: de=d before ["', "bad pattern"),
    ],
)
def test_a_broken_catalogue_is_named_with_its_cause(folder, text, cause):
    (folder / "zz.po").write_bytes(text)
    with pytest.raises(BugPartyError, match=rf"zz\.po: .*{cause}"):
        find_language("zz")


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (Player("Player 2"), "Jugador 2"),
        (Player("Fox", portrait="fox"), "Zorro"),
        (Player("Robot 2", computer="best"), "Autómata 2"),
        (Player("Fox", portrait="owl"), "Fox"),
        (Player("Robot"), "Robot"),
        (Player("Player two"), "Player two"),
    ],
)
def test_only_made_up_names_are_translated(player, expected):
    names = {"Player": "Jugador", "Fox": "Zorro", "Robot": "Autómata"}
    text = "".join(f'msgctxt "name"\nmsgid "{en}"\nmsgstr "{es}"\n' for en, es in names.items())
    assert Language("es", parse_catalogue(text)).render(called(player)) == expected
    assert str(called(player)) == player.name


def test_every_face_has_a_made_up_name():
    assert {face: str(name) for face, name in BY_PORTRAIT.items()} == {
        face: face.capitalize() for face in ANIMALS
    }
