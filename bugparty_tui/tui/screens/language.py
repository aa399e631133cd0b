"""The list of languages, for somebody who may not be able to read the current one."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from bugparty_tui.engine.languages import all_languages, catalogue_problems
from bugparty_tui.engine.words import Language, Words, say, verbatim
from bugparty_tui.tui.choosing_look import in_language
from bugparty_tui.tui.keys import BACK, LANGUAGE, bind, key_name
from bugparty_tui.tui.screens.base_page import BasePage
from bugparty_tui.tui.screens.table_keys import NUMBER_KEYS
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Form, Row, TextLabel


class LanguagePage(BasePage):
    """The prompt is in the language of the row that has the focus."""

    CSS_PATH = "form.tcss"
    DEFAULT_CSS = "LanguagePage ActionButton { width: 26; }"
    AUTO_FOCUS = ".current"
    closes_after_idle = 20.0
    BINDINGS: ClassVar[list[BindingType]] = [
        *(bind(str(number), f"choose({number})") for number in NUMBER_KEYS),
        bind("down,right,tab", "app.focus_next"),
        bind("up,left,shift+tab", "app.focus_previous"),
        LANGUAGE,
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._languages = all_languages()
        self._buttons = [
            ActionButton(self._label(number, language), f"choose({number})")
            for number, language in enumerate(self._languages, 1)
        ]
        codes = [language.code for language in self._languages]
        current = self.app.language.code
        self._buttons[codes.index(current) if current in codes else 0].add_class("current")
        self._line: asyncio.Task[None] | None = None

    def _spelt(self, language: Language) -> Language:
        return in_language(self.app.look, language).language

    def _label(self, number: int, language: Language) -> Words:
        return verbatim(f"{number} {self._spelt(language).name}")

    @property
    def _highlighted(self) -> Language:
        rows = zip(self._buttons, self._languages, strict=True)
        return next((one for button, one in rows if button is self.focused), self.app.language)

    def titles(self) -> Sequence[Title]:
        word = say("Language")
        in_each = dict.fromkeys(self._spelt(one).render(word) for one in self._languages)
        in_one = self._spelt(self._highlighted).render(word)
        return [Title(verbatim(" · ".join(in_each))), Title(verbatim(in_one))]

    def body(self) -> Iterable[Widget]:
        problems = [TextLabel(words, classes="paragraph faint") for words in catalogue_problems()]
        rows = (Row(widget, classes="apart") for widget in (*self._buttons, *problems))
        return Form(*rows), self.notice

    def prompts(self) -> Sequence[Words]:
        return [verbatim(_how_to_choose(self._spelt(self._highlighted)))]

    def prompt_clicked(self) -> str | None:
        return self.focused.action if isinstance(self.focused, ActionButton) else None

    def on_look_changed(self) -> None:
        for index, button in enumerate(self._buttons):
            button.relabel(self._label(index + 1, self._languages[index]))

    def action_choose_language(self) -> None:
        """The key and the mark that opened the list close it too."""
        self.close()

    async def action_choose(self, number: int) -> None:
        if number <= len(self._languages):
            await self.action_take_language(self._languages[number - 1].code)

    async def action_take_language(self, code: str) -> None:
        if self.is_active:
            self.app.close_page()
            await super().action_take_language(code)

    # The voice

    def on_descendant_focus(self) -> None:
        if self.app.settings.current.voice and self.is_active:
            language = self._highlighted
            self._line = self.app.speaker.say(_how_to_choose(language), language, is_sample=True)

    def on_screen_suspend(self) -> None:
        if self._line and self.app.speaker.is_saying(self._line):
            self.app.speaker.hush()


def _how_to_choose(language: Language) -> str:
    # Translators: {language} is your own language's name for itself.
    how = say("Press {key} for {language}.", key=key_name("enter"), language=language.name)
    return language.render(how)
