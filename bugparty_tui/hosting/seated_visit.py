"""What a visit is like once its game has begun, at home or on a server."""

from abc import abstractmethod

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.portraits import portraits_of
from bugparty_tui.core.words import say
from bugparty_tui.hosting.visit import Claim, Seating, SeatOffer, Visit
from bugparty_tui.table import actions
from bugparty_tui.table.state import Seat
from bugparty_tui.table.viewer import Viewer

HAS_LEFT = say("You have left this table.")
NO_SUCH_SEAT = say("There is no such seat.")


class SeatedVisit(Visit):
    @abstractmethod
    def _is_free(self, seat: Seat) -> bool:
        """Whether a tap takes it, with nobody asked."""

    @abstractmethod
    async def _take(self, number: int) -> None: ...

    @abstractmethod
    async def _give_up(self, number: int) -> None: ...

    @abstractmethod
    def _at_table(self) -> Viewer:
        """Refuses if the guest has left, or the game has not begun."""

    def _seating_for(self, viewer: Viewer) -> Seating:
        state = viewer.table.state
        portraits = portraits_of([seat.player for seat in state.seats])
        offers = (
            SeatOffer(seat.player, portraits[number], self._claim(viewer, number))
            for number, seat in enumerate(state.seats)
        )
        return Seating(state.game.box, tuple(offers))

    def _claim(self, viewer: Viewer, number: int) -> Claim:
        state = viewer.table.state
        if not 0 <= number < len(state.seats):
            raise IllegalAction(NO_SUCH_SEAT)
        if number in viewer.seats:
            return Claim.MINE
        if state.knock and state.knock.asker is viewer and number in state.knock.seats:
            return Claim.ASKED
        return Claim.FREE if self._is_free(state.seats[number]) else Claim.ASK

    async def take_seat(self, number: int) -> None:
        viewer = self._at_table()
        claim = self._claim(viewer, number)
        if claim is Claim.FREE:
            await self._take(number)
        elif claim is Claim.ASK:
            await viewer.act(actions.AskForSeats((number,)))

    async def give_up_seat(self, number: int) -> None:
        """For a seat that has only been asked for, this stops asking."""
        viewer = self._at_table()
        claim = self._claim(viewer, number)
        if claim is Claim.MINE:
            await self._give_up(number)
        elif claim is Claim.ASKED:
            await viewer.act(actions.Answer(agrees=False))
