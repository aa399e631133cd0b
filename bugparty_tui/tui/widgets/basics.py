"""The small parts that every page is built from. They import none of Textual's slow controls."""

from textual import getters
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from bugparty_tui.engine.words import Words
from bugparty_tui.terminal.cells import blank_lines
from bugparty_tui.tui.app import BugParty


class Worded:
    """A widget that holds text. Its page calls `reword` when the language may have changed."""

    def reword(self) -> None:
        raise NotImplementedError


class Panel(Widget):
    """A container with no border or colour, which is quick to draw under what covers it."""

    # As in Textual's `Container`, whose module is slow to import.
    DEFAULT_CSS = "Panel { width: 1fr; height: 1fr; layout: vertical; overflow: hidden hidden; }"

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(crop)


class NoticeBox(Static, Worded):
    """Something to tell the player, until their next key."""

    DEFAULT_CSS = """
    NoticeBox { display: none; dock: bottom; padding: 0 1; background: $notice; color: $dark; }
    """
    app = getters.app(BugParty)

    words: Words | None = None

    def show(self, words: Words | None) -> None:
        if words != self.words:
            self.words, self.display = words, words is not None
            self.reword()

    def reword(self) -> None:
        self.update(Content(self.app.look.language.render(self.words) if self.words else ""))
