"""A question, with a field to type in if it needs one."""

from collections.abc import Awaitable, Callable

from bugparty_tui.ui.panes.form import Button, Field, Rows
from bugparty_tui.ui.screens.form_page import FormPage


class Dialog(FormPage):
    """A question with one way forward. If `confirm` refuses, the dialog stays and says why."""

    def __init__(
        self,
        question: str,
        verb: str,
        confirm: Callable[[str], Awaitable[None]],
        text: str | None = None,
    ) -> None:
        """With `text` there is a field to type in, and `confirm` is given what it holds."""
        super().__init__()
        self.heading = verb
        self._question, self._confirm = question, confirm
        self._field = None if text is None else Field(text, 36)

    def rows(self) -> Rows:
        buttons = [Button(self.heading, "confirm"), Button("Cancel", "back")]
        field: Rows = [[self._field], []] if self._field else []
        return [*self.paragraph(self._question), [], *field, buttons]

    async def do_confirm(self) -> None:
        party = self.party
        await self._confirm(self._field.text if self._field else "")
        if party.screen is self:
            await party.close_page()

    leave_field = do_confirm
