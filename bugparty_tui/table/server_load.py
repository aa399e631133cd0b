"""Whether a server has so many people playing that animation would keep them waiting."""

import time
from weakref import WeakKeyDictionary

MOST_ANIMATED = 24
"""Viewers. Beyond this each would get only a frame or two, and every move would come later."""
PLAYING_SECONDS = 10.0
"""A table counts for this long after each move."""


class ServerLoad:
    def __init__(self) -> None:
        self._latest: WeakKeyDictionary[object, tuple[float, int]] = WeakKeyDictionary()
        """For each table, when it last had a move, and how many saw that."""

    def note_move(self, table: object, viewers: int) -> None:
        self._latest[table] = time.monotonic(), viewers

    @property
    def is_large(self) -> bool:
        since = time.monotonic() - PLAYING_SECONDS
        return sum(viewers for at, viewers in self._latest.values() if at > since) > MOST_ANIMATED
