"""An invitation to a game at home. The game stays an ordinary save, and the terminal plays on.

    invitation = await HomeInvitation.kept(viewer) or HomeInvitation(viewer)
    invitation.on_next_game = show_table          # See its docstring.
    ...serve it as `Links`, at `invitation.listening` if it has one...
    await invitation.keep(Listening(host, port, public_url))
    ...
    await invitation.withdraw()                   # For good, or `close()` until the next resume.

`storage.folder.invitation_beside(save).exists()` tells, with no import, whether to look for one.
"""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Self

from msgspec.structs import replace

from bugparty_tui.core.errors import IllegalAction, SaveError, cause
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import say, sentences
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.seated_visit import HAS_LEFT, NO_SUCH_SEAT, SeatedVisit
from bugparty_tui.hosting.tokens import UNKNOWN_LINK, is_same_token, new_token
from bugparty_tui.hosting.visit import Seating, Visit
from bugparty_tui.storage import invitations
from bugparty_tui.storage.invitations import KeptInvitation, Listening
from bugparty_tui.table.home import HOME, seat_at_home
from bugparty_tui.table.knocking import Claimant
from bugparty_tui.table.state import Seat, now_playing
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_background, in_thread, to_the_end
from bugparty_tui.table.viewer import Viewer

WITHDRAWN = say("The invitation has been withdrawn. Thank you for playing!")
ALREADY_STARTED = say("The game has already started.")
NOTED_EVERY = 3600
"""The seconds after which a guest's coming or going is worth writing down, to put off expiry."""


class Holder(Enum):
    """Who plays a seat."""

    TERMINAL = auto()
    COMPUTER = auto()
    GUEST = auto()
    GUEST_AWAY = auto()


