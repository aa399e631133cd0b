"""One screen's place at a table, which decides what that screen may do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.table.table import Table

WATCHING = "Only the players can do that. You are watching."


class Chair(ABC):
    home = "Menu"
    """What the page is called that leaving the table goes to."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.session = table.session

    @abstractmethod
    def holds(self, seat: int) -> bool:
        """Whether this screen acts for the seat in turn."""

    @abstractmethod
    def change(self, what: str, change: Callable[[], None]) -> None:
        """Undo, redo or jump. `what` finishes the sentence "May I...?"."""

    @property
    def is_seated(self) -> bool:
        """A watcher is not."""
        return True

    @property
    def may_pause(self) -> bool:
        return self.is_seated or all(player.computer for player in self.session.players)

    def check_turn(self) -> None:
        position = self.session.position
        if position.over:
            raise IllegalAction("Press a to play again, u to undo, or t to look back.")
        if not self.holds(position.seat):
            raise IllegalAction(f"It is {self.session.wording.who(position)}'s turn.")

    def pause(self, paused: bool) -> None:
        if not self.may_pause:
            raise IllegalAction(WATCHING)
        self.table.pause(paused)

    def notes(self) -> Mapping[int, str]:
        return {}

    def label(self) -> str:
        """Something that the header must show, if need be in place of the game's title."""
        return ""

    def question(self) -> tuple[str, dict[str, str]] | None:
        """A prompt that is not about the game, with labels for the actions that `answer` it."""
        return None

    def answer(self, action: str) -> None:
        """Do one of the actions that `question` offered."""
        raise IllegalAction("Press ? to see the keys.")
