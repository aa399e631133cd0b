"""Showing an action that has already been saved."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from bugparty_tui.draw.look import Look
from bugparty_tui.engine.game import Event
from bugparty_tui.table.frames import Frame, lengths_of
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.terminal.driver import LinkDriver

FRAMES_A_SECOND = {"kitty": 33, "sixel": 14, None: 16}
"""By the look's protocol. Timers run a little late, so these are above what is aimed for."""
SHARE_OF_TIME = 0.2
"""Of the process's time, however many screens it draws."""
FRAMES_AVERAGED = 8


class Animation:
    """It runs by the clock, so a frame that is dropped makes it rougher and never longer."""

    def __init__(
        self, update: ViewUpdate, seconds: Mapping[type[Event], float], slowness: float = 1.0
    ) -> None:
        shown_events = update.shown_events()
        self._timed_events = list(
            zip(shown_events, lengths_of(shown_events, seconds, slowness), strict=True)
        )
        self._events = update.events
        self._started = time.monotonic()

    def at(self, elapsed: float) -> Frame | None:
        """None once it is over."""
        for number, (shown, length) in enumerate(self._timed_events):
            if elapsed < length:
                return Frame(shown, elapsed / length, self._events[:number])
            elapsed -= length
        return None

    def now(self) -> Frame | None:
        return self.at(time.monotonic() - self._started)


class FrameBudget:
    """Keeps the drawing of frames to a share of the time."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._free_at = self._cost = 0.0

    def claim(self) -> bool:
        """Whether a frame may be drawn now. If so, the next must wait for its cost to be repaid."""
        now = time.monotonic()
        if now < self._free_at:
            return False
        self._free_at = now + self._cost / self._share
        return True

    @contextmanager
    def spending(self) -> Iterator[None]:
        started = time.monotonic()
        yield
        self._cost += (time.monotonic() - started - self._cost) / FRAMES_AVERAGED


BUDGET = FrameBudget(SHARE_OF_TIME)


class FrameTimer:
    """Asks for each frame of an animation, unless the link or the budget has no room for it.

    It uses a bare timer, since most frames of a busy server are dropped and must cost nothing.
    """

    def __init__(self, draw: Callable[[], None], driver: LinkDriver | None) -> None:
        self._draw, self._driver = draw, driver
        self._animation: Animation | None = None
        self._frame_seconds = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_running(self) -> bool:
        return self._animation is not None

    def frame(self) -> Frame | None:
        return self._animation.now() if self._animation else None

    def start(self, animation: Animation, look: Look) -> None:
        self.stop()
        self._frame_seconds = 1 / FRAMES_A_SECOND[look.protocol]
        self._animation = animation
        self._wait_for_frame()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._animation = self._timer = None

    def _wait_for_frame(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._frame_seconds, self._frame_due)

    def _frame_due(self) -> None:
        if self.frame() is None:
            self.stop()
            self._draw()
            return
        self._wait_for_frame()
        if not (self._driver and self._driver.is_congested) and BUDGET.claim():
            self._draw()
