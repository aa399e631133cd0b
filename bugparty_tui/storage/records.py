"""The lines of a save, and their chained checksums. See docs/save-format.md."""

from typing import Any, Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from bugparty_tui.core.game import Choice
from bugparty_tui.core.seating import Player

FORMAT = 1

E = TypeVar("E")


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    rules: int
    game: str
    created: str
    seed: str
    """Decimal digits: other JSON readers would round a number this large."""
    players: tuple[Player, ...]
    first: int
    setup: dict[str, Any]
    secret: list[dict[str, Any]]
    sum: str = ""


class Standing(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Where the game stands after a line, so that a list need not replay every save."""

    turn: int = 1
    progress: int = 0
    over: bool = False
    take_backs: int = 0


class Line(
    Struct,
    frozen=True,
    gc=False,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
):
    now: Standing
    sum: str = ""


class Played(Line, Generic[E], frozen=True, tag="play"):
    seat: int
    choice: Choice
    events: tuple[E, ...]
    computer: bool = False


class Undone(Line, frozen=True, tag="undo"):
    to: int
    """How many actions are in effect afterwards."""


class Redone(Line, frozen=True, tag="redo"):
    to: int


class Jumped(Line, frozen=True, tag="jump"):
    to: int
    line: int
    """The line of play to follow, named by the number of its last action."""


_canonical = msgspec.json.Encoder(order="sorted").encode
_TAIL = b',"sum":"%08x"}'
_TAIL_LENGTH = len(_TAIL % 0)


def seal(record: Header | Line, previous: int) -> tuple[bytes, int]:
    """A record as a line of ASCII without its newline, and that line's checksum."""
    content = msgspec.to_builtins(record)
    content.pop("sum", None)
    body = _canonical(content)
    checksum = crc32(body, previous)
    if not body.isascii():  # Escapes survive mail and editors that guess a code page.
        import json  # msgspec cannot write them. Few lines need this, and it slows the start.

        body = json.dumps(content, sort_keys=True, separators=(",", ":")).encode()
    return body[:-1] + _TAIL % checksum, checksum


def check_as_written(line: bytes, previous: int) -> int | None:
    """The checksum of a line that still has its canonical bytes, found without decoding it."""
    checksum = crc32(line[:-_TAIL_LENGTH] + b"}", previous)
    return checksum if line.endswith(_TAIL % checksum) else None


def check_content(content: dict[str, Any], previous: int) -> int | None:
    """The checksum of a decoded line, if it is the one that the line states."""
    checksum = crc32(_canonical({k: v for k, v in content.items() if k != "sum"}), previous)
    return checksum if content.get("sum") == f"{checksum:08x}" else None
