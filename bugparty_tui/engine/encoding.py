"""Reading text files however an editor saved them."""

import errno
import json
import os
import stat
from pathlib import Path

from bugparty_tui.engine.numbers import in_thousands
from bugparty_tui.engine.words import say

_OPEN_FLAGS = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def open_regular(path: Path, flags: int) -> int:
    """Open a file, refusing folders, and the pipes and devices that would hang a reader."""
    try:
        fd = os.open(path, flags | _OPEN_FLAGS, 0o600)
    except PermissionError:
        if os.path.isdir(path):  # Windows gives this error for any folder.
            raise not_ordinary() from None
        raise
    if not stat.S_ISREG(os.fstat(fd).st_mode):
        os.close(fd)
        raise not_ordinary()
    return fd


def not_ordinary() -> OSError:
    # Translators: a {cause}, as in "Cannot read {file}: {cause}."
    return OSError(errno.EINVAL, say("it is not an ordinary file"))


def too_large(limit: int) -> OSError:
    # Translators: a {cause}. "It" is a file.
    why = say("it is larger than the limit of {limit} bytes", limit=in_thousands(limit))
    return OSError(errno.EFBIG, why)


def read_all(fd: int, limit: int) -> bytes:
    if os.fstat(fd).st_size > limit:
        raise too_large(limit)
    with open(fd, "rb", buffering=0, closefd=False) as file:
        file.seek(0)
        return file.read()


def read_bytes(path: Path, limit: int) -> bytes:
    fd = open_regular(path, os.O_RDONLY)
    try:
        return read_all(fd, limit)
    finally:
        os.close(fd)


def read_text(path: Path, limit: int) -> str:
    """A whole file with plain newlines. Every failure is an `OSError` with a reason."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        # Translators: a {cause}. "It" is a file.
        why = say("line {line} is not Unicode text; save it as UTF-8", line=line)
        raise OSError(errno.EILSEQ, why) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
