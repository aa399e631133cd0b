"""The story of a game so far, which the log shows."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from msgspec import Struct

from bugparty_tui.engine.game import Position, Wording
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.session.history import Step


class Passage(Struct, frozen=True):
    """What happened in one action."""

    words: Words
    in_effect: bool
    """False for an action that was taken back."""


class Story(Struct, frozen=True):
    """Passages are worded only when read, so a long game costs no more than a short one."""

    wording: Wording[Position]
    steps: Sequence[Step]
    """The session's own list. It only grows, so the part up to `newest` never changes."""
    newest: int
    current: int
    """The number of the step that the game stands at."""
    with_taken_back: bool = True
    unfinished: tuple[Words, ...] = ()
    """What has been shown so far of an action that is being animated."""

    def newest_first(self) -> Iterator[Passage]:
        """It starts at the present. Of a cancelled future, only the first step is told."""
        if self.unfinished:
            yield Passage(sentences(*self.unfinished), in_effect=True)
        next_in_effect, later = self.current, range(self.newest, self.current, -1)
        undone = (number for number in later if self.steps[number].parent == self.current)
        for number in chain(islice(undone, 1), range(self.current, 0, -1)):
            step = self.steps[number]
            in_effect = number == next_in_effect
            if in_effect:
                next_in_effect = step.parent
            if in_effect or self.with_taken_back:
                told = self.wording.tell_all(self.steps[step.parent].position, step.events)
                yield Passage(sentences(*told), in_effect)
        yield Passage(say("Let's play!"), in_effect=True)
