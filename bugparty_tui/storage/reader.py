"""From the bytes of a save to its sound lines. This knows no game's rules."""

import re
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from bugparty_tui.core.encoding import read_bytes, sniff
from bugparty_tui.core.errors import Impossible, SaveDamaged, SaveError, SaveTooNew, cause, require
from bugparty_tui.core.text import shown
from bugparty_tui.storage.records import FORMAT, Header, check_as_written, check_content

FILE_LIMIT = 64 * 1024 * 1024
LINE_LIMIT = 64 * 1024
NESTING_LIMIT = 16

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(rb"[][{}]")


class Tail(Struct, frozen=True):
    """How to append to a file, in the encoding that it has now."""

    offset: int
    """Where the sound lines end. Whatever follows is cut off before the next line is added."""
    checksum: int
    codec: str = "utf-8"
    newline: bytes = b"\n"
    ends_open: bool = False
    """Whether the last sound line lacks its newline."""


class Scan(Struct, frozen=True):
    header: Header
    lines: list[tuple[int, bytes]]
    """Each line whose checksum holds, with its number. The header is first."""
    tail: Tail
    damage: SaveDamaged | None
    notice: str | None
    """What to tell the player about a file that was cut short."""


def too_new(name: str, why: str) -> SaveTooNew:
    return SaveTooNew(
        f"{name} was saved by a newer Bug Party ({why}). Upgrade Bug Party to open it. "
        "The file has not been changed."
    )


def name_of(path: Path) -> str:
    """What a save is called in messages and lists."""
    return shown(path.name.removesuffix(".jsonl"))


def scan_file(path: Path) -> Scan:
    try:
        return scan(read_bytes(path, FILE_LIMIT), name_of(path))
    except OSError as error:
        raise SaveError(f"Cannot read {name_of(path)}: {cause(error)}.") from None


def scan(data: bytes, name: str) -> Scan:
    """Check every line up to the first damage. Raises if not even the header is sound."""
    codec, mark = sniff(data)
    text = _as_utf8(data[mark:], codec).rstrip(b"\0")
    header: Header | None = None
    damage: SaveDamaged | None = None
    lines: list[tuple[int, bytes]] = []
    checksum = seen = sound = 0
    torn = False
    for number, raw in enumerate(text.splitlines(keepends=True), 1):
        seen += len(raw)
        line = raw.strip()
        if not line:
            continue
        try:
            require(len(line) <= LINE_LIMIT, "it is longer than the limit of 65,536 bytes")
            if header is None:
                header, checksum = _read_header(line, name)
            else:
                quick = check_as_written(line, checksum)
                checksum = _checked(_decoded(line), checksum) if quick is None else quick
        except Impossible as error:
            torn = header is not None and seen == len(text) and _is_torn(raw)
            damage = (
                None if torn else SaveDamaged(name, number, str(error), in_header=header is None)
            )
            break
        lines.append((number, line))
        sound = seen
    if header is None:
        raise damage or SaveDamaged(name, 1, "the file is empty", in_header=True)
    kept = text[:sound]
    tail = Tail(
        offset=mark + (sound if codec == "utf-8" else len(kept.decode().encode(codec))),
        checksum=checksum,
        codec=codec,
        newline=b"\r\n" if b"\r\n" in kept else b"\n",
        ends_open=not kept.endswith((b"\n", b"\r")),
    )
    padded = data.endswith("\0".encode(codec))
    notice = (
        f"{name} was cut short after line {lines[-1][0]}, as by a power cut. "
        "It opens at the last whole action."
    )
    return Scan(header, lines, tail, damage, notice if (torn or padded) and not damage else None)


def _as_utf8(data: bytes, codec: str) -> bytes:
    if codec == "utf-8":
        return data
    whole_units = len(data) - len(data) % len(" ".encode(codec))
    return data[:whole_units].decode(codec, "replace").encode()


def _is_torn(raw: bytes) -> bool:
    """Whether a last line is a write that never finished, rather than a line that was changed."""
    if len(raw) > LINE_LIMIT:
        return False
    if raw.startswith(b"\0"):  # Its later bytes reached the disk, and its first ones did not.
        return raw.count(b'"sum"') <= 1
    if raw.endswith((b"\n", b"\r")) or not raw.lstrip().startswith(b"{"):
        return False
    return all(depth > 0 for depth in _depths(raw))


def _depths(line: bytes) -> list[int]:
    brackets = _BRACKET.findall(_STRING.sub(b"", line))
    return list(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets))


def _decoded(line: bytes) -> dict[str, Any]:
    if line.count(b"[") + line.count(b"{") > NESTING_LIMIT:
        shallow = max(_depths(line), default=0) <= NESTING_LIMIT
        require(shallow, f"it is nested deeper than the limit of {NESTING_LIMIT}")
    try:
        return msgspec.json.decode(line, type=dict[str, Any])
    except ValueError:
        raise Impossible("it is not a whole JSON object") from None


def _checked(content: dict[str, Any], previous: int) -> int:
    checksum = check_content(content, previous)
    if checksum is None:
        raise Impossible("the line was changed, repeated or moved, or the one before it is missing")
    return checksum


def _read_header(line: bytes, name: str) -> tuple[Header, int]:
    content = _decoded(line)
    version = content.get("format")
    if type(version) is int and version > FORMAT:  # Before the checksum, which may have changed.
        raise too_new(name, f"format {version}; this one reads up to {FORMAT}")
    require(version == FORMAT, "it is not the first line of a Bug Party save")
    checksum = check_content(content, 0)
    if checksum is None:
        raise Impossible("the line was changed")
    try:
        return msgspec.convert(content, Header), checksum
    except msgspec.ValidationError as error:
        raise Impossible(shown(str(error))) from None
