"""Handing input to Textual one piece at a time.

Every widget has its own queue of messages, so keys that are posted together can overtake each
other: the letters after a Tab would land in the field that the Tab is leaving. Here each piece
waits until the one before it has had its whole effect.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from contextvars import copy_context

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump

from bugparty_tui.engine.keyboards import usual_key
from bugparty_tui.terminal.internals import character_key_name, paint_now
from bugparty_tui.terminal.parser import Mouse, MouseButton, Pasted, Press
from bugparty_tui.terminal.policy import Input, MeantKey, StrayKey

MOST_WAITING = 256
"""Input beyond this is dropped, while the app is held up by a disk that does not answer."""
MOST_PASSES = 50
"""An app that is never idle, because others keep it busy, must still get its input."""
LEFT_BUTTON = 1

_MOUSE_EVENTS: dict[MouseButton, tuple[type[events.MouseEvent], ...]] = {
    # The press is the whole click: a small hand has often moved before it lets go.
    MouseButton.ANY: (events.MouseDown, events.MouseUp),
    MouseButton.WHEEL_UP: (events.MouseScrollUp,),
    MouseButton.WHEEL_DOWN: (events.MouseScrollDown,),
}


class Delivery:
    def __init__(self, app: App[None], one_paint: Callable[[], AbstractContextManager[None]]):
        """`one_paint` holds back output, so that the steps of a change are sent as one."""
        self._app, self._one_paint = app, one_paint
        self._waiting: deque[Input] = deque()
        self._task: asyncio.Task[None] | None = None
        self._context = copy_context()
        """Textual's timers need the app's context variables, which the link's callbacks lack."""

    def add(self, inputs: list[Input]) -> None:
        self._waiting.extend(inputs[: MOST_WAITING - len(self._waiting)])
        if self._waiting and not self._task:
            self._task = asyncio.create_task(self._deliver_all(), context=self._context.copy())

    def stop(self) -> None:
        self._waiting.clear()
        if self._task:
            self._task.cancel()

    async def _deliver_all(self) -> None:
        app = self._app
        try:
            await _caught_up(app)
            while self._waiting and app.return_code is None:
                piece = self._waiting.popleft()
                with self._one_paint():
                    for event in self._events_for(piece):
                        target = self._target_of(event)
                        app.post_message(event.set_sender(app))
                        await until_idle(app, target)
                    if app.return_code is None and paint_now(app.screen):
                        await until_idle(app, app.screen)
        finally:
            self._task = None

    def _events_for(self, piece: Input) -> list[events.Event]:
        focused = self._app.focused
        in_text_field = focused is not None and focused.check_consume_key("a", "a")
        match piece:
            case MeantKey() if in_text_field and not piece.press.key.isprintable():
                return [events.Paste(piece.press.key)]  # As a key, a field would drop a joiner.
            case MeantKey():
                return [_key_event(piece.press)]
            case StrayKey():
                return [_key_event(piece.press)] if in_text_field else []
            case Pasted():
                return [events.Paste(piece.text)] if in_text_field else []
            case Mouse():
                button = LEFT_BUTTON if piece.button is MouseButton.ANY else 0
                return [
                    kind(None, piece.x, piece.y, 0, 0, button, shift=False, meta=False, ctrl=False)
                    for kind in _MOUSE_EVENTS[piece.button]
                ]

    def _target_of(self, event: events.Event) -> MessagePump:
        screen = self._app.screen
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                return screen.get_widget_at(event.x, event.y)[0]
        return screen.focused or screen


def _key_event(press: Press) -> events.Key:
    """Bindings go by the English name of the key, and text fields by what it typed."""
    if press.is_text:
        return events.Key(character_key_name(usual_key(press.key)), press.key)
    return events.Key(press.key, None)


async def until_idle(app: App[None], target: MessagePump) -> None:
    """Wait until what was just posted for a widget, and all that follows from it, is done."""
    busy: list[MessagePump] = [app, target]
    for _ in range(MOST_PASSES):
        screen = app.screen
        for node in (*dict.fromkeys([*busy, screen]), app):
            await _caught_up(node)
        if app.return_code is not None or not app.is_running:
            return
        nodes: list[MessagePump] = [app, *app.screen.walk_children(with_self=True)]
        busy = [node for node in nodes if node.message_queue_size]
        if not busy and screen is app.screen:
            return


class _Marker:
    """Textual inspects each callback that it is given, and remembers the answer for a method."""

    def __init__(self) -> None:
        self.reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def reach(self) -> None:
        self.reached.set_result(None)


async def _caught_up(node: MessagePump) -> None:
    """Wait until a node has handled every message that it has now, or has been closed."""
    marker = _Marker()
    if node.post_message(events.Callback(marker.reach)):
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([marker.reached, *closed], return_when=asyncio.FIRST_COMPLETED)
