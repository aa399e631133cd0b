"""The rules of seats in a game: who may take one, give it up or hand it over, and who decides."""

from enum import Enum, auto

from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table.actions import GiveUpSeat, SeatAction, StandIn, TakeSeat
from bugparty_tui.table.guest import HOST, Guest, new_code
from bugparty_tui.table.state import Seat, SeatRequest, TableState

NO_SUCH_SEAT = say("There is no such seat.")
JUST_TAKEN = say("Somebody has just taken that seat.")
NOT_THE_HOLDER = say("Only its holder can change that seat.")


class SeatStatus(Enum):
    """How a seat stands for one guest."""

    MINE = auto()
    FREE = auto()
    """It can be taken at once."""
    ASK = auto()
    """Somebody must say yes."""
    ASKED = auto()
    """This guest is waiting for that answer."""


def seat_at_home(player: Player) -> Seat:
    return Seat(player, None if player.computer else HOST)


def released(seat: Seat, *, has_host: bool) -> Seat:
    """It goes back to its computer or to the host, or else is left for anybody to take."""
    if has_host or seat.player.computer:
        return seat_at_home(seat.player)
    return Seat(seat.player, new_code(), is_given_up=True)


def seat_status(state: TableState, guest: Guest, number: int) -> SeatStatus:
    seat, question = state.seats[number], state.question
    if guest.code and seat.code == guest.code:
        return SeatStatus.MINE
    about = question.about if question and question.asker is guest else None
    if isinstance(about, SeatRequest) and number in about.seats:
        return SeatStatus.ASKED
    return SeatStatus.FREE if seat.is_free or guest.code == HOST else SeatStatus.ASK


def request_for(state: TableState, number: int) -> SeatRequest:
    """Somebody who has lost their device has lost all its seats, so those go together."""
    holder = state.seats[number].code
    is_lost = holder is not None and holder not in state.present
    return SeatRequest(state.seats_of(holder) if is_lost else (number,), holder)


def deciders(state: TableState, asker: str | None, holder: str | None) -> frozenset[str]:
    """Who must all say yes before a holder's seats go to an asker.

    It is never the word of whoever happens to be there, who may be the asker in a second window.
    """
    if holder is not None and holder in state.present:
        return frozenset([holder])
    if state.has_host:
        return frozenset([HOST])
    seated = frozenset(seat.code for seat in state.seats if seat.code and not seat.is_given_up)
    if holder is None:  # Nobody loses a computer's seat, so those who are away need no say.
        return (state.present or seated) - {asker}
    return seated - {asker, holder} or frozenset([holder])


def may_hand_over(state: TableState, code: str | None, seat: Seat) -> bool:
    """To the computer: one's own seat, or that of somebody who is away. The host may hand any."""
    if code is None or seat.code is None or seat.stand_in or state.game.position.over:
        return False
    return code in (seat.code, HOST) or seat.code not in state.present


def seat_options(state: TableState, guest: Guest) -> list[tuple[Words, SeatAction]]:
    """All that a guest can do about the seats. What most likely is wanted comes first."""
    first: dict[object, tuple[Words, SeatAction]] = {}
    later: dict[object, tuple[Words, SeatAction]] = {}
    for number, seat in enumerate(state.seats):
        status, name, take = (
            seat_status(state, guest, number),
            called(seat.player),
            TakeSeat(number),
        )
        request = request_for(state, number)
        if status is SeatStatus.MINE and seat.stand_in:
            first[number] = say("{name} plays again, not the computer", name=name), take
        elif status is SeatStatus.FREE:
            first[number] = say("Play as {name} here", name=name), take
        elif status is SeatStatus.ASK:
            asking = say("Ask to play as {names}", names=state.names(request.seats))
            (later if seat.code in state.present else first).setdefault(request, (asking, take))
        if may_hand_over(state, guest.code, seat):
            later[StandIn(number)] = hand_over_label(seat), StandIn(number)
        if status is SeatStatus.MINE and (guest.code != HOST or seat.player.computer):
            later[GiveUpSeat(number)] = give_up_label(seat), GiveUpSeat(number)
    return [*first.values(), *later.values()]


def hand_over_label(seat: Seat) -> Words:
    return say("Let the computer play for {name}", name=called(seat.player))


def give_up_label(seat: Seat) -> Words:
    return say("Give up {name}'s seat", name=called(seat.player))
