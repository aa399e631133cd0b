"""The link to a game at home, its QR code, and who has come. The game goes on beneath."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.shared.invitation import draw_invitation, draw_link_alone
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.hosting.home_invitation import Holder
from bugparty_tui.ui.keys import BACK_KEYS, bind
from bugparty_tui.ui.screens.dialog import Dialog
from bugparty_tui.ui.screens.invite_question import who_can_come
from bugparty_tui.ui.screens.page import Page
from bugparty_tui.ui.screens.table_keys import NUMBER_KEYS
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.drawn import Picture
from bugparty_tui.web.home_link import HomeLink

WITHDRAW = say("Withdraw")
SURE = say("The link will stop working for good, and every seat will come back to this screen.")


def reach_of(link: HomeLink) -> Words:
    listening = link.invitation.listening
    assert listening
    return who_can_come(listening.host, listening.public_url)


class GuestsChanged(Message, bubble=False):
    pass


class InvitePage(Page):
    DEFAULT_CSS = "InvitePage Picture { height: 1fr; }"
    SCOPED_CSS = False
    KEYS_VARY = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("c", "copy", say("Copy")),
        bind("w", "withdraw", WITHDRAW),
        *(bind(str(number), f"take_back({number})") for number in NUMBER_KEYS),
        bind(f"enter,space,i,{BACK_KEYS}", "back", say("Back")),
    ]

    def __init__(self, link: HomeLink, withdraw: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self._link, self._invitation, self._withdraw = link, link.invitation, withdraw
        self._is_copying = False
        self._picture = Picture(self._draw)

    def _draw(self, canvas: Canvas) -> None:
        if self._is_copying:
            draw_link_alone(canvas, self._link.url)
        else:
            draw_invitation(canvas, self._link.url, self._notes())

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

    def titles(self) -> Sequence[Title]:
        return [Title(say("Come and play!"))]

    def prompts(self) -> Sequence[Words]:
        back = say("Press {key} to go back to the game.", key=self.key_for("back"))
        view = self._invitation.viewer.view
        if view.is_my_turn and any(holder is Holder.GUEST for holder in self._invitation.holders):
            return [sentences(say("It is your turn."), back), back]
        return [sentences(back, say("The link stays open.")), back]

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "copy" and self._is_copying:
            return say("Code")
        return super().key_label(binding)

    def prompt_clicked(self) -> str:
        return "back"

    def _notes(self) -> list[Words]:
        company = list(self._company()) or [say("Nobody has come yet.")]
        notes = [sentences(*company), reach_of(self._link)]
        if seats := self._seats_of(Holder.GUEST, Holder.GUEST_AWAY):
            keys = one_of(say("{key} for {name}", key=n, name=name) for n, name in seats.items())
            notes.insert(1, say("To take a seat back, press {keys}.", keys=keys))
        return notes

    def _company(self) -> Iterator[Words]:
        if here := self._seats_of(Holder.GUEST).values():
            yield say_counted(
                "{names} has come.", "{names} have come.", len(here), names=all_of(here)
            )
        if away := self._seats_of(Holder.GUEST_AWAY).values():
            yield say_counted(
                "{names} is away.", "{names} are away.", len(away), names=all_of(away)
            )
        if watchers := self._invitation.watchers:
            yield say_counted(
                "{count} guest is watching.", "{count} guests are watching.", watchers
            )

    def _seats_of(self, *wanted: Holder) -> dict[int, str | Words]:
        """Names, by the key for each one's seat."""
        players = self._invitation.viewer.view.game.players
        seats = zip(NUMBER_KEYS, players, self._invitation.holders, strict=False)
        return {number: called(player) for number, player, holder in seats if holder in wanted}

    def on_mount(self) -> None:
        self._invitation.listeners.append(self._note_change)

    def on_unmount(self) -> None:
        if self._note_change in self._invitation.listeners:
            self._invitation.listeners.remove(self._note_change)

    def _note_change(self) -> None:
        self.post_message(GuestsChanged())

    def on_guests_changed(self) -> None:
        self._picture.redraw()
        self.update_bars()

    def action_copy(self) -> None:
        self._is_copying = not self._is_copying
        self.on_guests_changed()

    async def action_take_back(self, number: int) -> None:
        if number in self._seats_of(Holder.GUEST, Holder.GUEST_AWAY):
            await self._invitation.take_back(number - 1)

    def action_withdraw(self) -> None:
        self.app.push_screen(Dialog(SURE, WITHDRAW, lambda _text: self._withdraw()))
