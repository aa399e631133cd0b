"""How a table stands, as a frozen value. Each viewer's View is worked out from it."""

from msgspec import Struct

from bugparty_tui.core.game import Box, Events, Position, Wording
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.seating import Player
from bugparty_tui.core.words import Words, all_of, say
from bugparty_tui.session import Session
from bugparty_tui.table.actions import Rewind
from bugparty_tui.table.reactions import Reacted
from bugparty_tui.table.story import Story

STAND_IN_LEVEL = "casual"
THE_HOST = say("The host")


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player, and who plays for them. A server's seats files hold these."""

    player: Player
    code: str | None = None
    """What its holder is known by. Seats at one keyboard share a code.

    A computer has none, until a person takes its seat over.
    """
    key: str | None = None
    """The fingerprint of the holder's public key, which brings them back without the code."""
    stand_in: bool = False
    """Whether the computer plays it until they are back."""
    is_given_up: bool = False
    """Whether its holder has left it for anybody to take."""


class Request(Struct, frozen=True):
    """A rewind that is waiting for the others to agree. People are named by their seat codes."""

    asker: str
    rewind: Rewind
    revision: int
    agreed: frozenset[str]


class Knock(Struct, frozen=True):
    """A request for seats that is waiting for a yes."""

    asker: object
    """Their viewer."""
    code: str | None
    """Of the seats that they have already."""
    seats: tuple[int, ...]


class Snapshot(Struct, frozen=True):
    """What may be shown of a session. The session itself changes in a thread, as it is saved."""

    box: Box
    wording: Wording[Position]
    position: Position
    revision: int
    take_backs: int
    can_undo: bool
    can_redo: bool
    secret: Events
    story: Story
    line_end: int
    """The number of the last step of the current line of play."""


def snapshot_of(session: Session) -> Snapshot:
    history = session.history
    return Snapshot(
        box=session.box,
        wording=session.wording,
        position=session.position,
        revision=session.revision,
        take_backs=session.take_backs,
        can_undo=session.can_undo,
        can_redo=session.can_redo,
        secret=session.revealed(session.position),
        story=Story(session.wording, history.steps, len(history.steps) - 1, history.current.number),
        line_end=history.line[-1].number,
    )


class TableState(Struct, frozen=True):
    game: Snapshot
    seats: tuple[Seat, ...]
    present: frozenset[str] = frozenset()
    """The codes of the seated people who are here. At home the host is one, even with no seat."""
    request: Request | None = None
    paused: bool = False
    knock: Knock | None = None

    @property
    def seat_in_turn(self) -> Seat | None:
        position = self.game.position
        return None if position.over else self.seats[position.seat]

    @property
    def computer_in_turn(self) -> str | None:
        """The level of the computer that acts next, if one does."""
        seat = self.seat_in_turn
        if seat is None:
            return None
        if seat.code is None:
            return seat.player.computer
        return STAND_IN_LEVEL if self.has_stand_in(seat) else None

    @property
    def voters(self) -> frozenset[str]:
        """Those who must agree to an undo. A host with no seat may not be by the keyboard."""
        return self.present.intersection(seat.code for seat in self.seats)

    @property
    def has_people(self) -> bool:
        return any(seat.code for seat in self.seats)

    @property
    def is_waiting_for_people(self) -> bool:
        """Computers wait for an answer, and do not play on for people who have all gone."""
        return self.request is not None or (self.has_people and not self.present)

    def has_stand_in(self, seat: Seat) -> bool:
        """Never for somebody who is here, even if it was asked for just as they came back."""
        return seat.stand_in and seat.code not in self.present

    def is_away(self, seat: Seat) -> bool:
        return seat.code is not None and seat.code not in self.present and not seat.stand_in

    def name_of(self, code: str) -> str | Words:
        return next((called(seat.player) for seat in self.seats if seat.code == code), THE_HOST)

    def seats_of(self, code: str | None) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if code and seat.code == code)


class News(Struct, frozen=True):
    """What goes with a change of state."""

    events: Events = ()
    notice: Words | None = None
    reaction: Reacted | None = None


NO_NEWS = News()


def now_playing(seats: tuple[Seat, ...], numbers: tuple[int, ...]) -> Words:
    names = all_of(called(seats[number].player) for number in numbers)
    return say("A guest is now playing as {names}.", names=names)
