"""Two windows share one settings file, so each writes only what it has changed."""

from collections.abc import Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def merged(before: Mapping[K, V], ours: Mapping[K, V], theirs: Mapping[K, V]) -> dict[K, V]:
    """`theirs`, with the changes that led from `before` to `ours`, in our order."""
    result = {}
    for key in {**ours, **theirs}:
        source = theirs if ours.get(key) == before.get(key) else ours
        if key in source:
            result[key] = source[key]
    return result
