"""Gathering the cells that need sending into a few rectangles."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from bugparty_tui.draw.drawing import Inset, Placed
from bugparty_tui.terminal.pictures.sender import Cells

BRIDGED_GAP = 2
"""A gap of so many cells costs less to send again than to step over."""
LEAST_FILL = 0.6
"""The share of a rectangle's cells that must need sending."""
PATCHES_REMEMBERED = 16


class Patch(NamedTuple):
    """A rectangle of cells."""

    columns: range
    rows: range

    @property
    def cells(self) -> Cells:
        return _cells_of(self)

    def pixels(
        self, cell: tuple[int, int], origin: tuple[int, int] = (0, 0)
    ) -> tuple[int, int, int, int]:
        """Its box, counted from the corner of the cell `origin`."""
        (across, down), (x, row) = cell, origin
        return (
            (self.columns.start - x) * across,
            (self.rows.start - row) * down,
            (self.columns.stop - x) * across,
            (self.rows.stop - row) * down,
        )


@lru_cache(maxsize=PATCHES_REMEMBERED)
def _cells_of(patch: Patch) -> Cells:
    return frozenset(product(patch.columns, patch.rows))


def patch_of(inset: Inset) -> Patch:
    return Patch(range(inset.x, inset.x + inset.columns), range(inset.row, inset.row + inset.rows))


def patch_under(item: Placed, picture: Patch, cell: tuple[int, int]) -> Patch:
    """The cells of a picture that one of its drawings touches."""
    across, down = cell
    left, top = max(0, item.x // across), max(0, item.y // down)
    right = max(0, (item.x + item.width - 1) // across + 1)
    bottom = max(0, (item.y + item.height - 1) // down + 1)
    return Patch(picture.columns[left:right], picture.rows[top:bottom])


def exact_patches(cells: Cells) -> list[Patch]:
    """Rectangles that hold each of the cells once, and no others."""
    patches: list[Patch] = []
    for row, columns in _by_row(cells):
        for run in _runs(columns, row, cells, len(cells)):
            above = next((p for p in patches if p.columns == run and p.rows.stop == row), None)
            if above:
                patches.remove(above)
            patches.append(Patch(run, range(above.rows.start if above else row, row + 1)))
    return patches


def _by_row(cells: Cells) -> Iterator[tuple[int, list[int]]]:
    for row, in_row in groupby(sorted((row, x) for x, row in cells), key=lambda cell: cell[0]):
        yield row, [x for _, x in in_row]


def patches_for(cells: Cells, allowed: Cells, most_columns: int, most_rows: int) -> list[Patch]:
    """Rectangles that cover `cells`, and nothing that is not `allowed`."""
    patches: list[Patch] = []
    for row, columns in _by_row(cells):
        for run in _runs(columns, row, allowed, most_columns):
            for number, patch in enumerate(patches):
                grown = _grown(patch, run, row)
                fits = grown and len(grown.rows) <= most_rows and len(grown.columns) <= most_columns
                if grown and fits and _is_worth_it(grown, cells, allowed):
                    patches[number] = grown
                    break
            else:
                patches.append(Patch(run, range(row, row + 1)))
    return patches


def _runs(columns: Iterable[int], row: int, allowed: Cells, longest: int) -> Iterator[range]:
    run = range(0)
    for x in columns:
        gap = range(run.stop, x)
        is_bridged = not gap or (len(gap) <= BRIDGED_GAP and allowed >= set(product(gap, [row])))
        if run and is_bridged and x - run.start < longest:
            run = range(run.start, x + 1)
            continue
        if run:
            yield run
        run = range(x, x + 1)
    yield run


def _grown(patch: Patch, run: range, row: int) -> Patch | None:
    """The patch with a run that touches it from below, or lies within its last row."""
    touches = patch.rows.stop >= row and run.start < patch.columns.stop
    if not (touches and patch.columns.start < run.stop):
        return None
    columns = range(min(patch.columns.start, run.start), max(patch.columns.stop, run.stop))
    return Patch(columns, range(patch.rows.start, row + 1))


def _is_worth_it(patch: Patch, cells: Cells, allowed: Cells) -> bool:
    covered = patch.cells
    return covered <= allowed and len(covered & cells) >= LEAST_FILL * len(covered)
