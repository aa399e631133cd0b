"""A cache in memory that is bounded by the size of what it holds, and that threads can share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class MemoryCache(Generic[K, V]):
    """What was used longest ago goes first."""

    def __init__(self, make: Callable[[K], V], size_of: Callable[[V], int], limit: int) -> None:
        self._make, self._size_of, self._limit = make, size_of, limit
        self._kept: OrderedDict[K, V] = OrderedDict()
        self._lock = threading.Lock()
        self.size = 0

    def __contains__(self, key: K) -> bool:
        return key in self._kept

    def get(self, key: K) -> V:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        value = self._make(key)  # Without the lock, since it may be slow.
        with self._lock:
            if key not in self._kept:
                self._kept[key] = value
                self.size += self._size_of(value)
            while self.size > self._limit:
                self.size -= self._size_of(self._kept.popitem(last=False)[1])
        return value
