"""Reading a gettext catalogue, a .po file.

The standard library reads only compiled catalogues, which would make each language two files that
must be kept in step.
"""

from collections.abc import Mapping
from typing import NamedTuple

import polib

END_OF_CONTEXT = "\x04"
"""As in gettext, a message with a context is found under the context, this, and the message."""


class Catalogue(NamedTuple):
    header: Mapping[str, str] = {}
    """By names in lower case."""
    translations: Mapping[str, tuple[str, ...]] = {}
    """One for each plural form. Those that are empty, or marked fuzzy, are left out."""


def parse_catalogue(text: str) -> Catalogue:
    """Raises `ValueError`, naming the line, if the text is no catalogue."""
    try:
        file = polib.pofile(text, encoding="utf-8")
    except OSError as error:  # How polib reports a mistake of syntax.
        raise ValueError(str(error).lower()) from None
    header = {name.strip().lower(): value for name, value in file.metadata.items()}
    return Catalogue(header, {key_of(one): _plural_forms(one) for one in file.translated_entries()})


def key_of(entry: polib.POEntry) -> str:
    return f"{entry.msgctxt}{END_OF_CONTEXT}{entry.msgid}" if entry.msgctxt else entry.msgid


def _plural_forms(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
