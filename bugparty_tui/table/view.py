"""The View: all that one viewer may know and do. Front ends show it, and decide nothing."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from bugparty_tui.engine.game import Choice, Events, Game, GameType, Position, Wording
from bugparty_tui.engine.words import Words
from bugparty_tui.table.commands import (
    BEGIN,
    CHOOSE,
    COMMANDS,
    FINISH,
    NO,
    PLAY_AGAIN,
    YES,
    Command,
)
from bugparty_tui.table.guidance import NO_GUIDANCE, Guidance
from bugparty_tui.table.story import Story


class Prompt(Struct, frozen=True):
    """What the table is waiting for. It names no key: each front end adds its own."""

    words: Words
    answer: Command | None = None
    """What this viewer can do about it."""
    id: str = ""
    """Of the `Question`, if it is one."""


class View(Struct, frozen=True, kw_only=True):
    game_type: GameType
    wording: Wording[Position]
    position: Position
    revision: int
    """Goes up with every action, undo, redo and jump."""
    take_backs: int
    story: Story
    prompt: Prompt
    secret: Events = ()
    """Empty until the game is over."""
    is_my_turn: bool = False
    is_little_turn: bool = False
    """Whether a little player is in turn. A board then has no numerals, and digits do nothing."""
    guidance: Guidance = NO_GUIDANCE
    choices: Mapping[int, Choice] = {}
    """Of the seat in turn, by the number that is shown on each. A spin or a draw is not here."""
    suggested: Choice = None
    """The choice to start the highlight on, if it is this viewer's to make."""
    refused: frozenset[Choice] = frozenset()
    """The choices that the memory helper knows will fail: if it is on, or for a little player."""
    hint: Choice = None
    is_thinking: bool = False
    """Whether a hint has been asked for, and is still being worked out."""
    meter: tuple[Words, ...] = ()
    notes: Mapping[int, Words] = {}
    """A word about a seat, such as "away"."""
    question: Prompt | None = None
    """About the table and not the game. It comes before `prompt`."""
    offers: Mapping[Command, Words] = {}
    """The commands that would work now, in their table's order, each with its label just now."""
    is_seated: bool = False
    is_locked: bool = False
    """Whether the child lock is on for this viewer."""
    place: Words | None = None
    """Which of a server's tables this is, and the viewer's seat code."""

    @property
    def answers(self) -> list[Command]:
        """What can be done about the question, or else about the prompt."""
        answer = (self.question or self.prompt).answer
        if answer is PLAY_AGAIN and FINISH in self.offers:
            return [PLAY_AGAIN, FINISH]
        return [YES, NO] if answer is YES else [answer] if answer else []

    @property
    def is_awaited(self) -> bool:
        """Whether the game itself, and no question, is waiting for this viewer."""
        return not self.question and self.prompt.answer in (BEGIN, CHOOSE, PLAY_AGAIN)

    @property
    def to_explain(self) -> list[Command]:
        """The commands that the help lists for this viewer."""
        return [one for one in COMMANDS if one.help and (one.is_usual or one in self.offers)]

    @property
    def game(self) -> Game[Any, Position]:
        """The rules and the players. It holds nothing hidden."""
        return self.wording.game

    @property
    def has_little_player(self) -> bool:
        return any(player.is_little for player in self.game.players)

    @property
    def to_point_at(self) -> tuple[Choice, ...]:
        """What a hand may show this viewer's little player, in order. None starts the turn.

        Without a hint it favours none, so it does not always begin with the same one. It leaves
        out only those who have already said no.
        """
        if self.guidance.ask is None or self.question:
            return ()
        if self.hint is not None or not self.choices:
            return (self.hint,)
        choices = list(self.choices.values())
        worth_trying = [choice for choice in choices if choice not in self.refused] or choices
        first = self.position.turn % len(worth_trying)
        return (*worth_trying[first:], *worth_trying[:first])
