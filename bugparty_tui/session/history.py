"""Every position that a game has been in: a line of play, a cursor, and the lines left behind."""

from collections.abc import Sequence

from msgspec import Struct

from bugparty_tui.engine.game import Choice, Events, Position


class Step(Struct, frozen=True, gc=False, eq=False):
    """An action and the position after it. Step 0 is the start, and has no action."""

    number: int
    """Its place among all the game's steps, in the order they were first played."""
    parent: int
    depth: int
    """How many actions lead to it from the start."""
    position: Position
    choice: Choice = None
    events: Events = ()
    computer: bool = False


class History:
    def __init__(self, start: Position) -> None:
        self.steps = [Step(0, 0, 0, start)]
        self.line = self.steps[:]
        self.cursor = 0
        self.has_persons_step = False
        self._branches: dict[tuple[int, Choice, bool], Step] = {}

    @property
    def current(self) -> Step:
        return self.line[self.cursor]

    def before(self, step: Step) -> Position:
        """The position in which a step's action was chosen."""
        return self.steps[step.parent].position

    def add(self, position: Position, choice: Choice, events: Events, computer: bool) -> None:
        """Go on from the cursor. Playing what redo would play keeps the rest of the line."""
        parent = self.line[self.cursor].number
        key = parent, choice, computer
        self.cursor += 1
        self.has_persons_step |= not computer
        step = self._branches.get(key)
        if step is None or step.events != events:
            step = Step(len(self.steps), parent, self.cursor, position, choice, events, computer)
            self._branches[key] = step
            self.steps.append(step)
        elif self.cursor < len(self.line) and self.line[self.cursor] is step:
            return
        self.line[self.cursor :] = (step,)

    def undo_point(self, *, past_computers: bool) -> int | None:
        """The cursor just before the latest action, or before the latest one by a person."""
        depth = self.cursor
        while depth and past_computers and self.line[depth].computer:
            depth -= 1
        return depth - 1 if depth else None

    def redo_point(self, *, past_computers: bool) -> int | None:
        """The cursor just after the next action, or after the computers' answers to it too."""
        depth, last = self.cursor + 1, len(self.line) - 1
        while depth < last and past_computers and self.line[depth + 1].computer:
            depth += 1
        return depth if depth <= last else None

    def drops(self, line: list[Step], cursor: int) -> bool:
        """Whether going to this point would take back any action that is in effect."""
        return cursor < self.cursor or line[self.cursor] is not self.current

    def line_to(self, number: int) -> list[Step]:
        return line_to(self.steps, number)

    def ends(self) -> list[Step]:
        return line_ends(self.steps)


def line_to(steps: Sequence[Step], number: int) -> list[Step]:
    """The line of play that ends with a step."""
    line = [steps[number]]
    while line[-1].depth:
        line.append(steps[line[-1].parent])
    return line[::-1]


def line_ends(steps: Sequence[Step]) -> list[Step]:
    """The last step of every line of play, oldest first."""
    continued = {step.parent for step in steps[1:]}
    return [step for step in steps if step.number not in continued]
