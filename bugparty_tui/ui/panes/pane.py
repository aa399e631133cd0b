"""A widget that is drawn on a `Canvas`, through Textual's line API."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from bugparty_tui.art.canvas import Canvas, Target
from bugparty_tui.ui.terminal.painter import CellStrip

if TYPE_CHECKING:
    from bugparty_tui.ui.app import BugParty


class Clicked(events.Event, bubble=False):
    """A click on a pane. It goes to the app, to take its turn among the keys."""

    def __init__(self, pane: "Pane", x: int, row: int, wheel: int = 0) -> None:
        super().__init__()
        self.pane, self.x, self.row, self.wheel = pane, x, row, wheel

    def target(self) -> Target | None:
        if self.wheel:
            return Target("earlier" if self.wheel < 0 else "later")
        return self.pane.canvas.hit(self.x, self.row)


class Pane(Widget, inherit_bindings=False):
    def __init__(self, id: str, paint: Callable[[Canvas], None]) -> None:
        super().__init__(id=id)
        self.rows_wanted = 0
        """Its height, where the stylesheet says auto."""
        self._paint = paint
        self._canvas: Canvas | None = None
        self._strips: list[Strip] = []

    @property
    def canvas(self) -> Canvas:
        canvas = self._canvas
        if canvas is None or (canvas.width, canvas.height) != self.region.size:
            canvas = self._canvas = self._painted()
            self._strips = [CellStrip(canvas.cells(row)) for row in range(canvas.height)]
        return canvas

    def forget(self) -> None:
        """Paint again when next shown."""
        self._canvas, self._strips = None, []

    def redraw(self) -> list[Region]:
        """Paint again now. Returns the rows of the screen that changed."""
        old, region = self._canvas, self.region
        if old is None or (old.width, old.height) != region.size:
            self.forget()
            return [region] if region else []
        new = self._canvas = self._painted()
        changed = [row for row in range(new.height) if not new.same_row(old, row)]
        for row in changed:
            self._strips[row] = CellStrip(new.cells(row))
        return [Region(region.x, region.y + row, region.width, 1) for row in changed]

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.region.size, cast("BugParty", self.app).look)
        if canvas.width and canvas.height:
            self._paint(canvas)
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        whole = crop.width == self.canvas.width
        strips = self._strips[crop.y : crop.bottom]
        return strips if whole else [strip.crop(crop.x, crop.right) for strip in strips]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.rows_wanted

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.app.post_message(Clicked(self, event.x, event.y))

    def on_mouse_scroll_up(self) -> None:
        self.app.post_message(Clicked(self, 0, 0, wheel=-1))

    def on_mouse_scroll_down(self) -> None:
        self.app.post_message(Clicked(self, 0, 0, wheel=1))
