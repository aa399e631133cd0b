"""Somebody's reaction, for a few seconds."""

from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.reaction import draw_reaction
from bugparty_tui.table.reactions import Reacted
from bugparty_tui.tui.widgets.drawn import Drawn
from bugparty_tui.tui.widgets.side_panes import panel_rows

SHOWN_SECONDS = 3.0
LEAST_SECONDS = 0.5
"""Of each one in a flurry, so that nothing flashes."""
MOST_WAITING = 3
LEAST_ROWS = 4


class ReactionPanel(Drawn):
    """It borrows rows from the story or, where that has too few, the row of the keys."""

    def __init__(self, rows: int, covers: Widget | None = None) -> None:
        super().__init__()
        self.styles.height, self._covers = rows, covers
        self._current: tuple[Reacted, str | None] | None = None
        self._waiting: list[tuple[Reacted, str | None]] = []
        self._seconds_shown = 0.0
        self.is_over = False

    def add(self, reacted: Reacted, portrait: str | None) -> None:
        self._waiting = [*self._waiting, (reacted, portrait)][-MOST_WAITING:]

    def on_mount(self) -> None:
        self.set_interval(LEAST_SECONDS, self._tick)
        if self._covers is not None:
            self._covers.display = False
        self._show_next()

    def _tick(self) -> None:
        self._seconds_shown += LEAST_SECONDS
        if self._waiting or self._seconds_shown >= SHOWN_SECONDS:
            self._show_next()

    def _show_next(self) -> None:
        if self._waiting:
            self._current, self._seconds_shown = self._waiting.pop(0), 0
            self.redraw()
        else:
            self.is_over = True
            if self._covers is not None:
                self._covers.display = True
            self.remove()

    def paint(self, canvas: Canvas) -> None:
        if self._current:
            reacted, portrait = self._current
            draw_reaction(canvas, reacted.kind, portrait, reacted.words)


def show_reaction(story: Widget, keys: Widget, reacted: Reacted, portrait: str | None) -> None:
    page = story.screen
    panel = next((panel for panel in page.query(ReactionPanel) if not panel.is_over), None)
    if panel is None:
        rows = min(max(LEAST_ROWS, panel_rows(page.size.height)), story.size.height)
        if rows >= LEAST_ROWS:
            page.mount(panel := ReactionPanel(rows), before=story)
        else:
            page.mount(panel := ReactionPanel(1, covers=keys))
    panel.add(reacted, portrait)
