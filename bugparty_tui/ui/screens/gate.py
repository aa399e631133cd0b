"""The child lock's gate: a few digits, written as words. Anything else goes back."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget

from bugparty_tui.art.shared.gate import draw_gate
from bugparty_tui.core.words import Words, say
from bugparty_tui.ui.child_lock import Codes
from bugparty_tui.ui.keys import BACK
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.widgets.bars import Title, Tone
from bugparty_tui.ui.widgets.drawn import Picture

PATIENCE = 8.0
"""Seconds that the gate waits for each digit."""


class GatePage(Page):
    DEFAULT_CSS = "GatePage Picture { height: 1fr; }"
    SCOPED_CSS = False
    KEYS_VARY = False
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, codes: Codes, then: Callable[[], Awaitable[object]]) -> None:
        super().__init__()
        self._codes, self._then = codes, then
        self._code, self._entered = codes.draw(), 0
        self._picture = Picture(lambda canvas: draw_gate(canvas, self._code, self._entered))

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

    def titles(self) -> Sequence[Title]:
        return [Title(say("Child lock"), say("ctrl+c always quits"))]

    def prompts(self) -> Sequence[Words]:
        return [say("Any other key or click goes back.")]

    def tone(self) -> Tone:
        return Tone.QUESTION

    def key_label(self, binding: Binding) -> None:
        """A click on a key in the footer would reach the page beneath, once this has closed."""

    def on_mount(self) -> None:
        self._waiting = self.set_interval(PATIENCE, self._close)

    def on_key(self, key: events.Key) -> None:
        key.stop()
        key.prevent_default()
        self._enter(key.key)

    def on_click(self, click: events.Click) -> None:
        left, top = self._picture.region.offset
        pick = self._picture.canvas.hit(click.screen_x - left, click.screen_y - top)
        self._enter(str(pick.choice) if pick else "")

    def _enter(self, key: str) -> None:
        if not self.is_active:
            return
        if key != str(self._code[self._entered]):
            self._codes.missed()
            self._close()
        elif self._entered + 1 < len(self._code):
            self._entered += 1
            self._waiting.reset()
            self._picture.redraw()
        else:
            self._codes.passed()
            self._close()
            self.app.call_later(self.app.telling_refusals, self._then)

    async def action_back(self) -> None:
        self._close()

    def _close(self) -> None:
        if self.is_active:
            self.app.close_page()
