"""The board and the players' hands."""

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message

from bugparty_tui.art import art_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.palette import FAINT
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.game import Choice, Position
from bugparty_tui.table.view import View
from bugparty_tui.ui.animation import Frame
from bugparty_tui.ui.widgets.drawn import Drawn

BAR_ROWS = 3
"""The rows that a page's title, prompt and keys take."""


class Picked(Message):
    """A choice was clicked. None is the spinner or the deck."""

    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.choice = choice


class _Scenery(Drawn):
    """A picture of a View, still or in the middle of an event."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self._frame: Frame | None = None

    def show(self, view: View, frame: Frame | None = None) -> None:
        self.view, self._frame = view, frame
        self.redraw()

    def scene(self, highlight: Choice = None) -> Scene[Position]:
        frame = self._frame
        view = frame.beat.view if frame else self.view
        return Scene(
            view.game,
            view.position,
            numbered=view.choices,
            highlight=None if frame else highlight,
            hint=view.hint,
            event=frame.beat.event if frame else None,
            share=frame.share if frame else 1.0,
            secret=view.secret,
            memory=bool(view.refused),
            meter=view.meter,
            notes=view.notes,
        )

    def on_click(self, click: events.Click) -> None:
        if pick := self.canvas.hit(click.x, click.y):
            self.post_message(Picked(pick.choice))


class Board(_Scenery):
    """It keeps the highlight: the choice that the arrows have reached."""

    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; }"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.highlight = view.suggested

    def show(self, view: View, frame: Frame | None = None) -> None:
        if (view.revision, view.suggested) != (self.view.revision, self.view.suggested):
            self.highlight = view.suggested
        super().show(view, frame)

    def move_highlight(self, by: int) -> None:
        choices = list(self.view.choices.values())
        if self.highlight is not None:
            self.highlight = choices[(choices.index(self.highlight) + by) % len(choices)]
            self.redraw()

    def point_at(self, choice: Choice) -> None:
        """Highlight a choice, if it is this viewer's to make."""
        if self.highlight is not None and choice in self.view.choices.values():
            self.highlight = choice
            self.redraw()

    @property
    def highlight_offset(self) -> Offset | None:
        """Where the highlighted choice is on the screen."""
        focus = self.canvas.focus
        return self.region.offset + Offset(*focus) if focus else None

    def paint(self, canvas: Canvas) -> None:
        draw, scene = art_for(self.view.box.name).board, self.scene(self.highlight)
        if canvas.look.pixels or self.screen.has_class("-compact"):
            draw(canvas, scene)
            return
        board = canvas.blank(canvas.width - 1, canvas.height)  # Outlines need an edge.
        draw(board, scene)
        canvas.paste(board)
        for row in range(canvas.height):
            canvas.right(row, "│", FAINT)


class Hands(_Scenery):
    """What each player has. It asks for as many rows as the game's art can use."""

    DEFAULT_CSS = "Hands { height: auto; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        players = len(self.view.game.players)
        return art_for(self.view.box.name).hands_rows(players, viewport.height - BAR_ROWS)

    def paint(self, canvas: Canvas) -> None:
        art_for(self.view.box.name).hands(canvas, self.scene())
