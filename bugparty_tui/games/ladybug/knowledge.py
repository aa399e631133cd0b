"""What the players can know about the magnets. Ladybugs count from 0 here.

Four ladybugs have north magnets and four have south, and two trade only if theirs differ.
A *split* is one way to part the eight into those two sides. Which side is north makes no
difference, so there are 35 splits. Players never see the magnets, but every visit rules out
the splits that would have given the other answer.

The solver meets a great many such states, so each set is packed into one `int`, in which bit n
is 1 if thing n is in the set. Then `a & b` is what two sets share, `a & ~b` is a without b,
`a | 1 << n` is a with n added, and `a.bit_count()` is its size. There are two kinds:

- In a `BugSet`, bit n is ladybug n. So 0b00000110 holds ladybugs 1 and 2.
- In a `SplitSet`, bit n is the split `_SPLITS[n]`.

For example, a game of only four ladybugs would have three splits:

    bit 0: 0 and 1 against 2 and 3
    bit 1: 0 and 2 against 1 and 3
    bit 2: 0 and 3 against 1 and 2

At first all are possible: 0b111. Ladybugs 0 and 1 are apart in the last two, so `APART[0][1]`
is 0b110, and their chance to trade is 2 in 3. If they do, 0b111 & 0b110 leaves those two splits.
If they refuse, 0b111 & ~0b110 leaves only 0b001, and everything is known.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bugparty_tui.games.ladybug.model import BUGS, DOTS, LadybugPosition

BugSet = int
SplitSet = int

EVERYONE = range(len(BUGS))
SIDE_SIZE = len(BUGS) // 2
_TRADES_TO_BE_READY = DOTS - 1

_SPLITS = [{0, *others} for others in combinations(EVERYONE[1:], SIDE_SIZE - 1)]
"""Each split, given by the side that has ladybug 0."""
ALL_SPLITS: SplitSet = (1 << len(_SPLITS)) - 1


def _splits_that_part(a: int, b: int) -> SplitSet:
    return sum(1 << n for n, side in enumerate(_SPLITS) if (a in side) != (b in side))


APART = [[_splits_that_part(a, b) for b in EVERYONE] for a in EVERYONE]
"""`APART[a][b]` is the set of splits in which ladybugs a and b would trade."""

MEMBERS = [tuple(bug for bug in EVERYONE if bugs & (1 << bug)) for bugs in range(1 << len(BUGS))]
"""Every `BugSet` unpacked: `MEMBERS[0b110]` is `(1, 2)`."""


class Knowledge(NamedTuple):
    partners: tuple[BugSet, ...]
    """For each ladybug, those that it has traded with."""
    splits: SplitSet
    """The splits that are still possible. All are equally likely."""

    def trade_chance(self, a: int, b: int) -> float:
        return (self.splits & APART[a][b]).bit_count() / self.splits.bit_count()

    def is_ready(self, bug: int) -> bool:
        return self.partners[bug].bit_count() == _TRADES_TO_BE_READY

    def after_trade(self, a: int, b: int) -> "Knowledge":
        partners = list(self.partners)
        partners[a] |= 1 << b
        partners[b] |= 1 << a
        return Knowledge(tuple(partners), self.splits & APART[a][b])

    def after_refusal(self, a: int, b: int) -> "Knowledge":
        return Knowledge(self.partners, self.splits & ~APART[a][b])


def known_at(position: LadybugPosition) -> Knowledge:
    """What the dots and the refusals so far have shown."""
    known = Knowledge((0,) * len(BUGS), ALL_SPLITS)
    for bug in BUGS:
        for dot in position.wears(bug):
            if dot > bug:  # Both partners wear the proof of a trade. Count it once.
                known = known.after_trade(bug - 1, dot - 1)
    for flyer, host, _ in position.refusals:
        known = known.after_refusal(flyer - 1, host - 1)
    return known


@lru_cache(maxsize=4096)
def _certainties(splits: SplitSet) -> tuple[tuple[BugSet, ...], tuple[BugSet, ...]]:
    """For each ladybug, those that surely have its magnet (itself too), and surely do not.

    Two are surely alike if no possible split parts them, and surely apart if every one does.
    """
    alike = tuple(sum(1 << b for b in EVERYONE if not splits & row[b]) for row in APART)
    apart = tuple(sum(1 << b for b in EVERYONE if not splits & ~row[b]) for row in APART)
    return alike, apart


# A ladybug's mark in `renamed` is a single bit, placed by three counts: of its partners, of those
# alike and of those apart. These spread the bits out, so that a sum of marks still says much
# about which marks went into it.
_BITS_PER_PARTNER = 3
_BITS_PER_ALIKE = 15


@lru_cache(maxsize=16384)
def renamed(known: Knowledge) -> tuple[Knowledge, tuple[int, ...]]:
    """The same knowledge with the ladybugs in a standard order, and each one's new number.

    "0 has traded with 1" is worth just as much as "5 has traded with 2". Renaming makes such
    states equal, so that the solver works out only one of them.

    Ladybugs are sorted by marks that describe them without using their numbers. Any renaming
    keeps the value of a state, so a tie that is broken badly costs time and never exactness.
    """
    partners = known.partners
    alike, apart = _certainties(known.splits)
    mark_bits = [
        _BITS_PER_PARTNER * partners[bug].bit_count()
        + _BITS_PER_ALIKE * alike[bug].bit_count()
        + apart[bug].bit_count()
        for bug in EVERYONE
    ]
    own_mark = [1 << bit for bit in mark_bits]
    partners_mark = [sum([own_mark[bug] for bug in MEMBERS[bugs]]) for bugs in partners]
    side_mark = [
        sum([own_mark[bug] + partners_mark[bug] for bug in MEMBERS[bugs]]) for bugs in alike
    ]
    order = sorted(
        EVERYONE, key=lambda bug: (side_mark[bug], alike[bug], own_mark[bug], partners_mark[bug])
    )
    new_number = tuple(order.index(bug) for bug in EVERYONE)

    # Find the possible splits again, under the new numbers. It is enough to keep each ladybug
    # with the first that is surely alike, and away from the first that is surely apart.
    splits = ALL_SPLITS
    for bug in EVERYONE:
        parted_from = APART[new_number[bug]]
        first_alike = MEMBERS[alike[bug]][0]
        splits &= ~parted_from[new_number[first_alike]]
        if apart[bug]:
            first_apart = MEMBERS[apart[bug]][0]
            splits &= parted_from[new_number[first_apart]]
    new_partners = tuple(
        sum([1 << new_number[partner] for partner in MEMBERS[partners[bug]]]) for bug in order
    )
    return Knowledge(new_partners, splits), new_number
