"""The fields that describe one player, for a form to lay out."""

from msgspec.structs import replace
from textual.widgets import Checkbox

from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.seating import Player, parse_age
from bugparty_tui.core.words import Words, say
from bugparty_tui.ui.widgets.controls import Picker, Row, Text, TextField, Tick

ANY_COLOUR = "any"
ABOUT_LITTLE = say("A little player gets pictures, a pointing hand and the child lock.")


class PersonFields:
    """The form calls `follow_age` when a field changes."""

    def __init__(self, person: Player, colours: dict[str, Words]) -> None:
        self.name = TextField(person.name, classes="name")
        self.age = TextField("" if person.age is None else str(person.age), classes="age")
        self.little = Tick(say("Little player"), value=person.is_little, id="little")
        self.colour: Picker[str] | None = None
        if colours:
            liked = person.colour if person.colour and person.colour in colours else ANY_COLOUR
            self.colour = Picker({ANY_COLOUR: say("any"), **colours}, liked, classes="narrow")
        self._little_by_age = replace(person, little=None).is_little
        self._is_little_by_choice = person.little is not None

    def headings(self) -> Row:
        texts = [Text(say("Name"), classes="name"), Text(say("Age"), classes="age")]
        if self.colour is not None:
            texts.append(Text(say("Colour"), classes="narrow"))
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
            self.name.value.strip(),
            parse_age(self.age.value),
            None if colour == ANY_COLOUR else colour,
            portrait=portrait,
        ).made_little(self.little.value)
