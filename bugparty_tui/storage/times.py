"""The time of play, as saves hold it: whole microseconds since 1970 began in UTC."""

import re
import threading
import time
from typing import Annotated

from msgspec import Meta

PER_SECOND = 1_000_000
_BITS = 53
LATEST = 2**_BITS - 1
"""In the year 2255. JSON readers would round a larger number."""

Time = Annotated[int, Meta(ge=0, le=LATEST)]

_FROM_BLANKS = bytes.maketrans(b" \t", b"01")
_BLANKS = re.compile(rb"\t([ \t]{%d})[\r\n]*" % _BITS)


class Clock:
    """Never gives one time twice running, although Windows' clock ticks only every 16 ms."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reading = -1
        self._given = -1

    def now(self) -> int:
        with self._lock:
            reading = min(max(0, time.time_ns() // 1000), LATEST)
            was_set_back = reading < self._reading
            self._given = reading if was_set_back else min(max(reading, self._given + 1), LATEST)
            self._reading = reading
            return self._given


CLOCK = Clock()


def from_blanks(raw_line: bytes) -> int | None:
    """The time that release 2.0 hid after a line of format 1, if it is there and whole.

    It is a tab, then binary digits in spaces (0) and tabs (1).
    """
    found = _BLANKS.fullmatch(raw_line, len(raw_line.rstrip()))
    return int(found[1].translate(_FROM_BLANKS), 2) if found else None
