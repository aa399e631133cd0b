"""The home screen: the saved games, the boxes and the album, as pictures to pick from."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from bugparty_tui.draw.shared.faces import EARLIER, LATER
from bugparty_tui.engine.errors import SaveDamaged
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.words import Words, say, sentences, verbatim
from bugparty_tui.home import commands
from bugparty_tui.home.saved_games import GameList, SavedGame
from bugparty_tui.home.view import GamesShown
from bugparty_tui.home.viewer import HomeViewer, Offer
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.terminal.painter import Cursor
from bugparty_tui.tui.keys import BACK, bind
from bugparty_tui.tui.screens.dialog import Dialog
from bugparty_tui.tui.screens.front_page import FrontPage
from bugparty_tui.tui.screens.new_game import NewGamePage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.shelves import ALBUM, Shelves

LOOKING = say("Looking for the games…")
MORE_GAMES = say("More games.")
_TO_CONTINUE_AMONG = 2
"""Only the first of a list can be a game that has no move and comes before one that has."""
_COMMANDS = {
    command.name: command
    for command in (
        *(commands.REPLAY, commands.RENAME, commands.DELETE, commands.UNDELETE),
        *(commands.NEXT_LIST, commands.FAMILY_LINK, commands.LOBBY),
    )
}
"""Each one's name is that of its action here."""
_FOR_A_GAME = commands.REPLAY, commands.RENAME, commands.DELETE


class HomeChanged(Message, bubble=False):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, HomeChanged)


