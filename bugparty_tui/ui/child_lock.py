"""The child lock: which actions it guards, and the codes that open it. See docs/child-lock.md."""

import random
import time
from collections import deque
from typing import Protocol, runtime_checkable

from bugparty_tui.table.view import Offer
from bugparty_tui.table.viewer import Viewer

DIGITS = range(1, 10)
"""No zero: not every keyboard layout has one where it is expected."""
USUAL_LENGTH, LONG_LENGTH = 4, 6
MISSES_TO_LENGTHEN, MISSES_COUNT_FOR = 3, 60
"""So many misses within so many seconds are somebody mashing, who gets the long code."""

STRANDING_ACTIONS = frozenset({"help", "timeline"})
"""They open pages that a child who cannot read finds no way back from."""


@runtime_checkable
class AtTable(Protocol):
    """A page where a game is played."""

    viewer: Viewer


def is_childs_table(page: object) -> bool:
    return isinstance(page, AtTable) and page.viewer.plays_for_little_player


def leaves_the_game(page: object, action: str) -> bool:
    """Whether an action would put something else in place of a table's game."""
    if not isinstance(page, AtTable):
        return False
    starts_another = action == "again" and Offer.PLAY_AGAIN in page.viewer.view.offers
    return starts_another or action in STRANDING_ACTIONS


class Codes:
    def __init__(self) -> None:
        self.random = random.Random()
        self._missed_at: deque[float] = deque(maxlen=MISSES_TO_LENGTHEN)

    def draw(self) -> list[int]:
        """No digit comes twice, since a quick second press or click is taken for a slip."""
        recent = [at for at in self._missed_at if time.monotonic() - at < MISSES_COUNT_FOR]
        is_mashed = len(recent) == MISSES_TO_LENGTHEN
        return self.random.sample(DIGITS, LONG_LENGTH if is_mashed else USUAL_LENGTH)

    def missed(self) -> None:
        self._missed_at.append(time.monotonic())

    def passed(self) -> None:
        self._missed_at.clear()
