"""What the menu and the lobby of a shared server both have."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from bugparty_tui.art import ILLUSTRATED, choreography_of
from bugparty_tui.art.lettering import width_of
from bugparty_tui.core.words import Words, say
from bugparty_tui.games import BOXES
from bugparty_tui.ui.keys import bind
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.help import HelpPage
from bugparty_tui.ui.screens.settings import SettingsPage
from bugparty_tui.ui.widgets.controls import ActionButton, Row
from bugparty_tui.ui.widgets.drawn import cover_of
from bugparty_tui.ui.widgets.worded import Worded

BUTTON_MARKS = "► 1  ◄"


class Cover(Vertical, Worded):
    """A game's picture, above the button that starts it."""

    def __init__(self, number: int, game: str) -> None:
        super().__init__()
        self._number, self._game = number, game
        self._caption, self._short = choreography_of(game).caption, BOXES[game].short_title
        self._button = ActionButton(self._label(self._caption), f"new({game!r})")

    def _label(self, title: Words) -> Words:
        return say("{key} {game}", key=self._number, game=title)

    def compose(self) -> ComposeResult:
        yield cover_of(self._game)
        yield self._button

    def on_resize(self) -> None:
        self.reword()

    def reword(self) -> None:
        caption = self._button.app.look.language.render(self._caption)
        fits = width_of(caption + BUTTON_MARKS) <= self.size.width
        self._button.relabel(self._label(self._caption if fits else self._short))

    def on_click(self) -> None:
        self._button.press()


class FrontPage(FormPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(str(number), f"new({game!r})") for number, game in enumerate(ILLUSTRATED, 1)),
        bind("s", "settings", say("Settings")),
        bind("question_mark,f1", "help", say("Help")),
    ]

    def covers(self) -> Row:
        covers = (Cover(number, game) for number, game in enumerate(ILLUSTRATED, 1))
        return Row(*covers, id="covers", classes="apart")

    def key_label(self, binding: Binding) -> Words | None:
        """There is nothing to go back to."""
        return None if binding.action == "back" else super().key_label(binding)

    def action_help(self) -> None:
        self.app.push_screen(HelpPage())

    def action_settings(self) -> None:
        self.app.push_screen(SettingsPage())
