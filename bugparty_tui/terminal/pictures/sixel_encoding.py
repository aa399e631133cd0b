"""Writing pixels as sixel.

A sixel is one character for a column of six pixels, with a bit for each. A picture is sent in
bands of six rows, and each band once for every colour in it.
"""

import re
from collections.abc import Sequence
from functools import reduce
from operator import or_

BAND = 6
_INDEX_BITS = 8
EMPTY = b"?"
"""The character for a column with no bits set. The other 63 follow it."""
_AS_CHARACTERS = bytes((EMPTY[0] + bits) % 256 for bits in range(256))
_RUN = re.compile(rb"\?{4,}|~{4,}|(.)\1\1\1+")
"""Four or more of a character are shorter as a count. Empty and full runs are the commonest."""
_START, _END = b"\x1bP0;1;0q", b"\x1b\\"
"""The 1 leaves the pixels that no colour sets as they were."""
_SAME_BAND, _NEXT_BAND = b"$", b"-"


def encode(pixels: bytes, width: int, colours: Sequence[bytes]) -> str:
    """`pixels` has an index into `colours` for each, row by row."""
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    used: set[int] = set()
    bands = [_band(rows[top : top + BAND], used) for top in range(0, len(rows), BAND)]
    definitions = b"".join(_definition(index, colours[index]) for index in sorted(used))
    size = b'"1;1;%d;%d' % (width, len(rows))
    return (_START + size + definitions + _NEXT_BAND.join(bands) + _END).decode()


def _band(rows: list[bytes], used: set[int]) -> bytes:
    """The commonest colour fills the band in one run, and the others are painted over it."""
    width, sixels = len(rows[0]), _sixels_by_colour(rows)
    used.update(sixels)
    commonest = max(sixels, key=lambda colour: sixels[colour].bit_count())
    passes = [b"#%d!%d%c" % (commonest, width, EMPTY[0] + _every_row(rows))]
    for colour, bits in sixels.items():
        if colour != commonest:
            characters = bits.to_bytes(width).translate(_AS_CHARACTERS).rstrip(EMPTY)
            passes.append(b"#%d%b" % (colour, _RUN.sub(_counted, characters)))
    return _SAME_BAND.join(passes)


def _sixels_by_colour(rows: list[bytes]) -> dict[int, int]:
    """For each colour in a band, a large number with a byte for each column and a bit for each row.

    Working on such numbers treats every column at once. The band's pixels start as one group,
    and each bit of their colours' indexes splits every group in two.
    """
    numbers = [int.from_bytes(row) for row in rows]
    lowest_bits = int.from_bytes(b"\1" * len(rows[0]))
    any_row = reduce(or_, numbers)
    groups = {0: lowest_bits * _every_row(rows)}
    for bit in range(_INDEX_BITS):
        if not any_row >> bit & lowest_bits:
            continue
        have_it = sum((number >> bit & lowest_bits) << row for row, number in enumerate(numbers))
        for colour, pixels in list(groups.items()):
            if with_it := pixels & have_it:
                groups[colour | 1 << bit] = with_it
                groups[colour] = pixels ^ with_it
        groups = {colour: pixels for colour, pixels in groups.items() if pixels}
    return groups


def _every_row(rows: list[bytes]) -> int:
    return (1 << len(rows)) - 1


def _counted(run: re.Match[bytes]) -> bytes:
    characters = run[0]
    return b"!%d%c" % (len(characters), characters[0])


def _definition(index: int, colour: bytes) -> bytes:
    """Sixel gives colours in hundredths."""
    return b"#%d;2;%d;%d;%d" % (index, *(round(level * 100 / 255) for level in colour))
