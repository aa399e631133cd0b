"""The family link: making it, showing it with the devices that have come, and withdrawing it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from bugparty_tui.engine.words import Words, say, say_counted, sentences
from bugparty_tui.home import commands
from bugparty_tui.home.family_link import ASK_TO_WITHDRAW, IS_WITHDRAWN, WHAT_IT_OPENS
from bugparty_tui.home.ports import Address
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.hosting.addresses import who_can_come
from bugparty_tui.table.commands import WITHDRAW
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.base_page import BasePage
from bugparty_tui.tui.screens.dialog import RemovalDialog
from bugparty_tui.tui.screens.invite_question import InviteQuestionPage
from bugparty_tui.tui.screens.link_page import LinkPage
from bugparty_tui.tui.widgets.bars import Title

TITLE = say("The family link")


def show_family_link(home_page: BasePage, at_home: HomeViewer) -> None:
    """If there is none yet, it asks first."""
    at_home.check(commands.FAMILY_LINK)
    if at_home.home.family_link.record.link:
        home_page.app.push_screen(FamilyLinkPage(home_page, at_home))
    else:
        _ask_who_can_come(home_page, at_home)


def _ask_who_can_come(home_page: BasePage, at_home: HomeViewer) -> None:
    app = home_page.app

    async def make(host: str) -> None:
        at_home.check(commands.FAMILY_LINK)
        await at_home.home.family_link.make(Address(host, app.flags.web_port, app.flags.public_url))
        if home_page.come_to_front():
            app.push_screen(FamilyLinkPage(home_page, at_home))

    app.push_screen(InviteQuestionPage(make, None, title=TITLE, what_it_opens=WHAT_IT_OPENS))


class FamilyLinkPage(LinkPage):
    SPARE_KEYS = "quit", "copy"
    BINDINGS: ClassVar[list[BindingType]] = [bind("a", "move", say("Address"))]

    def __init__(self, home_page: BasePage, at_home: HomeViewer) -> None:
        self._home_page, self._at_home, self._link = home_page, at_home, at_home.home.family_link
        super().__init__(self._link.listeners)

    @property
    def link(self) -> str | None:
        return self._link.url

    def why_no_link(self) -> Words:
        return self._link.problem or IS_WITHDRAWN

    def notes(self) -> Iterator[list[Words]]:
        """With fewer and fewer of the devices named."""
        link, devices = self._link.record.link, self._link.devices
        reach = [who_can_come(link.listening.host, link.listening.public_url)] if link else []
        if not devices:
            yield [say("Nobody has come yet."), *reach]
            return
        yield [*devices, *reach]
        for named in reversed(range(1, len(devices))):
            rest = say_counted(
                "{count} other device has come.",
                "{count} other devices have come.",
                len(devices) - named,
            )
            yield [*devices[:named], rest, *reach]
        counted = say_counted(
            "{count} device has come.", "{count} devices have come.", len(devices)
        )
        yield [counted, *reach]

    def titles(self) -> Sequence[Title]:
        return [Title(TITLE)]

    def prompts(self) -> Sequence[Words]:
        back = say("Press {key} to go back.", key=self.key_for("back"))
        if self.link:
            return [sentences(back, say("The link stays open.")), back]
        return [say("Press {key} to open it at another address.", key=self.key_for("move"))]

    def prompt_clicked(self) -> str:
        return "back" if self.link else "move"

    def key_label(self, binding: Binding) -> Words | None:
        return None if binding.action == "copy" and not self.link else super().key_label(binding)

    def action_move(self) -> None:
        self._at_home.check(commands.FAMILY_LINK)
        _ask_who_can_come(self._home_page, self._at_home)

    def action_withdraw(self) -> None:
        async def withdraw(_typed: str) -> None:
            self._at_home.check(commands.FAMILY_LINK)
            await self._link.withdraw()
            if self._home_page.come_to_front():
                self._home_page.tell(IS_WITHDRAWN)

        self._at_home.check(commands.FAMILY_LINK)
        self.app.push_screen(RemovalDialog(ASK_TO_WITHDRAW, WITHDRAW.label, withdraw))