class HomeInvitation:
    """`Links` for one table. A guest's seat code there is their `key`."""

    def __init__(self, viewer: Viewer) -> None:
        """A new invitation to the table of the terminal's viewer. `keep` makes it last."""
        self.viewer = viewer
        """The terminal's. It is the same one whatever happens to the seats, until the next game."""
        self.token = new_token()
        self.listening: Listening | None = None
        self.on_next_game: Callable[[Viewer], object] = lambda _viewer: None
        """Called with the terminal's new viewer when a guest has pressed play again.

        When the terminal presses it, `viewer.play_again()` returns that as ever, with no call. If
        both press at once, both happen, with one viewer. The terminal closes the old table.
        """
        self.listeners: list[Callable[[], object]] = []
        """Each is called when `holders` or `watchers` may have changed."""
        self._visits: list[_HomeVisit] = []
        self._used = time.time()
        self._has_ended = False
        self._writing, self._moving_on = asyncio.Lock(), asyncio.Lock()
        self._attach()

    @classmethod
    async def kept(cls, viewer: Viewer) -> Self | None:
        """The invitation that this save had, with its guests' seats waiting.

        It never raises. If the invitation can no longer be used, the table is told why.
        """
        table, session = viewer.table, viewer.table.session
        if session.path is None:
            return None
        try:
            seats = len(table.state.seats)
            kept = await in_thread(partial(invitations.read_invitation, session.path, seats))
        except SaveError as error:
            earlier = session.notice_words  # One power cut can spoil both files.
            table.announce(sentences(earlier, error.words) if earlier else error.words)
            return None
        if kept is None:
            return None
        invitation = cls(viewer)
        invitation.token, invitation.listening = kept.token, kept.listening
        invitation._used = kept.used
        await _seat(table, kept.holders)
        return invitation

    # For the terminal

    @property
    def holders(self) -> tuple[Holder, ...]:
        """For each of the game's players."""
        state = self._table.state

        def holder(seat: Seat) -> Holder:
            if seat.code in (None, HOME):
                return Holder.TERMINAL if seat.code else Holder.COMPUTER
            return Holder.GUEST if seat.code in state.present else Holder.GUEST_AWAY

        return tuple(map(holder, state.seats))

    @property
    def watchers(self) -> int:
        """How many guests are here with no seat."""
        return sum(not visit.viewer.seats for visit in self._visits)

    async def keep(self, listening: Listening) -> None:
        """Note where the link is served. If that cannot be saved, the table is told so."""
        self.listening = listening
        await self._write()

    async def take_back(self, number: int) -> None:
        """A guest's seat goes back to the terminal, or to the computer whose it was."""
        if not 0 <= number < len(self._table.state.seats):
            raise IllegalAction(NO_SUCH_SEAT)
        if self.holders[number] in (Holder.GUEST, Holder.GUEST_AWAY):
            await self._hand_back(number)

    async def withdraw(self) -> None:
        """The link stops working for good, the guests are dismissed and every seat comes back.

        Raises `SaveError`, after all that, if the kept invitation could not be deleted.
        """
        for visit in self._end():
            visit.guest.dismiss(WITHDRAWN)
        await self._hand_all_back()
        try:
            async with self._writing:
                if path := self._table.session.path:
                    await in_thread(partial(invitations.delete_invitation, path))
        except OSError as error:
            why = say(
                "The link has stopped, but it may work again when this game is resumed: {cause}.",
                cause=cause(error),
            )
            raise SaveError(why) from None

    async def close(self) -> None:
        """Stop for now: on leaving the game, or if the link cannot be served.

        The terminal has every seat again, but what was kept stays for the next resume. Nobody is
        dismissed, so that their pages go on trying to reconnect.
        """
        self._end()
        await self._hand_all_back()
        async with self._writing:
            pass

    # For the door

    def is_open(self, token: str) -> bool:
        has_expired = not self._visits and invitations.has_expired(self._used)
        return is_same_token(self.token, token) and not self._has_ended and not has_expired

    async def visit(self, token: str, guest: Guest) -> Visit:
        if not self.is_open(token):
            raise IllegalAction(UNKNOWN_LINK)
        visit = _HomeVisit(self, guest)
        self._visits.append(visit)
        self._note_use()
        self._changed()
        if any(seat.stand_in for seat in self._table.state.seats):
            in_background(self._table.set_stand_in(visit.code, stand_in=False))
        return visit

    # Seats

    @property
    def _table(self) -> Table:
        return self.viewer.table

    @property
    def _guests_keys(self) -> tuple[str | None, ...]:
        return tuple(None if seat.code == HOME else seat.code for seat in self._table.state.seats)

    async def _give(self, code: str, numbers: tuple[int, ...], *, if_free: bool = False) -> None:
        def give(number: int, seat: Seat) -> Seat:
            if number not in numbers:
                return seat
            if self._has_ended or (if_free and seat.code not in (HOME, code)):
                raise IllegalAction(say("Somebody has just taken that seat."))
            return Seat(seat.player, code)

        async with self._moving_on:
            await self._table.reseat(give, now_playing(self._table.state.seats, numbers))

    async def _hand_back(self, wanted: int) -> None:
        async with self._moving_on:
            player = self._table.state.seats[wanted].player
            if player.computer:
                notice = say("The computer is playing for {name}.", name=called(player))
            else:
                notice = say("{name} is playing at the host's screen again.", name=called(player))
            await self._table.reseat(
                lambda number, seat: seat_at_home(player) if number == wanted else seat, notice
            )

    async def _hand_all_back(self) -> None:
        async with self._moving_on:
            await self._table.reseat(lambda _number, seat: seat_at_home(seat.player))
            self._detach()

    def _changed(self) -> None:
        for visit in self._visits[:]:
            visit.follow()
        for listener in self.listeners[:]:
            listener()

    def _part_from(self, visit: "_HomeVisit") -> None:
        if visit in self._visits:
            self._visits.remove(visit)
            visit.viewer.leave()
            self._note_use()
            self._changed()

    def _end(self) -> list["_HomeVisit"]:
        visits = self._visits[:]
        for visit in visits:
            self._part_from(visit)
        self._has_ended = True
        return visits

    # The next game

    def _attach(self) -> None:
        self._start_next_game = self.viewer.next_game
        self.viewer.next_game = partial(self._go_on_from, self._table, is_for_guest=False)
        self._table.keep_seats = self._keep_seats
        self._table.listeners.append(self._changed)

    def _detach(self) -> None:
        if self._changed in self._table.listeners:
            self._table.listeners.remove(self._changed)
            self._table.keep_seats = None

    async def _go_on_from(self, finished: Table, *, is_for_guest: bool) -> Viewer:
        """Everybody goes on to the next game, unless they already have."""

        async def go_on() -> Viewer:
            async with self._moving_on:
                if self._table is finished:
                    await self._move_to(await self._start_next_game())
                    if is_for_guest:
                        self.on_next_game(self.viewer)
                return self.viewer

        return await to_the_end(go_on())

    async def _move_to(self, viewer: Viewer) -> None:
        old_save, keys = self._table.session.path, self._guests_keys
        self._detach()
        if self._has_ended:
            self.viewer = viewer
        else:
            await _seat(viewer.table, keys)
            self.viewer = viewer
            self._attach()
            self._changed()
        await self._write()
        if old_save:
            await self._on_disk(partial(invitations.delete_invitation, old_save))

    # Keeping it

    async def _keep_seats(self, seats: tuple[Seat, ...]) -> None:
        await self._write(tuple(None if seat.code == HOME else seat.code for seat in seats))

    def _note_use(self) -> None:
        if time.time() - self._used > NOTED_EVERY:
            self._used = time.time()
            in_background(self._write())

    async def _write(self, keys: tuple[str | None, ...] | None = None) -> None:
        async with self._writing:
            if (path := self._table.session.path) and not self._has_ended:
                holders = keys or self._guests_keys
                kept = KeptInvitation(self.token, holders, self._used, self.listening)
                await self._on_disk(partial(invitations.write_invitation, path, kept))

    async def _on_disk(self, work: Callable[[], None]) -> None:
        """A failure stops no game."""
        try:
            await in_thread(work)
        except OSError as error:
            why = say("The link may not work after a restart: {cause}.", cause=cause(error))
            asyncio.get_running_loop().call_soon(self._table.announce, why)


