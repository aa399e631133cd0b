"""Writing pixels as sixel.

A sixel is one character for a column of six pixels, with a bit for each. A picture is sent in
bands of six rows, and each band once for every colour in it.
"""

import re
from collections.abc import Sequence
from functools import cache

BAND = 6
EMPTY = b"?"
"""The character for a column with no bits set. The other 63 follow it."""
_AS_CHARACTERS = bytes((EMPTY[0] + bits) % 256 for bits in range(256))
_RUN = re.compile(rb"\?{4,}|(.)\1{3,}")
"""Four or more of a character are shorter as a count. Empty runs, the commonest, match quickest."""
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
    width, whole = len(rows[0]), b"".join(rows)
    present = _distinct(whole)
    used.update(present)
    commonest = max(present, key=whole.count)
    every_row = EMPTY[0] + (1 << len(rows)) - 1
    passes = [b"#%d!%d%c" % (commonest, width, every_row)]
    for colour in present:
        if colour != commonest:
            # Each row becomes a large number with a byte for each pixel, and adding the rows
            # gathers every column's six bits at once.
            bits = 0
            for row, table in zip(rows, _bit_tables(colour), strict=False):
                if colour in row:
                    bits += int.from_bytes(row.translate(table))
            characters = bits.to_bytes(width).translate(_AS_CHARACTERS).rstrip(EMPTY)
            passes.append(b"#%d%b" % (colour, _RUN.sub(_counted, characters)))
    return _SAME_BAND.join(passes)


def _distinct(data: bytes) -> list[int]:
    """Quicker than a set, since what is left shrinks with every colour found."""
    found = []
    while data:
        found.append(data[0])
        data = data.translate(None, data[:1])
    return found


@cache
def _bit_tables(colour: int) -> list[bytes]:
    """For each row of a band, a table from this colour to that row's bit, and others to 0."""
    return [bytes(colour) + bytes([1 << row]) + bytes(255 - colour) for row in range(BAND)]


def _counted(run: re.Match[bytes]) -> bytes:
    return b"!%d%c" % (len(run[0]), run[0][0])


def _definition(index: int, colour: bytes) -> bytes:
    """Sixel gives colours in hundredths."""
    return b"#%d;2;%d;%d;%d" % (index, *(round(level * 100 / 255) for level in colour))
