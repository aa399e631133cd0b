"""When a save was last played and whether it is over, usually from its last two lines alone."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from bugparty_tui.engine.encoding import open_regular
from bugparty_tui.engine.errors import SaveError
from bugparty_tui.storage.disk import read_at
from bugparty_tui.storage.reader import Scan, scan_file
from bugparty_tui.storage.records import check_as_written, read_summary, stated_checksum
from bugparty_tui.storage.times import PER_SECOND, from_blanks

COPY_GAP = 0.1
"""Files written fewer seconds apart than this were copied, since nobody changes game so fast."""

_END_BYTES = 1024
_START_BYTES = 64
_CREATED = re.compile(rb'\{"created":"([0-9TZ:-]+)"')


class SaveInfo(Struct, frozen=True, gc=False):
    path: Path
    modified: float
    """The file's own time, in seconds. Copying may have changed it."""
    played: float
    """The time of play, or `modified` if the save does not tell."""
    over: bool = False
    created: str | None = None
    """Set only for a save last played by a release that recorded no time of play."""
    damaged: bool = False
    """Whether damage was seen. If so, the game may have gone on after `played`."""
    has_move: bool = True
    """False for a game that was set up and left. A move that was taken back counts."""


def info_of(path: Path) -> SaveInfo:
    """Never raises. A save that ends in an unusual way, such as in UTF-16, is read in full."""
    try:
        return _from_the_end(path)
    except (OSError, ValueError):
        pass
    try:
        return from_scan(path, scan_file(path))
    except SaveError:
        return unreadable(path)


def from_scan(path: Path, scanned: Scan) -> SaveInfo:
    number, line = scanned.lines[-1]
    try:
        summary = read_summary(line)
    except ValueError:
        return unreadable(path)
    modified, damaged = _modified(path), scanned.damage is not None
    over = summary.now.over and not damaged
    at = scanned.hidden_times.get(number) if summary.at is None else summary.at
    has_move = damaged or len(scanned.lines) > 1
    if at is None:
        return SaveInfo(path, modified, modified, over, scanned.header.created, damaged, has_move)
    return SaveInfo(path, modified, at / PER_SECOND, over, None, damaged, has_move)


def unreadable(path: Path) -> SaveInfo:
    modified = _modified(path)
    return SaveInfo(path, modified, modified, damaged=True)


def latest_first(infos: Iterable[SaveInfo]) -> list[SaveInfo]:
    """In order of play. Saves without a time come last, as they date from before an upgrade."""
    ordered = sorted(infos, key=lambda info: (-info.played, info.path.name))
    timed = [info for info in ordered if info.created is None]
    untimed = [info for info in ordered if info.created is not None]
    for together in _written_together(untimed):
        timed += sorted(together, key=lambda info: info.created or "", reverse=True)
    return timed


def _written_together(newest_first: list[SaveInfo]) -> list[list[SaveInfo]]:
    groups: list[list[SaveInfo]] = []
    for info in newest_first:
        if groups and groups[-1][-1].modified - info.modified < COPY_GAP:
            groups[-1].append(info)
        else:
            groups.append([info])
    return groups


def _from_the_end(path: Path) -> SaveInfo:
    """Raises `ValueError` unless the last line is as it was written, and follows the one before."""
    fd = open_regular(path, os.O_RDONLY)
    try:
        status = os.fstat(fd)
        end = read_at(fd, max(0, status.st_size - _END_BYTES), _END_BYTES)
        _, before, last = (b"\n" + end.rstrip(b"\r\n")).rsplit(b"\n", 2)
        line, modified = last.rstrip(), status.st_mtime
        if check_as_written(line, stated_checksum(before.rstrip())) is None:
            raise ValueError("the last line was changed")
        summary = read_summary(line)
        at = from_blanks(last) if summary.at is None else summary.at
        if at is not None:
            return SaveInfo(path, modified, at / PER_SECOND, summary.now.over)
        created = _CREATED.match(read_at(fd, 0, _START_BYTES))
        if created is None:
            raise ValueError("the header was changed")
        return SaveInfo(path, modified, modified, summary.now.over, created[1].decode())
    finally:
        os.close(fd)


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
