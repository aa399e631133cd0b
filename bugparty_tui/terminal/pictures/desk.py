"""One terminal's pictures: what it can show, and the projection that is showing them."""

from collections.abc import Callable, Iterable

from bugparty_tui.draw.drawing import Inset, Raster
from bugparty_tui.draw.look import Look
from bugparty_tui.terminal.pictures.projection import Cells, Frame, OnFailure, Projection, Wire


class PictureDesk:
    def __init__(self, wire: Wire, on_failure: OnFailure) -> None:
        self._wire, self._on_failure = wire, on_failure
        self._projection: Projection | None = None
        self._made_for: object = None
        self._wardrobes: list[Iterable[Raster]] = []

    @property
    def is_behind(self) -> bool:
        return self._projection is not None and self._projection.is_behind

    @property
    def is_idle(self) -> bool:
        return self._projection is None or self._projection.is_idle

    def expect(self, rasters: Iterable[Raster]) -> None:
        """Get these ready in idle time, once the next frame has been shown."""
        self._wardrobes.append(rasters)

    def suit(self, look: Look, size: tuple[int, int]) -> bool:
        """Change the projection if need be. Returns whether the screen must be sent afresh."""
        wanted = (look.protocol, look.cell, size) if look.protocol else None
        if wanted == self._made_for:
            return False
        self.clear()
        self._made_for = wanted
        # Neither is loaded on a terminal that shows no pictures.
        if look.protocol == "kitty":
            from bugparty_tui.terminal.pictures.kitty import KittyProjection

            self._projection = KittyProjection(self._wire, look.cell, self._on_failure)
        elif look.protocol == "sixel":
            from bugparty_tui.terminal.pictures.sixel import SixelProjection

            self._projection = SixelProjection(self._wire, look.cell, self._on_failure, size)
        return True

    def show(
        self, text: str, insets: Callable[[], Iterable[Inset]], holes: Cells, overwritten: Cells
    ) -> None:
        if self._projection is None:
            self._wire.write(text)
            return
        self._projection.show(Frame(tuple(insets()), holes), text, overwritten)
        while self._wardrobes:
            self._projection.expect(self._wardrobes.pop(0))

    def clear(self) -> None:
        """Take every picture off the terminal, and stop all work on them."""
        if self._projection:
            self._projection.close()
        self._projection = self._made_for = None
