"""A shared table, at home or on a server: its record, its link, and who is here.

It lasts from its setup through any number of games. The game itself is at its `Table`.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bugparty_tui.engine.errors import IllegalAction, SaveError
from bugparty_tui.engine.game import Rules
from bugparty_tui.engine.text import listed, quoted, shown
from bugparty_tui.engine.threads import in_background, in_thread, to_the_end
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games import find_game_type
from bugparty_tui.hosting import own_boards
from bugparty_tui.hosting.links import WITHDRAWN, DeadLink, is_same_token, new_token
from bugparty_tui.hosting.record import TableRecord
from bugparty_tui.hosting.stores import Store
from bugparty_tui.session import Plan, Session, plan_game
from bugparty_tui.table.commands import INVITE, WITHDRAW, Command
from bugparty_tui.table.guest import HOST, Guest, came_by_link, follow_seats
from bugparty_tui.table.questions import QUESTION_SECONDS
from bugparty_tui.table.seats import released
from bugparty_tui.table.server_load import ServerLoad
from bugparty_tui.table.state import Seat, TableState
from bugparty_tui.table.table import Table, TableOwner
from bugparty_tui.table.viewer import Viewer

T = TypeVar("T")

USE_STORED_EVERY = 3600
"""The seconds after which a player's coming or going is stored as a use of the link."""
WITHDRAWN_KEPT = 8
"""So many withdrawn links can still say what became of them."""
CLEARED_AWAY = say("That table has just been cleared away.")


