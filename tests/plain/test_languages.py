"""Choosing a language in lines, and typing in it."""

import re
from collections import defaultdict

import pytest

from bugparty_tui import new_game, read_game
from bugparty_tui.engine import languages
from bugparty_tui.engine.answers import YES_KEY, answer_keys
from bugparty_tui.engine.languages import all_languages, find_language, language_codes
from bugparty_tui.engine.words import say, say_as
from bugparty_tui.games.caterpillar.names import FRUIT_NAMES
from bugparty_tui.games.ladybug.names import BUG_NAMES, COLOUR_NAMES
from bugparty_tui.plain import typed_words
from bugparty_tui.plain.announcer import HOW_TO_PLAY
from bugparty_tui.plain.timeline import OTHER_LINE_KEY
from bugparty_tui.plain.typed_words import folded, name_spellings, spellings
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table import commands, family
from tests.plain.script import transcript
from tests.plain.test_home import CATERPILLAR, FIRST_GAME, LATEST, MANAGE
from tests.support.games import GAMES, good_key, midway
from tests.support.pseudo import LETTER, pseudo_language

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
HOME = say("Bug Party home.")
PERSON = {"has_terminal": True, "is_person": True}


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        (["DEUTSCH"], GERMAN),
        (["espanol"], SPANISH),
        ([" fr "], FRENCH),
        (["l", "2"], GERMAN),
        (["L", "Français"], FRENCH),
    ],
)
async def test_the_language_changes_at_home_which_is_then_said_again(typed, language, saves):
    file = SettingsFile(None)
    said = await transcript(saves, typed, file=file, speaks=PERSON)
    assert "l or its name: English, Deutsch, Español, Français" in said
    assert said.count(language.render(HOME)) == 1
    assert file.current.language == language.code


async def test_leaving_the_list_of_languages_changes_nothing(saves):
    said = await transcript(saves, ["l", "", "l", "99"], speaks=PERSON)
    assert (said.count("  2 Deutsch"), said.count(str(HOME))) == (2, 3)


async def test_a_pipe_hears_of_no_languages_and_one_that_it_asks_for_is_not_remembered(saves):
    file = SettingsFile(None)
    said = await transcript(saves, ["de"], file=file)
    assert "Deutsch" not in said
    assert GERMAN.render(HOME) in said
    assert file.current.language == "auto"


async def test_at_the_table_the_choices_are_said_again_and_nothing_is_played(saves, path):
    session = midway("ladybug", path)
    before, host = session.revision, int(good_key(session))
    said = await transcript(saves, ["l", "3", "t", "fr", ""], session)
    assert SPANISH.render(HOW_TO_PLAY) in said
    assert f"  {host} {SPANISH.render(BUG_NAMES[host])}" in said
    assert (
        FRENCH.render(
            say("Type a number to carry on from after that move, or press Enter to go back.")
        )
        in said
    )
    assert read_game(path).revision == before


@pytest.mark.parametrize("yes", ["j", "J", "y", "yes", GERMAN.render(say_as("typed word", "yes"))])
async def test_a_question_outlasts_a_change_of_language_and_takes_either_yes(yes, saves, path):
    midway("ladybug", path).close()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:5], b"oops\n", *lines[5:]]))
    await transcript(saves, [LATEST, "j"])
    assert not (saves / "game-repaired.jsonl").exists()
    await transcript(saves, [LATEST, "deutsch", yes])
    assert read_game(saves / "game-repaired.jsonl").revision == 4


@pytest.mark.parametrize("is_ascii", [False, True])
@pytest.mark.parametrize("typed", ["grün", "GRÜN", "gruen", "grun", "gru\u0308n", "green"])
async def test_a_colour_is_typed_in_any_spelling(typed, is_ascii, saves):
    file, add_a_person = SettingsFile(None), "2"
    speaks = {"language": GERMAN, "is_ascii": is_ascii}
    said = await transcript(
        saves, [CATERPILLAR, add_a_person, "Mia", "", typed], None, file, speaks
    )
    assert file.current.family[-1].colour == "green"
    assert (said.isascii(), "gruen" in said) == (is_ascii, is_ascii)


@pytest.mark.parametrize("language", all_languages(), ids=language_codes())
async def test_ladybugs_and_commands_are_typed_in_the_language_or_in_english(language, saves, path):
    session = midway("ladybug", path)
    host, before = int(good_key(session)), session.revision
    names = language.render(BUG_NAMES[host]).upper(), language.render(COLOUR_NAMES[host])
    undo = language.render(say_as("typed word", "undo"))
    typed = [names[0], undo, names[1], "undo", f"the {COLOUR_NAMES[host]}"]
    await transcript(saves, typed, session, speaks={"language": language})
    assert (read_game(path).revision, read_game(path).take_backs) == (before + 5, 2)


def words_at_every_prompt(language):
    """Pairs of a spelling and what it means."""
    for key in (typed_words.QUIT_KEY, typed_words.BACK_KEY, typed_words.LANGUAGE_KEY):
        yield key, key
    for command, word in typed_words.SPELT_OUT:
        yield from ((spelling, command) for spelling in spellings(word, language))
    for other in all_languages():
        yield from ((folded(name), other) for name in (other.code, other.name, other.in_ascii.name))


