"""Appending to a save. When `append` returns, the line is on the disk."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.engine.errors import (
    Impossible,
    SaveDamaged,
    SaveError,
    SaveExists,
    SaveLost,
    cause,
)
from bugparty_tui.engine.numbers import in_thousands
from bugparty_tui.engine.paths import check_not_a_device
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import Words, say
from bugparty_tui.storage import disk
from bugparty_tui.storage.contents import Contents
from bugparty_tui.storage.lease import Lease
from bugparty_tui.storage.migration import migrated_lines
from bugparty_tui.storage.reader import FILE_LIMIT, Scan, check_new_line, name_of, name_taken, scan
from bugparty_tui.storage.records import Header, Line, seal
from bugparty_tui.storage.times import CLOCK

TAKE_OVER_CHECK = 0.5
"""How many seconds apart an idle front end should call `check_held`."""

_UNWRITABLE = (Impossible, TypeError, ValueError, OverflowError, RecursionError)


def create_save(path: Path, data: bytes) -> None:
    if sys.platform == "win32":
        check_not_a_device(path.name)
    try:
        disk.create_file(path, data)
    except FileExistsError:
        if os.path.isdir(path):
            why = say("There is already a folder called {name}.", name=name_of(path))
            raise SaveExists(why) from None
        raise name_taken(path) from None
    except OSError as error:
        why = say("Cannot create the save {save}: {cause}.", save=name_of(path), cause=cause(error))
        raise SaveError(why) from None


class Journal:
    """An open save. Any thread may call any method."""

    def __init__(self, lease: Lease, scanned: Scan, contents: Contents) -> None:
        self.lease = lease
        self._outdated = scanned if scanned.is_outdated else None
        """The save as it was read, until it has been migrated."""
        self._tail = scanned.tail
        self._contents = contents
        self._lost: Words | None = None
        """Why the save can never be written again, once that is so."""
        self._name_is_synced = True

    @classmethod
    def create(cls, path: Path, header: Header) -> "Journal":
        name = name_of(path)
        try:
            data = seal(replace(header, at=CLOCK.now()), 0)[0] + b"\n"
            scanned = scan(data, name)
        except SaveDamaged as error:
            raise _unsavable_header(name, error.reason) from None
        except _UNWRITABLE as error:
            raise _unsavable_header(name, shown(str(error))) from None
        create_save(path, data)
        return cls(Lease(path), scanned, Contents(data))

    def close(self) -> None:
        """Free the save, after any `append` that is under way."""
        self.lease.release()

    def check_held(self) -> None:
        """Raise `SaveLost` if the save is no longer ours. This never waits for a sync."""
        if self.lease.in_use.acquire(blocking=False):  # If not, `append` is checking anyway.
            try:
                self._check_held()
            finally:
                self.lease.in_use.release()

    def append(self, record: Line) -> None:
        """Add a line, or raise `SaveError` and leave the game in the file as it was."""
        with self.lease.in_use:
            self._check_held()
            if self._outdated:
                self._migrate(self._outdated)
            data, checksum = self._encoded(record)
            offset = self._tail.offset
            try:
                self._check_unchanged()
                self._write(data)
                while not self.lease.held():  # The save was replaced during the write.
                    self._follow_and_write_again(data)
                if not self._contents.are_in(self.lease.fd):
                    self._lost = self._changed().words
                    raise self._changed()
            except OSError as error:
                raise SaveError(
                    say(
                        "Cannot save: {cause}. That move was not played, and the earlier ones "
                        "are safe. Make some room, then try it again.",
                        cause=cause(error),
                    )
                ) from None
            end = offset + len(data)
            self._tail = replace(self._tail, offset=end, checksum=checksum, ends_open=False)

    def _migrate(self, outdated: Scan) -> None:
        """Replace the save with the same game in today's format and encoding."""
        data = b"".join(migrated_lines(outdated))
        self._check_size(len(data))
        scanned = scan(data, self.lease.name)
        if scanned.damage:  # A line can outgrow its limit.
            raise _unsavable_move(scanned.damage.reason)
        try:
            while not self.lease.replace(data, self._contents.are_in):
                self._check_held()
                self._check_unchanged()
        except OSError as error:
            raise SaveError(
                say(
                    "Cannot bring {save} up to date: {cause}. "
                    "That move was not played, and the file is as it was.",
                    save=self.lease.name,
                    cause=cause(error),
                )
            ) from None
        self._outdated, self._tail, self._contents = None, scanned.tail, Contents(data)
        self._name_is_synced = False

    def _encoded(self, record: Line) -> tuple[bytes, int]:
        """A record with the time and its newline, and its checksum."""
        tail = self._tail
        try:
            line, checksum = seal(replace(record, at=CLOCK.now()), tail.checksum)
            check_new_line(line, record, tail.checksum)
        except _UNWRITABLE as error:
            raise _unsavable_move(shown(str(error))) from None
        data = (tail.newline if tail.ends_open else b"") + line + tail.newline
        self._check_size(tail.offset + len(data))
        return data, checksum

    def _check_size(self, size: int) -> None:
        if size > FILE_LIMIT:
            raise SaveError(
                say(
                    "{save} has reached the size limit of {limit} bytes.",
                    save=self.lease.name,
                    limit=in_thousands(FILE_LIMIT),
                )
            )

    def _write(self, data: bytes) -> None:
        """Put data after the sound lines and sync it, or else cut the file back to those."""
        fd, offset = self.lease.fd, self._tail.offset
        try:
            if self._contents.size != offset:
                os.ftruncate(fd, offset)
            disk.write_at(fd, offset, data)
            # Before the sync, which may be slow, so that a change during it is not taken for ours.
            self._contents.replace_end(offset, data, disk.change_marks(fd))
            disk.sync(fd)
            if not self._name_is_synced:
                disk.sync_folder(self.lease.path.parent)
                self._name_is_synced = True
        except BaseException:
            self._cut_back()
            raise

    def _cut_back(self) -> None:
        """Some full disks refuse even this. What is left then is cut off by the next write."""
        fd, offset = self.lease.fd, self._tail.offset
        with suppress(OSError):
            os.ftruncate(fd, offset)
        with suppress(OSError):
            self._contents.replace_end(
                offset, disk.read_at(fd, offset, os.fstat(fd).st_size - offset)
            )

    def _follow_and_write_again(self, data: bytes) -> None:
        """The copy may have been made just before the new line or just after it."""
        if not self._follow():
            self._contents.replace_end(self._tail.offset, b"")
            self._follow_or_stop()
        self._write(data)

    def _check_held(self) -> None:
        if self.lease.fd < 0:
            raise SaveLost(say("{save} has been closed.", save=self.lease.name))
        if self._lost:
            raise SaveLost(self._lost)
        if not self.lease.held():
            self._follow_or_stop()

    def _follow(self) -> bool:
        followed = self.lease.follow_copy(self._contents.are_in)
        if followed:
            self._name_is_synced = False
        return followed

    def _follow_or_stop(self) -> None:
        if not self._follow():
            name = self.lease.name
            self._lost = say("{save} was taken over or moved, so it has stopped here.", save=name)
            raise SaveLost(self._lost)

    def _check_unchanged(self) -> None:
        if not self._contents.are_in(self.lease.fd):
            raise self._changed()

    def _changed(self) -> SaveLost:
        name = self.lease.name
        return SaveLost(
            say("{save} was changed by another program, so it has stopped here.", save=name)
        )


def _unsavable_move(reason: str) -> SaveError:
    return SaveError(f"That move was not played, since a save cannot hold it: {reason}.")


def _unsavable_header(name: str, reason: str) -> SaveError:
    return SaveError(f"Cannot create the save {name}, for its first line is unusable: {reason}.")