class HomePage(FrontPage):
    # A notice lies over the pictures, so that nothing moves, and away from their captions.
    DEFAULT_CSS = """
    HomePage > #body { layers: shelves notice; }
    HomePage Notice { layer: notice; dock: top; }
    """
    SCOPED_CSS = False
    SPARE_KEYS = "replay", "rename", "quit", "help", "delete", "next_list", "settings"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("enter,space", "choose"),
        bind("right,tab", "step(1)"),
        bind("left,shift+tab", "step(-1)"),
        bind("down", "climb(1)"),
        bind("up", "climb(-1)"),
        bind("pagedown", "turn(1)"),
        bind("pageup", "turn(-1)"),
        bind("home", "first"),
        bind("end", "last"),
        bind("a", "album"),
        *(bind(",".join(one.keys), name, one.label) for name, one in _COMMANDS.items()),
        BACK,
    ]

    def __init__(
        self, at_home: HomeViewer, lobby: Callable[[], Screen[None]] | None = None
    ) -> None:
        """`lobby` makes the page of a server's lobby, if `at_home` offers that."""
        super().__init__()
        self._at_home, self._browser, self._lobby = at_home, at_home.browser, lobby
        self.child_lock = at_home.lock
        self._game_types = {game_type.name: game_type for game_type in at_home.view.game_types}
        self._shelves = Shelves(list(self._game_types.values()))
        self._shown = GamesShown()
        self._wanted: Path | str | None = None
        """The save, the box or the album that the player has moved to."""
        self._last_place = 0
        """Of the game that was highlighted last. Its neighbour takes over if it goes."""
        self._at_once = 0
        """It is 0 until the page has its size."""
        self._has_come_home = self._chooses_when_found = False
        self._problem_told: Words | None = None

    def body(self) -> Iterable[Widget]:
        return self._shelves, self.notice

    # What is highlighted

    @property
    def _highlight(self) -> Choice:
        shown = self._shown
        if isinstance(self._wanted, str):
            return self._wanted
        if not shown.games:
            is_home = shown.game_list is GameList.IN_PROGRESS and not shown.is_loading
            return next(iter(self._game_types)) if is_home else None
        paths = [game.path for game in shown.games]
        if self._wanted in paths:
            return shown.first + paths.index(self._wanted)
        if self._wanted is None and shown.to_continue:
            return shown.first + paths.index(shown.to_continue.path)
        return min(max(self._last_place, shown.first), shown.first + len(paths) - 1)

    @property
    def _game(self) -> SavedGame | None:
        place = self._highlight
        return self._shown.games[place - self._shown.first] if isinstance(place, int) else None

    def _spoken(self) -> Words | None:
        if game := self._game:
            return game.spoken
        if game_type := self._game_types.get(str(self._highlight)):
            return say("A new game: {game}.", game=game_type.title)
        return say("The album.") if self._highlight == ALBUM else None

    async def _move_to(self, choice: Choice, *, turns: bool = False) -> None:
        """If it `turns` to other games, the voice says so."""
        first = self._shown.first
        if isinstance(choice, int):
            await self._browser.show(choice)
            self._shown = shown = self._browser.shown
            if not shown.games:
                return
            self._wanted = shown.games[min(choice - shown.first, len(shown.games) - 1)].path
        else:
            self._wanted = choice
        self._show()
        if spoken := self._spoken():
            has_turned = turns and first != self._shown.first
            self.app.read_aloud(sentences(MORE_GAMES, spoken) if has_turned else spoken)

    # Following the home

    def on_shelves_resized(self) -> None:
        before, self._at_once = self._at_once, self._shelves.at_once
        if not before:
            self.run_worker(self._come_home())
        elif self._has_come_home and before != self._at_once:
            self.run_worker(self._browser.show(self._last_place, self._at_once))

    async def _come_home(self) -> None:
        """No key waits for this, however slow the disk."""
        self._at_home.listen(self._note_change)
        await self._at_home.come_home(max(_TO_CONTINUE_AMONG, self._at_once))
        shown = self._browser.shown
        place = shown.games.index(shown.to_continue) if shown.to_continue else 0
        await self._browser.show(place, self._at_once)
        self._has_come_home = True
        self.post_message(HomeChanged())

    def _note_change(self, _view: object) -> None:
        self.post_message(HomeChanged())

    def on_unmount(self) -> None:
        self._at_home.listen(None)

    async def on_home_changed(self) -> None:
        if not self._has_come_home:
            return
        was_loading, view = self._shown.is_loading, self._at_home.view
        self._show()
        if view.notice != self._problem_told:
            self._problem_told = view.notice
            self.tell(view.notice)
        if was_loading and not view.shown.is_loading and self.is_active:
            if self._chooses_when_found:
                await self.app.run_action("choose", self)
            elif spoken := self._spoken():
                self.app.read_aloud(spoken)

    def _show(self) -> None:
        if self._has_come_home:
            self._shown = self._browser.shown
            if (game := self._game) and isinstance(place := self._highlight, int):
                self._wanted, self._last_place = game.path, place
            self._shelves.show(self._shown, self._highlight)
        self.update_bars()

    def before_input(self) -> None:
        super().before_input()
        self._chooses_when_found = False

    # The bars

    def titles(self) -> Sequence[Title]:
        shown, place = self._shown, self._highlight
        is_home = shown.game_list is GameList.IN_PROGRESS
        names = [verbatim("Bug Party") if is_home else shown.game_list.title]
        if is_home and self._at_home.is_host and self._at_home.home.family_link.url:
            names[:0] = say("Bug Party · the family link is open"), say("Bug Party · link open")
        if not isinstance(place, int):
            return [Title(name) for name in names]
        count = say("{number} of {all}", number=place + 1, all=shown.count)
        return [*(Title(name, count) for name in names), Title(names[-1])]

    def prompts(self) -> Sequence[Words]:
        if game := self._game:
            return _prompts_for(game, is_deleted=self._shown.game_list is GameList.DELETED)
        if spoken := self._spoken():
            how = say("Press Enter to choose. The arrows move, or you can click.")
            enter = say("Press Enter.")
            return [sentences(spoken, how), sentences(spoken, enter), enter]
        if self._shown.is_loading:
            return [LOOKING]
        return [say("No games here. Press {key} to go back.", key=self.key_for("back"))]

    def prompt_clicked(self) -> str:
        return "choose" if self._highlight is not None else "back"

    def cursor(self) -> Cursor | None:
        focus = self._shelves.canvas.focus
        return Cursor(*(self._shelves.region.offset + focus)) if focus else super().cursor()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (command := _COMMANDS.get(action)) is None:
            return True
        has_subject = self._game is not None or command not in _FOR_A_GAME
        return has_subject and command in self._at_home.view.offers

    def key_label(self, binding: Binding) -> Words | None:
        if command := _COMMANDS.get(binding.action):
            return self._at_home.view.offers.get(command)
        if binding.action == "back":
            return None if self._shown.game_list is GameList.IN_PROGRESS else say("Home")
        return super().key_label(binding)

    # Moving

    async def action_step(self, by: int) -> None:
        """Through all the games, and then the boxes and the album, in a ring."""
        here, count, others = self._highlight, self._shown.count, [*self._game_types, ALBUM]
        if here is None:
            return
        place = here if isinstance(here, int) else count + others.index(here)
        place = (place + by) % (count + len(others))
        await self._move_to(place if place < count else others[place - count])

    async def action_climb(self, by: int) -> None:
        await self._move_to(self._shelves.choice_towards(by))

    async def action_turn(self, way: int) -> None:
        await self._move_to(max(0, self._shown.first + way * self._at_once), turns=True)

    async def action_first(self) -> None:
        await self._move_to(0)

    async def action_last(self) -> None:
        await self._browser.settled()
        await self._move_to(self._browser.shown.count)

    async def action_back(self) -> None:
        if self._shown.game_list is not GameList.IN_PROGRESS:
            await self._browser.open(GameList.IN_PROGRESS)
            self._start_at_the_top()

    def _start_at_the_top(self) -> None:
        self._wanted = None
        self._show()

    # Choosing

    async def on_shelves_picked(self, picked: Shelves.Picked) -> None:
        if not self.is_active:
            return
        if picked.choice is None:
            self.note_stray()
        elif picked.choice in (EARLIER, LATER):
            await self.action_turn(1 if picked.choice == LATER else -1)
        else:
            await self._move_to(picked.choice)
            await self.app.run_action("choose", self)

    async def action_choose(self) -> None:
        game, choice = self._game, self._highlight
        if game and self._shown.game_list is GameList.DELETED:
            await self._bring_back(game)
        elif game:
            await self._go_to(await self._at_home.open(game.path))
        elif choice == ALBUM:
            self.action_album()
        elif isinstance(choice, str):
            self.action_new(choice)
        else:
            self._chooses_when_found = self._shown.is_loading

    async def _go_to(self, opened: Viewer | Offer) -> None:
        if isinstance(opened, Viewer):
            self.app.show(TablePage(opened))
            return

        async def accept(_typed: str) -> None:
            await self._go_to(await opened.accept())

        self.app.push_screen(Dialog(opened.question, opened.verb, accept))

    def action_new(self, game: str) -> None:
        self.app.push_screen(NewGamePage(self._game_types[game], self._at_home))

    def action_album(self) -> None:
        from bugparty_tui.tui.screens.album import AlbumPage  # It brings the art of every look.

        self.app.push_screen(AlbumPage(self._at_home))

    # What an adult does

    async def action_replay(self) -> None:
        from bugparty_tui.tui.screens.timeline import TimelinePage  # Seldom needed.

        assert self._game
        self.app.push_screen(TimelinePage(await self._at_home.replay(self._game)))

    def action_rename(self) -> None:
        game = self._game
        assert game

        async def rename(name: str) -> None:
            self.tell(await self._at_home.rename(game, name))

        self._at_home.check(commands.RENAME)
        question = say("A new name for {save}:", save=game.entry.name)
        self.app.push_screen(Dialog(question, say("Rename"), rename, game.entry.name))

    async def action_delete(self) -> None:
        """The game is noted now, since the list may change while a gate is open."""
        assert self._game
        await self.app.attempt(partial(self._delete, self._game))

    async def _delete(self, game: SavedGame) -> None:
        done = await self._at_home.delete(game)
        self._show()
        undo = say("Press {key} to bring it back.", key=self.key_for(commands.UNDELETE.name))
        self.tell(sentences(done, undo))

    async def action_undelete(self) -> None:
        await self._bring_back(None)

    async def _bring_back(self, game: SavedGame | None) -> None:
        done = await self._at_home.bring_back(game)
        await self._move_to(self._browser.place)
        self.tell(done)

    async def action_next_list(self) -> None:
        await self._at_home.show_next_list()
        self._start_at_the_top()

    def action_family_link(self) -> None:
        from bugparty_tui.tui.screens.family_link import show_family_link  # Seldom needed.

        show_family_link(self, self._at_home)

    def action_lobby(self) -> None:
        assert self._lobby
        self._at_home.check(commands.LOBBY)
        self.app.show(self._lobby())


def _prompts_for(game: SavedGame, *, is_deleted: bool) -> list[Words]:
    """One that did not fit would take a row from the pictures, so the last is short."""
    if is_deleted:
        how = say("Enter brings it back.")
    elif isinstance(game.problem, SaveDamaged) and game.problem.repairable:
        how = say("Enter repairs it.")
    else:
        how = say("Enter says why.") if game.problem else say("Enter opens it.")
    if game.problem:
        return [sentences(game.spoken, how), how]
    briefly = say("{names}, {progress}", names=game.names, progress=game.entry.progress)
    whole, brief = (say("{game}. {how}", game=one, how=how) for one in (game.description, briefly))
    return [whole, brief, how] if is_deleted else [whole, game.description, brief, briefly, how]
