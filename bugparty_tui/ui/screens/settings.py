"""The settings, which apply and are remembered as soon as they change."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugparty_tui.ui.panes.form import Button, Label, Picker, Rows
from bugparty_tui.ui.screens.form_page import FormPage

_SETTINGS = {
    "animation": ("Animation", "Show each spin, flight and crawl."),
    "colour_blind": ("Colour-blind look", "Dots become digits, and fruits get letters."),
    "memory_helper": ("Memory helper", "Mark the ladybugs who have said no to the flyer."),
    "meter": ("Meter", "Show the chance to win, or each caterpillar's turns to go."),
    "ascii": ("ASCII only", "For a terminal that shows the pictures as nonsense."),
}


class SettingsPage(FormPage):
    heading = "Settings"

    def __init__(self) -> None:
        super().__init__()
        self._pickers: dict[Label, str] = {}

    def rows(self) -> Rows:
        if not self._pickers:
            now, states = self.party.settings.current, {True: " on", False: " off "}
            self._pickers = {Picker(states, getattr(now, name)): name for name in _SETTINGS}
        rows: list[list[Label]] = []
        for picker, name in self._pickers.items():
            rows += [[Label(_SETTINGS[name][0], 20), picker], []]
        return [*rows, [Button("Done", "back")]]

    def prompt(self) -> Sequence[str]:
        if name := self.form.focus and self._pickers.get(self.form.focus):
            return [f"{_SETTINGS[name][1]} Enter changes it.", _SETTINGS[name][1]]
        return super().prompt()

    def changed(self, picker: Picker) -> None:
        settings = replace(self.party.settings.current, **{self._pickers[picker]: picker.value})
        self.notice = self.party.remember(settings)
        for pane in self.panes:
            pane.forget()

    do_options = FormPage.do_back
