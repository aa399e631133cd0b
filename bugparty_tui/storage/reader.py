"""From the bytes of a save to its sound lines. This knows no game's rules."""

import codecs
import json
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from bugparty_tui.engine.encoding import read_bytes
from bugparty_tui.engine.errors import (
    Impossible,
    SaveDamaged,
    SaveError,
    SaveExists,
    SaveTooNew,
    cause,
    english_detail,
    require,
)
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import Words, say
from bugparty_tui.storage.records import (
    FORMAT,
    SECOND_FORMAT,
    UNTIMED_FORMAT,
    Header,
    Line,
    Played,
    check_as_written,
    check_content,
    line_decoder,
    read_header,
)
from bugparty_tui.storage.times import from_blanks

FILE_LIMIT = 64 * 1024 * 1024
LINE_LIMIT = 64 * 1024
NESTING_LIMIT = 16
ENCODING = "utf-8"

_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTH_CHANGE)


class Tail(Struct, frozen=True):
    """How to append to a file that is not `Scan.is_outdated`."""

    offset: int
    """Where the sound lines end. Whatever follows is cut off before the next line is added."""
    checksum: int
    newline: bytes = b"\n"
    ends_open: bool = False
    """Whether the last sound line lacks its newline."""


class Scan(Struct, frozen=True):
    header: Header
    lines: list[tuple[int, bytes]]
    """Each line whose checksum holds, with its number. The header is first."""
    tail: Tail
    damage: SaveDamaged | None
    notice: Words | None
    """What to tell the player about a file that was cut short."""
    hidden_times: dict[int, int | None]
    """In format 1, the time in the blanks after each line, by the line's number."""
    is_outdated: bool
    """Whether its format or encoding is not today's, so that it must be migrated to play on."""


def too_new(name: str, why: Words) -> SaveTooNew:
    return SaveTooNew(
        say(
            "{save} was saved by a newer Bug Party ({why}). Upgrade Bug Party to open it. "
            "The file has not been changed.",
            save=name,
            why=why,
        )
    )


def name_taken(path: Path) -> SaveExists:
    return SaveExists(say("There is already a saved game called {save}.", save=name_of(path)))


def cannot_read(name: str, error: OSError) -> SaveError:
    # Translators: {file} is a save or a folder.
    return SaveError(say("Cannot read {file}: {cause}.", file=name, cause=cause(error)))


def name_of(path: Path) -> str:
    """What a save is called in messages and lists."""
    return shown(path.name.removesuffix(".jsonl"))


def scan_file(path: Path) -> Scan:
    try:
        return scan(read_bytes(path, FILE_LIMIT), name_of(path))
    except OSError as error:
        raise cannot_read(name_of(path), error) from None


def scan(data: bytes, name: str) -> Scan:
    """Check every line up to the first damage. Raises if not even the header is sound."""
    encoding = json.detect_encoding(data)
    if encoding != ENCODING:  # An incremental decoder leaves out a last character that was cut.
        data = codecs.getincrementaldecoder(encoding)("replace").decode(data).encode()
    found = _sound_part(data.rstrip(b"\0"), name)
    kept = data[: found.length]
    tail = Tail(
        offset=found.length,
        checksum=found.checksum,
        newline=b"\r\n" if b"\r\n" in kept else b"\n",
        ends_open=not kept.endswith((b"\n", b"\r")),
    )
    notice = None
    if (found.torn or data.endswith(b"\0")) and not found.damage:
        notice = say(
            "{save} was cut short after line {line}, as by a power cut. "
            "It opens at the last whole action.",
            save=name,
            line=found.lines[-1][0],
        )
    is_untimed = found.header.format == UNTIMED_FORMAT
    times = dict(enumerate(map(from_blanks, kept.splitlines()), 1)) if is_untimed else {}
    is_outdated = found.header.format != FORMAT or encoding != ENCODING
    return Scan(found.header, found.lines, tail, found.damage, notice, times, is_outdated)


