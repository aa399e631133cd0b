"""The table on a server, where a guest can also ask for a seat, and see the table's link."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from bugparty_tui.core.words import Words, say, verbatim
from bugparty_tui.table.view import Offer
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.ui.keys import bind
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.help import HelpPage
from bugparty_tui.ui.screens.table import TablePage
from bugparty_tui.ui.screens.table_keys import REACT
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.controls import ActionButton, Row, Text

LINK = bind("i", "link", say("Link"), say("This table's link"))
ASK = bind("j", "ask_for_seat", say("Seat"), say("Ask for a seat"))


class HostedTablePage(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [LINK, ASK]
    LOCKED_ACTIONS = TablePage.LOCKED_ACTIONS | {"link", "ask_for_seat"}

    @property
    def is_shared(self) -> bool:
        return True

    def prompts(self) -> Sequence[Words]:
        prompts = super().prompts()
        if self.viewer.code or self.shown.question:
            return prompts
        how = say("{prompt} Press {key} to ask for a seat.", prompt=prompts[-1], key=ASK.key)
        return [how, *prompts]

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "link" and (self.is_compact or not self.viewer.link):
            return None
        if binding.action == "ask_for_seat" and self.viewer.code:
            return None
        return super().key_label(binding)

    def action_help(self) -> None:
        extra = [REACT, ASK, *([LINK] if self.viewer.link else [])]
        self.app.push_screen(HelpPage(self.view.box, extra))

    def action_link(self) -> None:
        if self.viewer.link:
            self.app.push_screen(LinkPage(self.viewer.link))

    def action_ask_for_seat(self) -> None:
        if self.viewer.seats_to_ask_for and Offer.WITHDRAW not in self.view.offers:
            self.app.push_screen(AskingPage(self.viewer))


class AskingPage(FormPage):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self._viewer, self._options = viewer, viewer.seats_to_ask_for

    def titles(self) -> Sequence[Title]:
        return [Title(say("Ask for a seat"))]

    def rows(self) -> Iterable[Widget]:
        about = say("Whose seat? A player at the table has to say yes.")
        yield Row(Text(about, classes="paragraph"))
        for number, (label, _) in enumerate(self._options):
            button = ActionButton(label, f"ask({number})").add_class("wide")
            yield Row(button, classes="" if number else "apart")
        yield Row(ActionButton(say("Back"), "back"), classes="apart")

    async def action_ask(self, number: int) -> None:
        await self._viewer.act(self._options[number][1])
        if self.is_active:
            self.app.close_page()


class LinkPage(FormPage):
    def __init__(self, link: str) -> None:
        super().__init__()
        self._link = link

    def titles(self) -> Sequence[Title]:
        return [Title(say("This table's link"))]

    def rows(self) -> Iterable[Widget]:
        about = say("Anybody who has this link can come to the table in a browser.")
        yield Row(Text(about, classes="paragraph"))
        yield Row(Text(verbatim(self._link), classes="paragraph"), classes="apart")
        yield Row(ActionButton(say("Back"), "back"), classes="apart")
