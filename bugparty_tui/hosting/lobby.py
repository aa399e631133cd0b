"""All of a server's tables, and which guest is at which. They are the only saves that it opens."""

import re
import time
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from itertools import count
from os import PathLike
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError, IllegalAction, SaveError
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.threads import in_background, in_thread
from bugparty_tui.engine.words import Words, all_of, say, say_counted
from bugparty_tui.games import find_game_type
from bugparty_tui.hosting.limits import DAY, HOUR, Failures, Limits
from bugparty_tui.hosting.links import LINK_SECONDS, NO_TABLE, DeadLink
from bugparty_tui.hosting.own_boards import read_boards
from bugparty_tui.hosting.record import TableRecord, read_record
from bugparty_tui.hosting.shared_table import CLEARED_AWAY, SharedTable, Venue, table_behind
from bugparty_tui.hosting.stores import RECORD_SUFFIX, ServerStore
from bugparty_tui.session import open_game
from bugparty_tui.table.guest import Guest, is_same_code, parse_code
from bugparty_tui.table.state import Seat

# How long a table stays in the lobby while no player visits it.
KEPT_UNSTARTED = HOUR
KEPT_SPARE = DAY
KEPT_IN_PLAY = 90 * DAY

_TABLE_FILE = re.compile(r"table-([1-9][0-9]{0,8})(\..*)")


class Rank(IntEnum):
    """The order of the lobby's list."""

    MY_TURN = auto()
    MINE_WITH_COMPANY = auto()
    SETTING_UP = auto()
    MINE = auto()
    WAITING_FOR_SOMEBODY = auto()
    """It has a free seat, or the player in turn is missed. That may be this guest, with no code."""
    TO_WATCH = auto()
    FINISHED = auto()


