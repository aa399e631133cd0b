"""The lobby: going back to a seat, starting a table, joining one or watching."""

from collections.abc import Sequence

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.text import counted
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ui.panes.form import Button, Label, Rows
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.front_page import FrontPage
from bugparty_tui.ui.screens.gathering import page_for
from bugparty_tui.ui.screens.hall_page import HallPage


class LobbyPage(HallPage, FrontPage):
    def __init__(self, lobby: Lobby, guest: Guest) -> None:
        super().__init__(lobby, guest)
        guest.leave()
        lobby.tidy()

    def header(self) -> Sequence[tuple[str, str]]:
        return [("Bug Party lobby", counted(len(self.lobby.tables), "table"))]

    def rows(self) -> Rows:
        covers = self.covers(6 if self.is_compact else 9)
        width = sum(cover.width + 1 for cover in covers) - 1
        own: list[list[Label]] = []
        to_join: list[list[Label]] = []
        to_watch: list[list[Label]] = []
        for room in sorted(self.lobby.tables, key=lambda room: (room.over, -room.number)):
            title = f"table {room.number}, {room.box.name}{', finished' * room.over}"
            for code in room.codes_of(self.guest):
                text = f"Back to {title}: {room.names(code)}"
                own.append([Button(text, "enter", (room, code), width)])
            if all(seat.code not in self.guest.codes for seat in room.roster.seats):
                verb, group = ("Join", to_join) if room.has_free_seat else ("Watch", to_watch)
                text = f"{verb} {title}: {room.names() or 'nobody yet'}"
                group.append([Button(text, "enter", (room, None), width)])
        new = [[Label("Start a new table")], covers]
        code_row = [Button("I have a seat code", "code", width=width)]
        return [*own, *to_join, [], *new, [], code_row, *to_watch]

    async def do_new(self, game: str) -> None:
        await self.do_enter((self.lobby.open_table(self.guest, game), None))

    async def do_enter(self, place: tuple[HostedTable, str | None]) -> None:
        room, code = place
        if room not in self.lobby.tables:
            raise IllegalAction("That table has just been cleared away.")
        self.guest.enter(room, code)
        await self.party.show(page_for(self.lobby, room, self.guest))

    async def do_code(self) -> None:
        async def come_back(typed: str) -> None:
            await self.do_enter(self.lobby.find_seats(self.guest, typed))

        question = "Type your seat code. It was at the top of the screen while you played."
        await self.app.push_screen(Dialog(question, "Come back", come_back, ""))
