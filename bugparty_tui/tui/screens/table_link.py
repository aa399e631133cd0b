"""A table's link, its QR code, and who has come by it. The game goes on beneath."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.hosting.addresses import who_can_come
from bugparty_tui.hosting.links import ASK_TO_WITHDRAW, IS_WITHDRAWN
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table import actions, commands
from bugparty_tui.table.guest import Guest, came_by_link
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.base_page import BasePage
from bugparty_tui.tui.screens.dialog import Dialog
from bugparty_tui.tui.screens.link_page import LinkPage
from bugparty_tui.tui.screens.table_keys import NUMBER_KEYS
from bugparty_tui.tui.widgets.bars import Title


def reach_of(shared: SharedTable) -> Words:
    if listening := shared.record.listening:
        return who_can_come(listening.host, listening.public_url)
    return say("Anybody who has this link can come to the table in a browser.")


async def show_hosted_link(page: BasePage, shared: SharedTable, guest: Guest) -> None:
    """A server is always listening, so there is nothing to ask first."""

    async def withdraw() -> None:
        await shared.withdraw(guest)
        if page.come_to_front():
            page.app.tell(IS_WITHDRAWN)

    await shared.invite()
    page.app.push_screen(TableLinkPage(shared, guest, withdraw))


class TableLinkPage(LinkPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(str(number), f"take_back({number})") for number in NUMBER_KEYS
    ]

    def __init__(
        self, shared: SharedTable, guest: Guest, withdraw: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(shared.listeners)
        self._shared, self._guest, self._withdraw = shared, guest, withdraw

    @property
    def link(self) -> str | None:
        return self._shared.link

    def why_no_link(self) -> Words:
        return IS_WITHDRAWN

    def titles(self) -> Sequence[Title]:
        return [Title(say("Come and play!"))]

    def prompts(self) -> Sequence[Words]:
        back = say("Press {key} to go back.", key=self.key_for("back"))
        viewer = self._shared.viewers.get(self._guest)
        if viewer and viewer.view.is_my_turn and self._seats_of_guests(are_here=True):
            return [sentences(say("It is your turn."), back), back]
        return [sentences(back, say("The link stays open.")), back] if self._shared.link else [back]

    @property
    def _may_withdraw(self) -> bool:
        return commands.WITHDRAW in self._shared.offers_for(self._guest)

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "withdraw" and not self._may_withdraw:
            return None
        return super().key_label(binding)

    def notes(self) -> list[list[Words]]:
        company = list(self._company()) or [say("Nobody has come yet.")]
        notes = [sentences(*company), self._shared.link_trouble or reach_of(self._shared)]
        if seats := self._seats_to_take_back:
            keys = one_of(say("{key} for {name}", key=n, name=name) for n, name in seats.items())
            notes.insert(1, say("To take a seat back, press {keys}.", keys=keys))
        return [notes]

    def _company(self) -> Iterator[Words]:
        if here := self._seats_of_guests(are_here=True).values():
            yield say_counted(
                "{names} has come.", "{names} have come.", len(here), names=all_of(here)
            )
        if away := self._seats_of_guests(are_here=False).values():
            yield say_counted(
                "{names} is away.", "{names} are away.", len(away), names=all_of(away)
            )
        if watchers := sum(came_by_link(one.key) and not one.code for one in self._shared.viewers):
            yield say_counted(
                "{count} guest is watching.", "{count} guests are watching.", watchers
            )

    def _seats_of_guests(self, *, are_here: bool) -> dict[int, str | Words]:
        """The names of those who came by the link, by the key for each one's seat."""
        shared = self._shared
        return {
            number: called(seat.player)
            for number, seat in zip(NUMBER_KEYS, shared.record.seats, strict=False)
            if came_by_link(seat.key) and (shared.holder(seat.code) is not None) == are_here
        }

    @property
    def _seats_to_take_back(self) -> dict[int, str | Words]:
        seats = self._seats_of_guests(are_here=True) | self._seats_of_guests(are_here=False)
        return dict(sorted(seats.items())) if self._shared.has_host else {}

    async def action_take_back(self, number: int) -> None:
        if number in self._seats_to_take_back and (viewer := self._shared.viewers[self._guest]):
            await viewer.act(actions.TakeSeat(number - 1))

    def action_withdraw(self) -> None:
        if self._may_withdraw:
            self.app.child_lock.check(commands.WITHDRAW)
            sure = Dialog(ASK_TO_WITHDRAW, commands.WITHDRAW.label, lambda _text: self._withdraw())
            self.app.push_screen(sure)
