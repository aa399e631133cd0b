"""A screen from which the list of languages can be opened. Every page but that list is one.

`BasePage` does all the rest. It cannot import the list, which is itself a `BasePage`.
"""

from typing import ClassVar

from textual.binding import BindingType

from bugparty_tui.tui.keys import LANGUAGE
from bugparty_tui.tui.screens.base_page import BasePage


class Page(BasePage):
    BINDINGS: ClassVar[list[BindingType]] = [LANGUAGE]

    def action_choose_language(self) -> None:
        from bugparty_tui.tui.screens.language import LanguagePage  # Not needed to start a game.

        if self.is_active and not self.app.child_lock.guards_an_ending:
            self.app.push_screen(LanguagePage())
