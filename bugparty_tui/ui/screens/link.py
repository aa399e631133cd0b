"""A table's link, its QR code, and who has come by it. The game goes on beneath."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.shared.invitation import draw_invitation, draw_link_alone
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.hosting.links import ASK_TO_WITHDRAW, IS_WITHDRAWN
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table import actions, commands
from bugparty_tui.table.guest import Guest, came_by_link
from bugparty_tui.ui.keys import BACK_KEYS, bind
from bugparty_tui.ui.screens.base_page import BasePage
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.invite_question import who_can_come
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.screens.table_keys import NUMBER_KEYS
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.drawn import Picture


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
    page.app.push_screen(LinkPage(shared, guest, withdraw))


class GuestsChanged(Message, bubble=False):
    pass


class LinkPage(Page):
    DEFAULT_CSS = "LinkPage Picture { height: 1fr; }"
    SCOPED_CSS = False
    KEYS_VARY = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("c", "copy", say("Copy")),
        bind("w", "withdraw", commands.WITHDRAW.label),
        *(bind(str(number), f"take_back({number})") for number in NUMBER_KEYS),
        bind(f"enter,space,i,{BACK_KEYS}", "back", say("Back")),
    ]

    def __init__(
        self, shared: SharedTable, guest: Guest, withdraw: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._shared, self._guest, self._withdraw = shared, guest, withdraw
        self._is_copying = False
        self._picture = Picture(self._draw)

    def _draw(self, canvas: Canvas) -> None:
        if (link := self._shared.link) is None:
            canvas.centre(canvas.height // 2, canvas.say(IS_WITHDRAWN))
        elif self._is_copying:
            draw_link_alone(canvas, link)
        else:
            draw_invitation(canvas, link, self._notes())

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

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
        if binding.action == "copy" and self._is_copying:
            return say("Code")
        if binding.action == "withdraw" and not self._may_withdraw:
            return None
        return super().key_label(binding)

    def prompt_clicked(self) -> str:
        return "back"

    def _notes(self) -> list[Words]:
        company = list(self._company()) or [say("Nobody has come yet.")]
        notes = [sentences(*company), self._shared.link_trouble or reach_of(self._shared)]
        if seats := self._seats_to_take_back:
            keys = one_of(say("{key} for {name}", key=n, name=name) for n, name in seats.items())
            notes.insert(1, say("To take a seat back, press {keys}.", keys=keys))
        return notes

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

    def on_mount(self) -> None:
        self._shared.listeners.append(self._note_change)

    def on_unmount(self) -> None:
        if self._note_change in self._shared.listeners:
            self._shared.listeners.remove(self._note_change)

    def _note_change(self) -> None:
        self.post_message(GuestsChanged())

    def on_guests_changed(self) -> None:
        self._picture.redraw()
        self.update_bars()

    def action_copy(self) -> None:
        self._is_copying = not self._is_copying
        self.on_guests_changed()

    async def action_take_back(self, number: int) -> None:
        if number in self._seats_to_take_back and (viewer := self._shared.viewers[self._guest]):
            await viewer.act(actions.TakeSeat(number - 1))

    def action_withdraw(self) -> None:
        if self._may_withdraw:
            self.app.child_lock.check(commands.WITHDRAW)
            sure = Dialog(ASK_TO_WITHDRAW, commands.WITHDRAW.label, lambda _text: self._withdraw())
            self.app.push_screen(sure)
