"""What a game provides: its rules, its wording and more, gathered in its `GameType`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.errors import IllegalAction
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words, one_of, say, verbatim

if TYPE_CHECKING:
    from bugparty_tui.draw.game_art import GameArt

Choice = int | str | None
"""What a player decides. None starts a turn: a spin or a draw."""

START_TURN: tuple[Choice, ...] = (None,)
FINISH = "finish"
"""The one choice at an ending, where `Game.can_finish`: the others play on to the goal."""

ROUNDING_ERROR = 1e-13
"""Two choices whose worths differ by a smaller share than this are equally good."""


class Event(Struct, frozen=True, gc=False, tag_field="type", forbid_unknown_fields=True):
    """A recorded fact. It states a result, so that applying it needs no chance and no secret."""


Events = tuple[Event, ...]


class Position(Struct, frozen=True, gc=False, kw_only=True):
    """All that the players can see. Nothing hidden belongs here."""

    seat: int
    turn: int = 1
    over: bool = False


S = TypeVar("S", bound=Struct)
P = TypeVar("P", bound=Position)
T = TypeVar("T")


class Game(ABC, Generic[S, P]):
    """The rules at one table. It holds nothing that changes, and nothing hidden."""

    def __init__(self, setup: S, players: tuple[Player, ...], first: int) -> None:
        """Raises `BadInput` for a setup that cannot be played."""
        self.setup = setup
        self.players = players
        self.first = first

    @abstractmethod
    def start(self) -> P: ...

    def deal(self, chance: Chance) -> Events:
        """The secret: events fixed at set-up, and shown once the game is over."""
        return ()

    @abstractmethod
    def choices(self, position: P) -> Sequence[Choice]:
        """Every legal choice. There are none only when the game is over."""

    @abstractmethod
    def resolve(self, position: P, choice: Choice, chance: Chance, secret: Events) -> Events:
        """What a choice brings about. Raises `IllegalAction` with a kind reason."""

    @abstractmethod
    def apply(self, position: P, event: Event) -> P:
        """The position after an event. Pure; never fails for an event that `resolve` made."""

    @abstractmethod
    def progress(self, position: P) -> int:
        """How far the game has come, in the units of `GameType.goal`."""

    @abstractmethod
    def winner(self, position: P) -> int | str:
        """Who won a game that is over: one of `sides`."""

    def can_finish(self, position: P) -> bool:
        """Whether the game is over with some players short of the goal, who may play on."""
        return False

    @property
    def sides(self) -> Sequence[int | str]:
        """Who can win: the seats, unless the players are one team."""
        return range(len(self.players))

    def numbered(self, position: P) -> Mapping[int, Choice]:
        """The choices by the number that is shown on them. A spin or a draw has none."""
        return {n: c for n, c in enumerate(self.choices(position), 1) if c is not None}

    def by_number(self, position: P, number: int) -> Choice:
        """The choice that a typed number means. When none is open, `resolve` will say why."""
        numbered = self.numbered(position)
        if numbered and number not in numbered:
            refusal = say(
                "Nothing has the number {number}. Choose {numbers}.",
                number=number,
                numbers=one_of(numbered),
            )
            raise IllegalAction(refusal)
        return numbered.get(number, number)

    def untried(self, position: P) -> Mapping[int, Choice]:
        """The numbered choices that have not been seen to fail. The memory helper shows these."""
        return self.numbered(position)

    def next_seat(self, position: P) -> int:
        return (position.seat + 1) % len(self.players)


class Audit(ABC, Generic[P]):
    """The invariants that loading checks. Each method raises `Impossible`.

    An audit never draws on chance or calls `resolve`, so that a corrected rule cannot
    strand a game that was played before the correction.
    """

    @abstractmethod
    def event(self, before: P, choice: Choice, event: Event) -> None:
        """Check one of the events that followed a choice."""

    @abstractmethod
    def settled(self, position: P) -> None:
        """Check the position after an action's last event."""


class Wording(ABC, Generic[P]):
    """A game in short, warm sentences. It knows only what the players can see."""

    begin_label: Words
    """What starting a turn is called on a button, such as "Spin"."""
    nothing_to_choose: Words
    """The hint before a turn has been started."""

    def __init__(self, game: Game[Any, P]) -> None:
        self.game = game

    def who(self, position: P) -> str | Words:
        return called(self.game.players[position.seat])

    @abstractmethod
    def press_to_begin(self, position: P, key: Words) -> Words:
        """Tell the player in turn to start it, with a key that the front end names."""

    @abstractmethod
    def tell(self, before: P, event: Event) -> Words:
        """One event, for the story."""

    def tell_all(self, before: P, events: Events) -> list[Words]:
        told = []
        for event in events:
            told.append(self.tell(before, event))
            before = self.game.apply(before, event)
        return told

    @abstractmethod
    def ask(self, position: P) -> Words:
        """The question that the numbered choices answer."""

    @abstractmethod
    def label(self, position: P, choice: Choice) -> Words: ...

    def names(self) -> Mapping[Choice, Words]:
        """The choices that a player could type by name, whether or not they are legal now."""
        return {}

    @abstractmethod
    def describe(self, position: P) -> list[Words]:
        """The whole board, for someone who cannot see it."""

    @abstractmethod
    def result(self, position: P) -> Words:
        """Who won a game that is over."""

    def reveal(self, secret: Events) -> list[Words]:
        """The secret, for the end of the game."""
        return []


