"""What the table and the timeline share: the board, the hands, the log and their animation."""

import asyncio
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace
from textual import events

from bugparty_tui.art import art_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.palette import FAINT
from bugparty_tui.art.scene import Scene
from bugparty_tui.session.history import Step
from bugparty_tui.table.table import Table
from bugparty_tui.ui.animation import BUDGET, FRAME, Animation
from bugparty_tui.ui.keys import Repeat
from bugparty_tui.ui.panes.log import draw_log
from bugparty_tui.ui.panes.notice import notice_lines
from bugparty_tui.ui.panes.pane import Clicked, Pane
from bugparty_tui.ui.screens.page import Page

LOG_PAGE = 3


class BoardPage(Page):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.session = table, table.session
        self.art = art_for(self.session.box.name)
        self.board = Pane("board", self._draw_board)
        self.hands = Pane("hands", self.draw_hands)
        self.story = Pane("log", self._draw_log)
        self.scene: Scene[Any] = Scene(self.session.game, self.session.position)
        self._log_scroll = 0
        self._animation: Animation | None = None
        self._frames: asyncio.TimerHandle | None = None

    def still(self) -> Scene[Any]:
        """The scene when nothing is moving."""
        raise NotImplementedError

    def steps(self) -> Iterable[tuple[Step, bool]]:
        """The log's steps, newest first, with whether each is in effect."""
        raise NotImplementedError

    def hands_rows(self, available: int) -> int:
        return self.art.hands_rows(len(self.session.players), available)

    def body(self) -> list[Pane]:
        return [self.board, self.hands, self.story]

    def _draw_board(self, canvas: Canvas) -> None:
        if canvas.look.pixels or self.is_compact:
            self.art.board(canvas, self.scene)
            return
        board = canvas.blank(canvas.width - 1, canvas.height)  # Outlines need an edge.
        self.art.board(board, self.scene)
        canvas.paste(board)
        for row in range(canvas.height):
            canvas.right(row, "│", FAINT)

    def draw_hands(self, canvas: Canvas) -> None:
        self.art.hands(canvas, self.scene)

    def _draw_log(self, canvas: Canvas) -> None:
        self._log_scroll = draw_log(
            canvas, self.session, self.steps(), self.notice, self._log_scroll
        )

    def meter(self, position: Any) -> tuple[str, ...]:
        adviser = self.table.adviser
        return tuple(map(adviser.reading, adviser.meter(position))) if adviser else ()

    def prepare(self) -> None:
        self._compose_scene()
        # A long notice borrows rows from the hands, so that it is never clipped.
        width, height = self.app.size
        side = width if self.is_compact else 34 if self.has_class("-large") else 24
        notice = len(notice_lines(self.notice, side))
        if self.is_compact:
            shared = max(5, (height - 4) // 4)
            hands = min(2, max(0, shared - notice))
            wanted = hands, shared - hands
        else:
            wanted = max(0, min(self.hands_rows(height - 3), height - 3 - notice)), 0
        if wanted != (self.hands.rows_wanted, self.story.rows_wanted):
            self.hands.rows_wanted, self.story.rows_wanted = wanted
            self.hands.refresh(layout=True)
            self.story.refresh(layout=True)

    def _compose_scene(self) -> None:
        self.scene = self.still()
        if beat := self._animation and self._animation.now():
            position, event, share = beat
            self.scene = replace(
                self.scene, position=position, event=event, share=share, numbered={}, highlight=None
            )
        else:
            self.finish_animation()

    def play_out(self, step: Step | None) -> None:
        """Start showing an action, or with None just stop showing the last one."""
        self.finish_animation()
        self._log_scroll = 0
        if step and self.party.settings.current.animation:
            before = self.session.history.before(step)
            self._animation = Animation(self.session.game, before, step, self.art.seconds)
            self._await_frame()

    def finish_animation(self) -> None:
        if self._frames:
            self._frames.cancel()
        self._animation = self._frames = None

    def _await_frame(self) -> None:
        """A bare timer, since most frames of a busy server are dropped and must cost nothing."""
        self._frames = asyncio.get_running_loop().call_later(FRAME, self._frame_due)

    def _frame_due(self) -> None:
        driver = self.party.link_driver
        moving = self._animation and self._animation.now()
        if moving and ((driver and driver.congested) or not BUDGET.claim()):
            self._await_frame()
        else:
            self.call_next(self._frame)

    def _frame(self) -> None:
        if self._frames:
            self._frames.cancel()
        with BUDGET.spending():
            self._compose_scene()
            self.redraw(self.board, self.hands)
        if self._animation:
            self._await_frame()
            if driver := self.party.link_driver:
                driver.ask_for_receipt()

    def on_unmount(self) -> None:
        self.finish_animation()

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        if self._animation and not isinstance(event, Repeat):
            self.finish_animation()
            if isinstance(event, Clicked):  # What it hits is what the still picture has there.
                self.redraw()

    def do_earlier(self) -> None:
        self._log_scroll += LOG_PAGE

    def do_later(self) -> None:
        self._log_scroll = max(0, self._log_scroll - LOG_PAGE)

    async def do_help(self) -> None:
        from bugparty_tui.ui.screens.help import HelpPage

        await self.app.push_screen(HelpPage(self.session.box))
