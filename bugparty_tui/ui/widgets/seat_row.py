"""The fields for one player."""

from msgspec.structs import replace
from textual.app import ComposeResult

from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import LEVEL_NAMES, Player, parse_age
from bugparty_tui.core.words import say
from bugparty_tui.ui.widgets.controls import Picker, Row, Text, TextField

PERSON, ANY_COLOUR = "person", "any"


class SeatRow(Row):
    def __init__(self, box: Box, player: Player, *, asks_who: bool) -> None:
        """A player without a colour, in a game that has them, is offered any."""
        super().__init__()
        self.name_field = TextField(player.name, classes="name")
        self.age_field = TextField("" if player.age is None else str(player.age), classes="age")
        self.who: Picker[str] | None = None
        self.colour: Picker[str] | None = None
        if asks_who:
            kinds = {PERSON: say("person"), **LEVEL_NAMES}
            self.who = Picker(kinds, player.computer or PERSON, classes="narrow")
        if box.colours:
            unchosen = {} if player.colour else {ANY_COLOUR: say("any")}
            colours = {**unchosen, **box.colour_names}
            self.colour = Picker(colours, player.colour or ANY_COLOUR, classes="narrow")

    def compose(self) -> ComposeResult:
        yield self.name_field
        yield self.age_field
        yield from (picker for picker in (self.who, self.colour) if picker is not None)

    def headings(self) -> Row:
        texts = [Text(say("Name"), classes="name"), Text(say("Age"), classes="age")]
        if self.who is not None:
            texts.append(Text(say("Who"), classes="narrow"))
        if self.colour is not None:
            texts.append(Text(say("Colour"), classes="narrow"))
        return Row(*texts, classes="faint")

    def clear(self) -> None:
        """Make ready for the next player. This is for a row that offers any colour."""
        self.name_field.clear()
        self.age_field.clear()
        if self.colour is not None:
            self.colour.value = ANY_COLOUR

    def player_without_age(self) -> Player:
        who = PERSON if self.who is None else self.who.chosen
        colour = ANY_COLOUR if self.colour is None else self.colour.chosen
        return Player(
            self.name_field.value.strip(),
            colour=None if colour == ANY_COLOUR else colour,
            computer=None if who == PERSON else who,
        )

    def player(self) -> Player:
        """Raises `BadInput` if the age is no number."""
        return replace(self.player_without_age(), age=parse_age(self.age_field.value))
