"""The timeline's bar, and above it the meter through a finished game."""

from textual import events
from textual.message import Message

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.engine.words import say
from bugparty_tui.session.review import Review
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.tui.widgets.drawn import Drawn
from bugparty_tui.tui.widgets.story import ROWS_FOR_A_HEADING, draw_heading

LEFT_MARGIN, MARGINS = 1, 3


class Graph(Drawn):
    DEFAULT_CSS = "Graph { height: 2; }"

    class MovePicked(Message):
        def __init__(self, move: int) -> None:
            super().__init__()
            self.move = move

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline

    @property
    def _span(self) -> int:
        """The columns from the first move to the last."""
        return max(1, self.size.width - MARGINS)

    def _column(self, move: int) -> int:
        return LEFT_MARGIN + round(self._span * move / max(1, self._timeline.last_move))

    def _move_at(self, column: int) -> int:
        return round(self._timeline.last_move * (column - LEFT_MARGIN) / self._span)

    def _marks(self) -> dict[str, int]:
        """Each is the key that goes there."""
        review = self._timeline.review
        moves = {"F": review.luckiest, "B": review.best_choice} if review else {}
        return {letter: move for letter, move in moves.items() if move is not None}

    def on_click(self, click: events.Click) -> None:
        marked = (move for move in self._marks().values() if self._column(move) == click.x)
        self.post_message(self.MovePicked(next(marked, self._move_at(click.x))))

    def paint(self, canvas: Canvas) -> None:
        timeline, review, bar = self._timeline, self._timeline.review, canvas.height - 1
        has_heading = canvas.height >= ROWS_FOR_A_HEADING or (bar > 0 and not review)
        top = 1 if has_heading else 0
        if has_heading:
            draw_heading(canvas, (review and timeline.meter_title) or say("Timeline"))
        if review and bar > top:
            self._plot(canvas, review, top, bar)
        canvas.text(LEFT_MARGIN, bar, "─" * (self._span + 1), palette.FAINT)
        for letter, move in self._marks().items():
            canvas.text(self._column(move), bar, letter, palette.DEEP_GREEN, style=BOLD)
        canvas.text(self._column(timeline.move), bar, "●", palette.BLACK, palette.GOLD)

    def _plot(self, canvas: Canvas, review: Review, top: int, bar: int) -> None:
        """A line for each figure of the meter, in the rows from `top` down to `bar`."""
        pixels_down = 2 * (bar - top)
        if canvas.look.pixels:
            canvas.fill(self._column(self._timeline.move), top, 1, bar - top, palette.SHADE)
        highest = max(1, *map(max, review.meters))
        columns = range(LEFT_MARGIN, LEFT_MARGIN + self._span + 1)
        floor = 2 * bar - 0.5
        players = self._timeline.view.game.players[: len(review.meters[0])]
        for series, player in enumerate(players):
            ink = palette.NAMED.get(player.colour or "", palette.PURPLE)
            letter = "*" if len(players) == 1 else str(series + 1)
            figures = [review.meters[self._move_at(x)][series] for x in columns]
            heights = [floor - (pixels_down - 1) * figure / highest for figure in figures]
            for x, start, end in zip(columns, [heights[0], *heights], heights, strict=False):
                canvas.line((x, start), (x, end), ink, letter)
