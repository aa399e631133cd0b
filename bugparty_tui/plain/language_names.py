"""What each language calls itself, found without the time that loading them all would take."""

from functools import cache

from bugparty_tui.core import languages
from bugparty_tui.core.catalogue import parse_catalogue
from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.words import ENGLISH, Language
from bugparty_tui.plain.typed_words import folded

BETWEEN_ENTRIES = "\n\n"
OWN_NAME_ENTRY = 'msgctxt "this language"'


def own_names(*, in_ascii: bool = False) -> dict[str, str]:
    """By code. A language whose name cannot be read goes by its code."""
    names = {}
    for code in languages.language_codes():
        language = _name_only(code)
        names[code] = (
            code if language is None else (language.in_ascii if in_ascii else language).name
        )
    return names


def code_named(typed: str) -> str | None:
    """The code of the language with this name or code."""
    in_ascii = own_names(in_ascii=True)
    for code, name in own_names().items():
        if folded(typed) in map(folded, (code, name, in_ascii[code])):
            return code
    return None


@cache
def _name_only(code: str) -> Language | None:
    """A language made of two entries of its catalogue: the header, and its name."""
    if code == ENGLISH.code:
        return ENGLISH
    try:
        text = read_text(languages.FOLDER / f"{code}{languages.SUFFIX}", languages.FILE_LIMIT)
        header, *entries = text.split(BETWEEN_ENTRIES)
        own_name = [entry for entry in entries if OWN_NAME_ENTRY in entry]
        language = Language(code, parse_catalogue(BETWEEN_ENTRIES.join([header, *own_name])))
    except (OSError, ValueError):
        return None
    return None if language.name == ENGLISH.name else language
