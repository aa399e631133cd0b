"""Turning through a home's saved games, a few at a time, however many there are."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui.engine.errors import SaveError
from bugparty_tui.engine.threads import in_background, in_thread
from bugparty_tui.home.home import Home
from bugparty_tui.home.saved_games import GameList, SaveIndex, listed, saved_game
from bugparty_tui.home.view import GamesShown
from bugparty_tui.storage.save_info import SaveInfo, info_of

FIRST_LOOK = 48
"""So many of the newest files are read first, so that a full folder opens as fast as any."""
SETTLING_SECONDS = 0.5
"""The rest wait so long, for the first games to be drawn."""


class Browser:
    def __init__(self, home: Home, changed: Callable[[], None], *, shows_damaged: bool) -> None:
        self.shown = GamesShown()
        self._home, self._changed, self._shows_damaged = home, changed, shows_damaged
        self.place = 0
        """The place in the list that was asked for, or found, last."""
        self._list, self._at_once = GameList.IN_PROGRESS, 1
        self._infos: list[SaveInfo] = []
        self._reading = asyncio.Lock()
        self._later: asyncio.Task[None] | None = None

    async def open(self, game_list: GameList, at_once: int | None = None) -> None:
        """Show a list from its start. `at_once` is how many games there is room for."""
        self._list, self.place, self._at_once = game_list, 0, at_once or self._at_once
        await self.read_again()

    async def show(self, place: int, at_once: int | None = None) -> None:
        """Turn to the games round a place in the list. Any place past its end is its last."""
        self.place, self._at_once = max(0, place), at_once or self._at_once
        async with self._reading:
            await self._show(self.shown)

    async def turn(self, way: int) -> None:
        """`way` is 1 for older games, and -1 for newer."""
        await self.show(self.shown.first + way * self._at_once)

    async def find(self, path: Path) -> None:
        """Turn to a save, in whichever list has it."""
        is_over = (await in_thread(partial(info_of, path))).over
        await self.open(GameList.FINISHED if is_over else GameList.IN_PROGRESS)
        await self.settled()
        paths = [info.path for info in self._infos]
        await self.show(paths.index(path) if path in paths else 0)

    async def settled(self) -> None:
        """Wait until the whole folder has been read."""
        while self._later and not self._later.done():
            await asyncio.wait([self._later])

    async def read_again(self) -> None:
        if not await self._read(FIRST_LOOK):
            self._do_later(pause=SETTLING_SECONDS if self.shown.games else 0)

    def read_again_soon(self) -> None:
        self._do_later(pause=0)

    def stop(self) -> None:
        if self._later:
            self._later.cancel()

    def _do_later(self, pause: float) -> None:
        async def read_all() -> None:
            await asyncio.sleep(pause)
            await self._read(None)

        self.stop()
        self._later = in_background(read_all())

    @property
    def _index(self) -> SaveIndex:
        return self._home.deleted_saves if self._list is GameList.DELETED else self._home.saves

    async def _read(self, most: int | None) -> bool:
        """Returns whether every save is now known. Pages can be turned meanwhile."""
        game_list, problem = self._list, None
        try:
            infos, is_whole = await in_thread(partial(self._index.infos, most))
        except SaveError as error:
            infos, is_whole, problem = [], True, error.words
        async with self._reading:
            if game_list is self._list:
                wanted = [one for one in infos if self._shows_damaged or not one.damaged]
                self._infos = listed(wanted, game_list)
                is_loading = not (self._infos or is_whole)
                await self._show(GamesShown(game_list, is_loading=is_loading, problem=problem))
        return is_whole

    async def _show(self, shown: GamesShown) -> None:
        count, at_once = len(self._infos), self._at_once
        first = max(0, min(self.place, count - 1)) // at_once * at_once
        infos = self._infos[first : first + at_once]
        kept = {game.entry.info: game for game in self.shown.games}
        games = await in_thread(lambda: [kept.get(g) or saved_game(g.path) for g in infos])
        shown = replace(shown, games=tuple(games), first=first, count=count)
        if shown != self.shown:
            self.shown = shown
            self._changed()
