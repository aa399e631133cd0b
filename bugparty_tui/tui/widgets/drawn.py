"""The base of the widgets that are drawn on a `Canvas`, through Textual's line API."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator

from textual import getters
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.cells import get_ready, show_in_characters
from bugparty_tui.draw.drawing import Inset
from bugparty_tui.draw.look import Look
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.terminal.cells import CellStrip
from bugparty_tui.terminal.driver import DrawingFailed
from bugparty_tui.tui.app import BugParty

PAINTINGS_SHARED = 8
"""A board and hands, for the player in turn and for the others, in two looks."""
SLICE_SECONDS = 0.006
"""How long one guest's new drawings may keep a server from the others."""


class _Painting:
    """A finished canvas, and those of its rows that have been made into strips."""

    def __init__(self, canvas: Canvas, subject: object = None) -> None:
        self.canvas, self.subject = canvas, subject
        self.strips: dict[int, Strip] = {}

    def fits(self, size: Size, look: Look) -> bool:
        return (self.canvas.width, self.canvas.height) == size and self.canvas.look == look

    def strip(self, row: int) -> Strip:
        if row not in self.strips:
            self.strips[row] = CellStrip(self.canvas.cells(row))
        return self.strips[row]

    def take_over_from(self, old: "_Painting") -> list[int]:
        """Keep its strips where nothing has changed, and return the other rows."""
        changed = []
        for row in range(self.canvas.height):
            if self.canvas.rows[row] != old.canvas.rows[row]:
                changed.append(row)
            elif row in old.strips:
                self.strips[row] = old.strips[row]
        return changed


_latest: deque[_Painting] = deque(maxlen=PAINTINGS_SHARED)
"""The latest paintings. A server's guests mostly have one size of window, and can share them."""


class Drawn(Widget, inherit_bindings=False):
    """A subclass keeps what it shows, paints that in `paint`, and calls `redraw` on a change."""

    app = getters.app(BugParty)

    def __init__(self) -> None:
        super().__init__()
        self._painting: _Painting | None = None
        self._is_waiting_to_go_on = False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def subject(self) -> object:
        """What it shows, as a value. Guests share a canvas if this, the size and the look agree."""
        return None

    @property
    def canvas(self) -> Canvas:
        """Other guests may be shown the same one, so it must not be changed."""
        return self._up_to_date().canvas

    def redraw(self) -> None:
        """Paint again, and send only the rows that have changed."""
        old, size = self._painting, self.size
        if old is None or not old.fits(size, self.app.look) or not self.screen.is_current:
            self._painting = None
            self.refresh()
            return
        new = self._painting = self._painted(size)
        rows = new.take_over_from(old)
        # Any repaint makes the driver look at the pictures.
        if rows or new.canvas.insets != old.canvas.insets:
            top, bottom = min(rows, default=0), max(rows, default=0)
            self.refresh(Region(0, top, size.width, bottom - top + 1))

    def insets(self) -> Iterator[Inset]:
        """Its real pictures, placed on the screen."""
        if self._painting is not None and not self._painting.canvas.insets:
            return  # Finding a widget's region is slow, and most have no picture.
        if not (region := self.region):
            return
        (left, top), canvas = region.offset, self.canvas
        for inset in canvas.insets:
            on_screen = inset._replace(x=inset.x + left, row=inset.row + top)
            visible = on_screen.within(0, self.app.size.height, canvas.look.cell[1])
            if visible.rows:
                yield visible

    def render_lines(self, crop: Region) -> list[Strip]:
        painting = self._up_to_date()
        rows = range(painting.canvas.height)[crop.y : crop.bottom]
        strips = [painting.strip(row) for row in rows]
        is_whole = crop.width == painting.canvas.width
        return strips if is_whole else [strip.crop(crop.x, crop.right) for strip in strips]

    def _up_to_date(self) -> _Painting:
        size = self.size
        if self._painting is None or not self._painting.fits(size, self.app.look):
            self._painting = self._painted(size)
        return self._painting

    def _painted(self, size: Size) -> _Painting:
        look = self.app.look
        try:
            return self._found_or_painted(size, look) if size else _Painting(Canvas(*size, look))
        except Exception:
            if not look.pixels:
                raise
            self.app.post_message(DrawingFailed(look))  # No picture is worth ending a game for.
            return _Painting(Canvas(*size, look))

    def _found_or_painted(self, size: Size, look: Look) -> _Painting:
        subject = self.subject()
        if subject is not None:
            for painting in reversed(_latest):
                if painting.subject == subject and painting.fits(size, look):
                    return painting
        canvas = Canvas(*size, look)
        self.paint(canvas)
        if self.app.is_guest and not get_ready(canvas, SLICE_SECONDS):
            return self._until_ready(canvas)
        show_in_characters(canvas)
        painting = _Painting(canvas, subject)
        if subject is not None:
            _latest.append(painting)
        return painting

    def _until_ready(self, unfinished: Canvas) -> _Painting:
        """What to show while the other guests have their turn."""
        if not self._is_waiting_to_go_on:
            self._is_waiting_to_go_on = True
            self.run_worker(self._go_on_painting)  # type: ignore[arg-type]
        old = self._painting
        if old and old.fits(self.size, unfinished.look):
            return old
        unfinished.insets.clear()
        return _Painting(unfinished)

    async def _go_on_painting(self) -> None:
        await asyncio.sleep(SLICE_SECONDS)
        self._is_waiting_to_go_on = False
        self.redraw()


class StillPicture(Drawn):
    """A picture that never changes, such as a game's cover."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas)


def cover_of(game: str) -> StillPicture:
    return StillPicture(lambda canvas: GAME_TYPES[game].art.cover(canvas))
