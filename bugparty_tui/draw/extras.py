"""What a game's art adds for a browser, which lays out its own cards and can make sounds."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.engine.game import Event
from bugparty_tui.engine.words import Words

Tune = Literal["whirr", "flip", "hop", "flutter", "chime", "sigh", "patter", "cheer", "fanfare"]


class Sound(NamedTuple):
    tune: Tune
    share: float | None = None
    """How much of the event is shown first. With None, it comes at each cue of the narration."""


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


class Extras(Struct, frozen=True):
    """Each game's `extras` module has one."""

    holding: Callable[[Any, int], Holding] | None
    """From a stage and a seat. None for a team, in which nobody has anything of their own."""
    sounds: Mapping[type[Event], Sound]
    marks: tuple[ColourMark, ...] = ()


def extras_of(game: str) -> Extras:
    extras: Extras = import_module(f"bugparty_tui.games.{game}.art.extras").EXTRAS
    return extras
