"""What the stages of all games share.

A stage says which figures stand at which named places, and what each is doing. It has no pixels,
cells or letters in it. The game's layout says where the places are.
"""

import math
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Literal, NamedTuple

from msgspec import Struct

from bugparty_tui.draw.canvas import Point
from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.scene import Scene
from bugparty_tui.engine.game import Choice, Position
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.words import Words

Mood = Literal["calm", "pleased", "shy", "queasy", "proud"]


class Place(NamedTuple):
    """Such as ("petal", 3) or ("space", "apple"). Each game's stage lists its own."""

    kind: str
    which: int | str = 0


class Spot(Struct, frozen=True):
    """Where a figure is: at a place, or on its way from one to another."""

    start: Place
    end: Place | None = None
    share: float = 0.0
    """How far it has come, from 0 to 1."""
    lift: float = 0.0
    """How high it is above its way, in heights of the figure."""

    def point(self, locate: Callable[[Place], Point], height: float = 0) -> Point:
        """In pixels, given where the layout puts each place."""
        x, y = locate(self.start)
        if self.end is not None:
            to_x, to_y = locate(self.end)
            x, y = x + (to_x - x) * self.share, y + (to_y - y) * self.share
        return x, y - self.lift * height


class Leg(NamedTuple):
    """One stretch of a movement. Between its legs a figure waits."""

    start: Place
    end: Place
    during: tuple[float, float] = (0.0, 1.0)
    """As shares of the event's time."""
    arc: float = 0.0
    """The highest `Spot.lift` on the way."""


def share_of(share: float, during: tuple[float, float]) -> float:
    """How much of a part of an event is over, from 0 to 1."""
    begins, ends = during
    return min(1.0, max(0.0, (share - begins) / (ends - begins)))


def eased(share: float) -> float:
    """Starting and stopping gently."""
    return (1 - math.cos(share * math.pi)) / 2


def travel(legs: Sequence[Leg], share: float) -> Spot:
    for leg in legs:
        done = share_of(share, leg.during)
        if done == 0:
            return Spot(leg.start)
        if done < 1:
            return Spot(leg.start, leg.end, eased(done), leg.arc * math.sin(done * math.pi))
    return Spot(legs[-1].end)


class Shine(Enum):
    OPEN = "open"
    HIGHLIGHTED = "highlighted"
    """The arrows have reached it, and Space would take it."""
    HINTED = "hinted"


class Glow(Struct, frozen=True):
    """Something that can be picked now. Nothing else glows."""

    place: Place
    choice: Choice
    number: int | None = None
    """Its key. The spinner and the deck have none, and nor do a little player's choices."""
    shine: Shine = Shine.OPEN
    has_cursor: bool = False


class Pointing(NamedTuple):
    """What is drawn over a board for a little player."""

    at: tuple[Choice, ...] = ()
    """Each of these has a hand. None is the spinner or the deck."""
    is_tapping: bool = True
    not_that: tuple[int, int] | None = None
    """The column and row of a wrong click."""


NOT_POINTING = Pointing()


class PicturePrompt(NamedTuple):
    """The prompt as a picture."""

    portrait: str
    thing: Drawing | None
    """What they are asked for. With None, they are being waited for."""


class Person(Struct, frozen=True):
    name: str | Words
    portrait: str
    """An animal, or a robot for a computer."""
    colour: str | None
    in_turn: bool
    is_called: bool
    """Whether it is their turn, and this viewer is the one to play it."""
    is_winner: bool
    note: Words | None
    """Such as "away"."""


def people_in(scene: Scene[Position]) -> tuple[Person, ...]:
    position, people = scene.position, []
    portraits = portraits_of(scene.game.players)
    winner = scene.game.winner(position) if position.over else None
    for seat, player in enumerate(scene.game.players):
        in_turn = seat == position.seat and not position.over
        person = Person(
            name=called(player),
            portrait=portraits[seat],
            colour=player.colour,
            in_turn=in_turn,
            is_called=in_turn and scene.is_my_turn and scene.event is None,
            is_winner=seat == winner,
            note=scene.notes.get(seat),
        )
        people.append(person)
    return tuple(people)


def glows_in(
    scene: Scene[Position], place_of: Callable[[Choice], Place], begin: Place
) -> tuple[Glow, ...]:
    """`begin` is where a turn is started: the spinner or the deck."""
    if scene.event is not None or scene.position.over or not scene.is_live:
        return ()
    if not scene.numbered:
        return (Glow(begin, None),)
    glows = []
    for number, choice in scene.numbered.items():
        has_cursor = choice == scene.highlight
        shine = Shine.HIGHLIGHTED if has_cursor else Shine.OPEN
        shine = Shine.HINTED if choice == scene.hint else shine
        key = number if scene.has_numerals else None
        glows.append(Glow(place_of(choice), choice, key, shine, has_cursor))
    return tuple(glows)
