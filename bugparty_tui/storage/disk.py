"""Locks, syncs and atomic creation: every call that differs between systems."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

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

else:
    import fcntl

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
        fd = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(fd)
        finally:
            os.close(fd)


def write_at(fd: int, offset: int, data: bytes) -> None:
    """Write all of `data`, and return once it is on the disk."""
    os.lseek(fd, offset, os.SEEK_SET)
    while data:
        data = data[os.write(fd, data) :]
    sync(fd)


def make_folder(folder: Path) -> None:
    """Create a private folder and its parents, so that they survive a power cut."""
    if not folder.is_dir():
        if not folder.parent.exists():
            make_folder(folder.parent)
        if folder.exists() and not folder.is_dir():
            raise NotADirectoryError(0, "a file is where the folder should be")
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    make_folder(path.parent)
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    fd = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
    try:
        try:
            write_at(fd, 0, data)
        finally:
            os.close(fd)
        yield draft
    finally:
        with suppress(FileNotFoundError):
            draft.unlink()


def move_to_free_name(source: Path, target: Path) -> None:
    """Rename a file, raising `FileExistsError` rather than overwrite another."""
    try:
        os.link(source, target)
    except FileExistsError:
        raise
    except OSError:  # Memory sticks and some shares have no hard links.
        if os.path.lexists(target):
            raise FileExistsError(0, "the name is in use") from None
        source.rename(target)
    else:
        source.unlink()
    sync_folder(target.parent)


def create_file(path: Path, data: bytes) -> None:
    """Create an owner-only file that is whole or absent, and never replaces another."""
    with _draft(path, data) as draft:
        move_to_free_name(draft, path)


def replace_file(path: Path, data: bytes) -> None:
    """Write an owner-only file so that it holds either its old bytes or its new ones."""
    with _draft(path, data) as draft:
        draft.replace(path)
    sync_folder(path.parent)
