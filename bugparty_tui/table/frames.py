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
    """How much of the beat's event has been shown, from 0 to 1."""
    earlier_events: Events
    """Those of the same action that have been shown already."""


def lengths_of(
    shown_events: Sequence[ShownEvent], seconds: Mapping[type[Event], float], slowness: float = 1.0
) -> list[float]:
    """The seconds of each beat of one action, from those that its event takes by itself."""
    moving = sum(
        seconds[type(shown_event.event)]
        for shown_event in shown_events
        if not shown_event.view.position.over
    )
    squeeze = slowness * LONGEST / max(LONGEST, moving)
    return [
        seconds[type(shown_event.event)] * (1 if shown_event.view.position.over else squeeze)
        for shown_event in shown_events
    ]
