"""A game with screens round it: it paces the computer players, and tells every screen the news."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Any, NamedTuple

from bugparty_tui.core.errors import SaveError
from bugparty_tui.core.game import Adviser, Choice
from bugparty_tui.players.computer import adviser_for, computer_choice, level_in_turn
from bugparty_tui.session import Session
from bugparty_tui.session.history import Step


class News(NamedTuple):
    played: Step | None = None
    """An action to animate."""
    notice: str = ""


class Table:
    pace = 1.4
    """Seconds before each action of a computer player: the last animation, and a breath."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.watchers: list[Callable[[], object]] = []
        self.news = News()
        self.announcements = 0
        self.unwatched = False
        """Set while the only screen shows something else, so that the computers wait."""
        self.paused = self._would_overrun_redo()
        self.failure: Exception | None = None
        """An unexpected error in a computer player, for the screens to raise."""
        self.adviser: Adviser[Any] | None = None
        """Set by `solve`."""
        self._thinking: asyncio.Task[None] | None = None

    def level(self) -> str | None:
        """The level of the computer that acts next, if one does."""
        return level_in_turn(self.session)

    def is_running(self) -> bool:
        return bool(self.watchers) and not self.paused and not self.unwatched

    async def solve(self) -> None:
        """Do the solver's slow first work off the event loop. Its answers are quick after that."""
        if self.adviser is None and (adviser := adviser_for(self.session)):
            await asyncio.to_thread(adviser.odds)
            self.adviser = adviser

    def play(self, choice: Choice, revision: int, *, computer: bool = False) -> None:
        self.session.play(choice, revision=revision, computer=computer)
        self.paused = False
        self.announce(News(self.session.history.current))

    def undo(self) -> None:
        self._moved(f"Took back: {self.session.tell(self.session.undo())[0]}")

    def redo(self) -> None:
        self._moved(f"Put back: {self.session.tell(self.session.redo())[0]}")

    def jump(self, actions: int, line: int) -> None:
        self.session.jump(actions, line)
        self._moved("Carrying on from here. The rest stays in the timeline.")

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.announce(News())

    def announce(self, news: News | None = None) -> None:
        """Tell the screens, and start the computer's thinking afresh."""
        self.news = news or self.news
        self.announcements += 1
        for watcher in self.watchers:
            watcher()
        self.wake()

    def wake(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
        if self.is_running() and (level := self.level()):
            # An empty context, so that the task does not keep one screen's app alive.
            self._thinking = asyncio.create_task(self._think(level), context=Context())

    def _would_overrun_redo(self) -> bool:
        return self.session.can_redo and self.level() is not None

    def _moved(self, notice: str) -> None:
        self.paused = self._would_overrun_redo()
        self.announce(News(notice=notice))

    async def _think(self, level: str) -> None:
        try:
            await asyncio.gather(
                asyncio.sleep(self.pace), *[self.solve()] if level == "best" else []
            )
            self.play(computer_choice(self.session, level), self.session.revision, computer=True)
        except SaveError as error:
            self.paused = True
            self.announce(News(notice=str(error)))
        except Exception as error:
            self.paused, self.failure = True, error
            self.announce()
