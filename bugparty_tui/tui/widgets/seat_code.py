"""A guest's seat code, low on the screen.

When a server is killed, what the guest's SSH program prints scrolls the title away.
"""

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.lettering import width_of
from bugparty_tui.engine.words import say
from bugparty_tui.tui.widgets.drawn import Drawn


class SeatCode(Drawn):
    DEFAULT_CSS = "SeatCode { height: 1; }"

    _code: str | None = None

    def show(self, code: str | None) -> None:
        if code != self._code:
            self._code = code
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self._code:
            text = canvas.say(say("seat code {code}", code=self._code))
            fits = width_of(text) < canvas.width
            canvas.right(0, f"{text if fits else self._code} ", palette.FAINT)
