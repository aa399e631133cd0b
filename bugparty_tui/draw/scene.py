"""What a picture of a game is made from."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bugparty_tui.engine.game import Choice, Event, Events, Game, Position
from bugparty_tui.engine.words import Words

P_co = TypeVar("P_co", bound=Position, covariant=True)


class Scene(Struct, Generic[P_co], frozen=True):
    """All that one frame shows. `Scene[Position]` is a scene of any game.

    It holds public knowledge only: the secret is here once the game is over, and not before.
    """

    game: Game[Any, P_co]
    position: P_co
    numbered: Mapping[int, Choice] = {}
    """The choices to mark, by the number to show on each."""
    highlight: Choice = None
    """The choice that the player has moved to, but not yet made."""
    hint: Choice = None
    event: Event | None = None
    """While animating: the event under way, which `position` does not include yet."""
    share: float = 1.0
    """How much of that event has been shown, from 0 to 1."""
    happened: Events = ()
    """The events of the latest action that `position` includes. They leave their traces."""
    earlier: P_co | None = None
    """The position before those events."""
    secret: Events = ()
    refused: frozenset[Choice] = frozenset()
    """The choices that the memory helper marks."""
    meter: tuple[Words, ...] = ()
    """One reading for a team, or one for each seat. Empty when the meter is off."""
    notes: Mapping[int, Words] = {}
    """A word about a seat, such as "away"."""
    is_live: bool = True
    """False in a timeline or a preview, where nothing can be picked."""
    is_my_turn: bool = True
    has_numerals: bool = True
    """False on a little player's turn, when the choices only glow."""
