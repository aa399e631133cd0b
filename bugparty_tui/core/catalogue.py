"""Reading a gettext catalogue, a .po file.

The standard library reads only compiled catalogues, which would make each language two files that
must be kept in step. Babel reads these, but takes longer than the rest of a game's start.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

END_OF_CONTEXT = "\x04"
"""As in gettext, a message with a context is found under the context, this, and the message."""

_KEYWORDS = re.compile(r"msg(ctxt|id|id_plural|str|str\[\d+\])")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t"}


class Catalogue(NamedTuple):
    header: Mapping[str, str] = {}
    """By names in lower case."""
    translations: Mapping[str, tuple[str, ...]] = {}
    """One for each plural form. Those that are empty, or marked fuzzy, are left out."""


def parse_catalogue(text: str) -> Catalogue:
    """Raises `ValueError`, naming the line, if the text is no catalogue."""
    header: dict[str, str] = {}
    translations: dict[str, tuple[str, ...]] = {}
    for entry in _entries(text):
        message = entry.get("msgid", "")
        plural_forms = tuple(entry[keyword] for keyword in entry if keyword.startswith("msgstr"))
        if not message:
            fields = (line.partition(":") for line in "".join(plural_forms).splitlines())
            header |= {name.strip().lower(): value.strip() for name, _, value in fields}
        elif plural_forms and all(plural_forms) and "fuzzy" not in entry:
            context = entry["msgctxt"] + END_OF_CONTEXT if "msgctxt" in entry else ""
            translations[context + message] = plural_forms
    return Catalogue(header, translations)


def _entries(text: str) -> Iterator[dict[str, str]]:
    """Each entry's text by its keywords, and "fuzzy" as a keyword if it has that flag."""
    entry: dict[str, str] = {}
    keyword = ""
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = {}, ""
        if line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line.startswith("#~"):  # An obsolete entry takes its flags with it.
            entry.pop("fuzzy", None)
        elif line and not line.startswith("#"):
            start, _, rest = line.partition('"')
            keyword = start.rstrip() or keyword
            if not (rest.endswith('"') and _KEYWORDS.fullmatch(keyword)):
                raise ValueError(f"line {number} is not part of a message")
            entry[keyword] = entry.get(keyword, "") + _unescaped(rest[:-1])
    yield entry


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), text)
