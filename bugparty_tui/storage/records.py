"""The lines of a save, and their chained checksums. See docs/save-format.md."""

import json
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from bugparty_tui.engine.game import Choice, Event
from bugparty_tui.engine.seating import Player
from bugparty_tui.storage.times import Time

FORMAT = 3
"""The format of new saves."""
UNTIMED_FORMAT = 1
"""The first format, which has no `at`, portraits, little players or switches."""
SECOND_FORMAT = 2
"""It has no namesakes, and no game in it goes on after its ending."""

E = TypeVar("E")


class Header(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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
    at: Time | None = None
    """Filled in by the journal."""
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
    at: Time | None = None
    """Filled in by the journal."""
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


class Summary(Struct, frozen=True, gc=False):
    """What any line, even the header, says about the game without its rules."""

    now: Standing = Standing()
    at: Time | None = None


_summary_decoder = msgspec.json.Decoder(Summary)


def read_summary(line: bytes) -> Summary:
    """Raises `ValueError` for what is not a line of a save."""
    try:
        return _summary_decoder.decode(line)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def read_header(content: dict[str, Any]) -> Header:
    """A header of any known format. Raises `ValueError` for a field that its format lacks."""
    header = msgspec.convert(content, Header)
    if header.format == UNTIMED_FORMAT:
        newer = ("portrait" in player or "little" in player for player in content["players"])
        if "at" in content or any(newer):
            raise ValueError("it has a field that format 1 lacks")
    elif header.at is None:
        raise ValueError("the time of play is missing")
    if header.format <= SECOND_FORMAT and any("namesake" in one for one in content["players"]):
        raise ValueError(f"it has a field that format {header.format} lacks")
    return header


@cache
def line_decoder(
    event_types: frozenset[type[Event]],
) -> "msgspec.json.Decoder[Played[Event] | Undone | Redone | Jumped]":
    """A decoder for the lines of a game that has these events."""
    event: Any = reduce(or_, event_types or {Event})
    return msgspec.json.Decoder(Played[event] | Undone | Redone | Jumped)


_canonical = msgspec.json.Encoder(order="sorted").encode
_TAIL = b',"sum":"%08x"}'
_TAIL_LENGTH = len(_TAIL % 0)


def seal(record: Header | Line | dict[str, Any], previous: int) -> tuple[bytes, int]:
    """A record as a line of ASCII without its newline, and that line's checksum."""
    content = msgspec.to_builtins(record)
    content.pop("sum", None)
    body = _canonical(content)
    checksum = crc32(body, previous)
    if not body.isascii():
        # Escapes, which msgspec cannot write, survive mail and editors that guess a code page.
        body = json.dumps(content, sort_keys=True, separators=(",", ":")).encode()
    return body[:-1] + _TAIL % checksum, checksum


def check_as_written(line: bytes, previous: int) -> int | None:
    """The checksum of a line that still has its canonical bytes, found without decoding it."""
    checksum = crc32(line[:-_TAIL_LENGTH] + b"}", previous)
    return checksum if line.endswith(_TAIL % checksum) else None


def stated_checksum(line: bytes) -> int:
    """The checksum at the end of a line as it was written. Raises `ValueError` if none is there."""
    return int(line[-_TAIL_LENGTH:].removeprefix(b',"sum":"').removesuffix(b'"}'), 16)


def check_content(content: dict[str, Any], previous: int) -> int | None:
    """The checksum of a decoded line, if it is the one that the line states."""
    checksum = crc32(_canonical({k: v for k, v in content.items() if k != "sum"}), previous)
    return checksum if content.get("sum") == f"{checksum:08x}" else None
