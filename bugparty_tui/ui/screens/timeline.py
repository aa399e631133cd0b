"""The timeline: stepping through a game and its other lines of play, and carrying on from them."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.timer import Timer

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas, Target
from bugparty_tui.art.scene import Scene
from bugparty_tui.players.review import Review, review
from bugparty_tui.session.history import Step
from bugparty_tui.table.table import Table
from bugparty_tui.ui.chair import Chair
from bugparty_tui.ui.panes.graph import draw_graph
from bugparty_tui.ui.panes.pane import Clicked
from bugparty_tui.ui.screens.board_page import BoardPage


class TimelinePage(BoardPage):
    def __init__(self, table: Table, chair: Chair | None = None) -> None:
        """Without a chair it is a replay, which starts at the beginning and changes nothing."""
        super().__init__(table)
        history = self.session.history
        self._chair = chair
        self._line = history.line[:]
        self._at = history.cursor if chair else 0
        self._ends = sorted({*self.session.lines(), self._line[-1].number})
        self._opened_at = self._line[self._at], self._line[-1]
        self._review: Review | None = None
        self._playing: Timer | None = None
        self.notice = "" if chair else self.session.notice or ""

    def on_mount(self) -> None:
        self._look_back()

    def _look_back(self) -> None:
        self._review = None
        if self._line[-1].position.over:
            self.run_worker(self._work_out(self._line), exclusive=True)

    async def _work_out(self, line: list[Step]) -> None:
        await self.table.solve()
        if self.table.adviser:
            self._review = await asyncio.to_thread(review, self.table.adviser, line)
            self.redraw()

    @property
    def _last(self) -> int:
        return len(self._line) - 1

    def still(self) -> Scene[Any]:
        position = self._line[self._at].position
        meter = self.meter(position) if self._review else ()
        return Scene(
            self.session.game, position, secret=self.session.revealed(position), meter=meter
        )

    def steps(self) -> Iterable[tuple[Step, bool]]:
        return ((self._line[depth], True) for depth in range(self._at, -1, -1))

    def _graph_rows(self, available: int) -> int:
        return available // 3 if self._line[-1].position.over else 2

    def hands_rows(self, available: int) -> int:
        graph = self._graph_rows(available)
        if graph > 2 and available < 30:
            return len(self.session.players) + 2 + graph
        return min(super().hands_rows(available - graph) + graph, available - 3)

    def draw_hands(self, canvas: Canvas) -> None:
        rows = min(canvas.height, self._graph_rows(self.app.size.height - 3))
        top = canvas.height - rows
        if top:
            hands = canvas.blank(canvas.width, top)
            super().draw_hands(hands)
            canvas.paste(hands)
        adviser, figures = self.table.adviser, len(self._review.meters[0]) if self._review else 0
        inks = [
            p.NAMED.get(player.colour or "", p.PINK) for player in self.session.players[:figures]
        ]
        graph = canvas.blank(canvas.width, rows)
        draw_graph(
            graph, self._at, self._last, self._review, adviser.meter_title if adviser else "", inks
        )
        canvas.paste(graph, 0, top)

    def header(self) -> Sequence[tuple[str, str]]:
        status = f"move {self._at} of {self._last}"
        if len(self._ends) > 1:
            status += f" · line {self._ends.index(self._line[-1].number) + 1} of {len(self._ends)}"
        name = "Timeline" if self._chair else "Replay"
        return [(f"{name}: {self.session.box.title}", status), (name, status)]

    def prompt(self) -> Sequence[str]:
        moment = ""
        if self._review and self._at == self._review.luckiest:
            moment = "The luckiest moment! "
        elif self._review and self._at == self._review.best_choice:
            moment = "The best choice made! "
        keys = "Enter carries on from here." if self._chair else "Space plays."
        return [
            f"{moment}Left and right step through the game. {keys}",
            f"{moment}← → step. {keys}",
        ]

    def offers(self) -> dict[str, str]:
        offers = {
            "left": "Back",
            "right": "On",
            "pause": f"space|{'Stop' if self._playing else 'Play'}",
        }
        if self._review and self._review.luckiest:
            offers["lucky"] = "Luckiest"
        if self._review and self._review.best_choice:
            offers["best"] = "Best"
        if len(self._ends) > 1:
            offers["down"] = "Other line"
        if self._chair:
            offers["go"] = "enter|Carry on"
        return offers | {"back": "Close", "quit": "Quit"}

    def read(self, event: events.Key | events.Paste | Clicked) -> Target | None:
        target = super().read(event)
        spaced = isinstance(event, events.Key) and event.key == "space"
        if target and (spaced or (target.action == "go" and not self._chair)):
            target = Target("pause")
        if target and target.action != "pause":
            self._stop()
        return target

    def do_seek(self, depth: int) -> None:
        self._at = max(0, min(depth, self._last))
        self.play_out(None)

    def do_left(self) -> None:
        self.do_seek(self._at - 1)

    def do_right(self) -> None:
        if self._at < self._last:
            self._at += 1
            self.play_out(self._line[self._at])

    def do_first(self) -> None:
        self.do_seek(0)

    def do_last(self) -> None:
        self.do_seek(self._last)

    def do_lucky(self) -> None:
        self.do_seek((self._review and self._review.luckiest) or self._at)

    def do_best(self) -> None:
        self.do_seek((self._review and self._review.best_choice) or self._at)

    def _switch(self, by: int) -> None:
        if len(self._ends) > 1:
            end = self._ends[(self._ends.index(self._line[-1].number) + by) % len(self._ends)]
            self._line = self.session.history.line_to(end)
            self.do_last()
            self._look_back()

    def do_up(self) -> None:
        self._switch(-1)

    def do_down(self) -> None:
        self._switch(1)

    def do_pause(self) -> None:
        if self._playing:
            self._stop()
            return
        if self._at == self._last:
            self.do_first()
        self._playing = self.set_interval(self.table.pace, self._advance)
        self.do_right()

    def _advance(self) -> None:
        self.do_right()
        if self._at == self._last:
            self._stop()
        self.redraw()

    def _stop(self) -> None:
        if self._playing:
            self._playing.stop()
        self._playing = None

    async def do_go(self) -> None:
        # A shared game may have moved on meanwhile. Only a point that was sought out is a jump.
        if self._chair and (self._line[self._at], self._line[-1]) != self._opened_at:
            jump = partial(self.table.jump, self._at, self._line[-1].number)
            self._chair.change(f"carry on from move {self._at}", jump)
        await self.do_back()

    async def do_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            await super().do_back()
        else:
            self.do_quit()

    do_timeline = do_back
