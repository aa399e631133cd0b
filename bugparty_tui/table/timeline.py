"""Looking back through a game and its other lines of play. It changes nothing."""

from functools import partial

from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import Words, say
from bugparty_tui.session.history import line_ends, line_to
from bugparty_tui.session.review import Review, review
from bugparty_tui.table.actions import Jump
from bugparty_tui.table.make_view import meter_at
from bugparty_tui.table.story import Story
from bugparty_tui.table.table import Table
from bugparty_tui.table.view import Prompt, View
from bugparty_tui.table.view_update import ViewUpdate


class Timeline:
    """A cursor in the game as it stood when the timeline was opened."""

    def __init__(self, table: Table) -> None:
        self._table, self._game = table, table.state.game
        self._session, self._game_number = table.session, table.state.game_number
        story = self._game.story
        self._steps = story.steps[: story.newest + 1]
        self._ends = sorted({self._game.line_end, *(end.number for end in line_ends(self._steps))})
        self._line = line_to(self._steps, self._game.line_end)
        self._reviews: dict[int, Review] = {}
        """By the number of the line's last step, so that a late one never meets another line."""
        self.move = self._steps[story.current].depth
        self._opened_at = self._jump_here()

    @property
    def last_move(self) -> int:
        return len(self._line) - 1

    @property
    def line_number(self) -> int:
        """Which line of play this is, counting from 1."""
        return self._ends.index(self._line[-1].number) + 1

    @property
    def line_count(self) -> int:
        return len(self._ends)

    @property
    def is_finished_line(self) -> bool:
        return self._line[-1].position.over

    @property
    def review(self) -> Review | None:
        """Of a finished line, once `look_back` has worked it out."""
        return self._reviews.get(self._line[-1].number)

    @property
    def meter_title(self) -> Words | None:
        return self._table.adviser.meter_title if self._table.adviser else None

    @property
    def view(self) -> View:
        game, step = self._game, self._line[self.move]
        return View(
            game_type=game.game_type,
            wording=game.wording,
            position=step.position,
            revision=game.revision,
            take_backs=game.take_backs,
            story=Story(game.wording, self._steps, step.number, step.number, with_taken_back=False),
            prompt=Prompt(say("move {move} of {last}", move=self.move, last=self.last_move)),
            secret=self._session.revealed(step.position),
            meter=meter_at(step.position, self._table.adviser) if self.review else (),
        )

    async def look_back(self) -> None:
        line = self._line
        if self.is_finished_line and not self.review:
            await self._table.solve()
            if adviser := self._table.adviser:
                self._reviews[line[-1].number] = await in_thread(partial(review, adviser, line))

    def seek(self, move: int) -> ViewUpdate:
        before = self.view
        self.move = max(0, min(move, self.last_move))
        return ViewUpdate(before, self.view)

    def step_on(self) -> ViewUpdate:
        """Go to the next move. Unlike a seek, this can be animated."""
        if self.move == self.last_move:
            return self.seek(self.move)
        update = self.seek(self.move + 1)
        return ViewUpdate(update.before, update.after, self._line[self.move].events)

    def switch_line(self, by: int) -> ViewUpdate:
        """Go to the end of a later line of play, or an earlier one."""
        before = self.view
        if self.line_count > 1:
            end = self._ends[(self.line_number - 1 + by) % self.line_count]
            self._line = line_to(self._steps, end)
            self.move = self.last_move
        return ViewUpdate(before, self.view)

    def jump(self) -> Jump | None:
        """The action that carries on from here, or None if the cursor is where it started.

        A shared game may have moved on meanwhile, and only a point that was sought out is a jump.
        """
        return None if self._jump_here() == self._opened_at else self._jump_here()

    def _jump_here(self) -> Jump:
        return Jump(self.move, self._line[-1].number, self._game_number)
