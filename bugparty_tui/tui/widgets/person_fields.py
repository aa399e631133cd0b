"""The fields that describe one player, for a form to lay out."""

from msgspec.structs import replace
from textual import getters
from textual.widgets import Checkbox

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player, parse_age
from bugparty_tui.engine.words import Words, say
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.widgets.controls import Picker, Row, Text, TextField, Tick
from bugparty_tui.tui.widgets.worded import Worded

ANY_COLOUR = "any"
ABOUT_LITTLE = say("A little player gets pictures, a pointing hand and the child lock.")


class NameField(TextField, Worded):
    """A made-up name, such as "Player 1", is shown translated, and kept unless it is edited."""

    app = getters.app(BugParty)

    def __init__(self, person: Player) -> None:
        self._person, self._as_shown = person, self._name_of(person)
        super().__init__(self._as_shown, classes="name")

    def _name_of(self, person: Player) -> str:
        return self.app.look.language.render(called(person))

    def reword(self) -> None:
        is_untouched = self.value == self._as_shown
        self._as_shown = self._name_of(self._person)
        if is_untouched and self.value != self._as_shown:
            self.value = self._as_shown
            self.select_all()

    @property
    def chosen(self) -> str:
        return self._person.name if self.value == self._as_shown else self.value.strip()


class PersonFields:
    """The form calls `follow_age` when a field changes."""

    def __init__(self, person: Player, colours: dict[str, Words]) -> None:
        self.name = NameField(person)
        self.age = TextField("" if person.age is None else str(person.age), classes="column-age")
        self.little = Tick(
            say("Little player"), value=person.is_little, id="little", classes="column-little"
        )
        self.colour: Picker[str] | None = None
        if colours:
            liked = person.colour if person.colour and person.colour in colours else ANY_COLOUR
            self.colour = Picker(
                {ANY_COLOUR: say("any"), **colours}, liked, classes="column-choice"
            )
        self._little_by_age = replace(person, little=None).is_little
        self._is_little_by_choice = person.little is not None

    def headings(self) -> Row:
        texts = [Text(say("Name"), classes="name"), Text(say("Age"), classes="column-age")]
        if self.colour is not None:
            texts.append(Text(say("Colour"), classes="column-choice"))
        return Row(*texts, classes="faint")

    def row(self) -> Row:
        """Beneath the `headings`."""
        return Row(self.name, self.age, *([] if self.colour is None else [self.colour]))

    def follow_age(self) -> None:
        """The age ticks Little player, until somebody has ticked it for themselves."""
        try:
            by_age = Player("", parse_age(self.age.value)).is_little
        except BadInput:
            return
        self._is_little_by_choice |= self.little.value != self._little_by_age
        self._little_by_age = by_age
        if not self._is_little_by_choice:
            with self.little.prevent(Checkbox.Changed):
                self.little.value = by_age

    def clear(self) -> None:
        """Make ready for the next person."""
        self.little.value = self._little_by_age = self._is_little_by_choice = False
        self.name.clear()
        self.age.clear()
        if self.colour is not None:
            self.colour.value = ANY_COLOUR

    def person(self, portrait: str | None) -> Player:
        """Raises `BadInput` if the age is no number."""
        self.follow_age()
        colour = ANY_COLOUR if self.colour is None else self.colour.chosen
        return Player(
            self.name.chosen,
            parse_age(self.age.value),
            None if colour == ANY_COLOUR else colour,
            portrait=portrait,
        ).made_little(self.little.value)
