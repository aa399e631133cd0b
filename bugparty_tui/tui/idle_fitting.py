"""Making the flat drawings that cells will need later, one at a time between other work."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator
from contextvars import Context
from weakref import WeakKeyDictionary

from bugparty_tui.draw.cells.fitting import rasterise_missing
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.look import Glyphs

PAUSE_SECONDS = 0.004
MOST_WAITING, MOST_REMEMBERED = 4, 16
"""Orders. A guest who keeps resizing a window cannot pile up work."""


class IdleFitter:
    """One serves all the screens of an event loop, since they share what it makes."""

    def __init__(self) -> None:
        self._ordered: deque[object] = deque(maxlen=MOST_REMEMBERED)
        self._waiting: deque[Iterator[None]] = deque(maxlen=MOST_WAITING)

    def order(self, name: object, drawings: Iterable[Placed], glyphs: Glyphs) -> None:
        """An order is passed over if one of the same name came lately."""
        if name not in self._ordered:
            self._ordered.append(name)
            if not self._waiting:
                self._go_on()
            self._waiting.append(rasterise_missing(drawings, glyphs))

    def _go_on(self) -> None:
        # With the caller's context, the timer would keep a guest's whole app alive.
        asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._make_one, context=Context())

    def _make_one(self) -> None:
        try:
            next(self._waiting[0])
        except Exception:  # The last is done. One that has failed will again when it is shown.
            self._waiting.popleft()
        if self._waiting:
            self._go_on()


_FITTERS: WeakKeyDictionary[asyncio.AbstractEventLoop, IdleFitter] = WeakKeyDictionary()


def idle_fitter() -> IdleFitter:
    return _FITTERS.setdefault(asyncio.get_running_loop(), IdleFitter())
