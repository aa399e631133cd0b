"""A picture fitted to cells: its flat drawings are laid over each other, then read cell by cell."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image

from bugparty_tui.draw.canvas import Cell
from bugparty_tui.draw.cells.best_cell import SAMPLES, cell_for
from bugparty_tui.draw.cells.elements import HalfCellBox, TextBlock, box_of
from bugparty_tui.draw.cells.flat import FLATS, flat_of
from bugparty_tui.draw.drawing import Inset, Placed
from bugparty_tui.draw.lettering import cells_of
from bugparty_tui.draw.look import Glyphs
from bugparty_tui.draw.palette import COLOURS, INDEXES

ROWS_REMEMBERED = 1024
CELLS_REMEMBERED = 8192

_LETTERED = 128
"""Added to the samples under a character. If any loses it, a later drawing covers the character."""
_UNLETTERED = bytes(range(_LETTERED)) * 2


def fitted(inset: Inset, glyphs: Glyphs) -> list[list[Cell]]:
    samples = _Samples(inset, glyphs)
    for item in inset.drawings:
        if item.drawing.flat != "":
            box = box_of(item)
            flat = flat_of(item.drawing, box.width, box.height, SAMPLES[glyphs])
            samples.paste(flat.samples.indexes, flat.samples.mask, box)
            for text in flat.texts:
                samples.write(text, box)
    return samples.cells()


def rasterise_missing(drawings: Iterable[Placed], glyphs: Glyphs) -> Iterator[None]:
    """Yields after each drawing that `fitted` would have had to wait for."""
    for item in drawings:
        box = box_of(item)
        key = item.drawing, box.width, box.height, SAMPLES[glyphs]
        if item.drawing.flat != "" and key not in FLATS:
            flat_of(*key)
            yield


class _Samples:
    def __init__(self, inset: Inset, glyphs: Glyphs) -> None:
        self._columns, self._rows, self._glyphs = inset.columns, inset.rows, glyphs
        self._across, self._down = SAMPLES[glyphs]
        size = inset.columns * self._across, inset.rows * 2 * self._down
        self._image = Image.new("L", size, INDEXES[inset.ground])
        self._letters: dict[tuple[int, int], Cell] = {}

    def paste(self, indexes: Image.Image, mask: Image.Image, box: HalfCellBox) -> None:
        self._image.paste(indexes, (box.x * self._across, box.y * self._down), mask)

    def write(self, text: TextBlock, box: HalfCellBox) -> None:
        """A character takes its whole cell, on the colour that is under its middle."""
        across, down = self._across, 2 * self._down
        middle = int((box.y + text.y - len(text.lines) + 1) % 2 * self._down)
        for start, row, run in text.runs(box):
            for x, letter in enumerate(cells_of(run), start):
                if 0 <= x < self._columns and 0 <= row < self._rows:
                    left, top = x * across, row * down
                    # Of two samples, the one towards the drawing's middle is surer to be on it.
                    inner = across - 1 if x < box.x + box.width // 2 else 0
                    under = self._image.getpixel((left + inner, top + middle))
                    assert isinstance(under, int)
                    paper = INDEXES[text.paper] if text.paper else _UNLETTERED[under]
                    self._image.paste(paper + _LETTERED, (left, top, left + across, top + down))
                    self._letters[x, row] = letter, text.ink, COLOURS[paper], text.style

    def cells(self) -> list[list[Cell]]:
        data, width = self._image.tobytes(), self._image.width
        row_size = 2 * self._down * width
        bands = [data[row * row_size : (row + 1) * row_size] for row in range(self._rows)]
        rows = [_fitted_row(band.translate(_UNLETTERED), self._glyphs)[:] for band in bands]
        for (x, row), cell in self._letters.items():
            starts = range(x * self._across, (x + 1) * self._across)
            if all(min(bands[row][start::width]) >= _LETTERED for start in starts):
                rows[row][x] = cell
        return rows


@lru_cache(maxsize=ROWS_REMEMBERED)
def _fitted_row(band: bytes, glyphs: Glyphs) -> list[Cell]:
    across, down = SAMPLES[glyphs]
    width = len(band) // (2 * down)
    by_place_in_cell = [
        band[line + column : line + width : across]
        for line in range(0, len(band), width)
        for column in range(across)
    ]
    return [_cell_for(bytes(samples), glyphs) for samples in zip(*by_place_in_cell, strict=True)]


_cell_for = lru_cache(maxsize=CELLS_REMEMBERED)(cell_for)
