"""The small panes under a table's story: the prompt as a picture, the house and the seat code."""

from textual import events
from textual.widget import Widget

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.lettering import width_of
from bugparty_tui.draw.shared.signs import HOUSE_COLUMNS, HOUSE_ROWS, draw_house
from bugparty_tui.draw.stage import PicturePrompt
from bugparty_tui.engine.words import say
from bugparty_tui.table import commands
from bugparty_tui.tui.widgets.bars import PromptBar
from bugparty_tui.tui.widgets.drawn import Drawn


def panel_rows(window_height: int) -> int:
    return max(3, window_height // 5)


class PromptPanel(Drawn):
    """For a little player, and for letting everyone finish. A narrow window has it in the prompt.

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


class SeatCode(Drawn):
    """It is low down: if the server is killed, what ssh prints then scrolls the title away."""

    DEFAULT_CSS = "SeatCode { height: 1; }"

    _code: str | None = None

    def show(self, code: str | None) -> None:
        if code != self._code:
            self._code = code
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self._code:
            text = canvas.say(say("seat code {code}", code=self._code))
            fits = width_of(text) < canvas.width
            canvas.right(0, f"{text if fits else self._code} ", palette.FAINT)


class House(Drawn):
    """The way home, on a page that has no focus to move. A click presses the key for that."""

    DEFAULT_CSS = f"House {{ width: {HOUSE_COLUMNS}; height: {HOUSE_ROWS}; }}"

    def paint(self, canvas: Canvas) -> None:
        draw_house(canvas)

    def on_click(self, click: events.Click) -> None:
        click.stop()  # It is no stray click.
        self.app.simulate_key(commands.GO_BACK.keys[0])
