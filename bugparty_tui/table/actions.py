"""Everything that a viewer can do at a table. A key, a click or a typed line becomes one."""

from typing import Annotated

from msgspec import Meta, Struct

from bugparty_tui.engine.game import Choice
from bugparty_tui.table.reactions import Reaction

SeatNumber = Annotated[int, Meta(ge=0)]


class _Action(Struct, frozen=True, tag=str.lower, rename="camel", forbid_unknown_fields=True):
    """A page sends some of them just as they are."""


class Play(_Action, frozen=True):
    """Spin or draw (the choice None), or take a choice."""

    choice: Choice
    revision: int
    """Of the View that it was chosen from. If the game has moved on since, it is refused."""


class PlayNumber(_Action, frozen=True):
    """Take the choice that is marked with a number."""

    number: int
    revision: int


class Undo(_Action, frozen=True):
    pass


class Redo(_Action, frozen=True):
    pass


class Jump(_Action, frozen=True):
    """Carry on from after so many actions of a line of play."""

    actions: int
    line: int
    game: int = 0
    """Which of the table's games it was chosen from, counting from 0."""


class Pause(_Action, frozen=True):
    """Stop the computer players, or let them play on."""

    paused: bool


class AskForHint(_Action, frozen=True):
    pass


class Answer(_Action, frozen=True):
    """A no from the asker withdraws the question."""

    question: str
    """The id of the one that is meant. It counts for no other."""
    agrees: bool


class TakeSeat(_Action, frozen=True):
    """Take a seat, or one's own back from the computer. It may need a yes. They count from 0."""

    seat: SeatNumber


class GiveUpSeat(_Action, frozen=True):
    seat: SeatNumber


class StandIn(_Action, frozen=True):
    """Let the computer play a person's seat. With None, the seats of somebody who is away."""

    seat: SeatNumber | None = None


class PlayAgain(_Action, frozen=True):
    """Take everybody on to the same players' next game."""


class Finish(_Action, frozen=True):
    """Play on from an ending, until everybody has reached the goal."""


class SwitchLock(_Action, frozen=True):
    """Switch one's own child lock, for this game."""

    is_on: bool


class React(_Action, frozen=True):
    reaction: Reaction


Rewind = Undo | Redo | Jump
"""The actions that change which moves count. Everyone seated and present must agree to one."""

SeatAction = TakeSeat | GiveUpSeat | StandIn
Move = Play | PlayNumber
AtEnding = PlayAgain | Finish
Action = Move | Rewind | SeatAction | AtEnding | Pause | AskForHint | Answer | SwitchLock | React
