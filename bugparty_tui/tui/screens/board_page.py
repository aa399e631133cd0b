"""What the table and the timeline share: the board, the hands, the log and their animation."""

from collections.abc import Iterable

from textual.widget import Widget

from bugparty_tui.table.frames import Frame
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.tui.animation import BUDGET, Animation, Projector
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.widgets.board import Board, Hands
from bugparty_tui.tui.widgets.log import Log
from bugparty_tui.tui.widgets.panel import Panel
from bugparty_tui.tui.widgets.picture_button import House


class BoardPage(Page):
    # The board is on the left, and the rest is stacked on the right. In a narrow window the
    # stack goes under the board, which keeps its 11 rows whatever else must go.
    DEFAULT_CSS = """
    BoardPage > #body { layout: horizontal; }
    BoardPage #side { width: 30%; min-width: 20; }
    BoardPage.-narrow > #body { layout: vertical; }
    BoardPage.-narrow #side { width: 100%; height: 25%; min-height: 5; }
    BoardPage.-narrow Hands { height: 12vh; min-height: 2; }
    BoardPage.-narrow.-short Board { height: 11; }
    BoardPage.-narrow.-short #side { height: 1fr; min-height: 0; }
    BoardPage House { dock: bottom; display: none; }
    BoardPage.-house House { display: block; }
    BoardPage.-house Notice { margin-bottom: 3; }
    BoardPage.-house PromptPanel { margin-left: 8; }
    BoardPage.-lowest > TitleBar, BoardPage.-narrow.-telling > PromptBar { display: none; }
    BoardPage.-narrow.-telling.-asking > PromptBar { display: block; }
    """
    SCOPED_CSS = False
    HAS_LANGUAGES_IN_TITLE = KEYS_VARY = False

    def __init__(self, view: View, *, is_live: bool = True) -> None:
        super().__init__()
        self.view = view
        """The latest View. While an animation runs, `shown` is on its way there."""
        self.shown = view
        self.board, self.hands = Board(view, is_live=is_live), Hands(view, is_live=is_live)
        is_over_a_table = any(isinstance(page, BoardPage) for page in self.app.screen_stack)
        self._leads_home = bool(self.app.at_home) and not (view.place or is_over_a_table)
        self.story = Log(view.story)
        self._projector = Projector(self._frame_due, self.app.link_driver)

    def side(self) -> Iterable[Widget]:
        return self.hands, self.story

    def body(self) -> Iterable[Widget]:
        return self.board, Panel(*self.side(), House(), self.notice, id="side")

    def size_classes(self) -> dict[str, bool]:
        classes = super().size_classes()
        return classes | {"-house": self._leads_home and not classes["-narrow"]}

    @property
    def is_animating(self) -> bool:
        return self._projector.is_running

    def follow(self, update: ViewUpdate, slowness: float = 1.0) -> None:
        """Go to a moment's View: through its events, if it has any and animation is on."""
        self.view = update.after
        if update.events and self.app.settings.current.animation and not update.is_hurried:
            seconds = self.view.game_type.art.seconds
            self._projector.start(Animation(update, seconds, slowness), self.app.look)
        elif update.before.position is not update.after.position:
            self._projector.stop()
        self.draw()

    def draw(self) -> None:
        frame = self._projector.frame()
        before, self.shown = self.shown, frame.shown_event.view if frame else self.view
        self.board.show(self.view, frame)
        self.hands.show(self.view, frame)
        if self.shown is not before or not frame:
            self.story.show(self.shown.story)
            self.update_bars()
        self.drawn(frame)

    def drawn(self, frame: Frame | None) -> None:
        """A frame is on the screen or, with None, the latest View."""

    def before_input(self) -> None:
        super().before_input()
        if self.is_animating and not self.app.child_lock.guards_an_ending:
            self._projector.stop()
            self.draw()

    def _frame_due(self) -> None:
        self.call_next(self._draw_frame)

    def _draw_frame(self) -> None:
        with BUDGET.spending():
            self.draw()
        if self.is_animating and self.app.link_driver:
            self.call_after_refresh(self.app.link_driver.ask_for_receipt)

    async def on_unmount(self) -> None:
        self._projector.stop()

    def action_scroll_story(self, pages: int) -> None:
        self.story.scroll_back(pages)

    def action_help(self) -> None:
        from bugparty_tui.tui.screens.help import HelpPage  # Not needed to start a game.

        self.app.push_screen(HelpPage(self.view))
