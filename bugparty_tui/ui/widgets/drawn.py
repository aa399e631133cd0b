"""The base of the widgets that are drawn on a `Canvas`, through Textual's line API."""

from collections.abc import Callable

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.terminal.cells import CellStrip


class Drawn(Widget, inherit_bindings=False):
    """A subclass keeps what it shows, paints that in `paint`, and calls `redraw` on a change."""

    app = getters.app(BugParty)

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._strips: list[Strip] = []

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or not self._still_fits(self._canvas):
            self._canvas = self._painted()
            self._strips = [CellStrip(self._canvas.cells(row)) for row in range(self.size.height)]
        return self._canvas

    def redraw(self) -> None:
        """Paint again, and refresh only the rows that have changed."""
        old = self._canvas
        if old is None or not self._still_fits(old) or not self.screen.is_current:
            self._canvas = None
            self.refresh()
            return
        new = self._canvas = self._painted()
        changed = [row for row in range(new.height) if not new.same_row(old, row)]
        for row in changed:
            self._strips[row] = CellStrip(new.cells(row))
        if changed:
            self.refresh(Region(0, changed[0], new.width, changed[-1] - changed[0] + 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        is_whole = crop.width == self.canvas.width
        strips = self._strips[crop.y : crop.bottom]
        return strips if is_whole else [strip.crop(crop.x, crop.right) for strip in strips]

    def _still_fits(self, canvas: Canvas) -> bool:
        return (canvas.width, canvas.height) == self.size and canvas.look == self.app.look

    def _painted(self) -> Canvas:
        canvas = Canvas(self.size.width, self.size.height, self.app.look)
        if canvas.width and canvas.height:
            self.paint(canvas)
        return canvas


class Picture(Drawn):
    """A picture that never changes, such as a game's cover."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas)
