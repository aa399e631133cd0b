"""One of the family: their name, face, age and colour, or a robot's level."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace
from textual.widget import Widget

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import PORTRAIT_NAMES, portraits_for
from bugparty_tui.engine.seating import LEVEL_NAMES, Player
from bugparty_tui.engine.words import Words, say, verbatim
from bugparty_tui.table.family import COLOUR_NAMES
from bugparty_tui.table.line_up import LineUp
from bugparty_tui.tui.screens.dialog import RemovalDialog
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.screens.settings import offer_voice
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Picker, Row, TextLabel
from bugparty_tui.tui.widgets.faces import FacePicker
from bugparty_tui.tui.widgets.fields import ABOUT_LITTLE, PersonFields


class PersonPage(FormPage):
    DEFAULT_CLASSES = "with-faces"
    ON_ENTER_IN_FIELD = "save"

    def __init__(self, line_up: LineUp, person: Player, saved: Callable[[Player], None]) -> None:
        """Somebody who is not in the line-up is a newcomer. `saved` is told of the outcome."""
        super().__init__()
        self._line_up, self._person, self._saved = line_up, person, saved
        self._is_new = person not in line_up.everyone
        self._fields = PersonFields(person, COLOUR_NAMES)
        self._level = Picker(LEVEL_NAMES, person.computer or "casual", classes="column-choice")
        self._portraits, self._portrait = portraits_for(person), str(person.portrait)
        self._picker = FacePicker(self._faces(), self._portraits.index(self._portrait))

    def titles(self) -> Sequence[Title]:
        return [Title(say("Somebody new") if self._is_new else verbatim(called(self._person)))]

    def rows(self) -> Iterable[Widget]:
        fields = self._fields
        if self._person.computer:
            headings = (
                TextLabel(say("Name"), classes="name"),
                TextLabel(say("Plays"), classes="column-choice"),
            )
            yield Row(*headings, classes="faint")
            yield Row(fields.name, self._level)
        else:
            yield fields.headings()
            yield fields.row()
        yield self._picker.add_class("apart")
        if not self._person.computer:
            yield Row(fields.little, classes="apart")
        buttons = [ActionButton(say("Save"), "save"), ActionButton(say("Cancel"), "back")]
        if self._person in self._line_up.family:
            buttons.append(ActionButton(say("Remove"), "remove"))
        yield Row(*buttons, classes="apart")

    def prompts(self) -> Sequence[Words]:
        fields = self._fields
        about: dict[Widget | None, Words] = {
            fields.name: say("Type a name and pick a face. Tab moves on, and Enter saves."),
            fields.age: say("An age is optional. The youngest starts."),
            fields.little: ABOUT_LITTLE,
            self._picker: say("Click a face, or use the arrows and Space."),
            self._level: say("How well the robot plays. Enter changes it."),
        }
        return [about[self.focused]] if self.focused in about else super().prompts()

    def _faces(self) -> list[Face]:
        return [
            Face(portrait, PORTRAIT_NAMES[portrait], is_lit=portrait == self._portrait)
            for portrait in self._portraits
        ]

    def on_face_picker_picked(self, picked: FacePicker.Picked) -> None:
        self._portrait = self._portraits[picked.index]
        self._picker.show(self._faces())

    def on_input_changed(self) -> None:
        self._fields.follow_age()

    async def action_save(self) -> None:
        app, before = self.app, self._person
        if before.computer:
            name, level = self._fields.name.chosen, self._level.chosen
            person = replace(before, name=name, computer=level, portrait=self._portrait)
        else:
            person = self._fields.person(self._portrait)
        if self._is_new:
            settings = self._line_up.add(app.settings.current, person)
        else:
            settings = self._line_up.change(app.settings.current, before, person)
        app.close_page()
        self._saved(person)
        await app.remember(settings)
        if person.is_little and not before.is_little:
            offer_voice(app)

    def action_remove(self) -> None:
        app, person = self.app, self._person

        async def remove(_typed: str) -> None:
            settings = self._line_up.remove(app.settings.current, person)
            app.close_page()
            app.close_page()
            await app.remember(settings)

        question = say(
            "Remove {name} from the family? Their saved games stay.", name=called(person)
        )
        app.push_screen(RemovalDialog(question, say("Remove"), remove))
