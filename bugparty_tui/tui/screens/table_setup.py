"""The screen where a shared table fills up before its game starts."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from textual import on
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import ANIMAL_NAMES, portraits_of
from bugparty_tui.engine.seating import LEVEL_NAMES, Player
from bugparty_tui.engine.words import Words, say, verbatim
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import commands
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.state import Seat
from bugparty_tui.tui.screens.face_page import FacePage
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.screens.table_link import show_hosted_link
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.basics import Panel
from bugparty_tui.tui.widgets.controls import ActionButton, Form, Row, TextLabel
from bugparty_tui.tui.widgets.faces import Faces
from bugparty_tui.tui.widgets.fields import ABOUT_LITTLE, PersonFields, RuleRows

NOTHING = verbatim("")
PICK_A_FACE = say("Pick a face")
FACE_LABELS = {animal: say("Face: {animal}", animal=name) for animal, name in ANIMAL_NAMES.items()}
WHEREABOUTS = say("here"), say("away"), *LEVEL_NAMES.values()


class SeatLine(Row):
    """One of the table's seats. It has a row even while empty, so that no control ever moves."""

    DEFAULT_CSS = """
    SeatLine .who { width: 1fr; max-width: 16; text-wrap: nowrap; text-overflow: ellipsis; }
    SeatLine .column-colour, SeatLine .column-whereabouts { width: 6; }
    """

    def __init__(self, number: int, game_type: GameType) -> None:
        self._name_text = TextLabel(classes="who")
        self._colour = TextLabel(
            classes="column-colour faint", later=[*game_type.colour_names.values()]
        )
        self._whereabouts = TextLabel(classes="column-whereabouts faint", later=WHEREABOUTS)
        self._free = ActionButton(say("Free"), f"free({number})")
        super().__init__(self._name_text, self._colour, self._whereabouts, self._free)
        self.seat: Seat | None = None

    def show(self, seat: Seat | None, table: SharedTable, setup: TableSetup) -> None:
        self.seat = seat
        self._name_text.show(verbatim(called(seat.player)) if seat else say("empty seat"))
        self._name_text.set_class(seat is None, "faint")
        colour = seat.player.colour if seat else None
        self._colour.show(table.game_type.colour_names[colour] if colour else NOTHING)
        self._colour.display = bool(table.game_type.colours)
        self._whereabouts.show(setup.whereabouts(seat) if seat else NOTHING)
        self._free.visible = seat is not None and setup.may_free(seat)


class SteadyForm(Form):
    """A notice takes rows from the form. Its controls stay put, and the focus stays in sight."""

    def on_mount(self) -> None:
        self.styles.align_vertical = "top"

    def on_resize(self) -> None:
        if focused := self.screen.focused:
            self.scroll_to_widget(focused, animate=False)


