"""The prompt as a picture, at a table that has a little player."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.stage import PicturePrompt
from bugparty_tui.ui.widgets.bars import PromptBar
from bugparty_tui.ui.widgets.drawn import Drawn

PANEL_ROWS, LARGE_PANEL_ROWS = 4, 5


class PromptPanel(Drawn):
    """It lies on the prompt, under the story. In a compact window the prompt has the picture."""

    # It keeps its place on everybody's turn, so that nothing jumps, until the game is over.
    DEFAULT_CSS = f"""
    PromptPanel {{ display: none; dock: bottom; height: {PANEL_ROWS}; }}
    .-illustrated PromptPanel {{ display: block; }}
    .-large PromptPanel {{ height: {LARGE_PANEL_ROWS}; }}
    .-illustrated.-compact PromptPanel {{ display: none; }}
    .-illustrated Notice {{ margin-bottom: {PANEL_ROWS}; }}
    .-illustrated.-large Notice {{ margin-bottom: {LARGE_PANEL_ROWS}; }}
    .-illustrated.-compact Notice {{ margin-bottom: 0; }}
    """
    SCOPED_CSS = False

    _asked: PicturePrompt | None = None

    def show(self, asked: PicturePrompt | None) -> None:
        if asked != self._asked:
            self._asked = asked
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        from bugparty_tui.art.shared.picture_prompt import draw_prompt  # Seldom needed.

        if self._asked:
            draw_prompt(canvas, self._asked)

    def on_click(self) -> None:
        self.post_message(PromptBar.Clicked())
