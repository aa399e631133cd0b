"""Pictures by sixel. The terminal keeps only pixels, so the cells that change are sent again."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PIL import Image, ImageChops

from bugparty_tui.draw.drawing import Inset, Raster
from bugparty_tui.draw.raster.compose import COLOURS, LOADED, compose, load
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.terminal.pictures.patches import (
    Patch,
    exact_patches,
    patch_of,
    patch_under,
    patches_for,
)
from bugparty_tui.terminal.pictures.sender import (
    RESTORE_CURSOR,
    SAVE_CURSOR,
    Cells,
    OnFailure,
    PictureFrame,
    PictureLink,
    PictureSender,
    move_to,
)
from bugparty_tui.terminal.pictures.sixel_encoding import encode

T = TypeVar("T")

WIDEST_PATCH, HIGHEST_PATCH = 960, 120
"""In pixels. xterm cuts a picture off at 1,000, and small pieces let text pass between them."""
PIECE_SIZE = 8 * 1024
CLEAR_SCREEN = "\x1b[2J"

_one_at_a_time = threading.Lock()
"""However many guests have pictures, the event loop shares the interpreter with one thread."""


def _in_turn(work: Callable[[], T]) -> T:
    with _one_at_a_time:
        return work()


class SixelSender(PictureSender):
    def __init__(
        self,
        link: PictureLink,
        cell: tuple[int, int],
        on_failure: OnFailure,
        size: tuple[int, int],
    ) -> None:
        super().__init__(link, cell, on_failure)
        self._screen = SixelScreen(size, cell)
        self._drawn: tuple[Inset, ...] = ()
        """What `_screen` holds."""
        self._unsent: set[tuple[int, int]] = set()
        """The holes where the terminal does not show what `_screen` holds."""
        self._is_sending = False

    def show(self, frame: PictureFrame, text: str, overwritten: Cells) -> None:
        covered, self.frame = self.frame.holes - frame.holes, frame
        self._unsent = (self._unsent | overwritten) & frame.holes
        self.link.write(_erasing(covered) + text)
        if self.is_behind:
            self.wake()

    @property
    def is_behind(self) -> bool:
        return self._is_sending or bool(self._unsent) or self._drawn != self.frame.insets

    async def catch_up(self) -> None:
        self._is_sending = True
        try:
            await self.room_on_the_link()
            await self._send(self.frame)
        finally:
            self._is_sending = False

    async def preload_one(self, raster: Raster) -> None:
        await self.fetch([raster], load)

    def erasure(self) -> str:
        return CLEAR_SCREEN

    async def _send(self, frame: PictureFrame) -> None:
        # The rasteriser is waited for here, where that keeps no other guest from their turn.
        needed = {item.raster for inset in frame.insets for item in inset.drawings}
        await self.fetch([raster for raster in needed if raster not in LOADED], load)
        changed = await in_thread(partial(_in_turn, partial(self._screen.draw, frame.insets)))
        self._drawn = frame.insets
        self._unsent |= changed & self.frame.holes
        if not self._still_shows(frame) or not self._unsent:
            return
        across, down = self.cell
        most = max(1, WIDEST_PATCH // across), max(1, HIGHEST_PATCH // down)
        patches = deque(patches_for(frozenset(self._unsent), frame.holes, *most))
        while patches:
            piece, cells = await in_thread(partial(_in_turn, partial(self._encode_some, patches)))
            await self.room_on_the_link()
            if not self._still_shows(frame):
                return
            self._unsent -= cells
            self.send(f"{SAVE_CURSOR}{piece}{RESTORE_CURSOR}")

    def _encode_some(self, patches: deque[Patch]) -> tuple[str, set[tuple[int, int]]]:
        """Take patches from the front, until they make a piece. Returns it and its cells."""
        piece, cells = "", set[tuple[int, int]]()
        while patches and len(piece) < PIECE_SIZE:
            patch = patches.popleft()
            piece += move_to(patch.columns.start, patch.rows.start) + self._screen.sixel(patch)
            cells |= patch.cells
        return piece, cells

    def _still_shows(self, frame: PictureFrame) -> bool:
        """A patch that was made before a dialog opened must not land on top of it."""
        return frame.holes == self.frame.holes


def _erasing(cells: Cells) -> str:
    """Some terminals keep a picture under new text until its cells are erased."""
    return "".join(
        f"{move_to(patch.columns.start, row)}\x1b[{len(patch.columns)}X"
        for patch in exact_patches(cells)
        for row in patch.rows
    )


_ANY_DIFFERENCE = [0, *[255] * 255]


class SixelScreen:
    """The pixels that the terminal has been sent, and which cells a new frame changes.

    Its methods are slow, and are called from one thread at a time.
    """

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
