"""The languages that there are, and which one somebody is likely to read."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from bugparty_tui.engine.catalogue import parse_catalogue
from bugparty_tui.engine.encoding import read_text
from bugparty_tui.engine.errors import BugPartyError, cause
from bugparty_tui.engine.words import ENGLISH, Language, Words

FOLDER = Path(__file__).parent.parent / "languages"
SUFFIX = ".po"
FILE_LIMIT = 4 * 1024 * 1024
LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
"""The first of these that is set decides."""
NO_LOCALE = ("c", "posix")


@cache
def language_codes() -> tuple[str, ...]:
    """English, then one for each catalogue."""
    files = sorted(name for name in os.listdir(FOLDER) if name.endswith(SUFFIX))
    return ENGLISH.code, *(name.removesuffix(SUFFIX) for name in files)


def all_languages() -> list[Language]:
    """Those that can be used. `catalogue_problems` says what is wrong with any others."""
    return [outcome for outcome in _load_each() if isinstance(outcome, Language)]


def catalogue_problems() -> list[Words]:
    return [outcome for outcome in _load_each() if isinstance(outcome, Words)]


def find_language(*tags: str | None) -> Language | None:
    """The first that there is, of tags such as "de", "de-AT" and "de_DE.UTF-8".

    Raises `BugPartyError` if that one's catalogue cannot be used.
    """
    codes = {code.lower(): code for code in language_codes()}
    for tag in filter(None, tags):
        with_country = _bare(tag)
        if code := codes.get(with_country) or codes.get(with_country.partition("_")[0]):
            return _load(code)
    return None


def first_usable(*tags: str | None) -> Language | None:
    """A language whose catalogue is broken is passed over, like one that has none."""
    for tag in tags:
        with suppress(BugPartyError):
            if language := find_language(tag):
                return language
    return None


def locale_tags(environment: Mapping[str, str]) -> Iterable[str]:
    """What an environment asks for, most wanted first, as GNU gettext reads it."""
    locale = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    if _bare(locale) in NO_LOCALE:
        return ()
    return *environment.get("LANGUAGE", "").split(":"), locale


def tags_here() -> list[str]:
    """What this process's locale asks for."""
    tags = [*locale_tags(os.environ)]
    if sys.platform == "win32" and not any(map(os.environ.get, LOCALE_VARIABLES)):
        import ctypes
        from locale import windows_locale

        tags.append(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return tags


def language_here() -> Language:
    """That of the locale, or English. Its catalogue may be broken while another is in use."""
    return first_usable(*tags_here()) or ENGLISH


def _bare(tag: str) -> str:
    """Without a character set or a variant: "de-AT.UTF-8@euro" is "de_at"."""
    return tag.partition(".")[0].partition("@")[0].strip().lower().replace("-", "_")


def _load_each() -> Iterator[Language | Words]:
    for code in language_codes():
        try:
            yield _load(code)
        except BugPartyError as error:
            yield error.words


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    path = FOLDER / f"{code}{SUFFIX}"
    try:
        return Language(code, parse_catalogue(read_text(path, FILE_LIMIT)))
    except OSError as error:
        raise BugPartyError(f"Cannot read {path.name}: {cause(error)}.") from None
    except ValueError as error:
        raise BugPartyError(f"Cannot use {path.name}: {error}.") from None
