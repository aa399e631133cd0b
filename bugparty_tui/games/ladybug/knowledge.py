"""What the players can know about the magnets. Ladybugs count from 0 here."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bugparty_tui.games.ladybug.model import BUGS, Flower

EVERYONE = range(len(BUGS))

# Swapping north and south changes nothing, so ladybug 0 is always on the listed side.
_SPLITS = [{0, *others} for others in combinations(EVERYONE[1:], 3)]
ALL_SPLITS = (1 << len(_SPLITS)) - 1
APART = [
    [sum(1 << n for n, side in enumerate(_SPLITS) if (a in side) != (b in side)) for b in EVERYONE]
    for a in EVERYONE
]
"""APART[a][b] has a bit for each split in which a and b would trade."""

MEMBERS = [tuple(bug for bug in EVERYONE if mask >> bug & 1) for mask in range(256)]


class Knowledge(NamedTuple):
    partners: tuple[int, ...]
    """For each ladybug, a bit for each one that it has traded with."""
    splits: int
    """A bit for each split of the magnets that is still possible."""

    def trade_chance(self, a: int, b: int) -> float:
        return (self.splits & APART[a][b]).bit_count() / self.splits.bit_count()

    def is_ready(self, bug: int) -> bool:
        return self.partners[bug].bit_count() == 4

    def after_trade(self, a: int, b: int) -> "Knowledge":
        partners = list(self.partners)
        partners[a] |= 1 << b
        partners[b] |= 1 << a
        return Knowledge(tuple(partners), self.splits & APART[a][b])

    def after_refusal(self, a: int, b: int) -> "Knowledge":
        return Knowledge(self.partners, self.splits & ~APART[a][b])


def known_at(position: Flower) -> Knowledge:
    known = Knowledge((0,) * len(BUGS), ALL_SPLITS)
    for bug in BUGS:
        for dot in position.wears(bug):
            if dot > bug:
                known = known.after_trade(bug - 1, dot - 1)
    for flyer, host, _ in position.refusals:
        known = known.after_refusal(flyer - 1, host - 1)
    return known


@lru_cache(maxsize=4096)
def _certainties(splits: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """For each ladybug, those that surely have its magnet, and those that surely do not."""
    alike = tuple(sum(1 << b for b in EVERYONE if not splits & row[b]) for row in APART)
    apart = tuple(sum(1 << b for b in EVERYONE if not splits & ~row[b]) for row in APART)
    return alike, apart


@lru_cache(maxsize=16384)
def renamed(known: Knowledge) -> tuple[Knowledge, tuple[int, ...]]:
    """The same knowledge with the ladybugs in a standard order, and each one's new number.

    Ladybugs are sorted by how they stand to the others. Any renaming keeps the value of
    a position, so a tie that is broken badly costs time and never exactness.
    """
    partners = known.partners
    alike, apart = _certainties(known.splits)
    own = [
        1 << 3 * partners[bug].bit_count() + 15 * alike[bug].bit_count() + apart[bug].bit_count()
        for bug in EVERYONE
    ]
    near = [sum([own[other] for other in MEMBERS[mask]]) for mask in partners]
    side = [sum([own[other] + near[other] for other in MEMBERS[mask]]) for mask in alike]
    order = sorted(EVERYONE, key=lambda bug: (side[bug], alike[bug], own[bug], near[bug]))
    new = tuple(order.index(bug) for bug in EVERYONE)
    splits = ALL_SPLITS
    for bug in EVERYONE:
        row = APART[new[bug]]
        splits &= ~row[new[MEMBERS[alike[bug]][0]]]
        if apart[bug]:
            splits &= row[new[MEMBERS[apart[bug]][0]]]
    moved = tuple(sum([1 << new[other] for other in MEMBERS[partners[bug]]]) for bug in order)
    return Knowledge(moved, splits), new
