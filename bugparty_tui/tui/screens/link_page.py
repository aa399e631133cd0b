"""What the page of a table's link and that of the family link share: the link, and its QR code."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.shared.invitation import draw_invitation, draw_link_alone, draw_no_link
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table import commands
from bugparty_tui.tui.keys import BACK_KEYS, bind
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.widgets.drawn import StillPicture


class LinkPage(Page):
    """A subclass gives its `link`, `why_no_link`, `notes` and `action_withdraw`."""

    DEFAULT_CSS = "LinkPage StillPicture { height: 1fr; }"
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
        self._link_listeners, self._is_copying = listeners, False
        self._picture = StillPicture(self._draw)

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
        self.listen_to(self._link_listeners)

    def on_subject_changed(self) -> None:
        self._picture.redraw()
        self.update_bars()

    def action_copy(self) -> None:
        self._is_copying = not self._is_copying
        self.on_subject_changed()
