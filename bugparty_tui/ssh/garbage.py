"""When the server looks for garbage.

With a hundred guests, a full collection stops every table for almost half a second. Play makes
little garbage, while each guest who goes leaves a whole app. So collecting follows departures.
"""

import gc

YOUNG_OBJECTS = 10_000
"""More than an animation's frame makes and drops. Python's 700 has those taken for long-lived."""
FEWEST_DEPARTURES = 8
GUESTS_PER_DEPARTURE = 4
"""A fuller server waits for more departures, since its collections take longer."""


def collect_rarely() -> None:
    """For a process that is only a server, once it has started."""
    gc.freeze()  # So that the collector's pauses leave out everything imported.
    gc.set_threshold(YOUNG_OBJECTS)


class Sweeper:
    def __init__(self) -> None:
        self._departures = 0

    def guest_left(self, *, remaining: int) -> None:
        self._departures += 1
        if self._departures >= max(FEWEST_DEPARTURES, remaining // GUESTS_PER_DEPARTURE):
            self._departures = 0
            gc.collect()
