"""The lobby: going back to a seat, starting a table, joining one or watching."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from bugparty_tui.draw.lettering import width_of
from bugparty_tui.engine.words import Words, say, say_counted
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.table.guest import Guest
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.screens.dialog import Dialog
from bugparty_tui.tui.screens.front_page import FrontPage
from bugparty_tui.tui.screens.hosted_page import HostedPage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.screens.table_setup import TableSetupPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row, Text
from bugparty_tui.tui.widgets.drawn import cover_of
from bugparty_tui.tui.widgets.worded import Worded

BUTTON_MARKS = "► 1  ◄"


class Cover(Vertical, Worded):
    """A game's picture, above the button that starts it."""

    def __init__(self, number: int, game: str) -> None:
        super().__init__()
        self._number, self._game = number, game
        self._caption, self._short = GAME_TYPES[game].caption, GAME_TYPES[game].short_title
        self._button = ActionButton(self._label(self._caption), f"new({game!r})")

    def _label(self, title: Words) -> Words:
        return say("{key} {game}", key=self._number, game=title)

    def compose(self) -> ComposeResult:
        yield cover_of(self._game)
        yield self._button

    def on_resize(self) -> None:
        self.reword()

    def reword(self) -> None:
        caption = self._button.app.look.language.render(self._caption)
        fits = width_of(caption + BUTTON_MARKS) <= self.size.width
        self._button.relabel(self._label(self._caption if fits else self._short))

    def on_click(self) -> None:
        self._button.press()


class TableList(OptionList):
    """Up and Down leave it at its ends, for the rest of the form."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter,space", "select", say("Choose"))]

    def __init__(self) -> None:
        super().__init__(compact=True, id="destinations", classes="wide apart")
        self._destinations: list[Destination] = []
        self._labels: list[str] = []

    @property
    def destination(self) -> Destination | None:
        return None if self.highlighted is None else self._destinations[self.highlighted]

    def show(self, destinations: list[Destination], labels: list[str]) -> None:
        """The highlight stays on its table."""
        if (destinations, labels) != (self._destinations, self._labels):
            highlighted = self.destination
            self._destinations, self._labels = destinations, labels
            self.set_options(Content(f" {label}") for label in labels)
            if destinations:
                is_kept = highlighted is not None and highlighted in destinations
                self.highlighted = destinations.index(highlighted) if highlighted and is_kept else 0
        self.display = bool(destinations)

    def action_cursor_up(self) -> None:
        if self.highlighted == 0:
            raise SkipAction
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.highlighted == self.option_count - 1:
            raise SkipAction
        super().action_cursor_down()


class LobbyPage(HostedPage, FrontPage):
    def __init__(self, lobby: Lobby, guest: Guest) -> None:
        super().__init__(lobby, guest)
        self.app.front = partial(LobbyPage, lobby, guest)
        lobby.leave(guest)
        lobby.tidy()
        self._tables = TableList()
        self._list_tables()
        first = self._tables.destination
        self.AUTO_FOCUS = "TableList" if first and first.is_to_play else "ActionButton"  # type: ignore[misc]

    def titles(self) -> Sequence[Title]:
        tables = say_counted("{count} table", "{count} tables", len(self.lobby.tables))
        return [Title(say("Bug Party lobby"), tables)]

    def rows(self) -> Iterable[Widget]:
        yield self._tables
        yield Row(Text(say("Start a new table")), classes="apart faint")
        yield Row(*(Cover(number, game) for number, game in enumerate(GAME_TYPES, 1)), id="covers")
        code = ActionButton(say("I have a seat code"), "code").add_class("wide")
        yield Row(code, classes="apart")

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == "back":
            return say("Home") if self.app.at_home else None
        return super().key_label(binding)

    async def action_back(self) -> None:
        if self.app.at_home:
            self.app.go_home()

    def _list_tables(self) -> None:
        destinations = self.lobby.destinations(self.guest)
        render = self.app.look.language.render
        self._tables.show(destinations, [render(place.label) for place in destinations])

    def on_look_changed(self) -> None:
        self._list_tables()

    def on_lobby_changed(self) -> None:
        self._list_tables()
        self.update_bars()

    def on_option_list_option_selected(self) -> None:
        with self.refusals_told():
            if destination := self._tables.destination:
                self._enter(destination)

    def action_new(self, game: str) -> None:
        self._show(self.lobby.open_table(self.guest, game))

    def action_code(self) -> None:
        async def come_back(typed: str) -> None:
            self._enter(self.lobby.find_seats(self.guest, typed))

        question = say("Type your seat code. It was at the top of the screen while you played.")
        self.app.push_screen(Dialog(question, say("Come back"), come_back, ""))

    def _enter(self, destination: Destination) -> None:
        self.lobby.enter(self.guest, destination)
        self._show(destination.table)

    def _show(self, table: SharedTable) -> None:
        if viewer := table.viewers.get(self.guest):
            self.app.show(TablePage(viewer))
        else:
            self.app.show(TableSetupPage(self.lobby, table, self.guest))
