"""Serving the link of a game at home: on which address and port, and for how long."""

from typing import Any

from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError, SaveError
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.home.ports import NOT_OPEN, Address, LinkPort, Ports
from bugparty_tui.hosting.links import DeadLink, has_lapsed
from bugparty_tui.hosting.record import Listening, TableRecord
from bugparty_tui.hosting.shared_table import SharedTable, table_behind
from bugparty_tui.hosting.stores import HomeStore


class TableLink:
    """While it is not listening, the family has every seat, and what was stored stays."""

    def __init__(self, shared: SharedTable, ports: Ports[Any]) -> None:
        self._shared, self._port = shared, LinkPort(ports, self.table_behind)
        self.has_moved = False
        """Whether guests who had the link before need to be sent it again."""

    @property
    def is_stored(self) -> bool:
        return self._store.has_record

    @property
    def _store(self) -> HomeStore:
        assert isinstance(self._shared.store, HomeStore)
        return self._shared.store

    def table_behind(self, token: str) -> SharedTable:
        """Another game's link may lead to this same port, so no unknown one is called dead."""
        shared = self._shared
        is_open = shared.has_players_here or not has_lapsed(shared.used)
        unknown = DeadLink(NOT_OPEN, may_come_back=True)
        return table_behind(token, [shared] if is_open else [], unknown)

    async def invite(self, wanted: Address) -> None:
        """Start to listen."""
        kept = await self._kept()
        now = await self._port.open(wanted, kept.listening if kept else None)
        await self._take_up(kept, now)
        await self._shared.invite(listening=now)

    async def resume(self, wanted: Address) -> None:
        """Listen where this game did, if its link stands. Anywhere else needs a yes."""
        kept = await self._kept()
        if kept is None or (before := kept.listening) is None:
            return
        is_same_host = wanted.host in (None, before.host)
        if not (is_same_host and wanted.public_url in (None, before.public_url)):
            raise BugPartyError(say("The options have changed who could come."))
        now = await self._port.open_as(before, wanted.port)
        await self._take_up(kept, now)
        await self._shared.change(lambda record: replace(record, listening=now))

    async def withdraw(self) -> Words | None:
        """The link that is being served, or else the one that is stored. Returns a warning."""
        shared = self._shared
        assert shared.venue.host
        if not shared.link and (kept := await self._kept()):
            await shared.restore(kept)
        try:
            return await shared.withdraw(shared.venue.host)
        finally:
            await self.close()

    async def close(self) -> None:
        await self._port.close()
        self._shared.venue.link_base = None

    async def _kept(self) -> TableRecord | None:
        """If the link can no longer be used, the table is told why."""
        table = self._shared.table
        assert table
        try:
            return await in_thread(self._store.read)
        except SaveError as error:
            earlier = table.session.notice_words  # One power cut can spoil both files.
            table.announce(sentences(earlier, error.words) if earlier else error.words)
            return None

    async def _take_up(self, kept: TableRecord | None, now: Listening) -> None:
        assert self._port.site
        self._shared.venue.link_base = self._port.site.base
        self.has_moved = bool(kept and kept.listening and _base(kept.listening) != _base(now))
        if kept:
            await self._shared.restore(kept)


def _base(listening: Listening) -> object:
    return listening.public_url or (listening.address or listening.host, listening.port)
