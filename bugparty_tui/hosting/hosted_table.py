"""One hosted table: its seats and who is here, from gathering to the end of the game."""

import secrets
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction, SaveError
from bugparty_tui.core.seating import Player, check_players, with_colours
from bugparty_tui.core.text import listed
from bugparty_tui.games import find_box
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import DAY, HOUR, Limits
from bugparty_tui.hosting.roster import SUFFIX, Roster, Seat, write_roster
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.session import Session, open_game, plan_game


class HostedTable:
    def __init__(
        self, folder: Path, number: int, roster: Roster, limits: Limits, notify: Callable[[], None]
    ) -> None:
        self.number, self.roster, self.box = number, roster, find_box(roster.game)
        self.guests: list[Guest] = []
        self.table: SharedTable | None = None
        """None while the players are still gathering."""
        self.touched = time.time()
        self.roster_path = folder / f"table-{number}{SUFFIX}"
        self._save_path = folder / f"table-{number}.jsonl"
        self._limits, self._notify = limits, notify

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

    @property
    def over(self) -> bool:
        return self.table is not None and self.table.session.over

    @property
    def has_free_seat(self) -> bool:
        return self.table is None and len(self.roster.seats) < self.box.seats[-1]

    @property
    def is_spare(self) -> bool:
        """Whether it could be cleared away without anybody losing a game in progress."""
        has_people = any(seat.code for seat in self.roster.seats)
        return not self.guests and not (self.table and not self.over and has_people)

    @property
    def is_stale(self) -> bool:
        patience = HOUR if self.table is None else DAY if self.is_spare else 90 * DAY
        return not self.guests and time.time() - self.touched > patience

    def names(self, code: str | None = None) -> str:
        """Who has the seats with a code, or who has any."""
        return listed(seat.player.name for seat in self.roster.seats if code in (None, seat.code))

    def holder(self, code: str | None) -> Guest | None:
        return next((guest for guest in self.guests if code and guest.code == code), None)

    def codes_of(self, guest: Guest) -> list[str]:
        """The seats that a guest can go back to. A name is never enough."""
        own = (
            s for s in self.roster.seats if s.code in guest.codes or (s.key and s.key == guest.key)
        )
        return list(dict.fromkeys(seat.code for seat in own if seat.code))

    def changed(self) -> None:
        self.touched = time.time()
        if self.table:
            self.table.seats = self.roster.seats
            self.table.attend({guest.code for guest in self.guests if guest.code})
        self._notify()

    def keep(self, roster: Roster) -> None:
        """Save a change of seats, and only then show it."""
        write_roster(self.roster_path, roster)
        self.roster = roster
        self.changed()

    def _reseat(self, seats: Iterable[Seat]) -> None:
        self.keep(replace(self.roster, seats=tuple(seats)))

    def welcome(self, code: str | None) -> None:
        if code and any(seat.stand_in and seat.code == code for seat in self.roster.seats):
            self._reseat(
                replace(s, stand_in=s.stand_in and s.code != code) for s in self.roster.seats
            )

    def stand_in_for(self, code: str | None) -> None:
        self._reseat(replace(s, stand_in=s.stand_in or s.code == code) for s in self.roster.seats)

    def sit(self, guest: Guest, player: Player) -> None:
        """Seat one of a guest's people, or a computer."""
        self._check_may_arrange(guest if player.computer else None)
        if not self.has_free_seat:
            raise IllegalAction("Every seat is taken. You can stay and watch.")
        check_players([*self.roster.players, player], self.box.colours)
        player = with_colours([*self.roster.players, player], self.box.colours)[-1]
        if player.computer:
            self._reseat([*self.roster.seats, Seat(player)])
            return
        code = guest.code or f"{secrets.randbelow(10**4):04}-{secrets.randbelow(10**4):04}"
        self._reseat([*self.roster.seats, Seat(player, code, guest.key)])
        guest.hold(code)

    def may_free(self, guest: Guest, seat: Seat) -> bool:
        """Before the start, a guest's own seats and the computers' can be freed."""
        return self.may_arrange(guest) and seat.code in (None, guest.code)

    def free(self, guest: Guest, seat: Seat) -> None:
        self._check_may_arrange(guest)
        if self.may_free(guest, seat):
            self._reseat(other for other in self.roster.seats if other != seat)
            if all(other.code != guest.code for other in self.roster.seats):
                guest.hold(None)

    def choose(self, guest: Guest, preset: str) -> None:
        self._check_may_arrange(guest)
        self.keep(replace(self.roster, preset=preset))

    def start(self, guest: Guest | None) -> None:
        self._check_may_arrange(guest)
        rules = {self.box.options[0].name: self.roster.preset}
        self._lay(
            plan_game(self.box.name, self.roster.players, **rules).start(None, self._save_path)
        )
        self.changed()

    def _lay(self, session: Session) -> None:
        self.table = SharedTable(session, self.roster.seats, self._limits.consent_seconds)

    def may_arrange(self, guest: Guest) -> bool:
        return guest.code is not None or self.number in guest.opened

    def _check_may_arrange(self, guest: Guest | None) -> None:
        if self.table:
            raise IllegalAction("The game has already started.")
        if guest and not self.may_arrange(guest):
            raise IllegalAction("Take a seat first.")

    def close(self) -> None:
        if self.table:
            self.table.session.close()
