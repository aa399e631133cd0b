"""A game in play. Every change is saved before it takes effect."""

import operator
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, SupportsIndex

import msgspec

from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.errors import IllegalAction, StaleAction
from bugparty_tui.engine.game import FINISH, Choice, Events, Game, GameType, Position, Wording
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.text import quoted
from bugparty_tui.engine.words import Words, say
from bugparty_tui.session.history import History, Step
from bugparty_tui.storage.journal import Journal
from bugparty_tui.storage.reader import name_of
from bugparty_tui.storage.records import Jumped, Played, Redone, Standing, Undone

MOVED_ON = say("The game has just moved on. Have another look.")
NOTHING_TO_UNDO = say("There is nothing to take back.")
NOTHING_TO_REDO = say("There is nothing to redo.")


class Session:
    """Made by `new_game`, `open_game` or `read_game`. Closing it frees its save."""

    def __init__(
        self, game_type: GameType, game: Game[Any, Position], chance: Chance, secret: Events
    ) -> None:
        self.game_type = game_type
        self.game = game
        self.wording: Wording[Position] = game_type.wording(game)
        self.history = History(game.start())
        self.revision = 0
        """Goes up with every action, undo, redo and jump."""
        self.take_backs = 0
        self.path: Path | None = None
        self.notice_words: Words | None = None
        """Set if the save had been cut short."""
        self.journal: Journal | None = None
        self.after_action: Callable[[Step], None] = lambda _step: None
        """Is told of each action once it has been saved, before `play` returns."""
        self._chance = chance
        self._secret = secret
        self._began_with_people = any(player.computer is None for player in game.players)

    @property
    def notice(self) -> str | None:
        """`notice_words` in English."""
        return None if self.notice_words is None else str(self.notice_words)

    @property
    def _has_people(self) -> bool:
        return self._began_with_people or self.history.has_persons_step

    @property
    def name(self) -> str | None:
        return name_of(self.path) if self.path else None

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.players

    @property
    def position(self) -> Position:
        return self.history.current.position

    @property
    def over(self) -> bool:
        return self.position.over

    @property
    def winner(self) -> int | str | None:
        return self.game.winner(self.position) if self.over else None

    @property
    def can_finish(self) -> bool:
        """Whether `play("finish")` would let the others play on from this ending."""
        return self.game.can_finish(self.position)

    def choices(self) -> tuple[Choice, ...]:
        return tuple(self.game.choices(self.position))

    def revealed(self, position: Position) -> Events:
        """The secret if the game is over at this position, and otherwise nothing."""
        return self._secret if position.over else ()

    def events(self) -> Events:
        """The events in effect, in order."""
        steps = self.history.line[: self.history.cursor + 1]
        return (*self.revealed(self.position), *(e for step in steps for e in step.events))

    def play(
        self,
        choice: Choice = None,
        *,
        seat: int | None = None,
        revision: int | None = None,
        computer: bool = False,
        person: bool = False,
    ) -> Events:
        """Act for the seat in turn. A `seat` or `revision` that is not current is refused.

        `computer` marks a computer's action in a person's seat, and `person` the reverse.
        """
        game, before = self.game, self.position
        if revision is not None and revision != self.revision:
            raise StaleAction(MOVED_ON)
        if before.over and not (self.can_finish and isinstance(choice, str) and choice == FINISH):
            raise IllegalAction(say("The game is over."))
        if seat is not None and seat != before.seat:
            raise StaleAction(say("It is {name}'s turn.", name=self.wording.who(before)))
        if isinstance(choice, str):
            choice = str.__str__(choice)  # A subclass, such as an enum, cannot be saved.
        events = game.resolve(before, choice, self._chance, self._secret)
        after = before
        for event in events:
            after = game.apply(after, event)
        is_computers_turn = game.players[before.seat].computer and not before.over
        computer = bool(computer or (is_computers_turn and not person))
        if self.journal:
            now = self.standing(after)
            self.journal.append(Played(before.seat, choice, events, computer, now=now))
        self.history.add(after, choice, events, computer)
        self.revision += 1
        self.after_action(self.history.current)
        return events

    def roll(self, limit: int) -> int:
        """A computer player's chance for the next action: the same again after an undo."""
        return self._chance.below(limit, "computer", self.history.cursor)

    @property
    def can_undo(self) -> bool:
        return self.history.undo_point(past_computers=self._has_people) is not None

    @property
    def can_redo(self) -> bool:
        return self.history.cursor < len(self.history.line) - 1

    def undo(self) -> Step:
        """Go back to just before a person's latest action, and return that action."""
        line, to = self.history.line, self.history.undo_point(past_computers=self._has_people)
        if to is None:
            raise IllegalAction(NOTHING_TO_UNDO)
        self._go(Undone(to, now=self.standing(line[to].position, taking_back=True)), line)
        return line[to + 1]

    def redo(self) -> Step:
        """Put back what one undo took, and return the action."""
        line, to = self.history.line, self.history.redo_point(past_computers=self._has_people)
        if to is None:
            raise IllegalAction(NOTHING_TO_REDO)
        step = line[self.history.cursor + 1]
        self._go(Redone(to, now=self.standing(line[to].position)), line)
        return step

    def lines(self) -> dict[int, int]:
        """Every line of play that there has been, and how many actions each has."""
        return {end.number: end.depth for end in self.history.ends()}

    def jump(self, actions: int, line: int | None = None) -> None:
        """Carry on from after some actions of a line of play: by default, the current one."""
        history = self.history
        actions, line = _whole_number(actions), None if line is None else _whole_number(line)
        if line is not None and not 0 <= line < len(history.steps):
            raise IllegalAction(f"There is no line of play {quoted(line)}.")
        steps = history.line if line is None else history.line_to(line)
        if not 0 <= actions < len(steps):
            raise IllegalAction(f"That line of play runs from 0 to {len(steps) - 1} actions.")
        if actions == history.cursor and steps[-1] is history.line[-1]:
            return
        now = self.standing(steps[actions].position, taking_back=history.drops(steps, actions))
        self._go(Jumped(actions, steps[-1].number, now=now), steps)

    def _go(self, record: Undone | Redone | Jumped, line: list[Step]) -> None:
        if self.journal:
            self.journal.append(record)
        self.history.line, self.history.cursor = line, record.to
        self.take_backs = record.now.take_backs
        self.revision += 1

    def standing(self, position: Position, *, taking_back: bool = False) -> Standing:
        progress = self.game.progress(position)
        take_backs = self.take_backs + 1 if taking_back else self.take_backs
        return Standing(position.turn, progress, position.over, take_backs)

    def tell(self, step: Step) -> list[Words]:
        """A step in sentences."""
        return self.wording.tell_all(self.history.before(step), step.events)

    def export(self) -> dict[str, Any]:
        """The game as `bugparty export` prints it. It never holds the seed."""
        exported = {
            "game": self.game_type.name,
            "players": [msgspec.structs.asdict(player) for player in self.players],
            "status": "over" if self.over else "playing",
            "winner": self.winner,
            "turn": self.position.turn,
            "seat": self.position.seat,
            "take_backs": self.take_backs,
            "setup": msgspec.to_builtins(self.game.setup, order="deterministic"),
            "events": self.events(),
        }
        return msgspec.json.decode(msgspec.json.encode(exported), type=dict[str, Any])

    def close(self) -> None:
        if self.journal:
            self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _whole_number(value: object) -> int:
    """Python lets True stand for 1, but a save that held `true` there could not be loaded."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # An array has the method, and may still be no number.
            return int(operator.index(value))
    raise IllegalAction(f"A jump takes whole numbers, not {quoted(value)}.")
