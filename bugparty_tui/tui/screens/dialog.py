"""A question, with a field to type in if it needs one."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.tui.keys import ANSWERS, HOW_TO_ANSWER, NO, YES
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row, TextField, TextLabel

CANCEL = say("Cancel")


class Dialog(FormPage):
    """A question with one way forward. If `confirm` refuses, the dialog stays and says why."""

    ON_ENTER_IN_FIELD = "agree"
    BINDINGS: ClassVar[list[BindingType]] = [*ANSWERS]

    def __init__(
        self,
        question: Words,
        verb: Words,
        confirm: Callable[[str], Awaitable[None]],
        text: str | None = None,
        *,
        refusal: Words = CANCEL,
    ) -> None:
        """With `text` there is a field to type in, and `confirm` is given what it holds."""
        super().__init__()
        self._question, self._verb, self._confirm = question, verb, confirm
        self._refusal = refusal
        self._field = None if text is None else TextField(text)

    def titles(self) -> Sequence[Title]:
        return [Title(self._verb)]

    def rows(self) -> Iterable[Widget]:
        yield Row(TextLabel(self._question, classes="paragraph"))
        if self._field is not None:
            yield Row(self._field, classes="apart")
        buttons = ActionButton(self._verb, "agree"), ActionButton(self._refusal, "back")
        yield Row(*buttons, classes="apart")

    def answers(self) -> Collection[str]:
        """A field asks for text, and not for yes or no."""
        return (YES, NO) if self._field is None else ()

    def prompts(self) -> Sequence[Words]:
        usual = super().prompts()
        return [sentences(HOW_TO_ANSWER, *usual), HOW_TO_ANSWER] if self.answers() else usual

    async def action_decline(self) -> None:
        await self.action_back()

    async def action_agree(self) -> None:
        await self._confirm("" if self._field is None else self._field.value)
        if self.is_active:
            self.app.close_page()


class RemovalDialog(Dialog):
    """It opens on Cancel, so that a second Enter removes nothing."""

    AUTO_FOCUS = "ActionButton:last-child"
