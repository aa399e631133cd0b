"""The home screen in lines: games in progress, new games, the album, and an adult's jobs."""

from collections.abc import Awaitable, Callable
from functools import partial

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import Words, say
from bugparty_tui.home import commands
from bugparty_tui.home.saved_games import GameList, SavedGame
from bugparty_tui.home.viewer import HomeViewer, Offer
from bugparty_tui.plain.album import tell_album
from bugparty_tui.plain.family_link import manage_family_link
from bugparty_tui.plain.forms import MenuItem, attempt, help_and_settings
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.new_game import NewGame
from bugparty_tui.plain.table import PlainTable
from bugparty_tui.plain.timeline import tell_line
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.viewer import Viewer

GAMES_AT_ONCE = 6


class PlainHome:
    def __init__(
        self,
        at_home: HomeViewer,
        settings: SettingsFile,
        lines: Lines,
        lobby: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`settings` are this screen's own. `lobby` returns when the guest comes back from it."""
        self._at_home, self._settings, self._lines, self._lobby = at_home, settings, lines, lobby
        self._browser = at_home.browser
        self._told: Words | None = None

    async def run(self) -> None:
        """It ends only by raising `Quit`."""
        await self._come_home()
        while True:
            fixed, games = self._options(), self._games(self._open)
            first = range(len(fixed) + 1, len(fixed) + len(games) + 1)
            heading, options = say("Bug Party home."), fixed + games + self._family_link()
            step = await self._lines.choose(heading, options, can_go_back=False, first=first)
            if step:
                await attempt(self._lines, step)
                await self._browser.read_again()  # Others may have played meanwhile.

    async def _come_home(self) -> None:
        await self._at_home.come_home(GAMES_AT_ONCE)
        self._lines.lock = self._at_home.lock
        if not self._browser.shown.games:
            await self._browser.settled()
        notice = self._at_home.view.notice
        if notice and notice != self._told:
            self._lines.say(notice)
        self._told = notice

    def _options(self) -> list[MenuItem]:
        """The games come after these, so that their numbers never change."""
        view = self._at_home.view
        options: list[MenuItem] = [
            (say("New game: {game}", game=game_type.title), partial(self._new_game, game_type))
            for game_type in view.game_types
        ]
        if commands.NEXT_LIST in view.offers:
            options.append((say("Replay, rename, delete or bring back a game"), self._manage_saves))
        if commands.LOBBY in view.offers:
            options.append((commands.LOBBY.label, self._visit_lobby))
        options.append((say("Album"), partial(tell_album, self._at_home, self._lines)))
        return [*options, *help_and_settings(self._lines, self._settings)]

    def _family_link(self) -> list[MenuItem]:
        if commands.FAMILY_LINK not in self._at_home.view.offers:
            return []
        manage = partial(manage_family_link, self._at_home, self._lines)
        return [(say("The family link, for your tablets"), manage)]

    def _games(self, take: Callable[[SavedGame], Awaitable[None]]) -> list[MenuItem]:
        shown, turn = self._browser.shown, self._browser.turn
        games = sorted(shown.games, key=lambda game: game is not shown.to_continue)
        options: list[MenuItem] = [(game.description, partial(take, game)) for game in games]
        if shown.has_later:
            options.append((say("Older games"), partial(turn, 1)))
        if shown.has_earlier:
            options.append((say("Newer games"), partial(turn, -1)))
        return options

    # Playing

    async def play(self, viewer: Viewer) -> None:
        """Play a game, and any after it, until the player goes home."""
        table, lines = viewer.table, self._lines
        is_alone = self._at_home.is_host and not self._at_home.home.family_link.record.link
        if is_alone:
            table.pace = table.ending_seconds = 0  # Nothing is animated.
            if lines.is_person and not table.state.has_people:
                table.step_singly()
        try:
            await PlainTable(viewer, lines, self._settings.current, alone=is_alone).play()
        finally:
            await self._at_home.leave(viewer)

    async def _play_then_come_home(self, viewer: Viewer) -> None:
        if notice := viewer.table.session.notice_words:
            self._lines.say(notice)
        await self.play(viewer)
        await self._come_home()

    async def _new_game(self, game_type: GameType) -> None:
        if viewer := await NewGame(game_type, self._at_home, self._lines).run():
            await self._play_then_come_home(viewer)

    async def _open(self, game: SavedGame) -> None:
        opened = await self._at_home.open(game.path)
        while isinstance(opened, Offer):
            if not await self._lines.confirm(opened.question):
                return
            if (accepted := await self._lines.past_the_gate(opened.accept)) is None:
                return
            opened = accepted
        await self._play_then_come_home(opened)

    async def _visit_lobby(self) -> None:
        assert self._lobby
        self._at_home.check(commands.LOBBY)
        self._lines.lock = None
        await self._lobby()
        await self._come_home()

    # Managing the saves

    async def _manage_saves(self) -> None:
        at_home, lines = self._at_home, self._lines
        chosen: list[SavedGame] = []

        async def choose(game: SavedGame) -> None:
            chosen.append(game)

        while not chosen:
            await self._browser.settled()
            other_list = say("List: {games}", games=at_home.view.offers[commands.NEXT_LIST])
            options = [(other_list, at_home.show_next_list), *self._games(choose)]
            step = await lines.choose(self._browser.shown.game_list.title, options)
            if step is None:
                break
            await attempt(lines, step)
        if chosen:
            await self._change(chosen[0])
        await self._come_home()

    async def _change(self, game: SavedGame) -> None:
        options: list[MenuItem] = [(commands.REPLAY.label, partial(self._replay, game))]
        if self._browser.shown.game_list is GameList.DELETED:
            options.append((say("Bring it back"), partial(self._bring_back, game)))
        else:
            options += [
                (say("Rename"), partial(self._rename, game)),
                (commands.DELETE.label, partial(self._delete, game)),
                (say("Carry on"), partial(self._open, game)),
            ]
        heading = say("What would you like to do with {save}?", save=game.entry.name)
        if step := await self._lines.choose(heading, options):
            await attempt(self._lines, step)

    async def _replay(self, game: SavedGame) -> None:
        tell_line(await self._at_home.replay(game), self._lines)

    async def _rename(self, game: SavedGame) -> None:
        self._at_home.check(commands.RENAME)
        if name := await self._lines.ask(say("Type a new name for {save}.", save=game.entry.name)):
            self._lines.say(await self._at_home.rename(game, name))

    async def _delete(self, game: SavedGame) -> None:
        self._lines.say(await self._at_home.delete(game))

    async def _bring_back(self, game: SavedGame) -> None:
        self._lines.say(await self._at_home.bring_back(game))
