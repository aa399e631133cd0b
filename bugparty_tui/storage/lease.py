"""The right to write one save, and taking it from a holder that will not let go.

The holder locks the save itself. A frozen holder never unlocks, so a take-over goes round it:

1. The taker creates a marker file beside the save, and locks that.
2. It copies the save into the marker, and renames the marker over the save.

A holder shows an action only if, after syncing it, there is no marker and the save is still
the file that it opened. An action that passes was written before step 1, so the copy has it.
Anything written later is never shown, and after step 2 goes to a file without a name.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from bugparty_tui.core.encoding import open_regular, read_all, read_bytes
from bugparty_tui.core.errors import SaveError, SaveInUse, cause
from bugparty_tui.storage.disk import sync_folder, try_lock, write_at
from bugparty_tui.storage.reader import FILE_LIMIT, name_of


class Lease:
    def __init__(self, path: Path, *, take_over: bool = False) -> None:
        self.name = name_of(path)
        self.path = Path(os.path.realpath(path))
        self._marker = self.path.with_name(f".{self.path.name[:60]}.taking-over")
        self.fd = -1
        try:
            self.fd = open_regular(self.path, os.O_RDWR)
            if try_lock(self.fd):
                self._clear_marker()
            elif take_over and sys.platform != "win32":
                self._take_over()
            else:
                raise self._in_use()
            if not self.held():
                raise self._in_use()
        except BaseException as error:
            self.release()
            if isinstance(error, OSError):
                raise SaveError(f"Cannot open {self.name}: {cause(error)}.") from None
            raise

    def read(self) -> bytes:
        try:
            return read_all(self.fd, FILE_LIMIT)
        except OSError as error:
            raise SaveError(f"Cannot read {self.name}: {cause(error)}.") from None

    def held(self) -> bool:
        # The marker first: a take-over that finishes between the two checks fails the second.
        return not os.path.lexists(self._marker) and _is_at(self.fd, self.path)

    def release(self) -> None:
        if self.fd >= 0:
            fd, self.fd = self.fd, -1
            os.close(fd)

    __del__ = release

    def _in_use(self) -> SaveInUse:
        return SaveInUse(f"{self.name} is open elsewhere.")

    def _lock_marker(self, flags: int) -> int:
        fd = open_regular(self._marker, os.O_RDWR | flags)
        if try_lock(fd) and _is_at(fd, self._marker):
            return fd
        os.close(fd)
        raise self._in_use()

    def _clear_marker(self) -> None:
        """Remove the marker of a taker who died half way."""
        with suppress(FileNotFoundError):
            fd = self._lock_marker(0)
            self._marker.unlink()
            os.close(fd)

    def _take_over(self) -> None:
        self.release()
        self.fd = self._lock_marker(os.O_CREAT)
        try:
            os.ftruncate(self.fd, 0)
            write_at(self.fd, 0, read_bytes(self.path, FILE_LIMIT))
            self._marker.replace(self.path)
        except OSError:
            self._marker.unlink()
            raise
        sync_folder(self.path.parent)


def _is_at(fd: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(fd), path.stat())
    except OSError:
        return False
