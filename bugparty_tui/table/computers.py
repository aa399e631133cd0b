"""When a table's computer players act. What they choose is in `session/computer_players.py`."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import NamedTuple

from bugparty_tui.engine.threads import in_background
from bugparty_tui.table.state import TableState


class Turn(NamedTuple):
    revision: int
    level: str


class Computers:
    def __init__(self, play: Callable[[Turn], Coroutine[object, object, None]]) -> None:
        self._play = play
        self.due: Turn | None = None
        """The turn that a computer should be playing now."""
        self._playing: asyncio.Task[None] | None = None

    def direct(self, state: TableState, *, is_watched: bool) -> None:
        """Start the computer in turn, or stop one that should no longer act."""
        level = state.computer_in_turn
        may_play = is_watched and not state.paused and not state.is_waiting_for_people
        turn = Turn(state.game.revision, level) if level and may_play else None
        if turn != self.due:
            if self._playing:
                self._playing.cancel()
            self.due = turn
            self._playing = in_background(self._play(turn)) if turn else None

    async def done(self) -> None:
        """Wait until it is a person's turn, or the computers have stopped."""
        while self._playing and not self._playing.done():
            await asyncio.wait([self._playing])