async def _seat(table: Table, keys: tuple[str | None, ...]) -> None:
    await table.reseat(lambda n, seat: replace(seat, code=keys[n] or seat.code))


class _HomeVisit(SeatedVisit):
    def __init__(self, invitation: HomeInvitation, guest: Guest) -> None:
        self._invitation, self.guest = invitation, guest
        self.code = guest.key or new_token()
        self._is_moving = False
        self._viewer = self._sit_down()
        self._seating = self.seating

    def _sit_down(self) -> Viewer:
        invitation, table = self._invitation, self._invitation.viewer.table
        self._seats = table.state.seats_of(self.code)

        async def next_game() -> Viewer:
            await invitation._go_on_from(table, is_for_guest=True)
            return self._viewer

        claimant = Claimant(self.code, partial(invitation._give, self.code))
        return Viewer(table, self.code if self._seats else None, next_game, claimant=claimant)

    def follow(self) -> None:
        old, table = self._viewer, self._invitation.viewer.table
        if self._is_moving:
            return
        if old.table is not table or self._seats != table.state.seats_of(self.code):
            self._is_moving = True  # Sitting down changes the table, which calls this again.
            self._viewer = self._sit_down()
            old.leave()
            self._is_moving = False
        if self._viewer is not old or self._seating != self.seating:
            self._seating = self.seating
            self.on_change(None)

    @property
    def seating(self) -> Seating:
        return self._seating_for(self._viewer)

    @property
    def viewer(self) -> Viewer:
        return self._viewer

    def _at_table(self) -> Viewer:
        if self not in self._invitation._visits:
            raise IllegalAction(HAS_LEFT)
        return self._viewer

    def _is_free(self, seat: Seat) -> bool:
        return seat.code == HOME

    async def _take(self, number: int) -> None:
        await self._invitation._give(self.code, (number,), if_free=True)

    async def _give_up(self, number: int) -> None:
        await self._invitation.take_back(number)

    async def join(self, portrait: str, name: str = "", *, is_little: bool = False) -> None:
        raise IllegalAction(ALREADY_STARTED)

    async def start(self) -> None:
        """It has."""

    async def play_again(self) -> None:
        await self._at_table().play_again()

    def leave(self) -> None:
        self._invitation._part_from(self)
