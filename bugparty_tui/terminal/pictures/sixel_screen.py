"""The pixels that a sixel terminal has been sent, and which cells a new frame changes."""

from PIL import Image, ImageChops

from bugparty_tui.draw.drawing import Inset
from bugparty_tui.draw.raster.compose import COLOURS, compose
from bugparty_tui.terminal.pictures.patches import Patch, patch_of, patch_under, patches_for
from bugparty_tui.terminal.pictures.projection import Cells
from bugparty_tui.terminal.pictures.sixel_encoding import encode

_ANY_DIFFERENCE = [0, *[255] * 255]


class SixelScreen:
    """Its methods are slow, and are called from one thread at a time."""

    def __init__(self, size: tuple[int, int], cell: tuple[int, int]) -> None:
        self._cell = cell
        self._pixels = Image.new("L", (size[0] * cell[0], size[1] * cell[1]))
        self._insets: tuple[Inset, ...] = ()

    def draw(self, insets: tuple[Inset, ...]) -> Cells:
        """Returns the cells in which a pixel has changed."""
        old = {inset._replace(drawings=()): inset for inset in self._insets}
        self._insets = insets
        changed: set[tuple[int, int]] = set()
        for inset in insets:
            for patch in self._patches_to_redraw(inset, old.get(inset._replace(drawings=()))):
                changed |= self._redraw(inset, patch)
        return frozenset(changed)

    def sixel(self, patch: Patch) -> str:
        part = self._pixels.crop(patch.pixels(self._cell))
        return encode(part.tobytes(), part.width, COLOURS)

    def _patches_to_redraw(self, inset: Inset, before: Inset | None) -> list[Patch]:
        whole = patch_of(inset)
        if before is None:
            return [whole]
        moved = set(inset.drawings) ^ set(before.drawings)
        under = frozenset().union(*(patch_under(item, whole, self._cell).cells for item in moved))
        return patches_for(under, whole.cells, inset.columns, inset.rows) if under else []

    def _redraw(self, inset: Inset, patch: Patch) -> set[tuple[int, int]]:
        box = patch.pixels(self._cell)
        new = compose(inset, patch.pixels(self._cell, origin=(inset.x, inset.row)))
        difference = ImageChops.difference(self._pixels.crop(box), new).point(_ANY_DIFFERENCE)
        self._pixels.paste(new, box)
        # The mean over each cell, as a float so that one pixel is not rounded away.
        means = difference.convert("F").reduce(self._cell)
        in_order = ((x, row) for row in patch.rows for x in patch.columns)
        differs = memoryview(means.tobytes()).cast("f")
        return {cell for cell, mean in zip(in_order, differs, strict=True) if mean}
