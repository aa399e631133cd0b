"""What a translation can ask for beyond gettext's plurals. See docs/contributing.md."""

import gettext
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

BETWEEN_FORMS, AFTER_FORM_NAME = " | ", ": "
USUAL_FORM = ""

_SOUND_CHANGE = r"\s*(\S+)=(\S+) before (\S+)\s*"
_ASCII_SPELLINGS = {
    "ß": "ss",
    "œ": "oe",
    "Œ": "Oe",
    "æ": "ae",
    "Æ": "Ae",
    "ø": "o",
    "Ø": "O",
    "¿": "",
    "¡": "",
    "\u00a0": " ",
    "\u202f": " ",
    "\u2013": "-",
    "\u2019": "'",
    **dict.fromkeys("«»„“”", '"'),
}


def forms_of(translation: str) -> dict[str, str]:
    """By name. "der Apfel | to: zum Apfel" has the usual form, and one called "to"."""
    usual, *others = translation.split(BETWEEN_FORMS)
    named = (form.partition(AFTER_FORM_NAME) for form in others)
    return {USUAL_FORM: usual} | {name: text for name, _, text in named}


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class _SoundChange(NamedTuple):
    word: str
    becomes: str
    before: re.Pattern[str]


class Grammar:
    """The rules in a catalogue's header. Raises `ValueError` if one cannot be read."""

    def __init__(self, header: Mapping[str, str]) -> None:
        formula = header.get("plural-forms", "").partition("plural=")[2].strip("; ")
        self._plural_form = gettext.c2py(formula) if formula else None
        changes = filter(str.strip, header.get("x-sound-changes", "").split(";"))
        self._sound_changes = [_sound_change(change) for change in changes]
        spellings = (pair.partition("=") for pair in header.get("x-ascii", "").split())
        self._spellings = _ASCII_SPELLINGS | {letter: spelt for letter, _, spelt in spellings}

    def plural_form(self, count: int) -> int:
        return self._plural_form(count) if self._plural_form else int(count != 1)

    def leading_into(self, text: str, following: str) -> str:
        """Some text, with its last word as it is before a name: "de " and "Anna" give "d'"."""
        for word, becomes, before in self._sound_changes:
            if f" {text}".endswith(f" {word} ") and before.match(without_accents(following)):
                gap = "" if becomes.endswith("'") else " "
                return text.removesuffix(f"{word} ") + becomes + gap
        return text

    def in_ascii(self, text: str) -> str:
        """Letters and punctuation. Symbols such as arrows are left to whatever draws them."""
        return without_accents("".join(self._spellings.get(letter, letter) for letter in text))


def _sound_change(rule: str) -> _SoundChange:
    if not (parts := re.fullmatch(_SOUND_CHANGE, rule)):
        raise ValueError(f"the sound change {rule.strip()!r} is not like: de=d' before [aeiou]")
    try:
        return _SoundChange(parts[1], parts[2], re.compile(parts[3], re.IGNORECASE))
    except re.error as error:
        raise ValueError(f"the sound change {rule.strip()!r} has a bad pattern: {error}") from None