class Destination(Struct, frozen=True):
    """A table that a guest can go to: back to their own seats, or with no code to join or watch."""

    table: SharedTable
    code: str | None = None

    @property
    def rank(self) -> Rank:
        table, awaited = self.table, _awaited_at(self.table)
        has_company = table.has_players_here
        if table.over:
            return Rank.FINISHED
        if self.code and has_company:
            return Rank.MY_TURN if awaited and awaited.code == self.code else Rank.MINE_WITH_COMPANY
        if table.has_free_seat and table.viewers:
            return Rank.SETTING_UP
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
        table, seats = self.table, self.table.record.seats
        names = all_of(called(seat.player) for seat in seats if self.code in (None, seat.code))
        title = say(
            "table {number}, {game}", number=table.number or 0, game=table.game_type.short_title
        )
        if table.over:
            title = say("{table}, finished", table=title)
        who = names if names.items else say("nobody yet")
        if self.code:
            return say("Back to {table}: {names}", table=title, names=who)
        if table.has_free_seat:
            return say("Join {table}: {names}", table=title, names=who)
        if self.is_to_play and (awaited := _awaited_at(table)):
            name = called(awaited.player)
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
        self.venue = Venue(
            boards=read_boards(boards), question_seconds=limits.question_seconds, log=log
        )
        self.failures = Failures(limits.failures_per_address)
        self.tables: list[SharedTable] = []
        self.listeners: list[Callable[[], object]] = []
        """Each is called when a table or its seats change, or a guest comes or goes."""
        self._numbers = count(1)

    def reopen(self) -> None:
        """Bring back the tables of a server that stopped."""
        matches = filter(None, (_TABLE_FILE.fullmatch(path.name) for path in self.folder.iterdir()))
        files = sorted((int(match[1]), match[2]) for match in matches)
        self._numbers = count(files[-1][0] + 1 if files else 1)
        for number in [number for number, suffix in files if suffix == RECORD_SUFFIX]:
            try:
                self._reopen_table(self._store(number))
            except BugPartyError as error:
                self.log(f"Table {number} stays closed. {error}")
        self.tidy()

    def _reopen_table(self, store: ServerStore) -> None:
        record, session = read_record(store.record_path), None
        used = record.used or store.record_path.stat().st_mtime
        if store.save_path.exists():
            used = max(used, store.save_path.stat().st_mtime)
            session = open_game(store.save_path)
            if (session.game_type.name, list(session.players)) != (record.game, record.players):
                session.close()
                raise SaveError(f"The seats of table {store.number} do not match its save.")
        for earlier in self.tables:
            # Release 2.0 left a link with each of its games. So can a crash during Play again.
            if earlier.record.token in (record.token, *record.withdrawn):
                earlier.record = replace(earlier.record, token="")
        self._list(SharedTable(replace(record, used=used), store, self.venue, session))

    def table_behind(self, token: str) -> SharedTable:
        return table_behind(token, self.tables, DeadLink(NO_TABLE))

    async def close(self) -> None:
        for table in self.tables[:]:
            await table.close()

    def destinations(self, guest: Guest) -> list[Destination]:
        """The guest's own seats and the other tables, by `Rank`, and then the newest first."""
        own, others = [], []
        for table in self._newest_first():
            codes, awaited = table.codes_of(guest), _awaited_at(table)
            own += [Destination(table, code) for code in codes]
            if awaited and awaited.code in codes and table.has_players_here:
                continue
            if all(seat.code not in guest.codes for seat in table.record.seats):
                others.append(Destination(table))
        return sorted(own + others, key=lambda destination: destination.rank)

    def find_seats(self, guest: Guest, typed: str) -> Destination:
        """The latest table with a seat code. Only eight digits count as a guess."""
        code = parse_code(typed)
        if refusal := self.failures.refusal(guest.address):
            raise IllegalAction(refusal)
        for table in self._newest_first():
            for seat in table.record.seats:
                if seat.code and is_same_code(seat.code, code):
                    return Destination(table, seat.code)
        self.failures.add(guest.address)
        raise IllegalAction(say("No seat has that code."))

    def table_of(self, guest: Guest) -> SharedTable | None:
        return next((table for table in self.tables if guest in table.viewers), None)

    def enter(self, guest: Guest, destination: Destination) -> None:
        if destination.table not in self.tables:
            raise IllegalAction(CLEARED_AWAY)
        self.leave(guest)
        destination.table.enter(guest, destination.code)

    def leave(self, guest: Guest) -> None:
        if table := self.table_of(guest):
            table.leave(guest)

    def open_table(self, guest: Guest, game: str) -> SharedTable:
        """Open a new table, with the guest at it. Its record is written with its first change."""
        own = [table for table in self.tables if table in guest.opened and not table.over]
        if len(own) >= self.limits.tables_per_guest:
            raise IllegalAction(
                say_counted(
                    "You have started {count} table. Finish that one first.",
                    "You have started {count} tables. Finish one of those first.",
                    len(own),
                )
            )
        record = TableRecord(find_game_type(game).name, used=time.time())
        self._make_room()
        table = self._list(SharedTable(record, self._store(next(self._numbers)), self.venue))
        guest.opened.add(table)
        self.enter(guest, Destination(table))
        return table

    def tidy(self) -> None:
        """Clear away the tables that nobody has used for too long."""
        for table in self.tables[:]:
            if not table.is_busy and time.time() - table.used >= _seconds_kept(table):
                self._clear_away(table)

    def _make_room(self) -> None:
        self.tidy()
        if len(self.tables) >= self.limits.tables:
            spare = [table for table in self.tables if not (table.is_busy or _is_in_play(table))]
            if not spare:
                raise IllegalAction(
                    say("All {most} tables are in use. Join or watch one.", most=self.limits.tables)
                )
            self._clear_away(min(spare, key=lambda table: (bool(table.record.token), table.used)))

    def _store(self, number: int) -> ServerStore:
        return ServerStore(self.folder, number, lambda: next(self._numbers))

    def _list(self, table: SharedTable) -> SharedTable:
        table.listeners.append(self._notify)
        self.tables.append(table)
        return table

    def _newest_first(self) -> list[SharedTable]:
        return sorted(self.tables, key=lambda table: table.number or 0, reverse=True)

    def _clear_away(self, table: SharedTable) -> None:
        """The table leaves the lobby. Its save stays."""

        async def close() -> None:
            await table.close()
            assert isinstance(table.store, ServerStore)
            await in_thread(table.store.delete_record)

        self.tables.remove(table)
        in_background(close())
        self._notify()

    def _notify(self) -> None:
        for listener in self.listeners[:]:
            listener()


def _awaited_at(shared: SharedTable) -> Seat | None:
    """The seat in turn, if the game cannot go on until its holder is back."""
    seat = shared.table.state.seat_in_turn if shared.table else None
    return seat if seat and shared.table and shared.table.state.is_away(seat) else None


def _is_in_play(shared: SharedTable) -> bool:
    """Whether clearing it away would lose somebody a game in progress."""
    return shared.table is not None and not shared.over and shared.table.state.has_people


def _seconds_kept(shared: SharedTable) -> float:
    if _is_in_play(shared):
        return KEPT_IN_PLAY
    if shared.record.token:
        return LINK_SECONDS
    if shared.table:
        return KEPT_SPARE
    return KEPT_UNSTARTED if shared.record.seats else 0
