"""All of a server's tables, and which guest is at which. They are the only saves that it opens."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import IntEnum, auto
from os import PathLike
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, IllegalAction
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.text import shown
from bugparty_tui.core.words import Words, say, say_counted
from bugparty_tui.games import find_box
from bugparty_tui.games.caterpillar.model import Board
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.hosted_table import HostedTable
from bugparty_tui.hosting.limits import Failures, Limits
from bugparty_tui.hosting.own_boards import read_boards
from bugparty_tui.hosting.roster import SUFFIX, Roster, read_roster
from bugparty_tui.hosting.seat_codes import is_same_code, parse_code
from bugparty_tui.hosting.tokens import new_token
from bugparty_tui.table.crowd import Crowd
from bugparty_tui.table.threads import in_background, in_thread
from bugparty_tui.table.viewer import Viewer

_TABLE_FILE = re.compile(r"table-([1-9][0-9]{0,8})(\..*)")


class Rank(IntEnum):
    """The order of the lobby's list."""

    MY_TURN = auto()
    MINE_WITH_COMPANY = auto()
    GATHERING = auto()
    MINE = auto()
    WAITING_FOR_SOMEBODY = auto()
    """It has a free seat, or the player in turn is missed. That may be this guest, with no code."""
    TO_WATCH = auto()
    FINISHED = auto()


class Destination(Struct, frozen=True):
    """A table that a guest can go to: back to their own seats, or with no code to join or watch."""

    table: HostedTable
    code: str | None = None

    @property
    def rank(self) -> Rank:
        table, awaited = self.table, self.table.awaited
        has_company = any(table.guests.values())
        if table.over:
            return Rank.FINISHED
        if self.code and has_company:
            return Rank.MY_TURN if awaited and awaited.code == self.code else Rank.MINE_WITH_COMPANY
        if table.has_free_seat and table.guests:
            return Rank.GATHERING
        if self.code:
            return Rank.MINE
        if table.has_free_seat or (awaited and has_company):
            return Rank.WAITING_FOR_SOMEBODY
        return Rank.TO_WATCH

    @property
    def is_to_play(self) -> bool:
        return self.rank < Rank.TO_WATCH

    @property
    def label(self) -> Words:
        table, names = self.table, self.table.names(self.code)
        title = say("table {number}, {game}", number=table.number, game=table.box.short_title)
        if table.over:
            title = say("{table}, finished", table=title)
        who = names if names.items else say("nobody yet")
        if self.code:
            return say("Back to {table}: {names}", table=title, names=who)
        if table.has_free_seat:
            return say("Join {table}: {names}", table=title, names=who)
        if self.is_to_play and table.awaited:
            name = called(table.awaited.player)
            return say("Go to {table}: waiting for {name}", table=title, name=name)
        return say("Watch {table}: {names}", table=title, names=who)


