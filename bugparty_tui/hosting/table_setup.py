"""What guests can do at a table before its game starts. Each change is saved before it shows."""

from msgspec.structs import replace

from bugparty_tui.engine.errors import IllegalAction
from bugparty_tui.engine.made_up_names import BY_PORTRAIT, COMPUTER
from bugparty_tui.engine.portraits import ANIMALS, portraits_of, with_portrait
from bugparty_tui.engine.seating import (
    LEVEL_NAMES,
    Player,
    check_players,
    unused_name,
    with_colours,
)
from bugparty_tui.engine.words import Words, say
from bugparty_tui.hosting.record import TableRecord
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table.guest import Guest, new_code
from bugparty_tui.table.seats import NOT_THE_HOLDER
from bugparty_tui.table.state import Seat
from bugparty_tui.table.viewer import HAS_LEFT


class TableSetup:
    """What one guest can change at one table."""

    def __init__(self, table: SharedTable, guest: Guest) -> None:
        self._table, self._guest = table, guest

    @property
    def code(self) -> str | None:
        """Of the guest's seats, once they have one."""
        return self._guest.code if self._guest in self._table.viewers else None

    @property
    def free_portraits(self) -> list[str]:
        """The animals that nobody at the table is."""
        taken = portraits_of(self._table.record.players)
        return [animal for animal in ANIMALS if animal not in taken]

    @property
    def code_reminder(self) -> Words:
        code = self.code or ""
        return say("Note your seat code, {code}. It brings you back if you are cut off.", code=code)

    def is_away(self, seat: Seat) -> bool:
        return seat.code is not None and self._table.holder(seat.code) is None

    def whereabouts(self, seat: Seat) -> Words:
        if seat.player.computer and seat.code is None:
            return LEVEL_NAMES[seat.player.computer]
        return say("away") if self.is_away(seat) else say("here")

    def may_free(self, seat: Seat) -> bool:
        """A guest's own seats, the computers', and those of anybody who has left."""
        is_nobody_elses = seat.code in (None, self.code) or self.is_away(seat)
        return self._table.may_arrange(self._guest) and is_nobody_elses

    async def sit_as(self, portrait: str, name: str = "", *, is_little: bool = False) -> None:
        """With no name, the animal gives one."""
        if portrait not in self.free_portraits:
            raise IllegalAction(say("Somebody else has that face."))
        animal = unused_name(str(BY_PORTRAIT[portrait]), self._table.record.players)
        await self.sit(Player(name.strip() or animal, portrait=portrait).made_little(is_little))

    async def sit(self, player: Player) -> None:
        """Seat one of the guest's people."""

        def change(record: TableRecord) -> TableRecord:
            self._check_not_started()
            return self._with_seat(record, Seat(player, self.code or new_code(), self._guest.key))

        await self._table.change(change, taker=self._guest)

    async def restyle(self, seat: Seat, portrait: str | None, *, is_little: bool) -> None:
        """Change the face of one of the guest's people, and whether they are a little player."""

        def change(record: TableRecord) -> TableRecord:
            self._check_not_started()
            if seat not in record.seats or seat.code is None or seat.code != self.code:
                raise IllegalAction(NOT_THE_HOLDER)
            if portrait not in (seat.player.portrait, *self.free_portraits):
                raise IllegalAction(say("Somebody else has that face."))
            player = replace(seat.player, portrait=portrait).made_little(is_little)
            seats = (replace(one, player=player) if one == seat else one for one in record.seats)
            return replace(record, seats=tuple(seats))

        await self._table.change(change)

    async def add_computer(self, level: str) -> None:
        def change(record: TableRecord) -> TableRecord:
            self._check_may_arrange()
            name = unused_name(str(COMPUTER), record.players)
            return self._with_seat(record, Seat(Player(name, computer=level)))

        await self._table.change(change)

    async def free(self, seat: Seat) -> None:
        def change(record: TableRecord) -> TableRecord:
            self._check_may_arrange()
            if not self.may_free(seat):
                raise IllegalAction(NOT_THE_HOLDER)
            return replace(record, seats=tuple(other for other in record.seats if other != seat))

        await self._table.change(change)

    async def choose(self, name: str, value: str | bool) -> None:
        """Set a rule option."""

        def change(record: TableRecord) -> TableRecord:
            self._check_may_arrange()
            if not self._table.game_type.offers(name, value):
                raise IllegalAction(say("That is not one of the choices."))
            board = self._table.boards.by_value.get(str(value))
            options = record.options if board else {**record.options, name: value}
            own_board = board if name == self._table.boards.option else record.own_board
            return replace(record, options=options, own_board=own_board)

        await self._table.change(change)

    async def start(self) -> None:
        """Start the game, unless somebody already has."""
        if self._table.table is None:
            self._check_may_arrange()
            await self._table.start()

    def _with_seat(self, record: TableRecord, seat: Seat) -> TableRecord:
        if not self._table.has_free_seat:
            raise IllegalAction(say("Every seat is taken. You can stay and watch."))
        colours = self._table.game_type.colours
        players = [*record.players, with_portrait(seat.player, record.players)]
        check_players(players, colours)
        coloured = replace(seat, player=with_colours(players, colours)[-1])
        return replace(record, seats=(*record.seats, coloured))

    def _check_not_started(self) -> None:
        if self._table.table:
            raise IllegalAction(say("The game has already started."))
        if self._guest not in self._table.viewers:
            raise IllegalAction(HAS_LEFT)

    def _check_may_arrange(self) -> None:
        self._check_not_started()
        if not self._table.may_arrange(self._guest):
            raise IllegalAction(say("Take a seat first."))
