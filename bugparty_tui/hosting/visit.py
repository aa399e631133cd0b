"""What a link leads to, whether its table is at home or on a server."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import Player
from bugparty_tui.core.words import Words
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.table.viewer import Viewer


class Claim(Enum):
    """What a guest can do about a seat."""

    MINE = auto()
    FREE = auto()
    """One tap takes it."""
    ASK = auto()
    """Another guest or a computer has it, so somebody at the table must say yes."""
    ASKED = auto()
    """This guest is waiting for that answer."""


class SeatOffer(Struct, frozen=True):
    player: Player
    portrait: str
    claim: Claim


class Seating(Struct, frozen=True):
    """The seats of a table, as one guest may know them."""

    box: Box
    seats: tuple[SeatOffer, ...]
    is_gathering: bool = False
    free_portraits: tuple[str, ...] = ()
    """The faces that a newcomer can join with. Empty unless there is room for one."""
    can_start: bool = False


class Visit(ABC):
    """One device's stay at the table behind a link. Its methods refuse with `BugPartyError`."""

    on_change: Callable[[Words | None], object] = staticmethod(lambda _notice: None)
    """Called when `seating` or `viewer` may have changed, with anything to tell the guest."""

    @property
    @abstractmethod
    def seating(self) -> Seating: ...

    @property
    @abstractmethod
    def viewer(self) -> Viewer | None:
        """None while the table is gathering. A guest with no seat watches.

        It is a new one whenever the guest's seats or the game change.
        """

    @abstractmethod
    async def take_seat(self, number: int) -> None:
        """Take a seat, beside any that this device has, or ask for it. They count from 0."""

    @abstractmethod
    async def give_up_seat(self, number: int) -> None: ...

    @abstractmethod
    async def join(self, portrait: str, name: str = "", *, is_little: bool = False) -> None:
        """Sit down at a table that is gathering. With no name, the animal gives one."""

    @abstractmethod
    async def start(self) -> None: ...

    @abstractmethod
    async def play_again(self) -> None:
        """Go on to the same players' next game. The same link then leads there."""

    @abstractmethod
    def leave(self) -> None:
        """The connection has ended. The seats stay this device's."""


class Links(Protocol):
    """The tables that links lead to: one at home, or all of a server's."""

    def is_open(self, token: str) -> bool:
        """Asking changes nothing, and takes no seat."""

    async def visit(self, token: str, guest: Guest) -> Visit:
        """A guest whose `key` has held seats there is back in them at once.

        If the invitation is withdrawn later, the guest is dismissed.
        """
