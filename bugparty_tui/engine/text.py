"""Checking users' text, and small helpers for the commands' English sentences."""

import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from rich.cells import cell_len

from bugparty_tui.engine.words import Words, say

# Controls, invisible formatting, lone surrogates and line breaks. Unlike `str.isprintable`,
# this does not depend on which characters a Python release knows, so saves travel between them.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_AS_EMOJI = "\ufe0f"
"""It widens the symbol before it in some terminals only, so no limit counts it."""

JOINERS = frozenset("\u200c\u200d\u180e")
"""Invisible, but part of how words are spelt in Persian, Sinhala or Mongolian, and of emoji."""
QUOTE_LIMIT = 60
CODE_POINTS_PER_COLUMN = 3
"""A column can hold a letter with its accents, but not an endless pile of them."""


class Flaw(Enum):
    """Why a name or title cannot be used."""

    UNSAFE = auto()
    EMPTY = auto()
    TOO_LONG = auto()


def is_safe(text: str) -> bool:
    return text.isprintable() or all(
        character in JOINERS or unicodedata.category(character) not in _UNSAFE for character in text
    )


def shown(text: str) -> str:
    """Any text, made harmless to print: unsafe characters appear as escapes such as \\x1b."""
    return text if is_safe(text) else "".join(c if is_safe(c) else ascii(c)[1:-1] for c in text)


def quoted(text: object) -> str:
    """Unchecked text, ready to put in a message that stays in English."""
    return f'"{_excerpt(text)}"'


def in_quotes(text: object) -> Words:
    """Unchecked text, between each language's own quotation marks."""
    # Translators: your quotation marks, round a name or something that was typed.
    return say('"{text}"', text=_excerpt(text))


def _excerpt(text: object) -> str:
    try:
        words = str(text)
    except ValueError:  # Python will not write out a number with thousands of digits.
        words = "..."
    if len(words) > QUOTE_LIMIT:
        words = f"{words[: QUOTE_LIMIT - 3]}..."
    return shown(words)


def width_of(text: str) -> int:
    """How many columns it takes when shown. Textual measures in the same way."""
    return len(text) if text.isascii() and text.isprintable() else cell_len(shown(text))


def flaw_in(text: str, limit: int) -> Flaw | None:
    """Whether a name or title is unsafe, empty or wider than `limit` columns."""
    if not is_safe(text):
        return Flaw.UNSAFE
    if not width_of("".join(text.split())):
        return Flaw.EMPTY
    if width_of(text.replace(_AS_EMOJI, "")) > limit or len(text) > CODE_POINTS_PER_COLUMN * limit:
        return Flaw.TOO_LONG
    return None


def listed(items: Iterable[object], last: str = "and") -> str:
    """For example "1, 2 and 3"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
