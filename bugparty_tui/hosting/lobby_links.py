"""The links to a server's tables: `LobbyLinks(lobby)`. Set `lobby.link_base` to show them."""

import asyncio
from contextlib import suppress

from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.core.made_up_names import BY_PORTRAIT
from bugparty_tui.core.portraits import portraits_of
from bugparty_tui.core.seating import Player, unused_name
from bugparty_tui.core.words import say
from bugparty_tui.hosting.gathering import Gathering
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.seated_visit import HAS_LEFT, NO_SUCH_SEAT, SeatedVisit
from bugparty_tui.hosting.tokens import UNKNOWN_LINK, is_same_token
from bugparty_tui.hosting.visit import Claim, Seating, SeatOffer, Visit
from bugparty_tui.table.state import Seat
from bugparty_tui.table.threads import in_background
from bugparty_tui.table.viewer import Viewer


class LobbyLinks:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    def is_open(self, token: str) -> bool:
        return self._find(token) is not None

    async def visit(self, token: str, guest: Guest) -> Visit:
        """An earlier connection that holds the same seats is dismissed."""
        table = self._find(token)
        if table is None:
            raise IllegalAction(UNKNOWN_LINK)
        await self._lobby.enter(guest, _place_at(table, guest))
        return _LobbyVisit(self._lobby, table, guest)

    def _find(self, token: str) -> HostedTable | None:
        """A next game has the token of the one before."""
        tables = [table for table in self._lobby.tables if is_same_token(table.roster.token, token)]
        return tables[-1] if tables else None


def _place_at(table: HostedTable, guest: Guest) -> Destination:
    return Destination(table, next(iter(table.codes_of(guest)), None))


class _LobbyVisit(SeatedVisit):
    def __init__(self, lobby: Lobby, table: HostedTable, guest: Guest) -> None:
        self._lobby, self._table, self._guest = lobby, table, guest
        self._viewer = table.viewers.get(guest)
        self._seats = self._viewer.seats if self._viewer else ()
        self._seating = self.seating
        self._moving_on = asyncio.Lock()
        table.listeners.append(self._follow)

    @property
    def viewer(self) -> Viewer | None:
        return self._viewer

    @property
    def seating(self) -> Seating:
        if self._viewer:
            return self._seating_for(self._viewer)
        table, gathering = self._table, self._gathering
        seats, code = table.roster.seats, gathering.code
        offers = (
            SeatOffer(
                seat.player, portrait, Claim.MINE if code and seat.code == code else Claim.ASK
            )
            for seat, portrait in zip(seats, portraits_of(table.roster.players), strict=True)
        )
        return Seating(
            table.box,
            tuple(offers),
            is_gathering=True,
            free_portraits=tuple(gathering.free_portraits) if table.has_free_seat else (),
            can_start=code is not None and len(seats) in table.box.seats,
        )

    @property
    def _gathering(self) -> Gathering:
        return Gathering(self._table, self._guest)

    def _follow(self) -> None:
        guest, table = self._guest, self._lobby.table_of(self._guest)
        if table is None:
            return
        if table is not self._table:
            self._table.listeners.remove(self._follow)
            table.listeners.append(self._follow)
            self._table = table
        viewer = table.viewers.get(guest)
        if viewer and viewer is self._viewer and viewer.seats != self._seats:
            self._seats = viewer.seats
            table.admit(guest, table.guests[guest])  # A new viewer, which calls this again.
            return
        is_new, self._viewer = viewer is not self._viewer, viewer
        self._seats = viewer.seats if viewer else ()
        if is_new or self._seating != self.seating:
            self._seating = self.seating
            self.on_change(None)
        if self._next_table:
            in_background(self._go_on())

    @property
    def _next_table(self) -> HostedTable | None:
        """Where somebody has begun the next game. The link leads there now, so browsers follow."""
        if self._table.roster.sequel is None:
            return None
        begun = (table for table in self._lobby.tables if table.table)
        return next((table for table in begun if table.number == self._table.roster.sequel), None)

    async def _go_on(self) -> None:
        async with self._moving_on:
            if (table := self._next_table) and self._guest in self._table.guests:
                with suppress(BugPartyError):
                    await self._lobby.enter(self._guest, _place_at(table, self._guest))
                    self._follow()

    def _at_table(self) -> Viewer:
        self._check_here()
        if self._viewer is None:
            raise IllegalAction(say("You can ask for that seat once the game has started."))
        return self._viewer

    def _check_here(self) -> None:
        if self._guest not in self._table.guests:
            raise IllegalAction(HAS_LEFT)

    def _is_free(self, seat: Seat) -> bool:
        return seat.is_given_up

    async def _take(self, number: int) -> None:
        await self._table.hand_over(self._guest, (number,), if_given_up=True)

    async def _give_up(self, number: int) -> None:
        await self._table.give_up(self._guest, number)

    async def give_up_seat(self, number: int) -> None:
        seats = self._table.roster.seats
        if self._viewer:
            await super().give_up_seat(number)
        elif 0 <= number < len(seats):
            await self._gathering.free(seats[number])
        else:
            raise IllegalAction(NO_SUCH_SEAT)

    async def join(self, portrait: str, name: str = "", *, is_little: bool = False) -> None:
        self._check_here()
        if portrait not in self._gathering.free_portraits:
            raise IllegalAction(say("Somebody else has that face."))
        animal = unused_name(str(BY_PORTRAIT[portrait]), self._table.roster.players)
        player = Player(name.strip() or animal, portrait=portrait)
        await self._gathering.sit(player.made_little(is_little))

    async def start(self) -> None:
        self._check_here()
        await self._gathering.start()

    async def play_again(self) -> None:
        viewer = self._at_table()
        async with self._moving_on:
            if viewer is self._viewer:
                await viewer.play_again()
                self._follow()

    def leave(self) -> None:
        if self._follow in self._table.listeners:
            self._table.listeners.remove(self._follow)
        self._guest.is_connected = False
        self._lobby.leave(self._guest)