@dataclass
class Venue:
    """Where tables are held: on a server, which has one for them all, or at home."""

    host: Guest | None = None
    """Whoever is at the keyboard at home."""
    can_invite: bool = False
    link_base: str | None = None
    """What comes before /t/TOKEN/ in a link, while browsers are served."""
    boards: Sequence[object] = ()
    question_seconds: float = QUESTION_SECONDS
    load: ServerLoad = field(default_factory=ServerLoad)
    log: Callable[[str], None] = lambda _line: None

    def note(self, guest: Guest, what: str) -> None:
        """Log a coming or a going. No code, token or key belongs in it."""
        self.log(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {shown(guest.address)} {what}.")


class SharedTable(TableOwner):
    def __init__(
        self, record: TableRecord, store: Store, venue: Venue, session: Session | None = None
    ) -> None:
        self.record, self.store, self.venue = record, store, venue
        self.has_host = venue.host is not None
        self.used = record.used
        """When its link was last shown or a player last here, in seconds since 1970."""
        self.boards = own_boards.OwnBoards(
            find_game_type(record.game), [*venue.boards, record.own_board]
        )
        self.game_type = self.boards.game_type
        self.link_trouble: Words | None = None
        """Why a browser could not get through, until one does."""
        self.listeners: list[Callable[[], object]] = []
        """Each is called at every change of its seats, its rules, its link or its guests."""
        self.viewers: dict[Guest, Viewer | None] = {}
        """Who is here. They have no viewer until the game starts."""
        self.table = self._table_for(session) if session else None
        self._logged: dict[Guest, str] = {}
        self._changing = asyncio.Lock()
        self._is_closed = False

    def _table_for(self, session: Session) -> Table:
        venue, seats = self.venue, self.record.seats
        return Table(session, seats, self, question_seconds=venue.question_seconds, load=venue.load)

    async def close(self) -> None:
        """Any change that is being saved, such as the start of the game, is finished first."""
        await self._one_at_a_time(partial(asyncio.sleep, 0))
        self._is_closed = True
        if self.table:
            await self.table.close()

    # How it stands

    @property
    def number(self) -> int | None:
        return self.store.number

    @property
    def over(self) -> bool:
        return self.table is not None and self.table.state.game.position.over

    @property
    def is_busy(self) -> bool:
        return bool(self.viewers) or self._changing.locked()

    @property
    def has_players_here(self) -> bool:
        return any(guest.code not in (None, HOST) for guest in self.viewers)

    @property
    def rules(self) -> Rules:
        """A value for every option of `game_type`."""
        own = self.boards.value_of(self.record.own_board)
        return {**self.record.rules, self.boards.option: own} if own else self.record.rules

    @property
    def has_free_seat(self) -> bool:
        return self.table is None and len(self.record.seats) < self.game_type.seats[-1]

    def holder(self, code: str | None) -> Guest | None:
        return next((guest for guest in self.viewers if code and guest.code == code), None)

    def codes_of(self, guest: Guest) -> list[str]:
        """The seats that a guest can go back to. A name is never enough."""
        own = (
            seat.code
            for seat in self.record.seats
            if seat.code in guest.codes or (seat.key and seat.key == guest.key)
        )
        return list(dict.fromkeys(code for code in own if code))

    def may_arrange(self, guest: Guest) -> bool:
        return guest in self.viewers and (guest.code is not None or self in guest.opened)

    def place_of(self, guest: Guest) -> Words | None:
        if self.number is None:
            return None
        if guest.code:
            return say("Table {number} · seat code {code}", number=self.number, code=guest.code)
        if self.table is None:
            return say("Table {number}", number=self.number)
        return say("Table {number} · watching", number=self.number)

    # Coming and going

    def enter(self, guest: Guest, code: str | None) -> None:
        """Come to the table, taking the seats with the code from whichever connection has them."""
        if self._is_closed or not guest.is_connected:
            raise IllegalAction(CLEARED_AWAY)
        if code not in (None, HOST) and all(seat.code != code for seat in self.record.seats):
            raise IllegalAction(say("That seat has just been freed."))
        holder = None if code == HOST else self.holder(code)  # The family's screens share theirs.
        guest.hold(code)
        self.viewers[guest] = None
        if self.table:
            self.viewers[guest] = Viewer(self.table, guest)
        if holder:  # Only now, so that the seats never seem to be away.
            holder.dismiss(say("Your seat has been taken back from another connection."))
            self.leave(holder)
        self.changed()

    def leave(self, guest: Guest) -> None:
        """Their seats stay theirs."""
        if guest not in self.viewers:
            return
        if guest.code not in (None, HOST):
            self._note_use()
        self.venue.note(guest, f"has left table {self._role_of(guest)}")
        self._logged.pop(guest, None)
        if viewer := self.viewers.pop(guest):
            viewer.leave()
        guest.hold(None)
        self.changed()

    def changed(self) -> None:
        if self.has_players_here:
            self._note_use()
        for guest in self.viewers:
            if self._logged.get(guest) != (role := self._role_of(guest)):
                self._logged[guest] = role
                self.venue.note(guest, f"is at table {role}")
        for listener in self.listeners[:]:
            listener()

    def _role_of(self, guest: Guest) -> str:
        seats = self.record.seats if guest.code else ()
        names = [quoted(seat.player.name) for seat in seats if seat.code == guest.code]
        return f"{self.number} as {listed(names)}" if names else f"{self.number}, with no seat"

    def _note_use(self) -> None:
        async def store_the_time() -> None:
            with suppress(SaveError):  # The next change of seats says so.
                await self.change(lambda record: record)

        before, self.used = self.used, time.time()
        if self.used - self.record.used > USE_STORED_EVERY >= before - self.record.used:
            in_background(store_the_time())

    # The link

    @property
    def link(self) -> str | None:
        base, token = self.venue.link_base, self.record.token
        return f"{base.rstrip('/')}/t/{token}/" if base and token else None

    def offers_for(self, guest: Guest) -> dict[Command, Words]:
        is_host_or_server = self.venue.host in (None, guest)
        if not (self.venue.can_invite and is_host_or_server) or came_by_link(guest.key):
            return {}
        at_home = say("Guests") if self.link else INVITE.label
        offers = {INVITE: at_home if self.has_host else say("Link")}
        if self.link and self.may_arrange(guest):
            offers[WITHDRAW] = WITHDRAW.label
        return offers

    async def invite(self, **fields: object) -> None:
        """Make the link if there is none, and store it. Only then may it be shown."""
        if self.has_host or not self.record.token:
            self.used = time.time()
        await self.change(lambda old: replace(old, token=old.token or new_token(), **fields))
        self._show_again()

    async def restore(self, kept: TableRecord) -> None:
        """Take up the link and the seats that this game had when it was last open at home."""
        assert self.table
        self.record, self.used = replace(kept, seats=self.record.seats), kept.used
        await self.table.reseat(lambda _state: dict(enumerate(kept.seats)))
        self._show_again()

    async def withdraw(self, guest: Guest) -> Words | None:
        """The link stops for good, and those who came by it lose their seats. Returns a warning."""

        def without_link(old: TableRecord) -> TableRecord:
            if not self.may_arrange(guest):
                raise IllegalAction(say("Take a seat first."))
            withdrawn = tuple(filter(None, (*old.withdrawn, old.token)))[-WITHDRAWN_KEPT:]
            seats = tuple(seat for seat in old.seats if self.table or not came_by_link(seat.key))
            return replace(old, token="", withdrawn=withdrawn, seats=seats, listening=None)

        def free_their_seats(state: TableState) -> dict[int, Seat]:
            theirs = ((n, seat) for n, seat in enumerate(state.seats) if came_by_link(seat.key))
            return {number: released(seat, has_host=self.has_host) for number, seat in theirs}

        warning = await self._one_at_a_time(partial(self._write, without_link))
        for other in [other for other in self.viewers if came_by_link(other.key)]:
            other.dismiss(WITHDRAWN)
            self.leave(other)
        if self.table:
            await self.table.reseat(free_their_seats)
        self._show_again()
        return warning

    def _show_again(self) -> None:
        if self.table:
            self.table.update_presence()
        self.changed()

    # Changes that are stored

    async def start(self) -> None:
        """Start the first game, unless it has been."""

        async def change() -> None:
            if self.table:
                return
            record = self.record
            plan = plan_game(self.game_type.name, record.players, **record.rules)
            if record.own_board:
                plan = own_boards.on_board(plan, record.own_board)
            session, _ = await in_thread(partial(self.store.start, plan, record))
            self.table = self._table_for(session)
            for guest in self.viewers:
                self.viewers[guest] = Viewer(self.table, guest)
            self.changed()

        await self._one_at_a_time(change)

    async def start_next_game(self, plan: Plan, seats: tuple[Seat, ...]) -> Session:
        async def change() -> Session:
            record = replace(self.record, seats=seats, used=self.used)
            session, warning = await in_thread(partial(self.store.start, plan, record))
            self.record = record
            self._warn(warning)
            return session

        return await self._one_at_a_time(change)

    async def keep_seats(self, seats: tuple[Seat, ...]) -> None:
        write = partial(self._write, lambda old: replace(old, seats=seats))
        self._warn(await self._one_at_a_time(write))

    async def change(
        self, update: Callable[[TableRecord], TableRecord], taker: Guest | None = None
    ) -> None:
        """Store a changed record, and only then show it. A `taker` has just taken its last seat."""

        async def store_then_show() -> None:
            self._warn(await self._write(update))
            codes = [seat.code for seat in self.record.seats]
            follow_seats(self.viewers, codes, taker, codes[-1] if taker else None)
            self.changed()

        await self._one_at_a_time(store_then_show)

    async def _one_at_a_time(self, work: Callable[[], Awaitable[T]]) -> T:
        """So that each change is checked against the record that it alters."""

        async def when_free() -> T:
            async with self._changing:
                return await work()

        return await to_the_end(when_free())

    async def _write(self, update: Callable[[TableRecord], TableRecord]) -> Words | None:
        if self._is_closed:
            raise SaveError(CLEARED_AWAY)
        record = replace(update(self.record), used=self.used)
        warning = await in_thread(partial(self.store.write, record))
        self.record = record
        return warning

    def _warn(self, warning: Words | None) -> None:
        """It waits for the notice of the change itself, which would otherwise replace it."""
        if warning and self.table:
            in_background(self.table.announce_when_idle(warning))


def table_behind(token: str, tables: Iterable[SharedTable], otherwise: DeadLink) -> SharedTable:
    """The table that a link leads to. Asking changes nothing, and takes no seat."""
    for table in tables:
        if is_same_token(table.record.token, token):
            return table
        if any(is_same_token(old, token) for old in table.record.withdrawn):
            raise DeadLink(WITHDRAWN)
    raise otherwise


def shared_table_of(viewer: Viewer) -> SharedTable:
    assert isinstance(viewer.table.owner, SharedTable)
    return viewer.table.owner
