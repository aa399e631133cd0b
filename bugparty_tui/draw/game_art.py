"""What a game's art provides: its pictures, and the timing and sounds of its events."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from msgspec import Struct

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, Placed
from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.shared.people import draw_people
from bugparty_tui.draw.stage import people_in
from bugparty_tui.engine.game import Event
from bugparty_tui.engine.words import Words

Stage = TypeVar("Stage")
Tune = Literal["whirr", "flip", "hop", "flutter", "chime", "sigh", "patter", "cheer", "fanfare"]


class Sound(NamedTuple):
    tune: Tune
    share: float | None = None
    """How much of the event is shown first. With None, it comes at each cue of the `Telling`."""


class VoiceCue(NamedTuple):
    share: float
    """How much of the event must have been shown, from 0 to 1."""
    words: Words


class Telling(Struct, frozen=True):
    """How a voice tells one event."""

    sentence: Words
    """It is said in place of the cues if the event is not shown as far as the last of them."""
    cues: tuple[VoiceCue, ...]
    words_long: int = 0
    """The event's animation should last as long as it takes to say so many single words."""


def told_at(share: float, sentence: Words, words_long: int = 0) -> Telling:
    return Telling(sentence, (VoiceCue(share, sentence),), words_long)


class Holding(NamedTuple):
    """What one seat has to show for the game so far."""

    drawing: Drawing
    words: Words


class ColourMark(NamedTuple):
    """What stands for a colour in the colour-blind look."""

    drawing: Drawing
    name: Words
    colour: str | None = None
    """Its identifier, if players have such colours."""


class KeepsakeArt(NamedTuple):
    """One player's page of the album."""

    picture: Callable[[tuple[int, int], bool], list[Placed]]
    """On a ground of sky. From a size in pixels, and whether it is for colour-blind eyes."""
    outline: Drawing
    """To print and colour in."""


class AlbumArt(NamedTuple):
    """A team's page shows the board, so a team's game needs only an emblem."""

    emblem: Drawing
    keepsake: Callable[[Any, int, str, str], KeepsakeArt] | None = None
    """From a position, and a seat with its colour and its portrait."""
    unearned: Drawing | None = None
    """What an empty album shows."""


def _draw_people(canvas: Canvas, scene: Any) -> None:
    draw_people(canvas, people_in(scene))


class GameArt(Struct, Generic[Stage], frozen=True, kw_only=True):
    """How a game is shown, in every look and on the page. Only the first three are required."""

    board: Callable[[Canvas, Stage], None]
    """It gives the canvas a click target for each choice that is open."""
    cover: Callable[[Canvas], None]
    seconds: Mapping[type[Event], float]
    """How long each event's animation lasts."""

    stage_of: Callable[[Scene[Any]], Stage] = lambda scene: cast(Stage, scene)
    """What the drawing functions are given, if not the scene itself. Then supply `hands` too."""
    hands: Callable[[Canvas, Stage], None] = _draw_people
    """The players' cards, beside a terminal's board."""
    thumbnail: Callable[[Canvas, Stage], None] | None = None
    """How far a game has come, in cells that are too few for its board."""
    lesson: Callable[[Canvas, int], None] = lambda _canvas, _line: None
    """The picture for one line of `GameType.how_to_play`."""
    sign: Callable[[str], Drawing] | None = None
    """The picture of an `Ask.thing`, or of `FINISH`."""
    to_preload: Callable[[Canvas, Stage], Iterable[Placed]] = lambda _canvas, _stage: ()
    """The drawings that a board of this size may need later, likeliest first."""
    telling: Callable[[Any, Event, Words], Telling] = lambda _before, _event, told: told_at(1, told)
    """From the position before an event, the event, and its sentence in the story."""
    album: AlbumArt | None = None

    # For the page, which lays out its own cards and can make sounds.
    sounds: Mapping[type[Event], Sound] = {}
    holding: Callable[[Stage, int], Holding] | None = None
    """From a seat. None for a team, in which nobody has anything of their own."""
    marks: tuple[ColourMark, ...] = ()
