"""The settings, which apply and are remembered as soon as they change."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Checkbox, Select

from bugparty_tui.engine.languages import all_languages, find_language
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.storage.settings import SWITCHES, Switch
from bugparty_tui.table import commands
from bugparty_tui.table.child_lock import ChildLock
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.choosing_look import in_language
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.dialog import Dialog
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Picker, Row, Tick

_SWITCHES = {
    **SWITCHES,
    "voice": Switch(say("Voice"), say("Read the game aloud, and count each step.")),
    "bell": Switch(say("Bell"), say("Ring the terminal's bell when it is your turn.")),
}
_FIRST_OF_GROUP = ("memory_helper", "voice")
_PICTURES = {
    "auto": say("Pictures: as this terminal allows"),
    "kitty": say("Pictures: kitty graphics"),
    "sixel": say("Pictures: sixel"),
    "cells": say("Pictures: coloured blocks"),
    "outlines": say("Pictures: outlines"),
    "ascii": say("Pictures: ASCII only"),
}
_GLYPHS = {
    # Translators: glyphs are the characters that make up the pictures in coloured blocks.
    "auto": say("Glyphs: as this terminal allows"),
    "halves": say("Glyphs: half blocks"),
    "blocks": say("Glyphs: finer blocks"),
    "sextants": say("Glyphs: sextants"),
}
_ABOUT_PICKERS = {
    "pictures": say("Choose the look yourself, if the terminal was judged wrongly."),
    "glyphs": say("If the coloured blocks show gaps or boxes, choose half blocks."),
    "language": say("The language of this screen and of the voice."),
}
_BY_LOCALE = "auto"


class SettingsPage(FormPage):
    BINDINGS: ClassVar[list[BindingType]] = [bind("s,f2", "back")]

    def __init__(self) -> None:
        super().__init__()
        self._language = Picker(self._languages(), self._language_in_use)
        self._language.id = "language"

    def _languages(self) -> dict[str, Words]:
        spelt = (in_language(self.app.look, language).language for language in all_languages())
        return {
            _BY_LOCALE: say("Language: as the computer's locale"),
            **{one.code: say("Language: {name}", name=one.name) for one in spelt},
        }

    @property
    def _language_in_use(self) -> str:
        language = find_language(self.app.flags.language, self.app.settings.current.language)
        return language.code if language else _BY_LOCALE

    def titles(self) -> Sequence[Title]:
        return [Title(say("Settings"))]

    def rows(self) -> Iterable[Widget]:
        settings = self.app.settings.current
        for name, switch in _SWITCHES.items():
            tick = Tick(switch.label, value=getattr(settings, name), id=name)
            yield Row(tick, classes="apart" if name in _FIRST_OF_GROUP else "")
        pictures, glyphs = Picker(_PICTURES, settings.pictures), Picker(_GLYPHS, settings.glyphs)
        pictures.id, glyphs.id = "pictures", "glyphs"
        yield Row(pictures, classes="apart")
        yield Row(glyphs)
        yield Row(self._language)
        yield Row(ActionButton(say("Done"), "back"), classes="apart")

    def prompts(self) -> Sequence[Words]:
        is_on_voice = self.focused is not None and self.focused.id == "voice"
        if is_on_voice and (problem := self.app.speaker.problem_with(self.app.language)):
            return [problem]
        if isinstance(self.focused, Tick | Picker):
            name = str(self.focused.id)
            about = _SWITCHES[name].about if name in _SWITCHES else _ABOUT_PICKERS[name]
            return [sentences(about, say("Enter changes it.")), about]
        return super().prompts()

    async def on_checkbox_changed(self, changed: Checkbox.Changed) -> None:
        tick = changed.checkbox
        if tick.id == "child_lock" and not changed.value and not self.app.is_locked:
            await self._unlock_for_good(tick)
        elif tick.id != "voice" or not changed.value:
            await self._change(str(tick.id), changed.value)
        elif not await switch_voice_on(self.app):
            tick.value = False

    async def _unlock_for_good(self, tick: Checkbox) -> None:
        """No gate was passed on the way here, so this has its own."""
        lock = ChildLock(lambda: True)

        async def switch_off() -> None:
            with self.prevent(Checkbox.Changed):
                tick.value = True
                lock.check(commands.UNLOCK)
                tick.value = False
            await self._change("child_lock", False)

        await self.app.attempt(switch_off)

    async def on_select_changed(self, changed: Select.Changed) -> None:
        """A picker also posts this when it is first shown."""
        if changed.control is not self._language:
            await self._change(str(changed.control.id), changed.value)
        elif self._language.chosen != self._language_in_use:
            await self.app.use_language(self._language.chosen)

    def on_look_changed(self) -> None:
        self._language.relabel(self._languages())
        self._show_language()

    def on_screen_resume(self) -> None:
        self._show_language()

    def _show_language(self) -> None:
        """It may have been chosen from the list of languages."""
        with self.prevent(Select.Changed):
            self._language.value = self._language_in_use

    async def _change(self, name: str, value: object) -> None:
        await self.app.remember(replace(self.app.settings.current, **{name: value}))


OFFER = say(
    "Shall a voice read the game aloud? It says whose turn it is and what happened, "
    "and counts each step. You can change this in Settings."
)
GREETING = say("Hello! I will read the game aloud.")


def offer_voice(app: BugParty) -> None:
    """Open a dialog over the current page, unless the voice is on or could not be heard."""

    async def accept(_typed: str) -> None:
        await switch_voice_on(app)

    if app.settings.current.voice or app.speaker.is_far_away:
        return
    if problem := app.speaker.problem:
        app.tell(sentences(say("The game can be read aloud."), problem))
    else:
        app.push_screen(Dialog(OFFER, say("Read aloud"), accept, refusal=say("No, thank you")))


async def switch_voice_on(app: BugParty) -> bool:
    """It says hello, so that the volume can be set. Or a notice says why it stays off."""
    app.speaker.look_for_programs()
    if problem := app.speaker.problem:
        app.tell(problem)
        return False
    app.speaker.say(app.language.render(GREETING), app.language)
    await app.remember(replace(app.settings.current, voice=True))
    return True
