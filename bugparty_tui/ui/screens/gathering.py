"""The screen where a shared table fills up before its game starts."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugparty_tui.art import palette as p
from bugparty_tui.core.seating import COMPUTER_LEVELS, Player, unused_name
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.hosting.roster import Seat
from bugparty_tui.ui.panes.form import Button, Field, Label, Picker, Rows
from bugparty_tui.ui.screens.guest_chair import GuestChair, GuestTablePage, room_label
from bugparty_tui.ui.screens.hall_page import HallPage
from bugparty_tui.ui.screens.new_game import SeatRow, preset_picker
from bugparty_tui.ui.screens.page import Page


def page_for(lobby: Lobby, room: HostedTable, guest: Guest) -> Page:
    return (
        GuestTablePage(GuestChair(lobby, room, guest))
        if room.table
        else GatheringPage(lobby, room, guest)
    )


class GatheringPage(HallPage):
    def __init__(self, lobby: Lobby, room: HostedTable, guest: Guest) -> None:
        super().__init__(lobby, guest)
        self._room = room
        self._preset = preset_picker(room.box)
        self._sitter = self._blank_row()
        self.form.focus = Button("", "start") if guest.code else self._sitter.name

    def _blank_row(self) -> SeatRow:
        colours = self._room.box.colours
        return SeatRow(Player(""), ("any", *colours) if colours else (), asks_who=False)

    def header(self) -> Sequence[tuple[str, str]]:
        label = room_label(self._room, self.guest)
        return [(self._room.box.title, label), (label, "")]

    def prompt(self) -> Sequence[str]:
        if isinstance(self.form.focus, Field):
            return ["Type your name and press Enter to take a seat. An age is optional."]
        return ["When everyone is here, choose Start. The arrows move, and Enter chooses."]

    def _seat_row(self, seat: Seat) -> list[Label]:
        player = seat.player
        state = player.computer or ("here" if self._room.holder(seat.code) else "away")
        row = [Label(player.name, 16, p.TEXT), Label(player.colour or "", 6), Label(state, 6)]
        may = self._room.may_free(self.guest, seat)
        return [*row, Button("Free", "free", seat) if may else Label(width=8)]

    def rows(self) -> Rows:
        room, sitter = self._room, self._sitter
        self._preset.value = room.roster.preset
        rows = [self._seat_row(seat) for seat in room.roster.seats] or [
            [Label("No seats taken yet")]
        ]
        computers = [Button(f"+{level}", "computer", level) for level in COMPUTER_LEVELS]
        # These stay when the table fills, so that the focus never jumps in the middle of typing.
        rows += [
            [],
            [*sitter.titles(), Label(width=7)],
            [*sitter.items(), Button("Sit", "sit")],
            [],
        ]
        rows += [[Label("Computer players")], list(computers)]
        return [*rows, [], [self._preset], [Button("Start", "start"), Button("Lobby", "back")]]

    def on_hall_changed(self) -> None:
        if self._room.table and self._sitter.name.text and not self.guest.code:
            self.notice = "The game has started without you. Choose Start to watch it."
        elif self._room.table:
            self.app.call_later(self._to_the_table)

    async def _to_the_table(self) -> None:
        if self.app.screen is self and self.guest.room is self._room:
            await self.party.show(page_for(self.lobby, self._room, self.guest))

    def changed(self, picker: Picker) -> None:
        if picker is self._preset:
            self._room.choose(self.guest, picker.value)

    async def leave_field(self) -> None:
        self.do_sit()

    def do_sit(self) -> None:
        player = self._sitter.player()
        self._room.sit(
            self.guest, replace(player, colour=None) if player.colour == "any" else player
        )
        self._sitter, self.form.focus = self._blank_row(), Button("", "start")
        self.notice = (
            f"Note your seat code, {self.guest.code}. It brings you back if you are cut off."
        )

    def do_computer(self, level: str) -> None:
        name = unused_name("Computer", self._room.roster.players)
        self._room.sit(self.guest, Player(name, computer=level))

    def do_free(self, seat: Seat) -> None:
        self._room.free(self.guest, seat)
        self.form.focus = Button("", "start")

    async def do_start(self) -> None:
        if not self._room.table:
            self._room.start(self.guest)
        await self._to_the_table()

    async def do_back(self) -> None:
        await self.party.show(self.party.front())
