"""Saying aloud what a table's screen shows."""

from bugparty_tui.core.words import Words
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.view import View
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.ui.animation import Frame
from bugparty_tui.ui.app import BugParty


class Narrator:
    def __init__(self, app: BugParty, viewer: Viewer) -> None:
        self._app, self._viewer = app, viewer

    @property
    def is_speaking(self) -> bool:
        return False

    def pace(self, moment: Moment) -> float:
        """How many times slower than usual a moment should be animated, to keep in step."""
        return 1.0

    def follow(self, moment: Moment) -> None:
        """The table has changed. `show` is called next."""

    def show(self, view: View, frame: Frame | None) -> None:
        """This is on the screen now: a frame on the way to the View, or else the View itself."""

    def tell(self, words: Words) -> None:
        """A notice, a hint or a lesson has been put on the screen."""

    def hush(self) -> None:
        """The table has been covered or closed."""
