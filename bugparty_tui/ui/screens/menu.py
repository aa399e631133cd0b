"""The menu."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.widget import Widget

from bugparty_tui.art.shared.wordmark import draw_wordmark
from bugparty_tui.core.errors import SaveError
from bugparty_tui.core.words import say, verbatim
from bugparty_tui.games import BOXES
from bugparty_tui.session.listing import Entry, find_latest
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.saved_games import continue_label
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.screens.front_page import FrontPage
from bugparty_tui.ui.screens.new_game import NewGamePage
from bugparty_tui.ui.screens.resuming import resume
from bugparty_tui.ui.screens.saves import SavesPage
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.controls import ActionButton, Row
from bugparty_tui.ui.widgets.drawn import Picture

LOOKING = say("Looking for the latest game…")


class MenuPage(FrontPage):
    """It appears before the saves have been looked through, however many there are."""

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self._folder = folder
        self._continue = ActionButton(say("Continue"), "continue").add_class("wide")
        self._latest: Entry | None = None
        self._continues_when_found = False

    def titles(self) -> Sequence[Title]:
        name = verbatim("Bug Party")
        return [Title(name, say("two board games for small people")), Title(name)]

    def rows(self) -> Iterable[Widget]:
        wordmark = Picture(draw_wordmark)
        wordmark.id = "wordmark"
        yield Row(wordmark, id="wordmark-row")
        if self._folder.has_saves():
            yield Row(self._continue, classes="apart")
        yield self.covers()
        yield Row(
            ActionButton(say("Saved games"), "saves"),
            ActionButton(say("Album"), "album"),
            ActionButton(say("How to play"), "help"),
            ActionButton(say("Settings"), "settings"),
            ActionButton(say("Quit"), "quit"),
            classes="apart pairs",
        )

    def on_mount(self) -> None:
        if self._continue.is_attached:
            self.call_after_refresh(lambda: self.run_worker(self._find_latest()))

    async def _find_latest(self) -> None:
        try:
            latest = await in_thread(partial(find_latest, self._folder))
            self._latest = latest.entry
            if latest.warning_words:
                self.tell(latest.warning_words)
            elif self.notice.words == LOOKING:
                self.tell(None)
        except SaveError as error:
            self.tell(error.words)
        if self._latest is None:
            if self.focused is self._continue:
                self.focus_next()
            self._continue.visible = False  # It keeps its room, so that nothing moves.
            return
        self._continue.relabel(continue_label(self._latest))
        if self._continues_when_found and self.notice.words is None:
            self._continue.press()

    def before_input(self) -> None:
        super().before_input()
        self._continues_when_found = False

    async def action_continue(self) -> None:
        """It does not wait for the search, since that would hold up every other key."""
        if self._latest:
            await resume(self.app, self._folder, self._latest.path)
        else:
            self._continues_when_found = True
            self.tell(LOOKING)

    def action_new(self, game: str) -> None:
        self.app.push_screen(NewGamePage(BOXES[game], self._folder))

    def action_saves(self) -> None:
        self.app.show(SavesPage(self._folder))

    def action_album(self) -> None:
        from bugparty_tui.ui.screens.album import AlbumPage  # It brings the art of every look.

        self.app.push_screen(AlbumPage(self._folder))

    def action_quit(self) -> None:
        self.app.exit()
