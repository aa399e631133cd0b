"""The frames of an action, and how long it takes to show, in any front end."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bugparty_tui.engine.game import Event, Events
from bugparty_tui.table.view_update import ShownEvent

LONGEST = 0.94
"""The most seconds that an action takes to show, an ending aside."""


class Frame(NamedTuple):
    shown_event: ShownEvent
    share: float
    """How much of its event has been shown, from 0 to 1."""
    earlier_events: Events
    """Those of the same action that have been shown already."""


def lengths_of(
    shown_events: Sequence[ShownEvent], seconds: Mapping[type[Event], float], slowness: float = 1.0
) -> list[float]:
    """The seconds of each event of one action, which is hurried to fit `LONGEST`."""
    moving = sum(seconds[type(one.event)] for one in shown_events if not one.view.position.over)
    squeeze = slowness * LONGEST / max(LONGEST, moving)
    return [
        seconds[type(one.event)] * (1 if one.view.position.over else squeeze)
        for one in shown_events
    ]
