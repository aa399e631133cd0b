"""The settings, which apply and are remembered as soon as they change."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Checkbox, Select

from bugparty_tui.core.words import Words, say, sentences
from bugparty_tui.storage.settings import SWITCHES, Switch
from bugparty_tui.ui.keys import bind
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.voice_offer import switch_voice_on
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.controls import ActionButton, Picker, Row, Tick

_SWITCHES = {
    **SWITCHES,
    "voice": Switch(say("Voice"), say("Read the game aloud, and count each step.")),
    "bell": Switch(say("Bell"), say("Ring the terminal's bell when it is your turn.")),
}
_FIRST_OF_GROUP = ("memory_helper", "ascii", "voice")
_PICTURES = {
    "auto": say("Pictures: as this terminal allows"),
    "kitty": say("Pictures: kitty graphics"),
    "sixel": say("Pictures: sixel"),
    "cells": say("Pictures: coloured blocks"),
    "outlines": say("Pictures: outlines"),
}
_ABOUT_PICTURES = say("Choose the look yourself, if the terminal was judged wrongly.")


class SettingsPage(FormPage):
    BINDINGS: ClassVar[list[BindingType]] = [bind("s", "back")]

    def titles(self) -> Sequence[Title]:
        return [Title(say("Settings"))]

    def rows(self) -> Iterable[Widget]:
        settings = self.app.settings.current
        for name, switch in _SWITCHES.items():
            tick = Tick(switch.label, value=getattr(settings, name), id=name)
            yield Row(tick, classes="apart" if name in _FIRST_OF_GROUP else "")
        yield Row(Picker(_PICTURES, settings.pictures), classes="apart")
        yield Row(ActionButton(say("Done"), "back"), classes="apart")

    def prompts(self) -> Sequence[Words]:
        if self.focused and self.focused.id == "voice" and (problem := self.app.speaker.problem):
            return [problem]
        if isinstance(self.focused, Tick | Picker):
            switch = _SWITCHES.get(self.focused.id or "")
            about = switch.about if switch else _ABOUT_PICTURES
            return [sentences(about, say("Enter changes it.")), about]
        return super().prompts()

    async def on_checkbox_changed(self, changed: Checkbox.Changed) -> None:
        tick = changed.checkbox
        if tick.id != "voice" or not changed.value:
            await self._change(str(tick.id), changed.value)
        elif not await switch_voice_on(self.app):
            tick.value = False

    async def on_select_changed(self, changed: Select.Changed) -> None:
        await self._change("pictures", changed.value)

    async def _change(self, name: str, value: object) -> None:
        await self.app.remember(replace(self.app.settings.current, **{name: value}))
