"""All of a server's tables. They are the only saves that it ever opens."""

import hmac
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.games import find_box
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.limits import Failures, Limits
from bugparty_tui.hosting.roster import SUFFIX, Roster, read_roster

_TABLE_FILE = re.compile(r"table-([1-9][0-9]{0,8})(\..*)")


class Lobby:
    def __init__(self, folder: Path, limits: Limits, log: Callable[[str], None]) -> None:
        self.folder, self.limits, self.log = folder, limits, log
        self.failures = Failures(limits)
        self.tables: list[HostedTable] = []
        self.watchers: list[Callable[[], object]] = []
        self._last_number = 0

    def reopen(self) -> None:
        matches = filter(None, (_TABLE_FILE.fullmatch(path.name) for path in self.folder.iterdir()))
        for number, suffix in sorted((int(match[1]), match[2]) for match in matches):
            self._last_number = number
            if suffix != SUFFIX:
                continue
            try:
                room = self._room(number, read_roster(self.folder / f"table-{number}{SUFFIX}"))
                room.reopen()
                self.tables.append(room)
            except BugPartyError as error:
                self.log(f"Table {number} stays closed. {error}")
        self.tidy()

    def _room(self, number: int, roster: Roster) -> HostedTable:
        return HostedTable(self.folder, number, roster, self.limits, self._notify)

    def _notify(self) -> None:
        for watcher in self.watchers:
            watcher()

    def tidy(self) -> None:
        for room in self.tables[:]:
            if room.is_stale or not (room.guests or room.roster.seats):
                self._clear_away(room)

    def _clear_away(self, room: HostedTable) -> None:
        """The table leaves the lobby. Its save stays."""
        self.tables.remove(room)
        room.close()
        with suppress(OSError):
            room.roster_path.unlink()
        self._notify()

    def open_table(self, guest: Guest, game: str) -> HostedTable:
        own = sum(room.number in guest.opened and not room.over for room in self.tables)
        if own >= self.limits.tables_per_guest:
            raise IllegalAction(f"You have started {own} tables. Finish one of those first.")
        room = self._add(Roster(game, next(iter(find_box(game).presets))))
        guest.opened.add(room.number)
        return room

    def rematch(self, room: HostedTable) -> HostedTable:
        """The same seats at a new table. Everyone who asks for it comes to the same one."""
        sequel = next((other for other in self.tables if other.number == room.roster.sequel), None)
        if sequel is None:
            seats = tuple(replace(seat, stand_in=False) for seat in room.roster.seats)
            sequel = self._add(replace(room.roster, seats=seats, sequel=None))
            room.keep(replace(room.roster, sequel=sequel.number))
        if sequel.table is None:
            sequel.start(None)
        return sequel

    def _add(self, roster: Roster) -> HostedTable:
        self.tidy()
        if len(self.tables) >= self.limits.tables:
            spare = [room for room in self.tables if room.is_spare]
            if not spare:
                raise IllegalAction(
                    f"All {self.limits.tables} tables are in use. Join or watch one."
                )
            self._clear_away(min(spare, key=lambda room: room.touched))
        room = self._room(self._last_number + 1, roster)
        room.keep(roster)
        self._last_number = room.number
        self.tables.append(room)
        return room

    def find_seats(self, guest: Guest, typed: str) -> tuple[HostedTable, str]:
        """The latest table with a seat code, and the code as it is kept."""
        if refusal := self.failures.refusal(guest.address):
            raise IllegalAction(refusal)
        digits = "".join(filter(str.isdecimal, typed)).encode()
        for room in reversed(self.tables):
            for seat in room.roster.seats:
                if seat.code and hmac.compare_digest(seat.code.replace("-", "").encode(), digits):
                    return room, seat.code
        self.failures.add(guest.address)
        raise IllegalAction("No seat has that code. It has eight digits, like 1234-5678.")

    def close(self) -> None:
        for room in self.tables:
            room.close()
