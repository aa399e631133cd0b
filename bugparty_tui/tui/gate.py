"""The child lock's gate: a few digits, written as words. Anything else goes back."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.cells import show_in_characters
from bugparty_tui.draw.look import USUAL_CELL, Look
from bugparty_tui.draw.shared.gate import draw_gate
from bugparty_tui.table.child_lock import NeedsAdult
from bugparty_tui.terminal.cells import CellStrip
from bugparty_tui.terminal.internals import paint_now

SECONDS_A_DIGIT = 20.0
"""Seconds that the gate waits for each digit."""


class GateScreen(Screen[None], inherit_bindings=False):
    """It is one picture and not a `Page`, so that it has no keys or footer to get past it by."""

    def __init__(
        self, asked: NeedsAdult, look: Callable[[], Look], on_passed: Callable[[], object]
    ) -> None:
        super().__init__()
        self._asked, self._look, self._on_passed = asked, look, on_passed
        self._code, self._entered = asked.code, 0

    def _painted(self) -> Canvas:
        canvas = Canvas(
            self.app.size.width,
            self.app.size.height,
            self._look()._replace(protocol=None, cell=USUAL_CELL),
        )
        self.paint(canvas)
        show_in_characters(canvas)
        return canvas

    def paint(self, canvas: Canvas) -> None:
        draw_gate(canvas, self._code, self._entered)

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self._painted()
        rows = range(crop.y, min(crop.bottom, canvas.height))
        strips: list[Strip] = [CellStrip(canvas.cells(row)) for row in rows]
        return (
            strips if crop.width == canvas.width else [s.crop(crop.x, crop.right) for s in strips]
        )

    def on_mount(self) -> None:
        self._waiting = self.set_interval(SECONDS_A_DIGIT, self._close)

    def on_look_changed(self) -> None:
        self.refresh()

    def on_idle(self) -> None:
        paint_now(self)

    def on_key(self, key: events.Key) -> None:
        key.stop()
        key.prevent_default()
        self._enter(key.key)

    def on_click(self, click: events.Click) -> None:
        pick = self._painted().hit(click.screen_x, click.screen_y)
        self._enter(str(pick.choice) if pick else "")

    def _enter(self, key: str) -> None:
        if not self.is_active:
            return
        if key != str(self._code[self._entered]):
            self._asked.try_code(())
            self._close()
        elif self._entered + 1 < len(self._code):
            self._entered += 1
            self._waiting.reset()
            self.refresh()
        else:
            self._asked.try_code(self._code)
            self._close()
            self._on_passed()

    def _close(self) -> None:
        if self.is_active:
            self.app.pop_screen()
