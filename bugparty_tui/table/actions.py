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


class Pause(Struct, frozen=True):
    """Stop the computer players, or let them play on."""

    paused: bool


class AskForHint(Struct, frozen=True):
    pass


class Answer(Struct, frozen=True):
    """Answer a request to undo, redo or jump, or for a seat. A no from the asker withdraws it."""

    agrees: bool


class StandIn(Struct, frozen=True):
    """Let the computer play for somebody who is away."""


class AskForSeats(Struct, frozen=True):
    """Ask the table for seats that a computer or somebody else has. They count from 0."""

    seats: tuple[int, ...]


class React(Struct, frozen=True):
    reaction: Reaction


Rewind = Undo | Redo | Jump
"""The actions that change which moves count. Everyone seated and present must agree to one."""

Action = Play | PlayNumber | Rewind | Pause | AskForHint | Answer | StandIn | AskForSeats | React
