"""The child lock: what it lets through, and the gate for an adult. See docs/little-players.md.

Front ends decide nothing. They catch `NeedsAdult`, show its gate, and try again once it is passed.
"""

import random
from collections.abc import Callable, Iterable
from time import monotonic

from bugparty_tui.engine.errors import IllegalAction
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import say
from bugparty_tui.table.commands import Command, Guard

DIGITS = range(1, 10)
"""No zero: not every keyboard layout has one where it is expected."""
USUAL_LENGTH, LONG_LENGTH = 4, 6
MISSES_AT_ONCE, MISSES_A_SECOND = 3, 1 / 60
"""More wrong codes than these are somebody mashing, who gets the long code."""
STRAYS_AT_ONCE, STRAYS_A_SECOND, STRAYS_FORGIVEN = 5, 1 / 2, 1
"""More stray presses than are forgiven are mashing, until they have worn off."""
HELD_SECONDS = 0.7
"""The same command again so soon is a held key, whose first repeat is the slowest."""
OPEN_SECONDS = 60.0
"""How long a passed gate stays open for its command, unless there is a move or a stray press."""

CODES = random.Random()
NOT_CALM = say("Hands off for a moment. Then try just once.")
STILL_ENDING = say("Enjoy the ending first!")


def is_needed_for(players: Iterable[Player], *, is_wanted: bool) -> bool:
    return is_wanted and any(player.is_little for player in players)


class ChildLock:
    """One screen's."""

    def __init__(
        self, is_on: Callable[[], bool], is_ending: Callable[[], bool] = lambda: False
    ) -> None:
        self._is_on, self._is_ending = is_on, is_ending
        self._misses = RateLimit(MISSES_A_SECOND, MISSES_AT_ONCE)
        self._strays = RateLimit(STRAYS_A_SECOND, STRAYS_AT_ONCE)
        self._given_at: dict[Command, float] = {}
        self._open_for: Command | None = None
        self._open_until = 0.0

    @property
    def is_on(self) -> bool:
        return self._is_on()

    @property
    def guards_an_ending(self) -> bool:
        """If so, nothing may cover the board or hurry it."""
        return self.is_on and self._is_ending()

    def check(self, command: Command) -> None:
        """Raises `IllegalAction` for a press that was not meant, or `NeedsAdult`."""
        if not self.is_on or command.guard is Guard.NOTHING:
            return
        if self.guards_an_ending:
            raise IllegalAction(STILL_ENDING)
        now = monotonic()
        open_for = self._open_for if now < self._open_until else None
        if command.guard is Guard.ADULT:
            if open_for is not command:
                raise NeedsAdult(self, command)
            self._open_until = now + OPEN_SECONDS
        elif open_for is None:
            is_held = now - self._given_at.get(command, float("-inf")) < HELD_SECONDS
            self._given_at[command] = now
            if is_held or self._strays.left() < STRAYS_AT_ONCE - STRAYS_FORGIVEN:
                raise IllegalAction(NOT_CALM)

    def note_stray(self) -> None:
        """A key, a click or a line that meant nothing."""
        self._strays.spend(min(1, self._strays.left()))
        self.shut()

    def shut(self) -> None:
        self._open_for = None

    def new_code(self) -> list[int]:
        """No digit comes twice, since a quick second press or click is taken for a slip."""
        return CODES.sample(DIGITS, USUAL_LENGTH if self._misses.left() >= 1 else LONG_LENGTH)

    def note_try(self, command: Command, *, is_right: bool) -> None:
        if is_right:
            self._misses.spend(-MISSES_AT_ONCE)
            self._open_for, self._open_until = command, monotonic() + OPEN_SECONDS
        else:
            self._misses.spend(min(1, self._misses.left()))
            self.note_stray()


class NeedsAdult(IllegalAction):
    """A refusal, and its gate: a code that is shown in words, and can be tried once."""

    def __init__(self, lock: ChildLock, command: Command) -> None:
        super().__init__(say("That needs a grown-up."))
        self._lock, self._command = lock, command
        self.code = lock.new_code()
        self._is_tried = False

    def try_code(self, digits: Iterable[int]) -> bool:
        is_right, self._is_tried = list(digits) == self.code and not self._is_tried, True
        self._lock.note_try(self._command, is_right=is_right)
        return is_right
