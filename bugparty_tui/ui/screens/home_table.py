"""The table at home: the only screen of its game, and the holder of its save."""

from collections.abc import Callable

from bugparty_tui.core.errors import SaveLost
from bugparty_tui.session import Plan, Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.table.table import Table
from bugparty_tui.ui.chair import Chair
from bugparty_tui.ui.screens.table import TablePage


class HomeChair(Chair):
    """It plays for all the people, and asks nobody before an undo."""

    def holds(self, seat: int) -> bool:
        return self.table.level() is None

    def change(self, what: str, change: Callable[[], None]) -> None:
        change()


class HomeTablePage(TablePage):
    def __init__(self, session: Session, folder: Folder) -> None:
        super().__init__(HomeChair(Table(session)))
        self.notice = session.notice or ""
        self._folder = folder

    def on_mount(self) -> None:
        self.party.last_save = self.session.path
        self.set_interval(TAKE_OVER_CHECK, self._stop_if_taken_over)

    def on_unmount(self) -> None:
        self.session.close()

    def on_screen_resume(self) -> None:
        """Computer players wait while help or the timeline covers the table."""
        self.table.unwatched = self.app.screen is not self
        self.table.wake()

    on_screen_suspend = on_screen_resume

    def _stop_if_taken_over(self) -> None:
        try:
            if self.session.journal:
                self.session.journal.check_held()
        except SaveLost as error:
            self.party.stop(error)

    def rematch(self) -> TablePage:
        plan = Plan(self.session.box, self.session.game)
        return HomeTablePage(plan.start_in(self._folder), self._folder)
