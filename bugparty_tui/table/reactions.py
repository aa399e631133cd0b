"""Reactions: a handful of pictures that anybody can show to the whole table. None is saved."""

from typing import Literal

from msgspec import Struct

from bugparty_tui.core.bucket import Bucket
from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.words import Words, say

Reaction = Literal["wave", "clap", "heart", "laugh", "wow"]

REACTION_NAMES: dict[Reaction, Words] = {
    "wave": say("Wave"),
    "clap": say("Clap"),
    "heart": say("Heart"),
    "laugh": say("Laugh"),
    "wow": say("Wow"),
}
SECONDS_APART, AT_ONCE = 2.0, 3
"""For each holder of seats, and for all the watchers together."""


class Reacted(Struct, frozen=True):
    kind: Reaction
    seat: int | None
    """Who sent it. None is somebody who is watching."""
    name: str | Words | None = None

    @property
    def words(self) -> Words:
        name = self.name or say("A watcher")
        return {
            "wave": say("{name} waves.", name=name),
            "clap": say("{name} claps.", name=name),
            "heart": say("{name} sends a heart.", name=name),
            "laugh": say("{name} laughs.", name=name),
            "wow": say("{name} says wow!", name=name),
        }[self.kind]


class ReactionLimit:
    """One table's. It goes by seat code, so that connecting again gains nothing."""

    def __init__(self) -> None:
        self._buckets: dict[str | None, Bucket] = {}

    def check(self, code: str | None, kind: Reaction) -> None:
        if kind not in REACTION_NAMES:
            raise IllegalAction(say("That is not one of the choices."))
        if not self._buckets.setdefault(code, Bucket(1 / SECONDS_APART, AT_ONCE)).take(1):
            raise IllegalAction(say("Wait a moment before you send another."))
