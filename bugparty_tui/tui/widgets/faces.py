"""Portraits with names: a row or a grid of them to look at, or to pick from."""

import math
from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Inset
from bugparty_tui.draw.shared.faces import EARLIER, LATER, Face, Grid, draw_faces, grid_for
from bugparty_tui.engine.words import say
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.widgets.drawn import Drawn


class Faces(Drawn):
    """They are as large as its size allows. Any that do not fit are a click or a scroll away."""

    DEFAULT_CSS = "Faces { width: 100%; height: 1fr; min-height: 3; }"

    def __init__(self, faces: Sequence[Face] = ()) -> None:
        super().__init__()
        self.faces = tuple(faces)
        self._top_line = 0

    def show(self, faces: Sequence[Face]) -> None:
        if tuple(faces) != self.faces:
            self.faces = tuple(faces)
            self.redraw()

    @property
    def grid(self) -> Grid:
        return grid_for(len(self.faces), *self.size)

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, None)

    def _paint(self, canvas: Canvas, cursor: int | None) -> None:
        lines = math.ceil(len(self.faces) / self.grid.across)
        self._top_line = max(0, min(self._top_line, lines - self.grid.down))
        draw_faces(canvas, self.faces, cursor, self._top_line)

    def insets(self) -> Iterator[Inset]:
        """A form that has scrolled shows only a part of them."""
        window = self.parent.region if isinstance(self.parent, Widget) else self.region
        for inset in super().insets():
            visible = inset.within(window.y, window.bottom, self.app.look.cell[1])
            if visible.rows:
                yield visible

    def on_click(self, click: events.Click) -> None:
        if (pick := self.canvas.hit(click.x, click.y)) and pick.choice in (EARLIER, LATER):
            self._turn(self.grid.down if pick.choice == LATER else -self.grid.down)

    def on_mouse_scroll_down(self) -> None:
        self._turn(1)

    def on_mouse_scroll_up(self) -> None:
        self._turn(-1)

    def _turn(self, lines: int) -> None:
        self._top_line += lines
        self.redraw()


class FacePicker(Faces, can_focus=True):
    """A click or Space picks a face. At its edges, the arrows are left to the form."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("space", "pick", say("Pick")),
        bind("enter", "pick"),
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("up", "climb(-1)"),
        bind("down", "climb(1)"),
    ]

    class Picked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, faces: Sequence[Face] = (), cursor: int = 0) -> None:
        super().__init__(faces)
        self._cursor = cursor

    @property
    def cursor(self) -> int:
        return max(0, min(self._cursor, len(self.faces) - 1))

    def move_to(self, index: int) -> None:
        """Put the cursor on a face, and bring that into sight."""
        self._cursor = index
        line = self.cursor // self.grid.across
        self._top_line = min(line, max(self._top_line, line - self.grid.down + 1))
        self.redraw()

    def _point_at(self, index: int) -> None:
        self.move_to(index)
        if self.faces:
            self.app.read_aloud(self.faces[self.cursor].name)

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, self.cursor if self.has_focus else None)

    def focus_on_click(self) -> bool:
        """The focus stays where it is, so that Enter still does what the prompt says."""
        return False

    def watch_has_focus(self, _has_focus: bool) -> None:
        if self.has_focus:
            self._point_at(self.cursor)
        else:
            self.redraw()

    def on_click(self, click: events.Click) -> None:
        if (pick := self.canvas.hit(click.x, click.y)) and isinstance(pick.choice, int):
            self.move_to(pick.choice)
            self.action_pick()

    def action_pick(self) -> None:
        if self.faces:
            self.move_to(self.cursor)
            self.post_message(self.Picked(self.cursor))

    def action_step(self, by: int) -> None:
        if not 0 <= self.cursor + by < len(self.faces):
            raise SkipAction
        self._point_at(self.cursor + by)

    def action_climb(self, by: int) -> None:
        across = self.grid.across
        if not 0 <= (self.cursor // across + by) * across < len(self.faces):
            raise SkipAction
        self._point_at(self.cursor + by * across)
