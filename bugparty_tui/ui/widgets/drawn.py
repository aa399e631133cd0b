"""The base of the widgets that are drawn on a `Canvas`, through Textual's line API."""

from collections.abc import Callable, Iterator

from textual import getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from bugparty_tui.art import medium_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.drawing import Inset
from bugparty_tui.ui.app import BugParty
from bugparty_tui.ui.terminal.cells import CellStrip
from bugparty_tui.ui.terminal.driver import PicturesFailed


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
        if new.insets != old.insets:
            changed = changed or [0]  # Any repaint makes the driver look at the pictures.
        if changed:
            self.refresh(Region(0, changed[0], new.width, changed[-1] - changed[0] + 1))

    def insets(self) -> Iterator[Inset]:
        """Its real pictures, placed on the screen."""
        if self._canvas is not None and not self._canvas.insets:
            return  # Finding a widget's region is slow, and most have no picture.
        if not (region := self.region):
            return
        left, top = region.offset
        for inset in self.canvas.insets:
            on_screen = inset._replace(x=inset.x + left, row=inset.row + top)
            visible = on_screen.within(0, self.screen.size.height, self.canvas.look.cell[1])
            if visible.rows:
                yield visible

    def render_lines(self, crop: Region) -> list[Strip]:
        is_whole = crop.width == self.canvas.width
        strips = self._strips[crop.y : crop.bottom]
        return strips if is_whole else [strip.crop(crop.x, crop.right) for strip in strips]

    def _still_fits(self, canvas: Canvas) -> bool:
        return (canvas.width, canvas.height) == self.size and canvas.look == self.app.look

    def _painted(self) -> Canvas:
        canvas = Canvas(self.size.width, self.size.height, self.app.look)
        try:
            if canvas.width and canvas.height:
                self.paint(canvas)
        except Exception:
            if not canvas.look.protocol:
                raise
            self.app.post_message(PicturesFailed())  # No picture is worth ending a game for.
            return canvas.blank(canvas.width, canvas.height)
        return canvas


class Picture(Drawn):
    """A picture that never changes, such as a game's cover."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas)


def cover_of(game: str) -> Picture:
    return Picture(lambda canvas: medium_for(game, canvas.look).cover(canvas))
