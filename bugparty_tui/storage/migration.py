"""A save's sound lines as they would be written today. Only the format and the times change."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import msgspec

from bugparty_tui.storage.reader import Scan
from bugparty_tui.storage.records import FORMAT, SECOND_FORMAT, seal
from bugparty_tui.storage.times import LATEST, PER_SECOND


def migrated_lines(scanned: Scan) -> Iterator[bytes]:
    """Each with its newline. A line that has no time of its own gets that of the one before."""
    at, checksum = _time_of(scanned.header.created), 0
    for place, (number, line) in enumerate(scanned.lines):
        content = msgspec.json.decode(line, type=dict[str, Any])
        if place == 0:
            content["format"] = FORMAT
        at = content.setdefault("at", scanned.hidden_times.get(number) or at)
        sealed, checksum = seal(content, checksum)
        yield sealed + b"\n"


def fingerprint_of(scanned: Scan) -> str:
    """What tells a game from all others, through any copy, new name, repair or migration.

    Invitations and the album keep it, so it is always of the header as format 2 spells it.
    """
    header = msgspec.json.decode(next(migrated_lines(scanned)), type=dict[str, Any])
    sealed, _ = seal({**header, "format": SECOND_FORMAT}, 0)
    return hashlib.sha256(sealed).hexdigest()


def _time_of(created: str) -> int:
    """Loading takes any text for `created`, so one that is no date counts as the earliest time."""
    try:
        seconds = int(datetime.fromisoformat(created).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0
    return min(max(0, seconds * PER_SECOND), LATEST)
