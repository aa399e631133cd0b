"""The story of the game so far, beside the board."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from textual import events

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, STRUCK, Canvas
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table.story import Story
from bugparty_tui.tui.widgets.drawn import Drawn

SCROLL_LINES = 3
ROWS_FOR_A_HEADING = 4
TAKEN_BACK = "x "
"""Not every terminal can strike text through."""


class _StoryLine(NamedTuple):
    text: str
    ink: palette.Colour
    style: int = 0


class StoryPane(Drawn):
    """It scrolls back from the newest line, so that only the lines on show are ever worded."""

    DEFAULT_CSS = "StoryPane { height: 1fr; }"

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story
        self._lines_back = 0

    def show(self, story: Story) -> None:
        if _where(story) != _where(self._story):
            self._story, self._lines_back = story, 0
            self.redraw()

    def scroll_back(self, pages: int) -> None:
        self._lines_back = max(0, self._lines_back + pages * SCROLL_LINES)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_back(1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_back(-1)

    def paint(self, canvas: Canvas) -> None:
        top = 1 if canvas.height >= ROWS_FOR_A_HEADING else 0
        rows = canvas.height - top
        lines = list(islice(self._newest_first(canvas, rows), rows + self._lines_back))
        self._lines_back = max(0, len(lines) - rows)
        if top:
            draw_heading(canvas, say("Story, earlier") if self._lines_back else say("Story"))
        for row, line in enumerate(reversed(lines[self._lines_back :]), top):
            canvas.text(1, row, line.text, line.ink, style=line.style)

    def _newest_first(self, canvas: Canvas, rows: int) -> Iterator[_StoryLine]:
        """What has just been taken back leaves half of the rows for what stands."""
        ink, style, width = palette.TEXT, BOLD, canvas.width - 1
        for passage in self._story.newest_first():
            text = canvas.say(passage.words)
            if passage.in_effect:
                yield from (_StoryLine(line, ink, style) for line in reversed(wrap(text, width)))
                ink, style = palette.FAINT, 0
            else:
                lines = wrap(text, width - len(TAKEN_BACK))
                lines = lines[: rows // 2] if style == BOLD else lines
                yield from (
                    _StoryLine(TAKEN_BACK + line, palette.BARK, STRUCK) for line in lines[::-1]
                )


def _where(story: Story) -> tuple[int, int, tuple[Words, ...]]:
    """All that can differ between two stories of one game. Their steps are too many to compare."""
    return story.newest, story.current, story.unfinished


def draw_heading(canvas: Canvas, heading: Words) -> None:
    canvas.text(0, 0, "─" * canvas.width, palette.SHADE)
    canvas.text(1, 0, f" {canvas.say(heading)} ", palette.FAINT)
