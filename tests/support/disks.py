"""What a failing disk, or another program, can do to a save."""

import os

from tests.support.platforms import posix_only

replaces_open_files = posix_only("an open file cannot be replaced")


def fail_with(number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    return fail


def once_before(monkeypatch, owner, call, happening):
    """Make something happen just before the next use of one of a module's functions."""
    real = getattr(owner, call)

    def interrupted(*arguments):
        monkeypatch.setattr(owner, call, real)
        happening()
        return real(*arguments)

    monkeypatch.setattr(owner, call, interrupted)


def write_anew(path, data):
    """For a loop: writing over a file makes ext4 wait for the disk, and a new file does not."""
    path.unlink()
    path.write_bytes(data)


def rename_over(path, data=None):
    copy = path.with_name(".sync.tmp")
    copy.write_bytes(path.read_bytes() if data is None else data)
    copy.replace(path)


def change_in_place(path):
    """One letter of the header, leaving the file's size and time as they were."""
    before = path.stat()
    with path.open("r+b") as file:
        file.seek(file.read().index(b"Mia"))
        file.write(b"P")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
