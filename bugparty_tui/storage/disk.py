"""Locks, syncs and atomic creation: every call that differs between systems."""

import errno
import os
import stat
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bugparty_tui.engine.encoding import open_regular
from bugparty_tui.engine.words import say

ChangeMarks = tuple[int, ...]
"""Figures that differ after any write to a file, even if its size and time are put back."""

LOCK_PATIENCE = 5.0
"""How many seconds `in_turn` waits, since the holder may be frozen."""

_LOCK_RETRY = 0.01
_LOCK_NAME_LIMIT = 60
_COMPARED_AT_ONCE = 64 * 1024

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _FILE_BASIC_INFO = 0
    _WORTH_A_RETRY = BlockingIOError, PermissionError
    """Windows denies access to a file while another process is looking at it or removing it."""

    class _BasicInfo(ctypes.Structure):
        _fields_ = (
            ("created", ctypes.c_int64),
            ("accessed", ctypes.c_int64),
            ("written", ctypes.c_int64),
            ("changed", ctypes.c_int64),
            ("attributes", ctypes.c_uint32),
        )

    def _change_time(fd: int, status: os.stat_result) -> int:
        """Here `st_ctime` is when the file was made. This is 0 on a disk that does not tell."""
        info, handle = _BasicInfo(), ctypes.c_void_p(msvcrt.get_osfhandle(fd))
        ctypes.windll.kernel32.GetFileInformationByHandleEx(
            handle, _FILE_BASIC_INFO, ctypes.byref(info), ctypes.sizeof(info)
        )
        return int(info.changed)

    def _rename_to_free_name(source: Path, target: Path) -> None:
        """Windows never overwrites, and refuses whole if another program has the file open."""
        source.rename(target)

    def try_lock(fd: int) -> bool:
        os.lseek(fd, 2**30, os.SEEK_SET)  # Far past any save, so that readers are not blocked.
        try:
            msvcrt.locking(fd, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

    def sync(fd: int) -> None:
        os.fsync(fd)

    def sync_folder(folder: Path) -> None:
        """Windows cannot open a folder to sync it."""

    def copy_permissions(source: os.stat_result, fd: int) -> None:
        """Here a new file takes its folder's."""

    def remove_lock_file(fd: int, path: Path) -> None:
        """Windows cannot remove a file that is open, as this may be again by the next in line."""
        os.close(fd)
        with suppress(FileNotFoundError, PermissionError):
            path.unlink()

else:
    import fcntl

    _WORTH_A_RETRY = (BlockingIOError,)

    # How shares, memory sticks and unreadable folders say that a folder cannot be synced at all.
    _NO_FOLDER_SYNC = frozenset(
        {
            errno.EACCES,
            errno.EBADF,
            errno.EINVAL,
            errno.EISDIR,
            errno.ENOSYS,
            errno.ENOTSUP,
            errno.ENOTTY,
            errno.EOPNOTSUPP,
            errno.EPERM,
            errno.EROFS,
        }
    )

    def _change_time(fd: int, status: os.stat_result) -> int:
        return status.st_ctime_ns

    def _rename_to_free_name(source: Path, target: Path) -> None:
        """A plain rename would overwrite the target, and a link never does."""
        try:
            os.link(source, target)
        except FileExistsError:
            raise
        except OSError:  # Memory sticks and some shares have no hard links.
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, say("the name is in use")) from None
            source.rename(target)
            return
        try:
            source.unlink(missing_ok=True)
        except OSError:
            target.unlink()
            raise

    def try_lock(fd: int) -> bool:
        """Lock an open file without waiting. The system frees the lock if its holder dies."""
        try:
            fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def sync(fd: int) -> None:
        os.fsync(fd)
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
            with suppress(OSError):
                fcntl.fcntl(fd, fcntl.F_FULLFSYNC)

    def sync_folder(folder: Path) -> None:
        """Make a folder's names survive a power cut, where the disk has a way to."""
        try:
            fd = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(fd)
            finally:
                os.close(fd)
        except OSError as error:
            if error.errno not in _NO_FOLDER_SYNC:
                raise

    def copy_permissions(source: os.stat_result, fd: int) -> None:
        """As far as the disk has them, and this user may give them."""
        for owner, group in ((-1, source.st_gid), (source.st_uid, -1)):
            with suppress(OSError):
                os.fchown(fd, owner, group)
        with suppress(OSError):
            os.fchmod(fd, stat.S_IMODE(source.st_mode))

    def remove_lock_file(fd: int, path: Path) -> None:
        """While it is still locked, so that nobody else's is removed."""
        try:
            if is_at(fd, path):
                path.unlink()
        finally:
            os.close(fd)


