"""The one block character and two colours that fit a cell best."""

import math
from collections import Counter
from functools import cache
from itertools import combinations, product

from bugparty_tui.draw.canvas import Cell, blank_cell
from bugparty_tui.draw.glyphs import HALF_BLOCK, LOWER_QUARTERS, QUADRANTS, SEXTANTS
from bugparty_tui.draw.look import Glyphs
from bugparty_tui.draw.palette import COLOURS, rgb_of

SAMPLES: dict[Glyphs, tuple[int, int]] = {"halves": (1, 1), "blocks": (2, 2), "sextants": (2, 3)}
"""How many are taken across and down each half cell."""


def cell_for(samples: bytes, glyphs: Glyphs) -> Cell:
    """`samples` are indexes into the palette, row by row. A colour is never a blend."""
    counts = Counter(samples)
    if len(counts) == 1:
        return blank_cell(COLOURS[samples[0]])
    if glyphs == "halves":  # Fonts are surer to fill the lower half than the upper.
        return HALF_BLOCK, COLOURS[samples[1]], COLOURS[samples[0]], 0

    def error(pair: tuple[int, int]) -> float:
        return sum(
            count * min(_distance(index, chosen) for chosen in pair)
            for index, count in counts.items()
        )

    # The same two colours always take the same roles, so that neighbours need no change of colour.
    paper, ink = min(combinations(sorted(counts), 2), key=error)
    is_ink = {index: _distance(index, ink) < _distance(index, paper) for index in counts}
    inked = sum(1 << place for place, index in enumerate(samples) if is_ink[index])
    character, is_reversed = _nearest(inked, glyphs)
    paper, ink = (ink, paper) if is_reversed else (paper, ink)
    if character == " ":
        return blank_cell(COLOURS[paper])
    return character, COLOURS[ink], COLOURS[paper], 0


@cache
def _distance(one: int, other: int) -> float:
    return math.dist(rgb_of(COLOURS[one]), rgb_of(COLOURS[other]))


@cache
def _nearest(inked: int, glyphs: Glyphs) -> tuple[str, bool]:
    """The character that differs in the fewest samples, and whether its colours change places."""
    shapes = _shapes(glyphs)
    return shapes[min(shapes, key=lambda shape: (shape ^ inked).bit_count())]


@cache
def _shapes(glyphs: Glyphs) -> dict[int, tuple[str, bool]]:
    """By the samples that each inks. The plainest come first, and win a tie."""
    rows = 2 * SAMPLES[glyphs][1]
    everything, shapes = (1 << 2 * rows) - 1, {}
    for pattern, pattern_rows, character in _patterns(glyphs):
        shape = sum(
            (pattern >> 2 * (row * pattern_rows // rows) + column & 1) << 2 * row + column
            for row, column in product(range(rows), range(2))
        )
        if character != "█":  # A reversed space is a third of the bytes.
            shapes[shape] = character, False
        shapes.setdefault(everything ^ shape, (character, True))
    return shapes


def _patterns(glyphs: Glyphs) -> list[tuple[int, int, str]]:
    """Each character's pattern, and how many rows of two that has."""
    quadrants = [(pattern, 2, character) for pattern, character in enumerate(QUADRANTS)]
    finer, rows = (SEXTANTS, 3) if glyphs == "sextants" else (LOWER_QUARTERS, 4)
    patterns = quadrants + [(pattern, rows, character) for pattern, character in finer.items()]
    return sorted(patterns, key=lambda entry: _has_a_step(entry[0]))


def _has_a_step(pattern: int) -> bool:
    """Whether its left and right differ. Where they do not, an edge runs on into the next cell."""
    return bool((pattern ^ pattern >> 1) & 0b01010101)
