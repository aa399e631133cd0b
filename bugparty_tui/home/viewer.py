"""One screen at home. Front ends use only this, and then the `Viewer` that it gives them."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bugparty_tui.album.keepsakes import Keepsake
from bugparty_tui.album.store import AlbumStore
from bugparty_tui.engine.errors import IllegalAction, SaveError, SaveInUse, SaveLost
from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.engine.threads import in_background, in_thread, to_the_end
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.home import commands
from bugparty_tui.home.browsing import Browser
from bugparty_tui.home.home import Home, OpenGame
from bugparty_tui.home.opening import CLOSE_IT_THERE, Remedy, open_saved
from bugparty_tui.home.saved_games import GameList, SavedGame
from bugparty_tui.home.view import HomeView
from bugparty_tui.session import Session, open_game, read_game
from bugparty_tui.storage.reader import name_of
from bugparty_tui.table.child_lock import ChildLock, is_needed_for
from bugparty_tui.table.commands import Command
from bugparty_tui.table.family import usual_rules
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.line_up import LineUp
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.table.viewer import Viewer

ONLY_AT_THE_KEYBOARD = say("That can be done only at the computer that keeps the games.")
_LIST_AFTER = {
    GameList.IN_PROGRESS: GameList.FINISHED,
    GameList.FINISHED: GameList.DELETED,
    GameList.DELETED: GameList.IN_PROGRESS,
}


class Offer(NamedTuple):
    """A way to open a save all the same, if the host agrees."""

    question: Words
    verb: Words
    accept: Callable[[], Awaitable["Viewer | Offer"]]


class HomeViewer:
    """Only the host, at this computer's own keyboard, can change the files or the family."""

    def __init__(
        self,
        home: Home,
        guest: Guest,
        wants_lock: Callable[[], bool],
        *,
        has_lobby: bool = False,
    ) -> None:
        """`wants_lock` gives this screen's own setting of the child lock."""
        self.home, self.guest, self.is_host = home, guest, guest is home.host
        self.lock = ChildLock(self._is_locked)
        self.if_lost: Callable[[SaveLost], None] = lambda error: guest.dismiss(error.words)
        """Called if the save of the game that this screen is at is taken away."""
        self.browser = Browser(home, self._tell, shows_damaged=self.is_host)
        self._wants_lock, self._has_lobby = wants_lock, has_lobby
        self.family_file = home.settings()
        """The settings that have the family. Only the host's are this screen's own."""
        self._listener: Callable[[HomeView], object] | None = None
        self._seated: Viewer | None = None
        self._deleted: list[Path] = []

    # Looking

    @property
    def view(self) -> HomeView:
        shown, link = self.browser.shown, self.home.family_link
        notice = shown.problem or (link.problem if self.is_host else None)
        return HomeView(shown, tuple(GAME_TYPES.values()), self._offers(), notice)

    def listen(self, listener: Callable[[HomeView], object] | None) -> None:
        """The View follows the saves only while somebody is listening."""
        home, browser = self.home, self.browser
        if self._listener:
            home.listeners.remove(browser.read_again_soon)
            home.family_link.listeners.remove(self._tell)
            browser.stop()
        if listener:
            home.listeners.append(browser.read_again_soon)
            home.family_link.listeners.append(self._tell)
        self._listener = listener

    async def come_home(self, at_once: int) -> None:
        """Show the latest games in progress. `at_once` is how many there is room for."""
        self.family_file = await in_thread(self.home.settings)
        await self.browser.open(GameList.IN_PROGRESS, at_once)

    def album(self) -> AlbumStore:
        return AlbumStore(self.home.folder, self.family_file.current)

    def lock_on(self, keepsake: Keepsake) -> ChildLock:
        """What guards removing it. Its players may have left the family, and their games too."""
        is_needed = is_needed_for(keepsake.players, is_wanted=self._wants_lock())
        return ChildLock(lambda: is_needed or self._is_locked())

    def _tell(self) -> None:
        if self._listener:
            self._listener(self.view)

    def _is_locked(self) -> bool:
        players = (one for game in self.browser.shown.games for one in game.entry.players)
        everybody = (*self.family_file.current.family, *players)
        return is_needed_for(everybody, is_wanted=self._wants_lock())

    def _offers(self) -> dict[Command, Words]:
        shown = self.browser.shown
        can_change = self.is_host and bool(shown.games) and shown.game_list is not GameList.DELETED
        is_offered = {
            commands.NEXT_LIST: self.is_host,
            commands.REPLAY: bool(shown.games),
            commands.RENAME: can_change,
            commands.DELETE: can_change,
            commands.UNDELETE: bool(self._deleted),
            commands.FAMILY_LINK: self.is_host,
            commands.EDIT_FAMILY: self.is_host,
            commands.LOBBY: self._has_lobby,
        }
        offers = {command: command.label for command, is_on in is_offered.items() if is_on}
        if self.is_host:
            offers[commands.NEXT_LIST] = _LIST_AFTER[shown.game_list].short_title
        return offers

    def check(self, command: Command) -> None:
        """Raises `IllegalAction`, which may be `NeedsAdult`, unless this screen may do that."""
        if command not in self._offers():
            raise IllegalAction(say("No games here.") if self.is_host else ONLY_AT_THE_KEYBOARD)
        self.lock.check(command)

    # Playing

    async def open(self, path: Path) -> Viewer | Offer:
        """Sit at a saved game. The caller must `leave` it."""
        if self.is_host:
            return await self._sit_at(path, partial(open_saved, path))
        try:
            return await self._sit_at(path, partial(open_game, path))
        except SaveInUse as error:
            raise SaveInUse(sentences(error.words, CLOSE_IT_THERE)) from None

    def line_up(self, game_type: GameType) -> LineUp:
        return LineUp(game_type, self.family_file.current)

    def usual_rules(self, game_type: GameType) -> Rules:
        return usual_rules(game_type, self.family_file.current)

    async def start(self, line_up: LineUp, rules: Rules) -> Viewer:
        """Sit at a new game. The caller must `leave` it."""
        plan, file = line_up.plan(rules), self.family_file
        viewer = await self._sit_at(None, partial(plan.start_in, self.home.folder))
        assert isinstance(viewer, Viewer)
        settings = line_up.started(file.current, rules)
        if not self.is_host:  # The family and the usual rules are the host's alone to change.
            settings = replace(file.current, last_table=settings.last_table)
        try:
            await in_thread(partial(file.store, settings))
        except SaveError as error:
            viewer.table.session.notice_words = error.words if self.is_host else None
        return viewer

    @property
    def last_save(self) -> Path | None:
        """Of the game that this screen is at, or was at last."""
        return self._seated.table.session.path if self._seated else None

    @property
    def session(self) -> Session | None:
        """The game that this screen is at now."""
        seated = self._seated  # Another thread may ask, so it is read only once.
        return seated.table.session if seated and self.home.game_of(seated) else None

    def remember_game(self) -> None:
        """This device's connection has dropped. It may come back to the game that it is at."""
        if self.guest.key and self.session and self.session.path:
            self.home.left_open[self.guest.key] = self.session.path

    def game_left_open(self) -> Path | None:
        return self.home.left_open.pop(self.guest.key or "", None)

    def sit_at(self, session: Session) -> Viewer:
        """For a game that the command line has opened. The caller must `leave` it."""
        return self._sit(self.home.lay_table(session))

    async def leave(self, viewer: Viewer) -> None:
        await self.home.leave(viewer)

    async def close(self) -> None:
        """Stop following the saves, and leave any game."""
        self.listen(None)
        self.browser.stop()
        if self._seated:
            await self.leave(self._seated)

    async def _sit_at(
        self, path: Path | None, opening: Callable[[], Session | Remedy]
    ) -> Viewer | Offer:
        """If the caller is cancelled meanwhile, the game is left again."""
        is_wanted = True

        async def find_or_open() -> Viewer | Offer:
            if self._seated:
                await self.home.leave(self._seated)
            async with self.home.opening:
                game = self.home.game_saved_in(path) if path else None
                if game is None:
                    opened = await in_thread(opening)
                    if isinstance(opened, Remedy):
                        return Offer(opened.question, opened.verb, partial(self._accept, opened))
                    game = self.home.lay_table(opened)
                viewer = self._sit(game)
            if not is_wanted:
                in_background(self.leave(viewer))
            return viewer

        try:
            return await to_the_end(find_or_open())
        finally:
            is_wanted = False

    async def _accept(self, remedy: Remedy) -> Viewer | Offer:
        self.lock.check(commands.REMEDY)
        return await self._sit_at(None, remedy.apply)

    def _sit(self, game: OpenGame) -> Viewer:
        self._seated = self.home.sit(self.guest, game, lambda error: self.if_lost(error))
        return self._seated

    # What an adult does

    async def show_next_list(self) -> None:
        self.check(commands.NEXT_LIST)
        await self.browser.open(_LIST_AFTER[self.browser.shown.game_list])

    async def replay(self, game: SavedGame) -> Timeline:
        self.check(commands.REPLAY)
        return Timeline(Table(await in_thread(partial(read_game, game.path))))

    async def rename(self, game: SavedGame, name: str) -> Words:
        self.check(commands.RENAME)
        renamed = await self._moved(partial(self.home.folder.rename, game.path, name.strip()))
        return say("It is now called {save}.", save=name_of(renamed))

    async def delete(self, game: SavedGame) -> Words:
        self.check(commands.DELETE)
        self._deleted.append(await self._moved(partial(self.home.folder.bin.move_in, game.path)))
        self._tell()
        return say("{save} is now among the deleted games.", save=game.entry.name)

    async def bring_back(self, game: SavedGame | None = None) -> Words:
        """A game from the list of deleted ones, or else the one that was deleted last."""
        if game is None:
            self.check(commands.UNDELETE)
        path = game.path if game else self._deleted[-1]
        restored = await self._moved(partial(self.home.folder.move_in, path))
        self._deleted = [other for other in self._deleted if other != path]
        await self.browser.find(restored)
        return say("{save} is back.", save=name_of(restored))

    async def _moved(self, move: Callable[[], Path]) -> Path:
        if not self.is_host:
            raise IllegalAction(ONLY_AT_THE_KEYBOARD)
        async with self.home.opening:
            path = await in_thread(move)
        self.home.changed()
        await self.browser.read_again()
        return path
