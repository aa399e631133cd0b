"""The table at home. It is its game's only screen, so it is the one to free the save."""

from bugparty_tui.core.errors import SaveLost
from bugparty_tui.core.words import verbatim
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.ui.screens.table import TablePage


class HomeTablePage(TablePage):
    def on_mount(self) -> None:
        session = self.viewer.table.session
        self.app.last_save = session.path
        self.set_interval(TAKE_OVER_CHECK, self._stop_if_taken_over)
        if session.notice:
            self.tell(verbatim(session.notice))

    async def on_unmount(self) -> None:
        await self.viewer.table.close()

    def _stop_if_taken_over(self) -> None:
        try:
            if journal := self.viewer.table.session.journal:
                journal.check_held()
        except SaveLost as error:
            self.app.stop(error)
