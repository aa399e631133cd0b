"""The prompt as a picture, for a little player, and for letting everyone finish."""

from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.stage import PicturePrompt
from bugparty_tui.tui.widgets.bars import PromptBar
from bugparty_tui.tui.widgets.drawn import Drawn


def panel_rows(window_height: int) -> int:
    return max(3, window_height // 5)


class PromptPanel(Drawn):
    """It lies on the prompt, under the story. In a narrow window the prompt has the picture.

    It keeps its place on everybody's turn, so that nothing jumps, until the game is over.
    """

    DEFAULT_CSS = "PromptPanel { display: none; dock: bottom; }"

    _asked: PicturePrompt | None = None
    _rows = 0

    def show(self, asked: PicturePrompt | None, notice: Widget) -> None:
        """The notice is docked in the same place, and is moved up to make room."""
        rows = panel_rows(self.app.size.height) if asked else 0
        if rows != self._rows:
            self._rows = self.styles.height = rows
            self.display, notice.styles.margin = bool(rows), (0, 0, rows, 0) if rows else None
        if asked != self._asked:
            self._asked = asked
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        from bugparty_tui.draw.shared.picture_prompt import draw_prompt  # Seldom needed.

        if self._asked:
            draw_prompt(canvas, self._asked)

    def on_click(self) -> None:
        self.post_message(PromptBar.PictureClicked())
