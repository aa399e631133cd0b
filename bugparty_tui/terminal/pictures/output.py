"""One terminal's output, through the sender of pictures that its look needs."""

from collections.abc import Callable, Iterable

from bugparty_tui.draw.drawing import Inset, Raster
from bugparty_tui.draw.look import Look
from bugparty_tui.terminal.pictures.sender import (
    Cells,
    OnFailure,
    PictureFrame,
    PictureLink,
    PictureSender,
)


class PictureOutput:
    def __init__(self, link: PictureLink, on_failure: OnFailure) -> None:
        self._link, self._on_failure = link, on_failure
        self._sender: PictureSender | None = None
        self._made_for: object = None
        self._to_preload: list[Iterable[Raster]] = []

    @property
    def is_behind(self) -> bool:
        return self._sender is not None and self._sender.is_behind

    @property
    def is_idle(self) -> bool:
        return self._sender is None or self._sender.is_idle

    def preload(self, rasters: Iterable[Raster]) -> None:
        """Get these ready in idle time, once the next frame has been shown."""
        self._to_preload.append(rasters)

    def choose_sender(self, look: Look, size: tuple[int, int]) -> bool:
        """Change the sender if need be. Returns whether the screen must be sent afresh."""
        wanted = (look.protocol, look.cell, size) if look.protocol else None
        if wanted == self._made_for:
            return False
        self.clear()
        self._made_for = wanted
        # Neither is loaded on a terminal that shows no pictures.
        if look.protocol == "kitty":
            from bugparty_tui.terminal.pictures.kitty import KittySender

            self._sender = KittySender(self._link, look.cell, self._on_failure)
        elif look.protocol == "sixel":
            from bugparty_tui.terminal.pictures.sixel import SixelSender

            self._sender = SixelSender(self._link, look.cell, self._on_failure, size)
        return True

    def show(
        self, text: str, insets: Callable[[], Iterable[Inset]], holes: Cells, overwritten: Cells
    ) -> None:
        if self._sender is None:
            self._link.write(text)
            return
        self._sender.show(PictureFrame(tuple(insets()), holes), text, overwritten)
        while self._to_preload:
            self._sender.preload(self._to_preload.pop(0))

    def clear(self) -> None:
        """Take every picture off the terminal, and stop all work on them."""
        if self._sender:
            self._sender.close()
        self._sender = self._made_for = None
