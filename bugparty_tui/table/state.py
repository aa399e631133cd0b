"""How a table stands, as a frozen value. Each viewer's View is worked out from it."""

from typing import Protocol

from msgspec import Struct

from bugparty_tui.engine.game import Events, GameType, Position, Wording
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Series, Words, all_of, say
from bugparty_tui.session import Session
from bugparty_tui.table.actions import Rewind
from bugparty_tui.table.guest import HOST, Guest
from bugparty_tui.table.reactions import Reacted
from bugparty_tui.table.story import Story

STAND_IN_LEVEL = "casual"
THE_HOST = say("The host")


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player, and who plays for them. A table's record holds these."""

    player: Player
    code: str | None = None
    """What its holder is known by. Seats at one keyboard share a code.

    A computer has none, until a person takes its seat over.
    """
    key: str | None = None
    """The holder's `Guest.key`, which brings them back without the code."""
    stand_in: bool = False
    """Whether the computer plays it, until they take it back or come to the table anew."""
    is_given_up: bool = False
    """Whether its holder has left it for anybody to take."""
    is_reserved: bool = False
    """Whether the host has taken it back, so that a guest must now ask for it."""

    @property
    def is_free(self) -> bool:
        """Whether a guest can take it with nobody asked."""
        return self.is_given_up or (self.code == HOST and not self.is_reserved)


class SeatRequest(Struct, frozen=True):
    seats: tuple[int, ...]
    holder: str | None
    """The code that they all have."""


class Question(Struct, frozen=True):
    """Something that waits for a yes. Those who answer are named by their seat codes."""

    id: str
    asker: Guest
    about: Rewind | SeatRequest
    agreed: frozenset[str] = frozenset()
    waiting_for: frozenset[str] = frozenset()


class Snapshot(Struct, frozen=True):
    """What may be shown of a session. The session itself changes in a thread, as it is saved."""

    game_type: GameType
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
        game_type=session.game_type,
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
    has_host: bool = False
    question: Question | None = None
    paused: bool = False
    game_number: int = 0
    """Goes up with each Play again."""
    is_rewound: bool = False
    """Whether the game has gone back since the last move."""
    is_ending: bool = False
    """Whether the game has only just ended, and is still being celebrated."""
    unlocked: frozenset[object] = frozenset()
    """The `Guest.screen` of each whose child lock is off for this game."""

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
        return STAND_IN_LEVEL if seat.stand_in else None

    @property
    def has_people(self) -> bool:
        return any(seat.code for seat in self.seats)

    @property
    def is_waiting_for_people(self) -> bool:
        """Computers wait for an answer, and do not play on for people who have all gone."""
        is_rewinding = self.question is not None and isinstance(self.question.about, Rewind)
        return is_rewinding or (self.has_people and not self.present)

    def is_away(self, seat: Seat) -> bool:
        return seat.code is not None and seat.code not in self.present and not seat.stand_in

    def names(self, seats: tuple[int, ...]) -> Series:
        return all_of(called(self.seats[number].player) for number in seats)

    def name_of(self, code: str | None) -> str | Words:
        """Who has pressed a key. Where several share a screen, it may be any of them."""
        seats = self.seats_of(code)
        if code == HOST:
            return THE_HOST
        if len(seats) > 1:
            # Translators: one of several players who share a screen. It begins a sentence.
            return say("Somebody with {names}", names=self.names(seats))
        return called(self.seats[seats[0]].player) if seats else say("Somebody")

    def seats_of(self, code: str | None) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if code and seat.code == code)


class News(Struct, frozen=True):
    """What goes with a change of state."""

    events: Events = ()
    notice: Words | None = None
    reaction: Reacted | None = None
    not_for: Guest | None = None
    """Who needs no notice, since it tells of what they have just done."""


NO_NEWS = News()


class Observer(Protocol):
    """What a table needs of a `Viewer`, which it cannot import."""

    guest: Guest

    @property
    def is_looking(self) -> bool: ...

    @property
    def is_locked(self) -> bool: ...

    def follow(self, news: News) -> None: ...

    async def narrated(self) -> None: ...
