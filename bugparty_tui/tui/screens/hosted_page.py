"""The base of the screens that show who is where on a server."""

from textual.message import Message

from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.table.guest import Guest
from bugparty_tui.tui.screens.form_page import FormPage


class LobbyChanged(Message, bubble=False):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LobbyChanged)


class HostedPage(FormPage):
    """A form that follows the comings and goings, in its `on_lobby_changed`."""

    def __init__(self, lobby: Lobby, guest: Guest) -> None:
        super().__init__()
        self.lobby, self.guest = lobby, guest

    def on_mount(self) -> None:
        self.lobby.listeners.append(self._pass_on)

    def on_unmount(self) -> None:
        if self._pass_on in self.lobby.listeners:
            self.lobby.listeners.remove(self._pass_on)

    def on_screen_resume(self) -> None:
        self._pass_on()

    def _pass_on(self) -> None:
        self.post_message(LobbyChanged())
