"""New game: who plays, and by which rules. It starts with the last family."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugparty_tui.art import art_for
from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import (
    COMPUTER_LEVELS,
    NAME_LIMIT,
    Player,
    parse_age,
    unused_name,
    with_colours,
)
from bugparty_tui.session import plan_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.ui.panes.form import Button, Drawing, Field, Label, Picker, Rows
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.home_table import HomeTablePage


class SeatRow:
    """The fields for one player."""

    def __init__(self, player: Player, colours: Sequence[str], *, asks_who: bool = True) -> None:
        self.name = Field(player.name, NAME_LIMIT)
        self.age = Field("" if player.age is None else str(player.age), 3)
        self.kind = Picker({None: "person", **{n: n for n in COMPUTER_LEVELS}}, player.computer)
        self.colour = Picker({c: c for c in colours}, player.colour) if colours else None
        self._columns: dict[str, Label] = {"Name": self.name, "Age": self.age}
        if asks_who:
            self._columns["Who"] = self.kind
        if self.colour:
            self._columns["Colour"] = self.colour

    def titles(self) -> list[Label]:
        return [Label(title, item.width) for title, item in self._columns.items()]

    def items(self) -> list[Label]:
        return list(self._columns.values())

    def player(self) -> Player:
        colour = self.colour.value if self.colour else None
        return Player(self.name.text.strip(), parse_age(self.age.text), colour, self.kind.value)


def preset_picker(box: Box, chosen: str | None = None) -> Picker:
    return Picker({name: f"{name}: {words}" for name, words in box.presets.items()}, chosen)


class NewGamePage(FormPage):
    def __init__(self, box: Box, folder: Folder) -> None:
        super().__init__()
        self.heading = box.title
        self._box, self._folder = box, folder
        self._seats: list[SeatRow] = []
        self._preset = preset_picker(box)

    def _recall(self) -> None:
        box, settings = self._box, self.party.settings.current
        family = [
            player if player.colour in box.colours else replace(player, colour=None)
            for player in settings.family[: box.seats[-1]]
        ]
        self._seats = [SeatRow(player, box.colours) for player in with_colours(family, box.colours)]
        while len(self._seats) < box.seats[0]:
            self._add(None)
        self._preset = preset_picker(box, settings.presets.get(box.name))
        self.form.focus = Button("", "start")

    def rows(self) -> Rows:
        if not self._seats:
            self._recall()
        seats = self._box.seats
        buttons = [Button("+ Person", "add"), Button("+ Computer", "add", "casual")]
        buttons = buttons if len(self._seats) < seats[-1] else []
        buttons += [Button("- One", "drop")] if len(self._seats) > seats[0] else []
        room = min(10, self.app.size.height - 12 - seats[-1])
        cover: Rows = [[Drawing(38, room, art_for(self._box.name).cover)], []] if room > 5 else []
        return [
            *cover,
            self._seats[0].titles(),
            *(seat.items() for seat in self._seats),
            [],
            buttons,
            [],
            [Label(self._box.options[0].name.capitalize())],
            [self._preset],
            [],
            [Button("Start", "start"), Button("Back", "back")],
        ]

    def prompt(self) -> Sequence[str]:
        focus = self.form.focus
        if any(focus is seat.age for seat in self._seats):
            return ["Ages are optional. The youngest starts."]
        if any(focus is seat.kind for seat in self._seats):
            return ["A person, or a computer: random, casual or best. Enter changes it."]
        if isinstance(focus, Button) and focus.target.action == "start":
            return ["Press Enter to start, or use the arrows to change who plays."]
        return super().prompt()

    def _add(self, level: str | None) -> None:
        box = self._box
        others = [
            Player(s.name.text, colour=s.colour.value if s.colour else None) for s in self._seats
        ]
        stem = "Computer" if level else f"Player {len(others) + 1}"
        added = Player(unused_name(stem, others), computer=level)
        self._seats.append(SeatRow(with_colours([*others, added], box.colours)[-1], box.colours))

    def do_add(self, level: str | None = None) -> None:
        self._add(level)
        self.form.select(self._seats[-1].kind if level else self._seats[-1].name)

    def do_drop(self) -> None:
        self._seats.pop()
        if len(self._seats) == self._box.seats[0]:
            self.form.focus = Button("", "add")

    async def do_start(self) -> None:
        box, party, settings = self._box, self.party, self.party.settings.current
        family = tuple(seat.player() for seat in self._seats)
        plan = plan_game(box.name, family, **{box.options[0].name: self._preset.value})
        page = HomeTablePage(plan.start_in(self._folder), self._folder)
        presets = {**settings.presets, box.name: self._preset.value}
        page.notice = party.remember(replace(settings, family=family, presets=presets))
        await party.show(page)
