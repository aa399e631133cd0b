"""One of a server's tables: its seats and who is here, from gathering to the end of the game."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction, SaveError
from bugparty_tui.core.game import Rules
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.seating import LEVEL_NAMES
from bugparty_tui.core.text import listed, quoted
from bugparty_tui.core.words import Series, Words, all_of, say
from bugparty_tui.games import find_box
from bugparty_tui.games.caterpillar.model import Board
from bugparty_tui.hosting import own_boards
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import DAY, HOUR, Limits
from bugparty_tui.hosting.roster import SUFFIX, Roster, write_roster
from bugparty_tui.hosting.seat_codes import new_code
from bugparty_tui.hosting.tokens import is_token, new_token
from bugparty_tui.session import Session, open_game, plan_game
from bugparty_tui.table.crowd import Crowd
from bugparty_tui.table.knocking import Claimant
from bugparty_tui.table.state import Seat, now_playing
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_thread, to_the_end
from bugparty_tui.table.viewer import Viewer

# How long a table stays in the lobby while nobody visits it.
KEPT_GATHERING = HOUR
KEPT_SPARE = DAY
KEPT_IN_PLAY = 90 * DAY


class Server(Protocol):
    """What a table needs of its `Lobby`."""

    folder: Path
    limits: Limits
    crowd: Crowd
    boards: Sequence[Board]
    link_base: str | None

    def note(self, guest: Guest, what: str) -> None: ...

    async def play_again(self, guest: Guest) -> Viewer: ...


class HostedTable:
    def __init__(self, server: Server, number: int, roster: Roster) -> None:
        self.number, self.roster = number, roster
        self._boards = own_boards.OwnBoards(
            find_box(roster.game), [*server.boards, roster.own_board]
        )
        self.box = self._boards.box
        self.listeners: list[Callable[[], object]] = []
        """Each is called at every change of its seats, its rules or its guests."""
        self.guests: dict[Guest, str | None] = {}
        """Who is here, with the code of the seats that they hold. A watcher has none."""
        self.table: Table | None = None
        """None while the players are still gathering."""
        self.viewers: dict[Guest, Viewer] = {}
        """Each guest's place at `table`."""
        self.touched = time.time()
        self.roster_path = server.folder / f"table-{number}{SUFFIX}"
        self._save_path = server.folder / f"table-{number}.jsonl"
        self._server = server
        self._arranging = asyncio.Lock()

    def reopen(self) -> None:
        """Bring back the game of a server that stopped."""
        paths = [path for path in (self.roster_path, self._save_path) if path.exists()]
        self.touched = max(path.stat().st_mtime for path in paths)
        if self._save_path in paths:
            session = open_game(self._save_path)
            if (session.box.name, list(session.players)) != (self.box.name, self.roster.players):
                session.close()
                raise SaveError(f"The seats of table {self.number} do not match its save.")
            self._lay(session)

    def ensure_link(self) -> None:
        """The first release's seats files have no token. With a `SaveError`, it lasts this run."""
        if not is_token(self.roster.token):
            self.roster = replace(self.roster, token=new_token())
            write_roster(self.roster_path, self.roster)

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
    def link(self) -> str | None:
        base = self._server.link_base
        return f"{base.rstrip('/')}/t/{self.roster.token}/" if base else None

    @property
    def rules(self) -> Rules:
        """A value for every option of `box`."""
        own = self._boards.value_of(self.roster.own_board)
        return {**self.roster.rules, own_boards.OPTION: own} if own else self.roster.rules

    def roster_with(self, option: str, value: str | bool) -> Roster:
        roster = self.roster
        if board := self._boards.by_value.get(str(value)):
            return replace(roster, own_board=board)
        board = None if option == own_boards.OPTION else roster.own_board
        return replace(roster, options={**roster.options, option: value}, own_board=board)

    @property
    def awaited(self) -> Seat | None:
        """The seat in turn, if the game cannot go on until its holder is back."""
        seat = self.table.state.seat_in_turn if self.table else None
        return seat if seat and self.table and self.table.state.is_away(seat) else None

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
        return all_of(
            called(seat.player) for seat in self.roster.seats if code in (None, seat.code)
        )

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
        if seat.player.computer and seat.code is None:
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
        """Let a guest in, or give one who is here a new viewer."""
        self._record(guest, code)
        if self.table:
            old = self.viewers.get(guest)
            self.viewers[guest] = Viewer(
                self.table,
                code,
                partial(self._server.play_again, guest),
                self.place_of(guest),
                claimant=Claimant(guest.key or guest.address, partial(self.hand_over, guest)),
                link=self.link,
            )
            if old:
                old.leave()
        self.changed()

    def _record(self, guest: Guest, code: str | None) -> None:
        if guest not in self.guests or self.guests[guest] != code:
            self._server.note(guest, f"is at table {self.number}{self._role_of(code)}")
        self.guests[guest] = code
        if code:
            guest.codes.add(code)

    def _role_of(self, code: str | None) -> str:
        names = [quoted(seat.player.name) for seat in self.roster.seats if seat.code == code]
        return f" as {listed(names)}" if code and names else ", with no seat"

    def release(self, guest: Guest) -> None:
        role = self._role_of(self.guests.pop(guest))
        self._server.note(guest, f"has left table {self.number}{role}")
        if viewer := self.viewers.pop(guest, None):
            viewer.leave()
        self.changed()

    # Seats that change hands during the game

    async def hand_over(
        self, guest: Guest, numbers: tuple[int, ...], *, if_given_up: bool = False
    ) -> None:
        """The seats take this guest's code, so that their old one no longer leads to them."""
        assert self.table
        spare = new_code()

        def give(number: int, seat: Seat) -> Seat:
            if number not in numbers:
                return seat
            if if_given_up and not seat.is_given_up:
                raise IllegalAction(say("Somebody has just taken that seat."))
            return Seat(seat.player, self.guests.get(guest) or spare, guest.key)

        def then() -> None:
            code = self.roster.seats[numbers[0]].code
            guest.codes.add(code or spare)  # They may have gone to the lobby during the write.
            self._hold(guest, code)
            self._unseat_the_seatless()

        await self.table.reseat(give, now_playing(self.roster.seats, numbers), then)

    async def give_up(self, guest: Guest, wanted: int) -> None:
        """A computer has its seat back. A person's is left for anybody to take."""
        assert self.table

        def leave(number: int, seat: Seat) -> Seat:
            if number != wanted or seat.code != self.guests.get(guest):
                return seat
            if seat.player.computer:
                return Seat(seat.player)
            return Seat(seat.player, new_code(), is_given_up=True)

        await self.table.reseat(leave, then=self._unseat_the_seatless)

    def _hold(self, guest: Guest, code: str | None) -> None:
        if guest in self.guests:
            self._record(guest, code)
            self.viewers[guest].hold(code, self.place_of(guest))

    def _unseat_the_seatless(self) -> None:
        for guest, code in list(self.guests.items()):
            if code and all(seat.code != code for seat in self.roster.seats):
                self._hold(guest, None)

    # Changes that are saved

    async def start(self) -> None:
        """Start the game, unless it has been."""

        async def change() -> None:
            if self.table:
                return
            plan = plan_game(self.box.name, self.roster.players, **self.roster.rules)
            if self.roster.own_board:
                plan = own_boards.on_board(plan, self.roster.own_board)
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
        self.changed()

    def changed(self) -> None:
        self.touched = time.time()
        for listener in self.listeners[:]:
            listener()

    def _lay(self, session: Session) -> None:
        self.table = Table(
            session,
            self.roster.seats,
            consent_seconds=self._server.limits.consent_seconds,
            keep_seats=lambda seats: self.amend(seats=seats),
            crowd=self._server.crowd,
        )
        self.table.listeners.append(self.changed)
