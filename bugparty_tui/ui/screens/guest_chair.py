"""What one guest may do at a shared table."""

from collections.abc import Callable, Mapping

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.hosting.roster import Seat
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table.table import News
from bugparty_tui.ui.chair import WATCHING, Chair
from bugparty_tui.ui.screens.table import TablePage


def room_label(room: HostedTable, guest: Guest) -> str:
    """The seat code is always on show, so that it is still there when a connection freezes."""
    return f"Table {room.number} · {f'seat code {guest.code}' if guest.code else 'watching'}"


class GuestChair(Chair):
    home = "Lobby"
    table: SharedTable

    def __init__(self, lobby: Lobby, room: HostedTable, guest: Guest) -> None:
        assert room.table
        super().__init__(room.table)
        self._lobby, self._room, self._guest = lobby, room, guest

    @property
    def _code(self) -> str | None:
        return self._guest.code if self._guest.room is self._room else None

    @property
    def is_seated(self) -> bool:
        return self._code is not None

    def _seated(self) -> str:
        if self._code is None:
            raise IllegalAction(WATCHING)
        return self._code

    def _away(self) -> list[Seat]:
        seats = (seat for seat in self.table.seats if seat.code and not seat.stand_in)
        return [seat for seat in seats if seat.code not in self.table.present]

    def holds(self, seat: int) -> bool:
        return self._code is not None and self.table.seats[seat].code == self._code

    def change(self, what: str, change: Callable[[], None]) -> None:
        self.table.ask(self._seated(), what, change)

    def again(self) -> "GuestChair":
        code = self._seated()
        sequel = self._lobby.rematch(self._room)
        self._guest.enter(sequel, code)
        invitation = f"{self.table.name_of(code)} has gone on to the next game. Press a to join."
        self.table.announce(News(notice=invitation))
        return GuestChair(self._lobby, sequel, self._guest)

    def notes(self) -> Mapping[int, str]:
        away = self._away()
        seats = enumerate(self.table.seats)
        return {n: "auto" if s.stand_in else "away" for n, s in seats if s.stand_in or s in away}

    def label(self) -> str:
        return room_label(self._room, self._guest)

    def question(self) -> tuple[str, dict[str, str]] | None:
        table, request, position = self.table, self.table.request, self.session.position
        if request and self._code == request.asker:
            return "Asking the others. Press n to stop asking.", {"no": "Never mind"}
        if request and self._code and self._code not in request.agreed:
            asking = f"{table.name_of(request.asker)} asks to {request.what}."
            return f"{asking} Press y for yes, or n for no.", {"yes": "Yes", "no": "No"}
        if self._code and not position.over and table.seats[position.seat] in self._away():
            who = self.session.wording.who(position)
            return f"{who} is away. Press c to let the computer play.", {"stand_in": "Computer"}
        return None

    def answer(self, action: str) -> None:
        code, away = self._seated(), self._away()
        if action != "stand_in":
            self.table.answer(code, agrees=action == "yes")
        elif away:
            in_turn = self.table.seats[self.session.position.seat]
            self._room.stand_in_for((in_turn if in_turn in away else away[0]).code)


class GuestTablePage(TablePage):
    chair: GuestChair

    def rematch(self) -> TablePage:
        return GuestTablePage(self.chair.again())
