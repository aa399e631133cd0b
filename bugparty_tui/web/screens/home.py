"""The family's home: the games in progress, a box for each new game, and the album."""

import asyncio
from functools import partial
from pathlib import Path

from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.errors import BugPartyError, SaveLost
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import Words, say
from bugparty_tui.home.art.pictures import draw_album, draw_board, draw_box
from bugparty_tui.home.saved_games import SavedGame
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.screens.album import AlbumScreen
from bugparty_tui.web.screens.menu import MenuScreen
from bugparty_tui.web.screens.players import PlayersScreen
from bugparty_tui.web.screens.table import TableScreen
from bugparty_tui.web.showing.drawings import short_id
from bugparty_tui.web.showing.messages import Menu, WebTile

GAMES_AT_ONCE = 6
BOARD_SIZE, BOX_SIZE = (1320, 940), (720, 480)


class HomeScreen(MenuScreen):
    """It lasts as long as its connection, and leads to each of the other screens."""

    def __init__(self, page: Conversation, at_home: HomeViewer) -> None:
        super().__init__(page, at_home.lock, self.come_home)
        self._at_home = at_home
        self._moving = asyncio.Lock()
        """A save may be lost while a tap is taking the page to another screen."""
        at_home.if_lost, page.home_lock = self._lose_game, at_home.lock

    async def begin(self) -> None:
        """A tablet that has slept goes back to its game, if it still can."""
        left_open = self._at_home.game_left_open()
        try:
            await (self._open_game(left_open) if left_open else self.come_home())
        except BugPartyError:
            await self.come_home()

    async def come_home(self) -> None:
        async with self._moving:
            self.page.turn_to(None)
            await self._at_home.close()
            await self._at_home.come_home(GAMES_AT_ONCE)
            self.page.turn_to(self)

    def open(self) -> None:
        self._at_home.listen(lambda _view: self.show())
        self._sent = None
        self.show()

    def close(self) -> None:
        self._at_home.listen(None)
        super().close()

    def menu(self) -> Menu:
        view, text_of = self._at_home.view, self.page.text_of
        shown, turn = view.shown, self._at_home.browser.turn
        album = WebTile(
            text_of(say("Album")),
            text_of(say("The album.")),
            self.offer("album", self._open_album),
            self.picture(BOX_SIZE, draw_album),
        )
        newer = self.button("earlier", say("Newer games"), partial(turn, -1))
        older = self.button("later", say("Older games"), partial(turn, 1))
        return Menu(
            kind="home",
            heading=text_of(self._heading()),
            tiles=[self._game_tile(game) for game in shown.games],
            others=[*map(self._box_tile, view.game_types), album],
            earlier=newer if shown.has_earlier else None,
            later=older if shown.has_later else None,
        )

    def _heading(self) -> Words:
        shown = self._at_home.view.shown
        if shown.problem:  # Its own words name the folder, which is for the host alone.
            return say("The saved games cannot be read just now.")
        return say("Looking for the games…") if shown.is_loading else say("What shall we play?")

    def _game_tile(self, game: SavedGame) -> WebTile:
        snapshot, text_of = game.snapshot, self.page.text_of
        return WebTile(
            text_of(game.entry.progress),
            text_of(game.spoken),
            self.offer(short_id(repr(game.path.name)), partial(self._continue, game.path)),
            self.picture(BOARD_SIZE, partial(draw_board, game=snapshot)) if snapshot else None,
            [self.used.add(portrait(face)) for face in portraits_of(game.entry.players)],
        )

    def _box_tile(self, game_type: GameType) -> WebTile:
        return WebTile(
            self.page.text_of(game_type.short_title),
            self.page.text_of(say("A new game: {game}.", game=game_type.title)),
            self.offer(f"new {game_type.name}", partial(self._pick_players, game_type)),
            self.picture(BOX_SIZE, partial(draw_box, game=game_type.name)),
        )

    async def _continue(self, path: Path) -> None:
        self.check_is_calm()
        await self._open_game(path)

    async def _open_game(self, path: Path) -> None:
        viewer = await self._at_home.open(path)
        assert isinstance(viewer, Viewer), "only the host is offered a repair or a take-over"
        self._play(viewer)

    async def _pick_players(self, game_type: GameType) -> None:
        at_home = self._at_home
        self.page.turn_to(PlayersScreen(self.page, at_home, game_type, self._play, self.come_home))

    async def _open_album(self) -> None:
        self.page.turn_to(AlbumScreen(self.page, self._at_home, self.come_home))

    def _play(self, viewer: Viewer) -> None:
        shared = shared_table_of(viewer)
        self.page.turn_to(TableScreen(self.page, shared, viewer.guest, self.come_home))

    def _lose_game(self, error: SaveLost) -> None:
        async def come_home_and_tell() -> None:
            await self.come_home()
            self.page.tell(error.words)

        in_background(come_home_and_tell())
