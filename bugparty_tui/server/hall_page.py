"""The base of the screens that show who is where on the server."""

from textual.message import Message

from bugparty_tui.server.guest import Guest
from bugparty_tui.server.hall import Hall
from bugparty_tui.ui.screens.form_page import FormPage


class HallChanged(Message, bubble=False):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, HallChanged)


class HallPage(FormPage):
    """A form that follows the comings and goings in the hall."""

    def __init__(self, hall: Hall, guest: Guest) -> None:
        super().__init__()
        self.hall, self.guest = hall, guest

    def on_mount(self) -> None:
        self.hall.watchers.append(self._tell)
        self._tell()

    def on_unmount(self) -> None:
        if self._tell in self.hall.watchers:
            self.hall.watchers.remove(self._tell)

    def _tell(self) -> None:
        self.post_message(HallChanged())

    def on_hall_changed(self) -> None:
        self.redraw()
