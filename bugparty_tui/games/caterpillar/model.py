"""The caterpillar table and what can happen at it."""

from msgspec import Struct

from bugparty_tui.engine.game import Event, Position

COLOURS = ("red", "yellow", "green", "blue")
FRUITS = ("apple", "pear", "plum", "strawberry", "orange")
BUTTERFLY = "butterfly"
PATTERNS = (1, 2, 3, 4)
NUMBERS = ("1", "2", "3", "4", "5", "6")
JUNK = "junk"
LEAF = "leaf"
CARDS = (*NUMBERS, JUNK, LEAF)
"""Draws go by this order. Changing it would change the luck of saved games."""

Coordinates = tuple[int, int]
"""Across, then down."""
Links = tuple[tuple[str, ...], ...]
"""Chains of spaces, each joined to the next."""

Pieces = tuple[int, ...]
"""One player's pattern for each of `FRUITS`, or 0 for a fruit not yet eaten."""


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    """The map and the deck, as a board file holds them."""

    name: str
    spaces: dict[str, Coordinates]
    links: Links
    starts: dict[str, str]
    cards: dict[str, int]


class Setup(Board, frozen=True, omit_defaults=True):
    """A board and the rules chosen for it, as a save holds them. A usual rule is left out."""

    everyone_finishes: bool = False

    @property
    def board(self) -> Board:
        return Board(self.name, self.spaces, self.links, self.starts, self.cards)


class CaterpillarPosition(Position, frozen=True, gc=False, kw_only=True):
    spaces: tuple[str, ...]
    """Where each seat's caterpillar is."""
    pieces: tuple[Pieces, ...]
    deck: tuple[int, ...]
    """How many of each of `CARDS` are still face down."""
    card: str | None = None
    """The card last turned over."""
    moving: bool = False
    """Whether that card still has to be played."""
    butterflies: tuple[int, ...] = ()
    """When everyone finishes: the seats that have, in the order they did."""


class DeckReshuffled(Event, frozen=True, tag="deck_reshuffled"):
    pass


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    seat: int
    card: str


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    path: tuple[str, ...]


class PieceCollected(Event, frozen=True, tag="piece_collected"):
    seat: int
    fruit: str
    pattern: int


class ButterflyFinished(Event, frozen=True, tag="butterfly_finished"):
    """Only when everyone finishes. Otherwise the first butterfly simply ends the game."""

    seat: int


class GameEnded(Event, frozen=True, tag="game_ended"):
    winner: int


class PlayedOn(Event, frozen=True, tag="played_on"):
    """The game had ended with its first butterfly. From here, everyone finishes."""


EVENT_TYPES = (
    DeckReshuffled,
    CardDrawn,
    Moved,
    PieceCollected,
    ButterflyFinished,
    GameEnded,
    PlayedOn,
)


def goals(pieces: Pieces) -> tuple[str, ...]:
    """The spaces that end a player's move: the fruits they lack, or else the Butterfly."""
    lacking = [fruit for fruit, pattern in zip(FRUITS, pieces, strict=True) if not pattern]
    return tuple(lacking) if lacking else (BUTTERFLY,)
