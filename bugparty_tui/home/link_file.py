"""The family link's file: one line of JSON for the link, and one for each device that has come.

A damaged line loses only itself. All of this waits for the disk, so call it in a thread.
"""

import errno
import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bugparty_tui.engine.encoding import read_bytes
from bugparty_tui.engine.errors import SaveError, cause
from bugparty_tui.engine.words import Words, say
from bugparty_tui.hosting.links import TOKEN_PATTERN
from bugparty_tui.hosting.record import Listening, Token
from bugparty_tui.storage.disk import in_turn, replace_file
from bugparty_tui.storage.times import LATEST, PER_SECOND

NAME = ".family-link"
FILE_LIMIT = 64 * 1024
LABEL_LIMIT = 64

Label = Annotated[str, Meta(max_length=LABEL_LIMIT)]


class _Line(Struct, frozen=True, tag_field="is", tag=str.lower):
    pass


class Link(_Line, frozen=True):
    token: Annotated[str, Meta(pattern=TOKEN_PATTERN, min_length=1)]
    listening: Listening


class Withdrawn(_Line, frozen=True):
    """An earlier link, which can still say what became of it."""

    token: Token


class Device(_Line, frozen=True):
    key: str
    kind: Label
    """Such as "iPad", by its browser's word. Empty if that is not known."""
    address: Label
    seen: Annotated[float, Meta(ge=0, le=LATEST / PER_SECOND)]
    """When it last came, in seconds since 1970."""


class LinkRecord(Struct, frozen=True):
    link: Link | None = None
    withdrawn: tuple[Withdrawn, ...] = ()
    devices: tuple[Device, ...] = ()
    """The latest to come is last."""
    problem: Words | None = None


_DECODER: msgspec.json.Decoder[Link | Withdrawn | Device] = msgspec.json.Decoder(
    Link | Withdrawn | Device
)
_LINK_IS_LOST = say("The family link's file is damaged, so the link is off. Make a new one.")
_PART_IS_LOST = say("Part of the family link's file is damaged. The link still works.")


def read_record(path: Path) -> LinkRecord:
    """Never raises. What cannot be read is left out, and named in the record's `problem`."""
    try:
        return _read(path)
    except OSError as error:
        why = say("The family link is off: its file cannot be read: {cause}.", cause=cause(error))
        return LinkRecord(problem=why)


def change_record(path: Path, change: Callable[[LinkRecord], LinkRecord]) -> None:
    """Another process may have changed it, so `change` is given what the file holds now."""

    def read_and_write() -> None:
        record = change(_read(path))
        lines = filter(None, (record.link, *record.withdrawn, *record.devices))
        replace_file(path, msgspec.json.Encoder().encode_lines(list(lines)))

    try:
        in_turn(path, read_and_write)
    except OSError as error:
        why = say("The family link cannot be changed: {cause}.", cause=cause(error))
        raise SaveError(why) from None


def _read(path: Path) -> LinkRecord:
    try:
        data = read_bytes(path, FILE_LIMIT)
    except (FileNotFoundError, NotADirectoryError):
        return LinkRecord()
    except OSError as error:
        if error.errno != errno.EFBIG:
            raise
        return LinkRecord(problem=_LINK_IS_LOST)
    text = data.decode(json.detect_encoding(data), errors="replace")
    lines = [_decoded(line) for line in text.splitlines() if line.strip()]
    withdrawn = tuple(line for line in lines if isinstance(line, Withdrawn))
    links = (line for line in lines if isinstance(line, Link))
    link = next((one for one in links if Withdrawn(one.token) not in withdrawn), None)
    devices = tuple(line for line in lines if isinstance(line, Device))
    is_damaged = None in lines or (link is None and not withdrawn)
    problem = (_PART_IS_LOST if link else _LINK_IS_LOST) if is_damaged else None
    return LinkRecord(link, withdrawn, devices, problem)


def _decoded(line: str) -> Link | Withdrawn | Device | None:
    try:
        return _DECODER.decode(line)
    except (ValueError, RecursionError):
        return None
