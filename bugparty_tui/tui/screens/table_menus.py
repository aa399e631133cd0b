"""The short lists that a table opens: who plays which seat, and a reaction to show everybody."""

from collections.abc import Callable, Iterable, Sequence

from textual.widget import Widget

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.draw.shared.reaction import picture_of
from bugparty_tui.engine.words import say
from bugparty_tui.table.reactions import REACTION_NAMES, Reaction
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.tui.screens.face_page import FacePage
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row


class SeatsPage(FormPage):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self._viewer, self._options = viewer, viewer.seat_options

    def titles(self) -> Sequence[Title]:
        return [Title(say("Who plays which seat?"))]

    def rows(self) -> Iterable[Widget]:
        for number, (label, _) in enumerate(self._options):
            yield Row(ActionButton(label, f"choose({number})").add_class("wide"))
        yield Row(ActionButton(say("Back"), "back"), classes="apart")

    async def action_choose(self, number: int) -> None:
        await self._viewer.act(self._options[number][1])
        if self.is_active:
            self.app.close_page()


def reaction_page(send: Callable[[Reaction], object]) -> FacePage:
    kinds = list(REACTION_NAMES)
    return FacePage(
        say("Show everybody"),
        [Face(picture_of(kind), REACTION_NAMES[kind]) for kind in kinds],
        lambda index: send(kinds[index]),
        say("Click a picture, or use the arrows and Enter."),
    )
