"""Output that cannot be written: a full disk, or a pipe or stream that has been closed.

Click, Rich and `print` each treat such a failure in their own way. So it is caught beneath them
all, where the bytes leave, and becomes an ordinary `BugPartyError`.
"""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, TextIO

from bugparty_tui.engine.errors import BugPartyError, cause
from bugparty_tui.engine.words import Words, say

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


@contextmanager
def guarded_output() -> Iterator[None]:
    """Standard output raises `BugPartyError` if it fails. Standard error fails in silence."""
    output, messages = _guarded(sys.stdout, reports=True), _guarded(sys.stderr, reports=False)
    with redirect_stdout(output), redirect_stderr(messages):
        yield


def _guarded(stream: TextIO | None, *, reports: bool) -> TextIO:
    if stream is None:  # It was closed before the program started.
        return io.TextIOWrapper(
            _GuardedFile(None, reports=reports), "utf-8", "replace", write_through=True
        )
    if sys.platform == "win32" and stream.isatty():  # A console is not written to in bytes.
        return stream
    try:
        file = _GuardedFile(stream.fileno(), reports=reports)
    except io.UnsupportedOperation:  # The caller is collecting the output in memory.
        return stream
    encoding = stream.encoding
    if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
        encoding = "utf-8"  # The default there is a code page, which cannot hold most names.
    return io.TextIOWrapper(file, encoding, stream.errors, write_through=True)


class _GuardedFile(io.RawIOBase):
    """Writes to a file descriptor. After one failure, it drops whatever else it is given."""

    name = "<output>"

    def __init__(self, fd: int | None, *, reports: bool) -> None:
        self._fd = fd
        self._reports = reports
        self._failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return super().fileno() if self._fd is None else self._fd

    def isatty(self) -> bool:
        return self._fd is not None and os.isatty(self._fd)

    def write(self, data: "ReadableBuffer", /) -> int:
        whole = bytes(data)
        if whole and not self._failed:
            try:
                self._write_all(whole)
            except OSError as error:
                self._failed = True
                if self._reports:
                    raise BugPartyError(
                        say("Cannot write the output: {cause}.", cause=_reason(error))
                    ) from None
        return len(whole)

    def _write_all(self, data: bytes) -> None:
        if self._fd is None:
            raise OSError(errno.EBADF, "it is closed")
        while data:
            data = data[os.write(self._fd, data) :]


def _reason(error: OSError) -> Words:
    closed_pipe = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return (
        say("the program that was reading it has stopped")
        if error.errno in closed_pipe
        else cause(error)
    )
