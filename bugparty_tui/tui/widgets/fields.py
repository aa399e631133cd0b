"""Groups of controls that several forms have: those for a player, and those for a game's rules."""

from collections.abc import Iterator

from msgspec.structs import replace
from textual import getters
from textual.widget import Widget
from textual.widgets import Checkbox, Select

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player, parse_age
from bugparty_tui.engine.words import Words, say
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.widgets.basics import Worded
from bugparty_tui.tui.widgets.controls import Picker, Row, TextField, TextLabel, Tick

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

    def headings(self, *more: Widget) -> Row:
        texts = [
            TextLabel(say("Name"), classes="name"),
            TextLabel(say("Age"), classes="column-age"),
        ]
        if self.colour is not None:
            texts.append(TextLabel(say("Colour"), classes="column-choice"))
        return Row(*texts, *more, classes="faint")

    def row(self, *more: Widget) -> Row:
        """Beneath the `headings`."""
        return Row(self.name, self.age, *([] if self.colour is None else [self.colour]), *more)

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


class RuleRows:
    """A control for each of a game's rule options."""

    def __init__(self, game_type: GameType, rules: Rules) -> None:
        self._options = game_type.form_options
        self._controls: dict[str, Tick | Picker[str]] = {}
        for option in self._options:
            value = rules[option.name]
            self._controls[option.name] = (
                Tick(option.title, value=bool(value), id=f"rule-{option.name}")
                if option.is_switch
                else Picker(option.choices, str(value))
            )

    def __iter__(self) -> Iterator[Row]:
        for option in self._options:
            if not option.is_switch:
                yield Row(TextLabel(option.title), classes="apart faint rule-title")
            yield Row(self._controls[option.name])

    @property
    def chosen(self) -> Rules:
        return {
            name: control.value if isinstance(control, Tick) else control.chosen
            for name, control in self._controls.items()
        }

    def name_of(self, control: object) -> str | None:
        """The option that a control sets, if it is one of these."""
        return next((name for name, own in self._controls.items() if own is control), None)

    def show(self, rules: Rules) -> None:
        """Follow a change that was made elsewhere."""
        for name, control in self._controls.items():
            with control.prevent(Select.Changed, Checkbox.Changed):
                if isinstance(control, Tick):
                    control.value = bool(rules[name])
                else:
                    control.value = str(rules[name])
