"""The prompt as a picture, at a table that has a little player."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.stage import Cue
from bugparty_tui.ui.widgets.bars import PromptBar
from bugparty_tui.ui.widgets.drawn import Drawn

CUE_ROWS, LARGE_CUE_ROWS = 4, 5


class CuePanel(Drawn):
    """It lies on the prompt, under the story. In a compact window the prompt has the picture."""

    # It keeps its place on everybody's turn, so that nothing jumps, until the game is over.
    DEFAULT_CSS = f"""
    CuePanel {{ display: none; dock: bottom; height: {CUE_ROWS}; }}
    .-cued CuePanel {{ display: block; }}
    .-large CuePanel {{ height: {LARGE_CUE_ROWS}; }}
    .-cued.-compact CuePanel {{ display: none; }}
    .-cued Notice {{ margin-bottom: {CUE_ROWS}; }}
    .-cued.-large Notice {{ margin-bottom: {LARGE_CUE_ROWS}; }}
    .-cued.-compact Notice {{ margin-bottom: 0; }}
    """
    SCOPED_CSS = False

    _cue: Cue | None = None

    def show(self, cue: Cue | None) -> None:
        if cue != self._cue:
            self._cue = cue
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        from bugparty_tui.art.shared.cue import draw_cue  # Most tables have no use for it.

        if self._cue:
            draw_cue(canvas, self._cue)

    def on_click(self) -> None:
        self.post_message(PromptBar.Clicked())
