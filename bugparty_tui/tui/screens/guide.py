"""Guiding a little player at a table: when the hand comes, and when a lesson is told.

The View says what may be pointed at and what is new. This adds only the clock.
"""

import asyncio
from collections.abc import Callable, Iterator

from bugparty_tui.draw.stage import NOT_POINTING, Pointing
from bugparty_tui.engine.game import START_TURN, Choice
from bugparty_tui.engine.words import Words
from bugparty_tui.table.guidance import having_taught
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.tui.screens.board_page import BoardPage
from bugparty_tui.tui.widgets.board import Click

VISITS = 3
"""How often the hand comes to an idle player, before it leaves them be."""
TAPS, TAPS_ON_AN_ONLY_THING = 2, 4
NOT_THAT_STEPS = 4
"""For how many of the hand's movements a "not that" stays."""


class Guide:
    idle_seconds = 8.0
    """The idle seconds before the hand comes."""
    step_seconds = 0.45
    """Between the hand's movements, to a thing and onto it."""

    def __init__(self, page: BoardPage, is_speaking: Callable[[], bool]) -> None:
        self._page, self._is_speaking = page, is_speaking
        self._timer: asyncio.TimerHandle | None = None
        self._following: tuple[int, tuple[Choice, ...]] | None = None
        """The revision, and what could be pointed at, when the screen was last still."""
        self._taught_at: int | None = None
        self._visits = 0
        self.lesson: Words | None = None
        """It stays up through other people's moves, until the next key or click."""

    def follow(self, *, is_moving: bool) -> None:
        """The page has drawn a frame, or else its latest View."""
        view = self._page.view
        if is_moving or not self._page.is_active:
            self.stop()
        elif self._following != (view.revision, view.to_point_at):
            self._following = view.revision, view.to_point_at
            self.wait()
            if self._taught_at != view.revision:
                self._taught_at = view.revision
                self._teach()

    def stop(self) -> None:
        """Until the next still View is followed."""
        self._following = None
        self._rest()

    def wait(self) -> None:
        """Take the hand away, and count the idle seconds afresh."""
        self._visits = 0
        self._leave()

    def take_input(self) -> None:
        self.lesson = None
        self.wait()

    def point(self, wrong: Click | None = None, *, stays: bool = False) -> None:
        """Show what can be picked, now. A hand that `stays` rests there, if there is just one."""
        self._rest()
        choices = self._page.view.to_point_at
        if not (choices and self._following):
            return
        if self._page.app.settings.current.animation:
            self._go_through(enumerate(_tour(choices)), wrong, stays=stays and len(choices) == 1)
        else:
            self._show(Pointing(choices), wrong)

    def turns_down(self, click: Click) -> bool:
        """Show a wrong click as one. Returns False if the table should still hear of it."""
        view, ask = self._page.view, self._page.view.guidance.ask
        allowed = view.choices.values() or START_TURN
        if ask is None or (click.pick and click.pick.choice in allowed):
            return False
        self.point(click)
        if ask.rules_say_why and click.pick and click.pick.choice is not None:
            return False
        self._page.tell(ask.not_that)
        return True

    def note_ending(self, update: ViewUpdate) -> None:
        """Those who have played a game to its end have been taught it."""
        view, app = update.after, self._page.app
        if update.events and view.position.over and view.guidance.learners:
            taught = having_taught(
                app.settings.current, view.game_type.name, view.guidance.learners
            )
            app.run_worker(app.remember(taught))

    def _teach(self) -> None:
        view = self._page.view
        if view.guidance.lesson or (self.lesson and view.position.over):
            has_other_news = self._page.notice.words not in (None, self.lesson)
            self.lesson = view.guidance.lesson
            if not has_other_news:
                self._page.tell(self.lesson)
        if view.guidance.is_new:
            self.point(stays=True)

    def _point_after_idle(self) -> None:
        if self._is_speaking():
            self._after(self.step_seconds, self._point_after_idle)
        else:
            self._visits += 1
            self.point()

    def _go_through(
        self, tour: Iterator[tuple[int, Pointing]], wrong: Click | None, *, stays: bool
    ) -> None:
        step, pointing = next(tour, (0, None))
        if pointing:
            self._show(pointing, wrong if step < NOT_THAT_STEPS else None)
            self._after(self.step_seconds, lambda: self._go_through(tour, wrong, stays=stays))
        elif not stays:
            self._leave()

    def _leave(self) -> None:
        self._rest()
        if self._following and self._page.view.to_point_at and self._visits < VISITS:
            self._after(self.idle_seconds, self._point_after_idle)

    def _show(self, pointing: Pointing, wrong: Click | None = None) -> None:
        board, hands = self._page.board, self._page.hands
        for pane, drawn in (board, pointing), (hands, NOT_POINTING):
            is_here = wrong is not None and wrong.pane is pane
            pane.point(drawn._replace(not_that=wrong.cell) if wrong and is_here else drawn)

    def _rest(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

        self._show(NOT_POINTING)

    def _after(self, seconds: float, do: Callable[[], None]) -> None:
        def unless_stopped() -> None:
            """A timer that has gone off may still be in the page's queue when it is stopped."""
            if self._timer is timer:
                do()

        # Textual's `set_timer` never goes off if the process is held up just as it starts.
        loop = asyncio.get_running_loop()
        timer = self._timer = loop.call_later(seconds, self._page.call_later, unless_stopped)


def _tour(choices: tuple[Choice, ...]) -> Iterator[Pointing]:
    for choice in choices:
        for _ in range(TAPS if len(choices) > 1 else TAPS_ON_AN_ONLY_THING):
            yield Pointing((choice,), is_tapping=False)
            yield Pointing((choice,), is_tapping=True)
