"""A table that several connections share: stand-ins for those away, and undo by consent."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import NamedTuple

from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.hosting.roster import Seat
from bugparty_tui.session import Session
from bugparty_tui.table.table import News, Table

STAND_IN_LEVEL = "casual"


class Request(NamedTuple):
    asker: str
    what: str
    change: Callable[[], None]
    revision: int
    agreed: set[str]
    timer: asyncio.TimerHandle


class SharedTable(Table):
    """People are known here by their seat codes."""

    def __init__(self, session: Session, seats: tuple[Seat, ...], patience: float) -> None:
        self.seats = seats
        self.present: set[str] = set()
        self.request: Request | None = None
        self._patience = patience
        super().__init__(session)

    def level(self) -> str | None:
        standing_in = not self.session.over and self.seats[self.session.position.seat].stand_in
        return STAND_IN_LEVEL if standing_in else super().level()

    def is_running(self) -> bool:
        """Computers wait for an answer, and do not play on for people who have all gone."""
        attended = bool(self.present) or not any(seat.code for seat in self.seats)
        return super().is_running() and attended and not self.request

    def name_of(self, code: str) -> str:
        return next(seat.player.name for seat in self.seats if seat.code == code)

    def attend(self, present: set[str]) -> None:
        self.present = present
        if self.request and self.request.asker not in present:
            self._drop_request()
        self._decide()

    def announce(self, news: News | None = None) -> None:
        if self.request and self.request.revision != self.session.revision:
            self._drop_request()
            news = News(news and news.played, "A move was played, so the question has lapsed.")
        super().announce(news)

    def ask(self, asker: str, what: str, change: Callable[[], None]) -> None:
        if self.request:
            raise IllegalAction("There is already a question to answer.")
        loop, lapse = asyncio.get_running_loop(), "Nobody answered, so the game stays as it is."
        timer = loop.call_later(self._patience, self._turn_down, lapse, context=Context())
        self.request = Request(asker, what, change, self.session.revision, {asker}, timer)
        self._decide()

    def answer(self, code: str, agrees: bool) -> None:
        if self.request and agrees:
            self.request.agreed.add(code)
            self._decide()
        elif self.request:
            answer = "stopped asking" if code == self.request.asker else "said no"
            self._turn_down(f"{self.name_of(code)} {answer}, so the game stays as it is.")

    def _decide(self) -> None:
        request = self.request
        if request is None or self.present - request.agreed:
            self.announce()
            return
        self._drop_request()
        try:
            request.change()
        except BugPartyError as error:
            self.announce(News(notice=str(error)))

    def _turn_down(self, notice: str) -> None:
        self._drop_request()
        self.announce(News(notice=notice))

    def _drop_request(self) -> None:
        if self.request:
            self.request.timer.cancel()
        self.request = None
