"""A button that is a picture, for those who cannot read."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.tile import draw_tile
from bugparty_tui.engine.words import Words, say
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.widgets.drawn import Drawn

_ROWS_FOR_A_TOP = 6


class PictureButton(Drawn, can_focus=True):
    """It runs one of its screen's actions. The voice reads its label when it gets the focus."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter,space", "press", say("Choose"))]

    def __init__(
        self, draw: Callable[[Canvas], None], label: Words, action: str, *, id: str
    ) -> None:
        super().__init__()
        self.id = id
        self._draw, self._label, self._action = draw, label, action

    def paint(self, canvas: Canvas) -> None:
        has_top = canvas.height >= _ROWS_FOR_A_TOP
        draw_tile(canvas, self._draw, self._label, glows=self.has_focus, has_top=has_top)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()
        if self.has_focus:
            self.app.read_aloud(self._label)

    def on_click(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        self.screen.call_later(self.app.run_action, self._action, self.screen)
