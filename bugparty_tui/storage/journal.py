"""Appending to a save. When `append` returns, the line is on the disk."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.core.errors import SaveError, SaveExists, SaveLost, cause
from bugparty_tui.storage.disk import create_file, write_at
from bugparty_tui.storage.lease import Lease
from bugparty_tui.storage.reader import FILE_LIMIT, Tail, name_of
from bugparty_tui.storage.records import Header, Line, seal

TAKE_OVER_CHECK = 0.5
"""How many seconds apart an idle front end should call `check_held`."""


def create_save(path: Path, data: bytes) -> None:
    try:
        create_file(path, data)
    except FileExistsError:
        kind = "folder" if path.is_dir() else "saved game"
        raise SaveExists(f"There is already a {kind} called {name_of(path)}.") from None
    except OSError as error:
        raise SaveError(f"Cannot create the save {name_of(path)}: {cause(error)}.") from None


class Journal:
    def __init__(self, lease: Lease, tail: Tail) -> None:
        self.lease = lease
        self._tail = tail
        self._size = os.fstat(lease.fd).st_size

    @classmethod
    def create(cls, path: Path, header: Header) -> "Journal":
        line, checksum = seal(header, 0)
        create_save(path, line + b"\n")
        return cls(Lease(path), Tail(len(line) + 1, checksum))

    def check_held(self) -> None:
        if self.lease.fd < 0:
            raise SaveLost(f"{self.lease.name} has been closed.")
        if not self.lease.held():
            raise SaveLost(f"{self.lease.name} was taken over or moved, so it has stopped here.")

    def append(self, record: Line) -> None:
        """Add a line, or raise `SaveError` and leave the game in the file as it was."""
        self.check_held()
        tail, fd, name = self._tail, self.lease.fd, self.lease.name
        if os.fstat(fd).st_size != self._size:
            raise SaveLost(f"{name} was changed by another program, so it has stopped here.")
        line, checksum = seal(record, tail.checksum)
        data = (tail.newline * tail.ends_open + line + tail.newline).decode().encode(tail.codec)
        end = tail.offset + len(data)
        if end > FILE_LIMIT:
            raise SaveError(f"{name} has reached the size limit of {FILE_LIMIT:,} bytes.")
        try:
            if self._size != tail.offset:
                os.ftruncate(fd, tail.offset)
            write_at(fd, tail.offset, data)
        except OSError as error:
            with suppress(OSError):
                os.ftruncate(fd, tail.offset)
            self._size = os.fstat(fd).st_size
            raise SaveError(
                f"Cannot save: {cause(error)}. That move was not played, and the earlier ones "
                "are safe. Make some room, then try it again."
            ) from None
        self._size = end
        self._tail = replace(tail, offset=end, checksum=checksum, ends_open=False)
        self.check_held()
