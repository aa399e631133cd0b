"""The one rate limit: for bytes, keys, guesses, requests, cheers and stray presses."""

from collections.abc import Hashable
from time import monotonic

from cachetools import FIFOCache

MOST_KEYS = 10_000
"""Beyond this, the key that has been idle longest is forgotten."""


class RateLimit:
    """An allowance that refills at a steady rate. Each `key`, such as an address, has its own."""

    def __init__(self, per_second: float, at_once: float) -> None:
        self._per_second, self._at_once = per_second, at_once
        self._counted: FIFOCache[Hashable, tuple[float, float]] = FIFOCache(MOST_KEYS)
        """What was left, and when."""

    def left(self, key: Hashable = None) -> float:
        if key not in self._counted:
            return self._at_once
        left, counted_at = self._counted[key]
        return min(self._at_once, left + (monotonic() - counted_at) * self._per_second)

    def take(self, amount: float = 1, key: Hashable = None) -> bool:
        """Spend an amount, if so much is left."""
        is_allowed = self.left(key) >= amount
        if is_allowed:
            self.spend(amount, key)
        return is_allowed

    def spend(self, amount: float = 1, key: Hashable = None) -> None:
        """Even more than is left. A negative amount is given back."""
        self._counted[key] = self.left(key) - amount, monotonic()
