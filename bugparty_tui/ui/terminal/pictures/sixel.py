"""Pictures by sixel. The terminal keeps only pixels, so the cells that change are sent again."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from bugparty_tui.art.drawing import Inset, Raster
from bugparty_tui.art.raster.rasteriser import shared_rasteriser
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.terminal.pictures.patches import exact_patches, patches_for
from bugparty_tui.ui.terminal.pictures.projection import (
    RESTORE_CURSOR,
    SAVE_CURSOR,
    Cells,
    Frame,
    Projection,
    Wire,
    fetch,
    move_to,
)

if TYPE_CHECKING:
    from bugparty_tui.ui.terminal.pictures.sixel_screen import SixelScreen

T = TypeVar("T")

WIDEST_PATCH, HIGHEST_PATCH = 960, 120
"""In pixels. xterm cuts a picture off at 1,000, and small pieces let text pass between them."""
CLEAR_SCREEN = "\x1b[2J"

_one_at_a_time = threading.Lock()
"""However many guests have pictures, the event loop shares the interpreter with one thread."""


def _in_turn(work: Callable[[], T]) -> T:
    with _one_at_a_time:
        return work()


class SixelProjection(Projection):
    def __init__(
        self,
        wire: Wire,
        cell: tuple[int, int],
        on_failure: Callable[[], object],
        size: tuple[int, int],
    ) -> None:
        super().__init__(wire, cell, on_failure)
        self._size = size
        self._screen: SixelScreen | None = None
        self._drawn: tuple[Inset, ...] = ()
        """What `_screen` holds."""
        self._unsent: set[tuple[int, int]] = set()
        """The holes where the terminal does not show what `_screen` holds."""
        self._is_sending = False
        self._fetched: set[Raster] = set()

    def show(self, frame: Frame, text: str, overwritten: Cells) -> None:
        covered, self.frame = self.frame.holes - frame.holes, frame
        self._unsent = (self._unsent | overwritten) & frame.holes
        self.wire.write(_erasing(covered) + text)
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

    async def get_ready(self, raster: Raster) -> None:
        await in_thread(partial(shared_rasteriser().png, raster))

    def erasure(self) -> str:
        return CLEAR_SCREEN

    async def _send(self, frame: Frame) -> None:
        screen = await self._fetch_for(frame)
        changed = await in_thread(partial(_in_turn, partial(screen.draw, frame.insets)))
        self._drawn = frame.insets
        self._unsent |= changed & self.frame.holes
        if not self._still_shows(frame) or not self._unsent:
            return
        across, down = self.cell
        most = max(1, WIDEST_PATCH // across), max(1, HIGHEST_PATCH // down)
        for patch in patches_for(frozenset(self._unsent), frame.holes, *most):
            sixel = await in_thread(partial(_in_turn, partial(screen.sixel, patch)))
            await self.room_on_the_link()
            if not self._still_shows(frame):
                return
            self._unsent -= patch.cells
            corner = move_to(patch.columns.start, patch.rows.start)
            self.send(f"{SAVE_CURSOR}{corner}{sixel}{RESTORE_CURSOR}")

    def _still_shows(self, frame: Frame) -> bool:
        """A patch that was made before a dialog opened must not land on top of it."""
        return frame.holes == self.frame.holes

    async def _fetch_for(self, frame: Frame) -> "SixelScreen":
        """Wait for the rasteriser here, where that keeps no other guest from their turn."""
        needed = {item.raster for inset in frame.insets for item in inset.drawings}
        missing, self._fetched = list(needed - self._fetched), needed
        fetching = asyncio.ensure_future(fetch(missing))
        try:
            self._screen = self._screen or await in_thread(self._blank_screen)
        finally:
            await fetching
        return self._screen

    def _blank_screen(self) -> "SixelScreen":
        from bugparty_tui.ui.terminal.pictures.sixel_screen import SixelScreen  # It loads Pillow.

        return SixelScreen(self._size, self.cell)


def _erasing(cells: Cells) -> str:
    """Some terminals keep a picture under new text until its cells are erased."""
    return "".join(
        f"{move_to(patch.columns.start, row)}\x1b[{len(patch.columns)}X"
        for patch in exact_patches(cells)
        for row in patch.rows
    )
