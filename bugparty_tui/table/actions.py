"""Everything that a viewer can do at a table. A key, a click or a typed line becomes one."""

from msgspec import Struct

from bugparty_tui.core.game import Choice
from bugparty_tui.table.reactions import Reaction as Reaction


class Play(Struct, frozen=True):
    """Spin or draw (the choice None), or take a choice."""

    choice: Choice
    revision: int
    """Of the View that it was chosen from. If the game has moved on since, it is refused."""


class PlayNumber(Struct, frozen=True):
    """Take the choice that is marked with a number."""

    number: int
    revision: int


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


class Jump(Struct, frozen=True):
    """Carry on from after so many actions of a line of play."""

    actions: int
    line: int
    game: int = 0
    """Which of the table's games it was chosen from, counting from 0."""


class Pause(Struct, frozen=True):
    """Stop the computer players, or let them play on."""

    paused: bool


class AskForHint(Struct, frozen=True):
    pass


class Answer(Struct, frozen=True):
    """A no from the asker withdraws the question."""

    question: str
    """The id of the one that is meant. It counts for no other."""
    agrees: bool


class TakeSeat(Struct, frozen=True):
    """Take a seat, or one's own back from the computer. It may need a yes. They count from 0."""

    seat: int


class GiveUpSeat(Struct, frozen=True):
    seat: int


class StandIn(Struct, frozen=True):
    """Let the computer play a person's seat. With None, the seats of somebody who is away."""

    seat: int | None = None


class PlayAgain(Struct, frozen=True):
    """Take everybody on to the same players' next game."""


class SwitchLock(Struct, frozen=True):
    """Switch one's own child lock, for this game."""

    is_on: bool


class React(Struct, frozen=True):
    reaction: Reaction


Rewind = Undo | Redo | Jump
"""The actions that change which moves count. Everyone seated and present must agree to one."""

SeatAction = TakeSeat | GiveUpSeat | StandIn
Move = Play | PlayNumber
Action = Move | Rewind | SeatAction | Pause | AskForHint | Answer | PlayAgain | SwitchLock | React