def words_at_a_table(game, language):
    keys = [one.letter for one in commands.COMMANDS if one.letter and len(one.letter) == 1]
    yield from zip(keys, keys, strict=True)
    for reaction, word in typed_words.REACTIONS:
        yield from ((spelling, reaction) for spelling in spellings(word, language))
    names = [
        *new_game(game).wording.names().items(),
        *(BUG_NAMES.items() if game == "ladybug" else ()),
    ]
    for choice, name in names:
        yield from ((spelling, ("choice", choice)) for spelling in name_spellings(name, language))


@pytest.mark.parametrize("language", all_languages(), ids=language_codes())
def test_no_two_words_or_letters_of_one_prompt_collide(language):
    always = list(words_at_every_prompt(language))
    answers = [(key, "yes" if agrees else "no") for key, agrees in answer_keys(language).items()]
    prompts = {
        "a question": always + answers,
        "the timeline": [*always, (OTHER_LINE_KEY, OTHER_LINE_KEY)],
        "a colour": [
            (spelling, colour)
            for colour, name in family.COLOUR_NAMES.items()
            for spelling in name_spellings(name, language)
        ],
        **{game: [*always, *words_at_a_table(game, language)] for game in GAMES},
    }
    for prompt, words in prompts.items():
        meanings = defaultdict(set)
        for spelling, meaning in words:
            meanings[spelling].add(meaning)
        assert not {word: both for word, both in meanings.items() if len(both) > 1}, prompt
    assert answer_keys(language)[language.render(YES_KEY)]


@pytest.mark.parametrize(
    ("code", "typed"), [("de", "zu der Birne"), ("es", "a la pera"), ("fr", "à la poire")]
)
def test_a_fruit_can_be_typed_as_the_answer_to_where(code, typed):
    assert typed_words.name_in(typed, FRUIT_NAMES.items(), find_language(code)) == "pear"


async def test_a_broken_catalogue_is_named_and_the_talk_goes_on(saves, tmp_path, monkeypatch):
    (tmp_path / "zz.po").write_text("oops")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    for module in (languages, typed_words):
        monkeypatch.setattr(module, "language_codes", lambda: ("en", "zz"))
    file = SettingsFile(None)
    said = await transcript(saves, ["l", "", "zz"], file=file, speaks=PERSON)
    problem = "Cannot use zz.po: syntax error in po file (line 1)."
    assert f"{problem}\nWhich language?\n  1 English\nType" in said
    assert f"{problem}\n{HOME}" in said
    assert file.current.language == "auto"


def latin_words_in(said):
    """Apart from the names of saves, of keys and of the languages."""
    saves = re.compile(rf"({'|'.join(GAMES)})-\d+")
    names = ", ".join(language.name for language in all_languages())
    return re.findall("[A-Za-z]{2,}", saves.sub("", said.replace(names, "")))


@pytest.mark.parametrize("game", GAMES)
async def test_nothing_in_a_whole_game_bypasses_the_catalogue(game, saves):
    model, typed = new_game(game, seed=3), ["u", "r", "t", "?", "junk", "99"]
    while not model.over:
        key = good_key(model)
        typed += ["", "u", "r"] if key == "space" else [key]
        model.play(None if key == "space" else model.game.by_number(model.position, int(key)))
        typed += ["b", "h"] if model.revision % 9 == 1 else []
    typed += ["b", "", "t", "9999", "t", "1", "1", "t", "o", "", "m", MANAGE, FIRST_GAME, "1"]
    session = new_game(game, seed=3, path=saves / f"{game}-1.jsonl")
    speaks = {"language": pseudo_language(), **PERSON}
    said = await transcript(saves, typed, session, speaks=speaks, meter=True, memory_helper=True)
    assert pseudo_language().render(say("Game over.")) in said
    assert latin_words_in(said) == []


async def test_nothing_in_the_menus_bypasses_the_catalogue(saves):
    album, how_to_play, settings, family_link, next_list = "45671"
    typed = ["junk", album, family_link, "1", "n", how_to_play, settings, "1", "2", "m"]
    for game in "12":
        person, computer, pick, change, rule = "23456"
        typed += [game, person, "Я" * 99, f"Я{game}", "999", "4", *(["ю", ""] * (game == "2"))]
        typed += [computer, "2", pick, "1", "1", "m", rule, "1"]
        typed += [change, "1", "1", "Ю" + game, "2", "2", "3", "4", "5", "5", "", "6", "n", "m"]
        typed += ["1", "", "m"]
    for steps in ["2", "/"], ["2", "я"], ["3"]:
        typed += [MANAGE, FIRST_GAME, *steps]
    typed += [MANAGE, next_list, next_list, FIRST_GAME, "2", LATEST]
    speaks = {"language": pseudo_language(), **PERSON}
    said = await transcript(saves, typed, speaks=speaks, child_lock=False)
    assert pseudo_language().render(say("{save} is back.", save="я")) in said
    assert said.count(LETTER) > 10_000
    assert latin_words_in(said) == []
