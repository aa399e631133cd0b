"""Showing an action that has already been saved."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from bugparty_tui.core.game import Event, Game
from bugparty_tui.session.history import Step

FRAME = 1 / 16
LONGEST = 0.9
"""The most seconds that an action takes to show, an ending aside."""


class Animation:
    """It runs by the clock, so a frame that is dropped makes it rougher and never longer."""

    def __init__(
        self, game: Game[Any, Any], before: Any, step: Step, seconds: Mapping[type[Event], float]
    ) -> None:
        lengths = [seconds.get(type(event), 0) for event in step.events]
        moves = len(lengths) - step.position.over
        squeeze = LONGEST / max(LONGEST, sum(lengths[:moves]))
        self._beats: list[tuple[Any, Event, float]] = []
        for n, (event, length) in enumerate(zip(step.events, lengths, strict=True)):
            self._beats.append((before, event, length * (squeeze if n < moves else 1)))
            before = game.apply(before, event)
        self._started = time.monotonic()

    def at(self, elapsed: float) -> tuple[Any, Event, float] | None:
        """The position, the event under way and how much of it is done. None once it is over."""
        for position, event, length in self._beats:
            if elapsed < length:
                return position, event, elapsed / length
            elapsed -= length
        return None

    def now(self) -> tuple[Any, Event, float] | None:
        return self.at(time.monotonic() - self._started)


class FrameBudget:
    """Keeps animation to a share of the process's time, however many screens it draws."""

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
        self._cost += (time.monotonic() - started - self._cost) / 8


BUDGET = FrameBudget(0.2)