class Lobby:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        log: Callable[[str], None],
        boards: Iterable[str | PathLike[str]] = (),
    ) -> None:
        """`boards` are the host's own files, to offer. Raises `BadInput` if one is unplayable."""
        self.folder, self.limits, self.log = folder, limits, log
        self.boards: Sequence[Board] = read_boards(boards)
        self.link_base: str | None = None
        """What comes before /t/TOKEN/ in a table's link, if browsers are served."""
        self.failures, self.crowd = Failures(limits), Crowd()
        self.tables: list[HostedTable] = []
        self.listeners: list[Callable[[], object]] = []
        """Each is called when a table or its seats change, or a guest comes or goes."""
        self._last_number = 0
        self._rematches: dict[HostedTable, HostedTable] = {}
        """The next tables whose numbers have not been saved yet."""

    def reopen(self) -> None:
        matches = filter(None, (_TABLE_FILE.fullmatch(path.name) for path in self.folder.iterdir()))
        for number, suffix in sorted((int(match[1]), match[2]) for match in matches):
            self._last_number = number
            if suffix != SUFFIX:
                continue
            try:
                table = self._make(number, read_roster(self.folder / f"table-{number}{SUFFIX}"))
                table.reopen()
                self.tables.append(table)
            except BugPartyError as error:
                self.log(f"Table {number} stays closed. {error}")
        self.tidy()
        for table in self.tables:
            try:
                table.ensure_link()
            except BugPartyError as error:
                self.log(f"The link of table {table.number} will not outlast a restart. {error}")

    def note(self, guest: Guest, what: str) -> None:
        """Log a coming or a going. No code, token or key belongs in it."""
        self.log(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {shown(guest.address)} {what}.")

    async def close(self) -> None:
        for table in self.tables[:]:
            await table.close()

    def destinations(self, guest: Guest) -> list[Destination]:
        """The guest's own seats and the other tables, by `Rank`, and then the newest first."""
        own, others = [], []
        for table in reversed(self.tables):
            codes, awaited = table.codes_of(guest), table.awaited
            own += [Destination(table, code) for code in codes]
            if awaited and awaited.code in codes and any(table.guests.values()):
                continue
            if all(seat.code not in guest.codes for seat in table.roster.seats):
                others.append(Destination(table))
        return sorted(own + others, key=lambda destination: destination.rank)

    def find_seats(self, guest: Guest, typed: str) -> Destination:
        """The latest table with a seat code. Only eight digits count as a guess."""
        code = parse_code(typed)
        if refusal := self.failures.refusal(guest.address):
            raise IllegalAction(refusal)
        for table in reversed(self.tables):
            for seat in table.roster.seats:
                if seat.code and is_same_code(seat.code, code):
                    return Destination(table, seat.code)
        self.failures.add(guest.address)
        raise IllegalAction(say("No seat has that code."))

    def table_of(self, guest: Guest) -> HostedTable | None:
        return next((table for table in self.tables if guest in table.guests), None)

    async def enter(self, guest: Guest, destination: Destination) -> None:
        """Come to a table, taking the seats with the code from whoever has them."""
        hosted, code = destination.table, destination.code
        if code and hosted.table and hosted in self.tables:
            await hosted.table.set_stand_in(code, stand_in=False)
        if hosted not in self.tables or not guest.is_connected:
            raise IllegalAction(say("That table has just been cleared away."))
        if code and all(seat.code != code for seat in hosted.roster.seats):
            raise IllegalAction(say("That seat has just been freed."))
        self.leave(guest)
        if holder := hosted.holder(code):
            holder.dismiss(say("Your seat has been taken back from another connection."))
            self.leave(holder)
        hosted.admit(guest, code)

    def leave(self, guest: Guest) -> None:
        if table := self.table_of(guest):
            table.release(guest)

    async def open_table(self, guest: Guest, game: str) -> HostedTable:
        """Lay a new table, with the guest at it."""
        own = [table for table in self.tables if table.number in guest.opened and not table.over]
        if len(own) >= self.limits.tables_per_guest:
            raise IllegalAction(
                say_counted(
                    "You have started {count} table. Finish that one first.",
                    "You have started {count} tables. Finish one of those first.",
                    len(own),
                )
            )
        table = self._add(Roster(find_box(game).name, token=new_token()))
        guest.opened.add(table.number)
        await self.enter(guest, Destination(table))
        return table

    def tidy(self) -> None:
        for table in self.tables[:]:
            if table.is_abandoned:
                self._clear_away(table)

    async def play_again(self, guest: Guest) -> Viewer:
        """The same seats at a new table. Everyone who asks for it comes to the same one."""
        finished = self.table_of(guest)
        assert finished and finished.table  # A viewer who has left cannot ask for this.
        code, old_table = finished.guests[guest], finished.table
        assert code
        sequel = self._sequel_of(finished)
        await sequel.amend()
        await finished.amend(sequel=sequel.number)
        self._rematches.pop(finished, None)
        await sequel.start()
        is_seated = any(seat.code == code for seat in sequel.roster.seats)
        await self.enter(guest, Destination(sequel, code if is_seated else None))
        finished.changed()
        name = old_table.state.name_of(code)
        old_table.announce(say("{name} has gone on to the next game.", name=name))
        return sequel.viewers[guest]

    def _sequel_of(self, finished: HostedTable) -> HostedTable:
        for table in self.tables:
            if table.number == finished.roster.sequel or table is self._rematches.get(finished):
                return table
        seats = tuple(replace(seat, stand_in=False) for seat in finished.roster.seats)
        self._rematches[finished] = self._add(replace(finished.roster, seats=seats, sequel=None))
        return self._rematches[finished]

    def _add(self, roster: Roster) -> HostedTable:
        """Its seats file is written with its first change."""
        self.tidy()
        if len(self.tables) >= self.limits.tables:
            spare = [table for table in self.tables if table.is_spare]
            if not spare:
                raise IllegalAction(
                    say("All {most} tables are in use. Join or watch one.", most=self.limits.tables)
                )
            self._clear_away(min(spare, key=lambda table: table.touched))
        self._last_number += 1
        self.tables.append(self._make(self._last_number, roster))
        return self.tables[-1]

    def _make(self, number: int, roster: Roster) -> HostedTable:
        table = HostedTable(self, number, roster)
        table.listeners.append(self._notify)
        return table

    def _clear_away(self, table: HostedTable) -> None:
        """The table leaves the lobby. Its save stays."""

        async def close() -> None:
            await table.close()
            with suppress(OSError):
                await in_thread(table.roster_path.unlink)

        self.tables.remove(table)
        self._rematches.pop(table, None)
        in_background(close())
        self._notify()

    def _notify(self) -> None:
        for listener in self.listeners[:]:
            listener()
