"""The base of the screens that show who is where on the server."""

from textual.message import Message

from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ui.screens.form_page import FormPage


class HallChanged(Message, bubble=False):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, HallChanged)


class HallPage(FormPage):
    """A form that follows the comings and goings in the lobby."""

    def __init__(self, lobby: Lobby, guest: Guest) -> None:
        super().__init__()
        self.lobby, self.guest = lobby, guest

    def on_mount(self) -> None:
        self.lobby.watchers.append(self._tell)
        self._tell()

    def on_unmount(self) -> None:
        if self._tell in self.lobby.watchers:
            self.lobby.watchers.remove(self._tell)

    def _tell(self) -> None:
        self.post_message(HallChanged())

    def on_hall_changed(self) -> None:
        self.redraw()