class TableSetupPage(FormPage):
    """The controls stay when the table fills, so that the focus never jumps during typing."""

    DEFAULT_CSS = """
    TableSetupPage Form { padding-bottom: 0; }
    TableSetupPage Faces { max-height: 4; }
    TableSetupPage.-large Faces { max-height: 9; margin: 1 0; }
    TableSetupPage.-compact Faces { display: none; }
    TableSetupPage .column-face { width: 17; }
    TableSetupPage #little { width: 21; }
    TableSetupPage.-compact #little { width: auto; }
    TableSetupPage.-compact .heading, TableSetupPage .rule-title { display: none; }
    """
    ON_ENTER_IN_FIELD = "enter"

    def __init__(self, lobby: Lobby, table: SharedTable, guest: Guest) -> None:
        super().__init__()
        self.lobby, self.guest = lobby, guest
        self._table, self._setup = table, TableSetup(table, guest)
        self._seats = [
            SeatLine(number, table.game_type) for number in range(table.game_type.seats[-1])
        ]
        self._sitter = PersonFields(Player(""), dict(table.game_type.colour_names))
        self._portrait: str | None = None
        self._face_button = ActionButton(PICK_A_FACE, "face", later=[*FACE_LABELS.values()])
        self._faces = Faces()
        self._rules = RuleRows(table.game_type, table.rules)
        self._start = ActionButton(say("Start"), "start", id="start")
        self._show_seats()
        self.AUTO_FOCUS = "#start" if self._setup.code else "TextField"  # type: ignore[misc]

    def titles(self) -> Sequence[Title]:
        game_type, place = self._table.game_type, self._table.place_of(self.guest) or NOTHING
        return [Title(game_type.title, place), Title(game_type.short_title, place), Title(place)]

    def prompts(self) -> Sequence[Words]:
        if self._enter_starts and not self._table.has_free_seat:
            return [say("Every seat is taken. Press Enter to start.")]
        if self._enter_starts:
            return [say("Type another name to seat them too. When everyone is here, Enter starts.")]
        if isinstance(self.focused, Input):
            return [say("Type your name and press Enter to take a seat. An age is optional.")]
        if self.focused is self._sitter.little:
            return [ABOUT_LITTLE]
        if self.focused is not None and self.focused.has_class("computer"):
            return [say("Press Enter to seat a computer player. The arrows move.")]
        return [say("When everyone is here, choose Start. The arrows move, and Enter chooses.")]

    def body(self) -> Iterable[Widget]:
        """Start lies under the form and its notice, so that it is always in sight."""
        label = self._table.offers_for(self.guest).get(commands.INVITE)
        link = [ActionButton(label, "link")] if label else []
        buttons = Row(self._start, ActionButton(say("Lobby"), "back"), *link)
        return Panel(SteadyForm(*self.rows()), self.notice), buttons

    def rows(self) -> Iterable[Widget]:
        yield self._faces
        yield from self._seats
        yield self._sitter.headings(TextLabel(classes="column-sit")).add_class("apart")
        yield self._sitter.row(ActionButton(say("Sit"), "sit").add_class("column-sit"))
        yield Row(self._face_button.add_class("column-face"), self._sitter.little)
        yield Row(TextLabel(say("Computer players")), classes="apart faint heading")
        yield Row(
            *(
                ActionButton(say("+{level}", level=name), f"computer({level!r})").add_class(
                    "computer"
                )
                for level, name in LEVEL_NAMES.items()
            )
        )
        yield from self._rules

    def on_mount(self) -> None:
        self.listen_to(self.lobby.listeners)

    def on_screen_resume(self) -> None:
        self.note_change()

    def on_subject_changed(self) -> None:
        table = self._table
        self._show_seats()
        self._rules.show(table.rules)
        self.update_bars()
        if table.table and self._sitter.name.value and not self._setup.code:
            self.tell(say("The game has started without you. Choose Start to watch it."))
        else:
            self._to_the_table()

    def _show_seats(self) -> None:
        for line, seat in zip_longest(self._seats, self._table.record.seats):
            line.show(seat, self._table, self._setup)
        players = self._table.record.players
        self._faces.show(
            [
                Face(portrait, verbatim(called(player)), colour=player.colour)
                for player, portrait in zip(players, portraits_of(players), strict=True)
            ]
        )

    def _to_the_table(self) -> None:
        if self.is_active and (viewer := self._table.viewers.get(self.guest)):
            self.app.show(TablePage(viewer))

    @on(Select.Changed)
    @on(Checkbox.Changed)
    async def _choose_rule(self, changed: Select.Changed | Checkbox.Changed) -> None:
        name = self._rules.name_of(changed.control)
        if name and self._rules.chosen[name] != self._table.rules[name]:
            with self.refusals_told():
                await self._setup.choose(name, self._rules.chosen[name])
            self._rules.show(self._table.rules)

    def on_input_changed(self) -> None:
        self._sitter.follow_age()
        self.update_bars()

    def action_face(self) -> None:
        free = self._setup.free_portraits

        def wear(index: int) -> None:
            self._portrait = free[index]
            self._face_button.relabel(FACE_LABELS[free[index]])
            self.set_focus(self._sitter.name)

        faces = [Face(animal, ANIMAL_NAMES[animal]) for animal in free]
        self.app.push_screen(FacePage(say("Which face is yours?"), faces, wear))

    @property
    def _enter_starts(self) -> bool:
        sitter = self._sitter
        is_blank = not (sitter.name.value or sitter.age.value or self._portrait)
        return self._setup.code is not None and self.focused is sitter.name and is_blank

    async def action_enter(self) -> None:
        await (self.action_start() if self._enter_starts else self.action_sit())

    async def action_sit(self) -> None:
        """The focus stays in the name, where a second name cannot press Start."""
        await self._setup.sit(self._sitter.person(self._portrait))
        self._sitter.clear()
        self._portrait = None
        self._face_button.relabel(PICK_A_FACE)
        self.set_focus(self._sitter.name)
        self.tell(self._setup.code_reminder)

    async def action_computer(self, level: str) -> None:
        await self._setup.add_computer(level)

    async def action_free(self, number: int) -> None:
        if seat := self._seats[number].seat:
            self.set_focus(self._start)
            await self._setup.free(seat)

    async def action_link(self) -> None:
        await show_hosted_link(self, self._table, self.guest)

    async def action_start(self) -> None:
        await self._setup.start()
        self._to_the_table()

    async def action_back(self) -> None:
        self.app.show(self.app.front())
