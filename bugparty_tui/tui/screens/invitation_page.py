"""What the page of a table's link and that of the family link share: the link, and its QR code."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.invitation import draw_invitation, draw_link_alone, draw_no_link
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table import commands
from bugparty_tui.tui.keys import BACK_KEYS, bind
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.widgets.drawn import Picture


class LinkChanged(Message, bubble=False):
    pass


class InvitationPage(Page):
    """A subclass gives its `link`, `why_no_link`, `notes` and `action_withdraw`."""

    DEFAULT_CSS = "InvitationPage Picture { height: 1fr; }"
    SCOPED_CSS = False
    KEYS_VARY = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("c", "copy", say("Copy")),
        bind("w", "withdraw", commands.WITHDRAW.label),
        bind(f"enter,space,i,{BACK_KEYS}", "back", say("Back")),
    ]

    def __init__(self, listeners: list[Callable[[], object]]) -> None:
        """It joins the `listeners` of the link while it is open."""
        super().__init__()
        self._listeners, self._is_copying = listeners, False
        self._picture = Picture(self._draw)

    @property
    def link(self) -> str | None:
        raise NotImplementedError

    def why_no_link(self) -> Words:
        raise NotImplementedError

    def notes(self) -> Iterable[Sequence[Words]]:
        """What to say beside the code, and then shorter ways. The first that fits is used."""
        raise NotImplementedError

    def _draw(self, canvas: Canvas) -> None:
        if (link := self.link) is None:
            draw_no_link(canvas, self.why_no_link())
        elif self._is_copying:
            draw_link_alone(canvas, link)
        else:
            draw_invitation(canvas, link, *self.notes())

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "copy" and self._is_copying:
            return say("Code")
        return super().key_label(binding)

    def prompt_clicked(self) -> str:
        return "back"

    def on_mount(self) -> None:
        self._listeners.append(self._note_change)

    def on_unmount(self) -> None:
        if self._note_change in self._listeners:
            self._listeners.remove(self._note_change)

    def _note_change(self) -> None:
        self.post_message(LinkChanged())

    def on_link_changed(self) -> None:
        self._picture.redraw()
        self.update_bars()

    def action_copy(self) -> None:
        self._is_copying = not self._is_copying
        self.on_link_changed()
