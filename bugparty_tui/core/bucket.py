"""A rate limit."""

import time


class Bucket:
    """Allows a steady rate, and a burst up to its size."""

    def __init__(self, rate: float, size: float) -> None:
        self._rate, self._size = rate, size
        self._level, self._at = size, time.monotonic()

    def take(self, amount: float) -> bool:
        now = time.monotonic()
        self._level, self._at = min(self._size, self._level + (now - self._at) * self._rate), now
        if amount > self._level:
            return False
        self._level -= amount
        return True
