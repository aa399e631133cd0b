"""Checking users' text, and small helpers for sentences."""

import unicodedata
from collections.abc import Iterable

from bugparty_tui.core.errors import BadInput

# Controls, invisible formatting, lone surrogates and line breaks. Unlike `str.isprintable`,
# this does not depend on which characters a Python release knows, so saves travel between them.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def is_safe(text: str) -> bool:
    return text.isprintable() or all(unicodedata.category(c) not in _UNSAFE for c in text)


def shown(text: str) -> str:
    """Any text, made harmless to print: unsafe characters appear as escapes such as \\x1b."""
    return text if is_safe(text) else "".join(c if is_safe(c) else ascii(c)[1:-1] for c in text)


def quoted(text: object) -> str:
    """Unchecked text, ready to put in a message."""
    words = str(text)
    return f'"{shown(words if len(words) <= 60 else words[:57] + "...")}"'


def columns(text: str) -> int:
    """The width of text in a terminal."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def check_text(text: str, what: str, limit: int) -> None:
    """Refuse a name or title that is empty, unsafe or wider than `limit` columns."""
    if not is_safe(text):
        raise BadInput(f"{what} cannot contain invisible or control characters: {quoted(text)}.")
    if not columns(text.strip()):
        raise BadInput(f"{what} cannot be empty.")
    if columns(text) > limit or len(text) > 3 * limit:
        raise BadInput(
            f"{what} can be at most {limit} characters long (wide ones count as two): "
            f"{quoted(text)} is too long."
        )


def listed(items: Iterable[object], last: str = "and") -> str:
    """For example "1, 2 and 3"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def percent(chance: float) -> str:
    """A chance to one decimal, never rounded to a certainty that it is not."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"
