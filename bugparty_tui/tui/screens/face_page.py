"""A question that is answered by picking one face."""

from collections.abc import Callable, Iterable, Sequence

from textual.widget import Widget

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.engine.words import Words, say
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row
from bugparty_tui.tui.widgets.faces import FacePicker

HOW_TO_PICK = say("Click a face, or use the arrows and Enter.")


class FacePage(FormPage):
    def __init__(
        self,
        question: Words,
        faces: Sequence[Face],
        answer: Callable[[int], object],
        how: Words = HOW_TO_PICK,
    ) -> None:
        """The page closes, and then `answer` is given the index of the face."""
        super().__init__()
        self._question, self._faces, self._answer = question, faces, answer
        self._how = how

    def titles(self) -> Sequence[Title]:
        return [Title(self._question)]

    def prompts(self) -> Sequence[Words]:
        return [self._how]

    def rows(self) -> Iterable[Widget]:
        yield FacePicker(self._faces).add_class("apart")
        yield Row(ActionButton(say("Back"), "back"), classes="apart")

    def on_face_picker_picked(self, picked: FacePicker.Picked) -> None:
        if self.is_active:
            self.app.close_page()
            self._answer(picked.index)
