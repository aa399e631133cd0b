"""One of a server's tables: its seats and who is here, from gathering to the end of the game."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.core.errors import SaveError
from bugparty_tui.core.seating import LEVEL_NAMES
from bugparty_tui.core.words import Series, Words, all_of, say
from bugparty_tui.games import find_box
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import DAY, HOUR, Limits
from bugparty_tui.hosting.roster import SUFFIX, Roster, write_roster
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
        """Any change that is being saved, such as the start of the game, is finished first."""
        await self.arrange(partial(asyncio.sleep, 0))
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
        if self.table is None:
            return say("Table {number}", number=self.number)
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

    # Changes that are saved

    async def start(self) -> None:
        """Start the game, unless it has been."""

        async def change() -> None:
            if self.table:
                return
            plan = plan_game(self.box.name, self.roster.players, **self.roster.rules)
            self._lay(await in_thread(partial(plan.start, None, self._save_path)))
            for present, code in list(self.guests.items()):
                self.admit(present, code)

        await self.arrange(change)

    async def amend(self, **fields: object) -> None:
        """Save the roster, with some of its fields changed."""
        await self.arrange(lambda: self.keep(replace(self.roster, **fields)))

    async def arrange(self, change: Callable[[], Awaitable[None]]) -> None:
        """One change at a time, so that each is checked against the seats that it alters."""

        async def in_turn() -> None:
            async with self._arranging:
                await change()

        await to_the_end(in_turn())

    async def keep(self, roster: Roster) -> None:
        """Save a change of seats, and only then show it. Call it within `arrange`."""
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
