"""New game: picking the faces of those who play, and the rules. It starts as the last game did."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from bugparty_tui.draw.shared.faces import Face
from bugparty_tui.draw.shared.signs import draw_house, draw_start
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player, youngest
from bugparty_tui.engine.words import Words, say, sentences, verbatim
from bugparty_tui.home import commands
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.table.line_up import WHAT_TO_DO
from bugparty_tui.tui.app import NoticeWanted
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.face_page import FacePage
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.screens.person import PersonPage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row
from bugparty_tui.tui.widgets.faces import FacePicker
from bugparty_tui.tui.widgets.fields import RuleRows
from bugparty_tui.tui.widgets.picture_button import PictureButton

ROBOT_LEVEL = "casual"


class FamilyPicker(FacePicker):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter", "screen.start", say("Start")),
        bind("e", "screen.edit_this_one", say("Edit")),
    ]


class NewGamePage(FormPage):
    AUTO_FOCUS = "#start"
    DEFAULT_CLASSES = "with-faces"
    DEFAULT_CSS = "NewGamePage.-short .rule-title { display: none; }"

    def __init__(self, game_type: GameType, at_home: HomeViewer) -> None:
        super().__init__()
        self._game_type, self._at_home = game_type, at_home
        self._line_up = at_home.line_up(game_type)
        self._picker = FamilyPicker(self._faces())
        self._can_edit = commands.EDIT_FAMILY in at_home.view.offers
        self._rules = RuleRows(game_type, at_home.usual_rules(game_type))
        self._start = PictureButton(draw_start, say("Start"), "start", id="start")

    def titles(self) -> Sequence[Title]:
        playing = say("{number} playing", number=len(self._line_up.picked))
        return [Title(self._game_type.title, playing), Title(self._game_type.short_title, playing)]

    def rows(self) -> Iterable[Widget]:
        yield self._picker.add_class("apart")
        if self._can_edit:
            yield Row(
                ActionButton(say("+ Person"), "add_person"),
                ActionButton(say("+ Robot"), "add_robot"),
                ActionButton(say("Edit"), "edit"),
                classes="apart",
            )
        yield from self._rules
        yield Row(
            PictureButton(draw_house, say("Home"), "back", id="home"), self._start, id="launch"
        )

    def prompts(self) -> Sequence[Words]:
        picked = self._line_up.picked
        if self.focused is self._picker:
            return [say("Space puts a face in the game or takes it out. Enter starts.")]
        if self.focused is not self._start:
            return super().prompts()
        if len(picked) < self._game_type.seats[0]:
            return [say("Who is playing? Click their faces, or use the arrows and Space.")]
        how = say("Press Enter to start, or pick who plays.")
        return [
            sentences(say("{name} goes first.", name=called(picked[youngest(picked)])), how),
            how,
        ]

    def prompt_clicked(self) -> str | None:
        return "start" if self.focused is self._start else None

    def _faces(self) -> list[Face]:
        """Those who play are shown as they will be in the game, numbered in order of play."""
        line_up = self._line_up
        faces = [
            Face(str(person.portrait), verbatim(called(person)), is_lit=False)
            for person in line_up.everyone
        ]
        players, first = line_up.players, youngest(line_up.picked)
        for seat, player in enumerate(players):
            turn = (seat - first) % len(players) + 1
            faces[line_up.everyone.index(line_up.picked[seat])] = Face(
                str(player.portrait), verbatim(called(player)), number=turn, colour=player.colour
            )
        return faces

    def _show_faces(self) -> None:
        self._picker.show(self._faces())
        self.update_bars()

    def on_screen_resume(self) -> None:
        self._show_faces()

    def on_mount(self) -> None:
        self.call_after_refresh(self.app.read_aloud, WHAT_TO_DO)

    def on_notice_wanted(self, wanted: NoticeWanted) -> None:
        self.app.read_aloud(wanted.words)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._can_edit or action != "edit_this_one"

    def on_face_picker_picked(self, picked: FacePicker.Picked) -> None:
        person = self._line_up.everyone[picked.index]
        with self.refusals_told():
            self._line_up.toggle(person)
            self.app.read_aloud(self._line_up.whether_playing(person))
        self._show_faces()

    def _point_out(self, person: Player) -> None:
        self._show_faces()
        self._picker.move_to(self._line_up.everyone.index(person))

    def _welcome(self, person: Player) -> None:
        self._point_out(person)
        self.set_focus(self._start)
        if person not in self._line_up.picked:
            self.tell(say("{name} is in the family, but every seat is taken.", name=called(person)))

    def _edit(self, index: int) -> None:
        person = self._line_up.everyone[index]
        self.app.push_screen(PersonPage(self._line_up, person, self._point_out))

    def action_add_person(self) -> None:
        self._at_home.check(commands.EDIT_FAMILY)
        self.app.push_screen(PersonPage(self._line_up, self._line_up.newcomer(), self._welcome))

    async def action_add_robot(self) -> None:
        self._at_home.check(commands.EDIT_FAMILY)
        robot = self._line_up.newcomer(ROBOT_LEVEL)
        settings = self._line_up.add(self.app.settings.current, robot)
        self._welcome(robot)
        await self.app.remember(settings)

    def action_edit(self) -> None:
        self._at_home.check(commands.EDIT_FAMILY)
        faces = [Face(str(one.portrait), verbatim(called(one))) for one in self._line_up.everyone]
        self.set_focus(self._start)
        self.app.push_screen(FacePage(say("Who would you like to change?"), faces, self._edit))

    def action_edit_this_one(self) -> None:
        self._at_home.check(commands.EDIT_FAMILY)
        self._edit(self._picker.cursor)

    async def action_start(self) -> None:
        viewer = await self._at_home.start(self._line_up, self._rules.chosen)
        self.app.show(TablePage(viewer))
