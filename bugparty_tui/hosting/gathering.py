"""What guests can do at a table before its game starts. Each change is saved before it shows."""

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.made_up_names import COMPUTER
from bugparty_tui.core.portraits import ANIMALS, portraits_of, with_portrait
from bugparty_tui.core.seating import Player, check_players, unused_name, with_colours
from bugparty_tui.core.words import say
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.seat_codes import new_code
from bugparty_tui.table.state import Seat


class Gathering:
    """One guest's hand in arranging one table."""

    def __init__(self, table: HostedTable, guest: Guest) -> None:
        self._table, self._guest = table, guest

    @property
    def code(self) -> str | None:
        """Of the guest's seats, once they have one."""
        return self._table.guests.get(self._guest)

    @property
    def free_portraits(self) -> list[str]:
        """The animals that nobody at the table is."""
        taken = portraits_of(self._table.roster.players)
        return [animal for animal in ANIMALS if animal not in taken]

    def may_free(self, seat: Seat) -> bool:
        """A guest's own seats and the computers' can be freed."""
        return self._may_arrange and seat.code in (None, self.code)

    async def sit(self, player: Player) -> None:
        """Seat one of the guest's people."""
        table, guest = self._table, self._guest

        async def change() -> None:
            self._check_gathering()
            if guest not in table.guests:
                return
            code = self.code or new_code()
            await self._add_seat(Seat(player, code, guest.key))
            guest.codes.add(code)  # They may have gone to the lobby during the write.
            if guest in table.guests:
                table.admit(guest, code)

        await table.arrange(change)

    async def restyle(self, seat: Seat, portrait: str | None, *, is_little: bool) -> None:
        """Change the face of one of the guest's people, and whether they are a little player."""
        table = self._table

        async def change() -> None:
            self._check_gathering()
            if seat not in table.roster.seats or seat.code is None or seat.code != self.code:
                raise IllegalAction(say("Only its holder can change that seat."))
            if portrait not in (seat.player.portrait, *self.free_portraits):
                raise IllegalAction(say("Somebody else has that face."))
            player = replace(seat.player, portrait=portrait).made_little(is_little)
            seats = (replace(s, player=player) if s == seat else s for s in table.roster.seats)
            await table.keep(replace(table.roster, seats=tuple(seats)))

        await table.arrange(change)

    async def add_computer(self, level: str) -> None:
        async def change() -> None:
            self._check_may_arrange()
            name = unused_name(str(COMPUTER), self._table.roster.players)
            await self._add_seat(Seat(Player(name, computer=level)))

        await self._table.arrange(change)

    async def free(self, seat: Seat) -> None:
        table = self._table

        async def change() -> None:
            self._check_may_arrange()
            if not self.may_free(seat):
                raise IllegalAction(say("Only its holder can free that seat."))
            seats = tuple(other for other in table.roster.seats if other != seat)
            await table.keep(replace(table.roster, seats=seats))
            # The holder may be a new connection by now.
            holder = table.holder(seat.code)
            if holder and all(other.code != seat.code for other in seats):
                table.admit(holder, None)

        await table.arrange(change)

    async def choose(self, name: str, value: str | bool) -> None:
        """Set a rule option."""
        table = self._table

        async def change() -> None:
            self._check_may_arrange()
            if not table.box.offers(name, value):
                raise IllegalAction(say("That is not one of the choices."))
            await table.keep(table.roster_with(name, value))

        await table.arrange(change)

    async def start(self) -> None:
        """Start the game, unless somebody already has."""
        if self._table.table is None:
            self._check_may_arrange()
            await self._table.start()

    async def _add_seat(self, seat: Seat) -> None:
        table = self._table
        if not table.has_free_seat:
            raise IllegalAction(say("Every seat is taken. You can stay and watch."))
        players = [*table.roster.players, with_portrait(seat.player, table.roster.players)]
        check_players(players, table.box.colours)
        coloured = replace(seat, player=with_colours(players, table.box.colours)[-1])
        await table.keep(replace(table.roster, seats=(*table.roster.seats, coloured)))

    @property
    def _may_arrange(self) -> bool:
        return self.code is not None or self._table.number in self._guest.opened

    def _check_gathering(self) -> None:
        if self._table.table:
            raise IllegalAction(say("The game has already started."))

    def _check_may_arrange(self) -> None:
        self._check_gathering()
        if not self._may_arrange:
            raise IllegalAction(say("Take a seat first."))
