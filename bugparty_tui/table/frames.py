"""The frames of an action, and how long it takes to show, in any front end."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bugparty_tui.engine.game import Event, Events
from bugparty_tui.table.view_update import Beat

LONGEST = 0.94
"""The most seconds that an action takes to show, an ending aside."""


class Frame(NamedTuple):
    beat: Beat
    share: float
    """How much of the beat's event has been shown, from 0 to 1."""
    earlier_events: Events
    """Those of the same action that have been shown already."""


def lengths_of(
    beats: Sequence[Beat], seconds: Mapping[type[Event], float], slowness: float = 1.0
) -> list[float]:
    """The seconds of each beat of one action, from those that its event takes by itself."""
    moving = sum(seconds[type(beat.event)] for beat in beats if not beat.view.position.over)
    squeeze = slowness * LONGEST / max(LONGEST, moving)
    return [
        seconds[type(beat.event)] * (1 if beat.view.position.over else squeeze) for beat in beats
    ]
