"""Gathering the cells that need sending into a few rectangles."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from bugparty_tui.ui.terminal.pictures.projection import Cells

BRIDGED_GAP = 2
"""A gap of so many cells costs less to send again than to step over."""
LEAST_FILL = 0.6
"""The share of a rectangle's cells that must need sending."""


class Patch(NamedTuple):
    """A rectangle of cells."""

    columns: range
    rows: range

    @property
    def cells(self) -> Cells:
        return frozenset((x, row) for row in self.rows for x in self.columns)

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


def patches_for(cells: Cells, allowed: Cells, most_columns: int, most_rows: int) -> list[Patch]:
    """Rectangles that cover `cells`, and nothing that is not `allowed`."""
    patches: list[Patch] = []
    for row, in_row in groupby(sorted(cells, key=lambda cell: cell[::-1]), lambda cell: cell[1]):
        for run in _runs((x for x, _ in in_row), row, allowed, most_columns):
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
        is_bridged = len(gap) <= BRIDGED_GAP and all((other, row) in allowed for other in gap)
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
