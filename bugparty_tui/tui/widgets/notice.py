"""Something to tell the player, until their next key."""

from textual import getters
from textual.content import Content
from textual.widgets import Static

from bugparty_tui.engine.words import Words
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.widgets.worded import Worded


class Notice(Static, Worded):
    DEFAULT_CSS = """
    Notice { display: none; dock: bottom; padding: 0 1; background: $notice; color: $dark; }
    """
    app = getters.app(BugParty)

    words: Words | None = None

    def show(self, words: Words | None) -> None:
        if words != self.words:
            self.words, self.display = words, words is not None
            self.reword()

    def reword(self) -> None:
        self.update(Content(self.app.look.language.render(self.words) if self.words else ""))
