"""One process's home. A game that is open on several of the family's screens is one table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from cachetools import LRUCache

from bugparty_tui.album.store import record_keepsakes
from bugparty_tui.engine.errors import SaveLost
from bugparty_tui.engine.threads import in_background, to_the_end
from bugparty_tui.home.family_link import DEVICES_KEPT, FamilyLink
from bugparty_tui.home.ports import Ports, Serve
from bugparty_tui.home.saved_games import SaveIndex
from bugparty_tui.home.table_link import TableLink
from bugparty_tui.hosting.record import record_at_home
from bugparty_tui.hosting.shared_table import SharedTable, Venue
from bugparty_tui.hosting.stores import HomeStore
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.guest import HOST, Guest
from bugparty_tui.table.viewer import Viewer

Place: TypeAlias = "SharedTable | Home"
"""What a link leads to."""


@dataclass
class OpenGame:
    shared: SharedTable
    link: TableLink
    changing_link: asyncio.Lock = field(default_factory=asyncio.Lock)
    """The table must not close while its link is half started or half stopped."""
    family: dict[Viewer, Callable[[SaveLost], None]] = field(default_factory=dict)
    """The family's screens that are at it, each with what to call if its save is lost."""

    @property
    def session(self) -> Session:
        assert self.shared.table
        return self.shared.table.session


class Home:
    def __init__(
        self,
        folder: Folder,
        settings: Callable[[], SettingsFile],
        serve: Serve[Place],
        *,
        can_invite: bool = True,
    ) -> None:
        """`settings` gives the file that has the family. `can_invite` is for a game's own link."""
        self.folder, self.settings, self.can_invite = folder, settings, can_invite
        self.host = Guest()
        """Whoever is at this computer's own keyboard."""
        self.saves, self.deleted_saves = SaveIndex(folder), SaveIndex(folder.bin)
        self.ports = Ports(serve)
        self.family_link = FamilyLink(folder, self.ports, self)
        self.listeners: list[Callable[[], object]] = []
        """Each is called when the saved games may have changed."""
        self.left_open: LRUCache[str, Path] = LRUCache(DEVICES_KEPT)
        """By a device's key, the game that it was at when its connection dropped."""
        self.opening = asyncio.Lock()
        """Held from looking for a save's table until it is opened, and while one is closed."""
        self._games: list[OpenGame] = []
        self._tasks: list[asyncio.Task[None]] = []

    def open(self, *, serves_family_link: bool = True) -> None:
        self._tasks = [in_background(self._watch_saves())]
        if serves_family_link:
            self._tasks.append(in_background(self.family_link.keep_open()))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for game in self._games[:]:
            for viewer in list(game.family):
                await self.leave(viewer)

    def game_saved_in(self, path: Path) -> OpenGame | None:
        for game in self._games:
            with suppress(OSError):
                if game.session.path and game.session.path.samefile(path):
                    return game
        return None

    def game_of(self, viewer: Viewer) -> OpenGame | None:
        return next((game for game in self._games if viewer in game.family), None)

    def lay_table(self, session: Session) -> OpenGame:
        """Somebody must `sit` at it next, since it closes only when they leave."""
        record_keepsakes(session, self.folder)
        store, venue = HomeStore(self.folder, session), Venue(self.host, self.can_invite)
        shared = SharedTable(record_at_home(session), store, venue, session)
        game = OpenGame(shared, TableLink(shared, self.ports))
        self._games.append(game)
        self.changed()
        return game

    def sit(self, guest: Guest, game: OpenGame, if_lost: Callable[[SaveLost], None]) -> Viewer:
        """Every screen of the family's plays all the seats that no guest has taken."""
        game.shared.enter(guest, HOST)
        viewer = game.shared.viewers[guest]
        assert viewer
        game.family[viewer] = if_lost
        return viewer

    async def leave(self, viewer: Viewer) -> None:
        """A game is put away, and its save let go, when the last of the family has left it."""

        async def leave_then_close() -> None:
            async with self.opening:
                if (game := self.game_of(viewer)) is None:
                    return
                del game.family[viewer]
                if game.family:
                    game.shared.leave(viewer.guest)
                else:
                    self._games.remove(game)
                    async with game.changing_link:
                        await game.link.close()
                        await game.shared.close()
                    viewer.guest.hold(None)
            self.changed()

        await to_the_end(leave_then_close())

    def changed(self) -> None:
        for listener in self.listeners[:]:
            listener()

    async def _watch_saves(self) -> None:
        """Another process may take a game over, or another program replace its save."""
        while True:
            await asyncio.sleep(TAKE_OVER_CHECK)
            for game in self._games[:]:
                try:
                    if game.session.journal:
                        game.session.journal.check_held()
                except SaveLost as error:
                    for viewer, if_lost in list(game.family.items()):
                        if_lost(error)
                        await self.leave(viewer)
