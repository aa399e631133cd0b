"""One of a server's tables: its seats and who is here, from gathering to the end of the game."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction, SaveError
from bugparty_tui.core.seating import LEVEL_NAMES, Player, check_players, unused_name, with_colours
from bugparty_tui.core.words import Series, Words, all_of, say
from bugparty_tui.games import find_box
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import DAY, HOUR, Limits
from bugparty_tui.hosting.roster import SUFFIX, Roster, write_roster
from bugparty_tui.hosting.seat_codes import new_code
from bugparty_tui.session import Session, open_game, plan_game
from bugparty_tui.table.state import Seat
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_thread, to_the_end
from bugparty_tui.table.viewer import Viewer

# How long a table stays in the lobby while nobody visits it.
KEPT_GATHERING = HOUR
KEPT_SPARE = DAY
KEPT_IN_PLAY = 90 * DAY


class HostedTable:
    def __init__(
        self,
        folder: Path,
        number: int,
        roster: Roster,
        limits: Limits,
        notify: Callable[[], None],
        next_game: Callable[[Guest], Awaitable[Viewer]],
    ) -> None:
        """`notify` is called at every change, and `next_game` when a guest plays again."""
        self.number, self.roster, self.box = number, roster, find_box(roster.game)
        self.guests: dict[Guest, str | None] = {}
        """Who is here, with the code of the seats that they hold. A watcher has none."""
        self.table: Table | None = None
        """None while the players are still gathering."""
        self.viewers: dict[Guest, Viewer] = {}
        """Each guest's place at `table`."""
        self.touched = time.time()
        self.roster_path = folder / f"table-{number}{SUFFIX}"
        self._save_path = folder / f"table-{number}.jsonl"
        self._limits, self._notify, self._next_game = limits, notify, next_game
        self._arranging = asyncio.Lock()

    def reopen(self) -> None:
        """Bring back the game of a server that stopped."""
        paths = [path for path in (self.roster_path, self._save_path) if path.exists()]
        self.touched = max(path.stat().st_mtime for path in paths)
        if self._save_path in paths:
            session = open_game(self._save_path)
            if (session.box, list(session.players)) != (self.box, self.roster.players):
                session.close()
                raise SaveError(f"The seats of table {self.number} do not match its save.")
            self._lay(session)

    async def close(self) -> None:
        if self.table:
            await self.table.close()

    # How it stands

    @property
    def over(self) -> bool:
        return self.table is not None and self.table.state.game.position.over

    @property
    def has_free_seat(self) -> bool:
        return self.table is None and len(self.roster.seats) < self.box.seats[-1]

    @property
    def is_spare(self) -> bool:
        """Whether it could be cleared away without anybody losing a game in progress."""
        in_play = self.table is not None and not self.over and self.table.state.has_people
        return not self.guests and not in_play and not self._arranging.locked()

    @property
    def is_abandoned(self) -> bool:
        if self.guests or self._arranging.locked():
            return False
        if self.table is None:
            patience = KEPT_GATHERING if self.roster.seats else 0
        else:
            patience = KEPT_SPARE if self.is_spare else KEPT_IN_PLAY
        return time.time() - self.touched >= patience

    def names(self, code: str | None = None) -> Series:
        """Who has the seats with a code, or who has any."""
        return all_of(seat.player.name for seat in self.roster.seats if code in (None, seat.code))

    def place_of(self, guest: Guest) -> Words:
        """This is always on show, so that the code is still there when a connection freezes."""
        if code := self.guests.get(guest):
            return say("Table {number} · seat code {code}", number=self.number, code=code)
        return say("Table {number} · watching", number=self.number)

    def code_reminder(self, guest: Guest) -> Words:
        code = self.guests.get(guest) or ""
        return say("Note your seat code, {code}. It brings you back if you are cut off.", code=code)

    def holder(self, code: str | None) -> Guest | None:
        return next((guest for guest, held in self.guests.items() if code and held == code), None)

    def whereabouts(self, seat: Seat) -> Words:
        if seat.player.computer:
            return LEVEL_NAMES[seat.player.computer]
        return say("here") if self.holder(seat.code) else say("away")

    def codes_of(self, guest: Guest) -> list[str]:
        """The seats that a guest can go back to. A name is never enough."""
        own = (
            seat.code
            for seat in self.roster.seats
            if seat.code in guest.codes or (seat.key and seat.key == guest.key)
        )
        return list(dict.fromkeys(code for code in own if code))

    def may_free(self, guest: Guest, seat: Seat) -> bool:
        """Before the start, a guest's own seats and the computers' can be freed."""
        return self._may_arrange(guest) and seat.code in (None, self.guests.get(guest))

    # Coming and going

    def admit(self, guest: Guest, code: str | None) -> None:
        self.guests[guest] = code
        if code:
            guest.codes.add(code)
        if self.table:
            next_game = partial(self._next_game, guest)
            self.viewers[guest] = Viewer(self.table, code, next_game, self.place_of(guest))
        self._changed()

    def release(self, guest: Guest) -> None:
        del self.guests[guest]
        if viewer := self.viewers.pop(guest, None):
            viewer.leave()
        self._changed()

    # Gathering

    async def sit(self, guest: Guest, player: Player) -> None:
        """Seat one of a guest's people."""

        async def change() -> None:
            self._check_gathering()
            code = self.guests.get(guest) or new_code()
            await self._add_seat(Seat(player, code, guest.key))
            if guest in self.guests:
                self.admit(guest, code)

        await self._arrange(change)

    async def add_computer(self, guest: Guest, level: str) -> None:
        async def change() -> None:
            self._check_may_arrange(guest)
            name = unused_name("Computer", self.roster.players)
            await self._add_seat(Seat(Player(name, computer=level)))

        await self._arrange(change)

    async def free(self, guest: Guest, seat: Seat) -> None:
        async def change() -> None:
            self._check_may_arrange(guest)
            if not self.may_free(guest, seat):
                raise IllegalAction(say("Only its holder can free that seat."))
            seats = tuple(other for other in self.roster.seats if other != seat)
            await self._keep(replace(self.roster, seats=seats))
            if guest in self.guests and all(other.code != self.guests[guest] for other in seats):
                self.admit(guest, None)

        await self._arrange(change)

    async def choose(self, guest: Guest, preset: str) -> None:
        """Set the level or the board."""

        async def change() -> None:
            self._check_may_arrange(guest)
            if preset not in self.box.presets:  # Anything else would be read as a file's path.
                raise IllegalAction(say("That is not one of the choices."))
            await self._keep(replace(self.roster, preset=preset))

        await self._arrange(change)

    async def start(self, guest: Guest | None) -> None:
        """Start the game, unless somebody already has. With None, the server itself does."""

        async def change() -> None:
            if self.table:
                return
            if guest:
                self._check_may_arrange(guest)
            rules = {self.box.options[0].name: self.roster.preset}
            plan = plan_game(self.box.name, self.roster.players, **rules)
            self._lay(await in_thread(partial(plan.start, None, self._save_path)))
            for present, code in list(self.guests.items()):
                self.admit(present, code)

        await self._arrange(change)

    async def amend(self, **fields: object) -> None:
        """Save the roster, with some of its fields changed."""
        await self._arrange(lambda: self._keep(replace(self.roster, **fields)))

    async def _arrange(self, change: Callable[[], Awaitable[None]]) -> None:
        """One change at a time, so that each is checked against the seats that it alters."""

        async def in_turn() -> None:
            async with self._arranging:
                await change()

        await to_the_end(in_turn())

    async def _add_seat(self, seat: Seat) -> None:
        if not self.has_free_seat:
            raise IllegalAction(say("Every seat is taken. You can stay and watch."))
        players = [*self.roster.players, seat.player]
        check_players(players, self.box.colours)
        coloured = replace(seat, player=with_colours(players, self.box.colours)[-1])
        await self._keep(replace(self.roster, seats=(*self.roster.seats, coloured)))

    async def _keep(self, roster: Roster) -> None:
        """Save a change of seats, and only then show it."""
        await in_thread(partial(write_roster, self.roster_path, roster))
        self.roster = roster
        self._changed()

    def _changed(self) -> None:
        self.touched = time.time()
        self._notify()

    def _lay(self, session: Session) -> None:
        self.table = Table(
            session,
            self.roster.seats,
            consent_seconds=self._limits.consent_seconds,
            keep_seats=lambda seats: self.amend(seats=seats),
        )

    def _may_arrange(self, guest: Guest) -> bool:
        return self.guests.get(guest) is not None or self.number in guest.opened

    def _check_gathering(self) -> None:
        if self.table:
            raise IllegalAction(say("The game has already started."))

    def _check_may_arrange(self, guest: Guest) -> None:
        self._check_gathering()
        if not self._may_arrange(guest):
            raise IllegalAction(say("Take a seat first."))