def open_lock_file(path: Path, flags: int = os.O_CREAT) -> int | None:
    """Lock a file that exists only while it is needed. None if somebody else has it."""
    fd = open_regular(path, os.O_RDWR | flags)
    if try_lock(fd) and is_at(fd, path):
        return fd
    os.close(fd)
    return None


def lock_file_beside(path: Path, purpose: str) -> Path:
    return path.parent / f".{path.name[:_LOCK_NAME_LIMIT]}.{purpose}"


def in_turn(path: Path, work: Callable[[], None]) -> None:
    """Take turns with other processes at reading a file and replacing it."""
    make_folder(path.parent)
    lock_file, deadline = lock_file_beside(path, "lock"), time.monotonic() + LOCK_PATIENCE
    while True:
        try:
            return _under_lock(lock_file, work)
        except _WORTH_A_RETRY:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_LOCK_RETRY)


def _under_lock(lock_file: Path, work: Callable[[], None]) -> None:
    fd = open_lock_file(lock_file)
    if fd is None:
        # Translators: a {cause}. "It" is a file.
        raise BlockingIOError(errno.EAGAIN, say("another window is still writing it"))
    try:
        work()
    finally:
        remove_lock_file(fd, lock_file)


def is_at(fd: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(fd), path.stat())
    except OSError:
        return False


def change_marks(fd: int) -> ChangeMarks:
    status = os.fstat(fd)
    return status.st_ino, status.st_size, status.st_mtime_ns, _change_time(fd, status)


def read_at(fd: int, offset: int, size: int) -> bytes:
    os.lseek(fd, offset, os.SEEK_SET)
    return os.read(fd, size)


def holds(fd: int, data: bytearray) -> bool:
    """Whether a file is exactly these bytes."""
    offset = 0
    while piece := read_at(fd, offset, _COMPARED_AT_ONCE):
        if not data.startswith(piece, offset):
            return False
        offset += len(piece)
    return offset == len(data)


def write_at(fd: int, offset: int, data: bytes) -> None:
    """Write all of `data`. It is not on the disk until `sync` returns."""
    os.lseek(fd, offset, os.SEEK_SET)
    while data:
        data = data[os.write(fd, data) :]


def make_folder(folder: Path) -> None:
    """Create a private folder and its parents, so that they survive a power cut."""
    if not folder.is_dir():
        if not folder.parent.exists():
            make_folder(folder.parent)
        if folder.exists() and not folder.is_dir():
            # Translators: a {cause}, as in "Cannot save: {cause}."
            raise NotADirectoryError(0, say("a file is where the folder should be"))
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


@contextmanager
def _draft(path: Path, data: bytes, like: os.stat_result | None = None) -> Iterator[Path]:
    make_folder(path.parent)
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    fd = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
    try:
        try:
            if like:
                copy_permissions(like, fd)
            write_at(fd, 0, data)
            sync(fd)
        finally:
            os.close(fd)
        yield draft
    finally:
        with suppress(FileNotFoundError):
            draft.unlink()


def move_to_free_name(source: Path, target: Path) -> None:
    """Rename a file, or raise and leave it as it was. `FileExistsError` protects another."""
    if _is_respelling(source, target):
        # Some disks take a direct rename for no change. After a crash, this name is still listed.
        halfway = source.with_name(f"renaming-{os.urandom(4).hex()}{source.suffix}")
        _rename_to_free_name(source, halfway)
        try:
            _rename_to_free_name(halfway, target)
        except OSError:
            _rename_to_free_name(halfway, source)
            raise
    else:
        _rename_to_free_name(source, target)
    with suppress(OSError):  # It has moved, and a power cut could at worst move it back.
        sync_folder(target.parent)


def _is_respelling(source: Path, target: Path) -> bool:
    """Whether the target is only the source again, on a disk that ignores case or accents' form."""
    return (
        source.parent == target.parent
        and _folded(source.name) == _folded(target.name)
        and os.path.lexists(target)
        and target.name not in os.listdir(target.parent)
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def create_file(path: Path, data: bytes) -> None:
    """Create an owner-only file that is whole or absent, and never replaces another."""
    if os.path.isdir(path):
        raise FileExistsError(errno.EEXIST, say("the name is in use"))
    with _draft(path, data) as draft:
        _rename_to_free_name(draft, path)
    try:
        sync_folder(path.parent)
    except OSError:
        path.unlink()
        raise


def replace_file(path: Path, data: bytes) -> None:
    """Write an owner-only file so that it holds either its old bytes or its new ones."""
    with _draft(path, data) as draft:
        draft.replace(path)
    sync_folder(path.parent)


def rewrite_file(path: Path, data: bytes) -> None:
    """As `replace_file`, but through any symbolic link, and keeping the file's permissions."""
    path = Path(os.path.realpath(path))
    with _draft(path, data, path.stat() if path.exists() else None) as draft:
        draft.replace(path)
    sync_folder(path.parent)
