"""Reactions: a handful of pictures that anybody can show to the whole table. None is saved."""

from typing import Literal

from msgspec import Struct

from bugparty_tui.engine.words import Words, say

Reaction = Literal["wave", "clap", "heart", "laugh", "wow"]

REACTION_NAMES: dict[Reaction, Words] = {
    "wave": say("Wave"),
    "clap": say("Clap"),
    "heart": say("Heart"),
    "laugh": say("Laugh"),
    "wow": say("Wow"),
}
REACTIONS_A_SECOND, REACTIONS_AT_ONCE = 0.5, 3
"""For each seat code, so that connecting again gains nothing, and for all the watchers together."""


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
