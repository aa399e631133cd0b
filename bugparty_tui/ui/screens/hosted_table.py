"""The table on a server, where a guest can also ask for a seat, and see the table's link."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.core.words import Words, say
from bugparty_tui.table.view import Offer
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.ui.keys import BACK_KEYS, bind, first_key
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.help import HelpPage
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.screens.table import TablePage
from bugparty_tui.ui.screens.table_keys import REACT
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.controls import ActionButton, Row, Text
from bugparty_tui.ui.widgets.drawn import Picture

LINK = bind("i", "link", say("Link"), say("This table's link"))
ASK = bind("j,f3", "ask_for_seat", say("Seat"), say("Ask for a seat"))
ABOUT_THE_LINK = say("Anybody who has this link can come to the table in a browser.")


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
        how = say("{prompt} Press {key} to ask for a seat.", prompt=prompts[-1], key=first_key(ASK))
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


class LinkPage(Page):
    DEFAULT_CSS = "LinkPage Picture { height: 1fr; }"
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("c", "copy", say("Copy")),
        bind(f"enter,space,i,{BACK_KEYS}", "back", say("Back")),
    ]

    def __init__(self, link: str) -> None:
        super().__init__()
        self._link, self._is_copying = link, False
        self._picture = Picture(self._draw)

    def _draw(self, canvas: Canvas) -> None:
        from bugparty_tui.art.shared.invitation import (
            draw_invitation,
            draw_link_alone,
        )  # Seldom needed.

        if self._is_copying:
            draw_link_alone(canvas, self._link)
        else:
            draw_invitation(canvas, self._link, [ABOUT_THE_LINK])

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

    def titles(self) -> Sequence[Title]:
        return [Title(say("This table's link"))]

    def prompts(self) -> Sequence[Words]:
        return [say("Press {key} to go back.", key=self.key_for("back"))]

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "copy" and self._is_copying:
            return say("Code")
        return super().key_label(binding)

    def prompt_clicked(self) -> str:
        return "back"

    def action_copy(self) -> None:
        self._is_copying = not self._is_copying
        self._picture.redraw()
        self.update_bars()