class Adviser(ABC, Generic[P]):
    """Exact play. It is given public positions only, so it cannot cheat."""

    meter_title: Words

    @abstractmethod
    def worth(self, position: P, seat: int) -> float:
        """How good a position is for a seat under best play. Higher is better."""

    @abstractmethod
    def rank(self, position: P) -> dict[Choice, float]:
        """The expected worth of each numbered choice. Among equals, the first is preferred."""

    @abstractmethod
    def childlike(self, position: P) -> Sequence[Choice]:
        """The choices that a young child would pick from."""

    @abstractmethod
    def reason(self, position: P, choice: Choice) -> Words:
        """Why the best choice is good, in a child's words."""

    @abstractmethod
    def meter(self, position: P) -> tuple[float, ...]:
        """One figure for a team, or one for each seat."""

    @abstractmethod
    def reading(self, figure: float) -> Words:
        """A figure from `meter`, as text."""

    @abstractmethod
    def odds(self) -> dict[str, Any]:
        """The exact figures for a new game, as `bugparty odds --json` prints them."""

    def best(self, position: P) -> Choice:
        ranks = self.rank(position)
        top = max(ranks.values())
        as_good = top - ROUNDING_ERROR * abs(top)
        return next(choice for choice, worth in ranks.items() if worth >= as_good)


class Ask(Struct, frozen=True):
    """One kind of thing that a turn asks for, such as a spin."""

    thing: str
    """The name of its picture, for `GameArt.sign`."""
    lesson: Words
    """For the first time that a child is asked."""
    not_that: Words
    """For a click on something else."""
    rules_say_why: bool = False
    """Whether the rules' own reasons for refusing a wrong choice suit a child better."""


class Teacher(Struct, Generic[P], frozen=True):
    """What a game provides for little players: its kinds of step, and its short lessons."""

    ask_at: Callable[[P], Ask]
    """In a game that is not over."""
    lesson_of: Callable[[P, Event], Words | None]
    """For the first time that such a thing happens. It is given the position before the action."""
    call_to_begin: Callable[[str | Words], Words]
    """What a voice says to start a turn, from the player's name. It names no key."""


Rules = Mapping[str, str | bool]
"""A value for each of some rule options, by name."""


class Option(Struct, frozen=True):
    """A rule option: a keyword of `GameType.configure`, and a flag of the commands.

    Forms offer it too, if it is a switch or has `choices`.
    """

    name: str
    metavar: str = ""
    help: str = ""
    label: Words | None = None
    """What forms call it."""
    is_switch: bool = False
    """Whether it is True or False. A switch is off unless it is asked for."""
    choices: Mapping[str, Words] = {}
    """The values that forms offer, each with its label. Default first."""

    @property
    def title(self) -> Words:
        return self.label or verbatim(self.name.replace("_", " "))

    @property
    def default(self) -> str | bool:
        return next(iter(self.choices), False)

    def offers(self, value: object) -> bool:
        if self.is_switch:
            return isinstance(value, bool)
        return isinstance(value, str) and value in self.choices


class BoardFiles(Struct, frozen=True, kw_only=True):
    """For a game whose board can be written in a file, so that a server can offer its host's."""

    option: str
    """The name of the rule option that chooses a board."""
    board_type: type[Struct]
    """The game's setup has all of its fields."""
    read: Callable[[str | PathLike[str]], Struct]
    check: Callable[[Any], None]
    """Like `read`, it raises `BadInput` for a board that cannot be played."""
    title: Callable[[Any], Words | str]


class GameType(Struct, frozen=True, kw_only=True):
    """The one object through which a game plugs in. `games/__init__.py` lists them.

    Each game has its own types of setup and position, so here they are left open, and the code
    outside a game's folder knows a position only as a `Position`.
    """

    name: str
    title: Words
    caption: Words
    """The title in fewer words, for under the cover."""
    short_title: Words
    seats: range
    goal: Callable[[int], Words]
    """A figure from `Game.progress`, in words."""
    how_to_play: tuple[Words, ...]
    setup_type: type[Struct]
    event_types: tuple[type[Event], ...]
    configure: Callable[..., Struct]
    game: Callable[[Any, tuple[Player, ...], int], Game[Any, Any]]
    audit: Callable[[Any, Events], Audit[Any]]
    wording: Callable[[Any], Wording[Any]]
    load_art: Callable[[], "GameArt[Any]"]
    """It imports the art, which takes time that `--plain` and `list` need not spend."""
    adviser: Callable[[Any], Adviser[Any]] | None = None
    teacher: Teacher[Any] | None = None
    keepsakes: Mapping[type[Event], Callable[[Any], int | str | None]] = {}
    """The events that can make a page of the album. Each says whose it is: a seat's, or a team's.

    A seat's page is called a butterfly, and a team's a party. They need a `GameArt.album`.
    """
    rules_version: int = 1
    colours: tuple[str, ...] = ()
    colour_names: Mapping[str, Words] = {}
    options: tuple[Option, ...] = ()
    board_files: BoardFiles | None = None

    @property
    def art(self) -> "GameArt[object]":
        """Give it scenes of this game only."""
        return self.load_art()

    @property
    def form_options(self) -> tuple[Option, ...]:
        """The options that New game and the lobby offer."""
        return tuple(option for option in self.options if option.is_switch or option.choices)

    def offers(self, name: str, value: object) -> bool:
        """Whether a form could have chosen this. Other values may be the paths of files."""
        return any(option.name == name and option.offers(value) for option in self.form_options)

    def form_rules(self, wanted: Rules) -> Rules:
        """A value for each of `form_options`: the one wanted if it is offered, or the default."""
        return {
            option.name: wanted[option.name]
            if option.offers(wanted.get(option.name))
            else option.default
            for option in self.form_options
        }


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
