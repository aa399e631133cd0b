"""What a game provides for little players: the kinds of step in a turn, and its short lessons."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from bugparty_tui.engine.game import Event, Position
from bugparty_tui.engine.words import Words

P = TypeVar("P", bound=Position)

Thing = Literal["spinner", "deck", "ladybug", "space", "butterfly"]
"""What a prompt can ask for in a picture."""


class Ask(Struct, frozen=True):
    """One kind of thing that a turn asks for, such as a spin."""

    thing: Thing
    lesson: Words
    """For the first time that a child is asked."""
    not_that: Words
    """For a click on something else."""
    rules_say_why: bool = False
    """Whether the rules' own reasons for refusing a wrong choice suit a child better."""


class Teacher(Struct, Generic[P], frozen=True):
    ask_at: Callable[[P], Ask]
    """In a game that is not over."""
    lesson_of: Callable[[P, Event], Words | None]
    """For the first time that such a thing happens. It is given the position before the action."""
