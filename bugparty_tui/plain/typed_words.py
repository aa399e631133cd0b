"""The words that can be typed, in English or in the player's language, however they are spelt."""

from collections.abc import Iterable
from itertools import product
from typing import TypeVar

from bugparty_tui.engine.answers import answer_keys
from bugparty_tui.engine.grammar import without_accents
from bugparty_tui.engine.languages import all_languages, language_codes
from bugparty_tui.engine.words import ENGLISH, Language, Words, say_as
from bugparty_tui.table import commands
from bugparty_tui.table.reactions import REACTION_NAMES, Reaction

T = TypeVar("T")

QUIT_KEY, BACK_KEY = commands.QUIT.letter, commands.GO_BACK.letter
HELP_KEY, LANGUAGE_KEY = commands.HELP.letter, commands.LANGUAGE.letter

SPELT_OUT = (
    *((command.letter, command.word) for command in commands.COMMANDS if command.word),
    # Translators: goes back to the list before, as menu does. It may be the same word as that,
    # but not the same as undo.
    (BACK_KEY, say_as("typed word", "back")),
)
"""Each letter, and a word that may be typed in its place."""

CHEERS: dict[Reaction, Words] = {
    # Translators: this and clap, heart, laugh and wow are typed to cheer.
    "wave": say_as("typed word", "wave"),
    "clap": say_as("typed word", "clap"),
    "heart": say_as("typed word", "heart"),
    "laugh": say_as("typed word", "laugh"),
    "wow": say_as("typed word", "wow"),
}
REACTIONS = (*CHEERS.items(), *REACTION_NAMES.items())

# Translators: all that somebody might type before a fruit or a colour, with spaces between.
ARTICLES = say_as("typed before a name", "the")


def folded(text: str) -> str:
    """Without what makes no difference: case, accents, spaces, hyphens and apostrophes."""
    return "".join(c for c in without_accents(text.casefold()) if c not in " \t\u00a0-'\u2019")


def spellings(word: Words, language: Language) -> set[str]:
    return {folded(speaker.render(word)) for speaker in (language, language.in_ascii, ENGLISH)}


def name_spellings(name: Words, language: Language) -> set[str]:
    """After up to two small words, as in "a la pera"."""
    articles = ["", *map(folded, language.render(ARTICLES).split()), str(ARTICLES)]
    return set(map("".join, product(articles, articles, spellings(name, language))))


def word_in(typed: str, words: Iterable[tuple[T, Words]], language: Language) -> T | None:
    """What the typed word stands for, if it is one of these."""
    wanted = folded(typed)
    return next((meant for meant, word in words if wanted in spellings(word, language)), None)


def name_in(typed: str, names: Iterable[tuple[T, Words]], language: Language) -> T | None:
    """The colour, ladybug or fruit that was typed, if it is one of these."""
    wanted = folded(typed)
    return next((meant for meant, name in names if wanted in name_spellings(name, language)), None)


def code_named(typed: str) -> str | None:
    """The code of the language with this code or name."""
    names = [(code, code) for code in language_codes()]
    names += [(one.code, spelt.name) for one in all_languages() for spelt in (one, one.in_ascii)]
    wanted = folded(typed)
    return next((code for code, name in names if folded(name) == wanted), None)


def answer_in(command: str, language: Language) -> bool | None:
    """Whether a command says yes or no, if it says either."""
    spelt_out = {commands.YES_PRESS: True, commands.NO_PRESS: False}
    return {**spelt_out, **answer_keys(language)}.get(command)