def check_new_line(line: bytes, record: Line, previous: int) -> None:
    """Raise `Impossible` or `ValueError` for a line that could not be read back."""
    _check_length(line)
    _check_nesting(line)
    _line_checksum(line, previous)
    events = record.events if isinstance(record, Played) else ()
    line_decoder(frozenset(map(type, events))).decode(line)


class _SoundPart(Struct, frozen=True):
    header: Header
    lines: list[tuple[int, bytes]]
    length: int
    checksum: int
    damage: SaveDamaged | None = None
    torn: bool = False


def _sound_part(text: bytes, name: str) -> _SoundPart:
    header: Header | None = None
    lines: list[tuple[int, bytes]] = []
    checksum = seen = sound = 0
    for number, raw in enumerate(text.splitlines(keepends=True), 1):
        seen += len(raw)
        line = raw.strip()
        if not line:
            continue
        try:
            _check_length(line)
            if header is None:
                header, checksum = _read_header(line, name)
            else:
                checksum = _line_checksum(line, checksum)
        except Impossible as error:
            if header is None:
                raise SaveDamaged(name, number, error.words, in_header=True) from None
            if seen == len(text) and _is_torn(raw):
                return _SoundPart(header, lines, sound, checksum, torn=True)
            damage = SaveDamaged(name, number, error.words)
            return _SoundPart(header, lines, sound, checksum, damage)
        lines.append((number, line))
        sound = seen
    if header is None:
        # Translators: the {cause} in "{save} is damaged at line {line}: {cause}."
        raise SaveDamaged(name, 1, say("the file is empty"), in_header=True)
    return _SoundPart(header, lines, sound, checksum)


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
    """How deeply a line is nested after each of its brackets."""
    without_escapes = line.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(without_escapes.split(b'"')[::2])
    brackets = outside_strings.translate(None, _NOT_BRACKETS)
    return list(accumulate([_DEPTH_CHANGE[bracket] for bracket in brackets]))


def _check_length(line: bytes) -> None:
    if len(line) > LINE_LIMIT:
        raise Impossible(english_detail(f"it is longer than the limit of {LINE_LIMIT:,} bytes"))


def _check_nesting(line: bytes) -> None:
    if line.count(b"[") + line.count(b"{") > NESTING_LIMIT:
        shallow = max(_depths(line), default=0) <= NESTING_LIMIT
        require(shallow, english_detail(f"it is nested deeper than the limit of {NESTING_LIMIT}"))


def _decoded(line: bytes) -> dict[str, Any]:
    _check_nesting(line)
    try:
        return msgspec.json.decode(line, type=dict[str, Any])
    except ValueError:
        # Translators: a {cause}. "It" is a damaged line of a save.
        raise Impossible(say("it is not a whole JSON object")) from None


def _line_checksum(line: bytes, previous: int) -> int:
    checksum = check_as_written(line, previous)
    if checksum is None:
        checksum = check_content(_decoded(line), previous)
    if checksum is None:
        raise Impossible(
            say("the line was changed, repeated or moved, or the one before it is missing")
        )
    return checksum


def _read_header(line: bytes, name: str) -> tuple[Header, int]:
    content = _decoded(line)
    version = content.get("format")
    if type(version) is int and version > FORMAT:  # Before the checksum, which may have changed.
        # Translators: the {why} in "{save} was saved by a newer Bug Party ({why})."
        why = say("format {format}; this one reads up to {known}", format=version, known=FORMAT)
        raise too_new(name, why)
    if version not in (UNTIMED_FORMAT, SECOND_FORMAT, FORMAT):
        # Translators: a {cause}. "It" is a damaged line of a save.
        raise Impossible(say("it is not the first line of a Bug Party save"))
    checksum = check_as_written(line, 0)
    if checksum is None:
        checksum = check_content(content, 0)
    if checksum is None:
        raise Impossible(say("the line was changed"))
    try:
        return read_header(content), checksum
    except ValueError as error:
        raise Impossible(english_detail(shown(str(error)))) from None
