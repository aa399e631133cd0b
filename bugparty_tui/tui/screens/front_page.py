"""What the home screen and the lobby of a shared server both have."""

from typing import ClassVar

from textual.binding import BindingType

from bugparty_tui.engine.words import say
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.table import commands
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.page import Page


class FrontPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(str(number), f"new({game!r})") for number, game in enumerate(GAME_TYPES, 1)),
        bind("s", "settings", say("Settings")),
        bind("question_mark,f1", "help", say("Help")),
    ]

    def action_help(self) -> None:
        from bugparty_tui.tui.screens.help import HelpPage  # Not needed to start a game.

        self.app.child_lock.check(commands.HELP)
        self.app.push_screen(HelpPage())

    def action_settings(self) -> None:
        from bugparty_tui.tui.screens.settings import SettingsPage  # Not needed to start a game.

        self.app.child_lock.check(commands.SETTINGS)
        self.app.child_lock.shut()
        self.app.push_screen(SettingsPage())
