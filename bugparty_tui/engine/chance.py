"""Chance as a pure function, so that undo never re-rolls."""

import os
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

SEED_LIMIT = 2**128


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(16))


class Chance:
    """The same seed, stream and counter always give the same result.

    Saves depend on this: changing the hash would re-roll a spin that was taken back.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def below(self, limit: int, stream: str, counter: int) -> int:
        """A number from 0 to `limit` - 1. With 256 bits, the modulo bias is negligible."""
        digest = blake2b(f"{self.seed}/{stream}/{counter}".encode(), digest_size=32).digest()
        return int.from_bytes(digest) % limit

    def pick(self, options: Sequence[T], stream: str, counter: int) -> T:
        return options[self.below(len(options), stream, counter)]
