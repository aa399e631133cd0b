"""The right to write one save, and taking it from a holder that will not let go.

The holder locks the save itself. A frozen holder never unlocks, so a take-over goes round it:

1. The taker creates a marker file beside the save, and locks that.
2. It copies the save into the marker, and renames the marker over the save.
3. It removes every permission from the old file, which now has no name.

A holder shows an action only if, after syncing it, there is no marker and the save is still
the file that it has locked. An action that passes was written before step 1, so the copy has it.
Anything written later is never shown, and after step 2 goes to a file without a name.

A sync tool also renames a copy over the save. The holder moves on to a copy only if it can lock
it and every byte is the same, so there is still one writer and nothing is lost. Step 3 tells it
not to, even when the taker has already left without playing.

A holder that migrates its save takes steps 1 and 2 itself. The new file is thus locked before it
has the save's name, and a migration and a take-over can never overlap.
"""

import os
import stat
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bugparty_tui.engine.encoding import open_regular, read_all
from bugparty_tui.engine.errors import SaveError, SaveInUse, cause
from bugparty_tui.engine.words import say
from bugparty_tui.storage.contents import Contents
from bugparty_tui.storage.disk import (
    change_marks,
    copy_permissions,
    is_at,
    lock_file_beside,
    open_lock_file,
    remove_lock_file,
    rewrite_file,
    sync,
    sync_folder,
    try_lock,
    write_at,
)
from bugparty_tui.storage.reader import FILE_LIMIT, cannot_read, name_of

CAN_TAKE_OVER: bool = sys.platform != "win32"
"""Windows does not let a file be replaced while another program has it open."""

_NO_PERMISSIONS = 0


class Lease:
    def __init__(self, path: Path, *, take_over: bool = False) -> None:
        self.fd = -1
        self.in_use = threading.RLock()
        """Held by whichever thread is using `fd`, so that no other closes or replaces it."""
        self.name = name_of(path)
        try:
            self.path = Path(os.path.realpath(path))
            self._marker = lock_file_beside(self.path, "taking-over")
            self.fd = open_regular(self.path, os.O_RDWR)
            if try_lock(self.fd):
                self._clear_marker()
            elif take_over:
                self._take_over()
            else:
                raise self._open_elsewhere()
            if not self.held():
                raise self._open_elsewhere()
        except BaseException as error:
            self.release()
            if isinstance(error, OSError):
                why = say("Cannot open {save}: {cause}.", save=self.name, cause=cause(error))
                raise SaveError(why) from None
            raise

    def read(self) -> tuple[bytes, Contents]:
        """The save's bytes, and the means to notice when they change."""
        try:
            marks = change_marks(self.fd)
            data = read_all(self.fd, FILE_LIMIT)
        except OSError as error:
            raise cannot_read(self.name, error) from None
        return data, Contents(data, marks)

    def held(self) -> bool:
        # The marker first: a take-over that finishes between the two checks fails the second.
        return not os.path.lexists(self._marker) and is_at(self.fd, self.path)

    def follow_copy(self, is_identical: Callable[[int], bool]) -> bool:
        """Hold the file that now has the save's name, if it is a copy that nobody else wants."""
        try:
            fd = open_regular(self.path, os.O_RDWR)
        except OSError:
            return False
        try:
            if (
                try_lock(fd)
                and not os.path.lexists(self._marker)
                and stat.S_IMODE(os.fstat(self.fd).st_mode) != _NO_PERMISSIONS
                and is_identical(fd)
            ):
                self.fd, fd = fd, self.fd
                return True
        except OSError:
            return False
        finally:
            _close(fd)
        return False

    def replace(self, data: bytes, is_unchanged: Callable[[int], bool]) -> bool:
        """Hold a new file of these bytes in the save's place, unless somebody else has been at it.

        The caller syncs the folder. Raises `OSError`, with the save as it was.
        """
        marker = open_lock_file(self._marker)
        if marker is None:
            return False
        try:
            if CAN_TAKE_OVER:
                _fill(marker, data, like=self.fd)
            if not (is_at(self.fd, self.path) and is_unchanged(self.fd)):
                return False
            if CAN_TAKE_OVER:
                self._marker.replace(self.path)
                self.fd, marker = marker, self.fd
            else:
                self._replace_while_closed(data)
            return True
        finally:
            with suppress(OSError):
                remove_lock_file(marker, self._marker)

    def _replace_while_closed(self, data: bytes) -> None:
        """For Windows. Whoever opens the save meanwhile finds the marker locked, and gives way."""
        self.release()
        try:
            rewrite_file(self.path, data)
        finally:
            self.fd = open_regular(self.path, os.O_RDWR)
            if not try_lock(self.fd):
                self.release()
                raise self._open_elsewhere()

    def release(self) -> None:
        with self.in_use:
            if self.fd >= 0:
                fd, self.fd = self.fd, -1
                _close(fd)

    __del__ = release

    def _open_elsewhere(self) -> SaveInUse:
        return SaveInUse(say("{save} is open elsewhere.", save=self.name))

    def _lock_marker(self, flags: int) -> int:
        fd = open_lock_file(self._marker, flags)
        if fd is None:
            raise self._open_elsewhere()
        return fd

    def _clear_marker(self) -> None:
        """Remove the marker of a process that died half way."""
        with suppress(FileNotFoundError):
            remove_lock_file(self._lock_marker(0), self._marker)

    def _take_over(self) -> None:
        if not CAN_TAKE_OVER:
            raise SaveInUse(
                say(
                    "{save} is open elsewhere, and Windows cannot take a game over. "
                    "Quit it there or close that window, then try again. Every move is saved.",
                    save=self.name,
                )
            )
        self.release()
        self.fd = self._lock_marker(os.O_CREAT)
        try:
            self._replace_save_with_marker()
        except OSError:
            self._marker.unlink()
            raise
        sync_folder(self.path.parent)

    def _replace_save_with_marker(self) -> None:
        old = open_regular(self.path, os.O_RDONLY)
        try:
            _fill(self.fd, read_all(old, FILE_LIMIT), like=old)
            self._marker.replace(self.path)
            with suppress(OSError):  # Without step 3 there is still only one writer.
                if sys.platform != "win32" and os.fstat(old).st_nlink == 0:
                    os.fchmod(old, _NO_PERMISSIONS)
        finally:
            _close(old)


def _fill(marker: int, data: bytes, *, like: int) -> None:
    os.ftruncate(marker, 0)
    copy_permissions(os.fstat(like), marker)
    write_at(marker, 0, data)
    sync(marker)


def _close(fd: int) -> None:
    """A share that has gone away reports it here too. Every line was synced when written."""
    with suppress(OSError):
        os.close(fd)
