"""Serving the link of a game at home: on which address and port, and for how long."""

from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, SaveError
from bugparty_tui.core.words import ENGLISH, Words, say, sentences
from bugparty_tui.hosting.links import DeadLink, has_lapsed
from bugparty_tui.hosting.record import Listening, TableRecord
from bugparty_tui.hosting.shared_table import SharedTable, table_behind
from bugparty_tui.hosting.stores import HomeStore
from bugparty_tui.table.threads import in_thread
from bugparty_tui.web.languages import HostLanguage
from bugparty_tui.web.server import serving

USUAL_PORT, ANY_PORT = 2280, 0
NOT_OPEN = say("This link's game is not open now.")


class Wishes(NamedTuple):
    """Where to listen, as far as the host has said, and the host's language."""

    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    language: HostLanguage = ENGLISH


class HomeServer:
    """While it is not listening, the terminal has every seat, and what was stored stays."""

    def __init__(self, shared: SharedTable) -> None:
        self._shared = shared
        self.has_moved = False
        """Whether guests who had the link before need to be sent it again."""
        self._listening = AsyncExitStack()

    def table_behind(self, token: str) -> SharedTable:
        """Another game's link may lead to this same port, so no unknown one is called dead."""
        shared = self._shared
        is_open = shared.has_players_here or not has_lapsed(shared.used)
        unknown = DeadLink(NOT_OPEN, may_come_back=True)
        return table_behind(token, [shared] if is_open else [], unknown)

    async def invite(self, wishes: Wishes) -> None:
        """Start to listen. The port may be any, unless it was named or a proxy leads to it."""
        assert wishes.host
        kept = await self._kept()
        before = kept.listening if kept else None
        usual = USUAL_PORT if wishes.port is None else ANY_PORT
        if before and (before.public_url or not wishes.public_url):
            usual = before.port
        try:
            now = await self._listen(wishes._replace(port=wishes.port or usual), kept)
        except BugPartyError:
            if wishes.port or wishes.public_url:
                raise
            now = await self._listen(wishes._replace(port=ANY_PORT), kept)
        await self._shared.invite(listening=now)

    async def resume(self, wishes: Wishes) -> None:
        """Listen where this game did, if its link stands. Anywhere else needs a yes."""
        kept = await self._kept()
        if kept is None or (before := kept.listening) is None:
            return
        is_same_host = wishes.host in (None, before.host)
        if not (is_same_host and wishes.public_url in (None, before.public_url)):
            raise BugPartyError(say("The options have changed who could come."))
        as_before = Wishes(before.host, wishes.port or before.port, before.public_url)
        now = await self._listen(as_before._replace(language=wishes.language), kept)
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
        await self._listening.aclose()
        self._shared.venue.link_base = None

    async def _kept(self) -> TableRecord | None:
        """If the link can no longer be used, the table is told why."""
        store, table = self._shared.store, self._shared.table
        assert table and isinstance(store, HomeStore)
        try:
            return await in_thread(store.read)
        except SaveError as error:
            earlier = table.session.notice_words  # One power cut can spoil both files.
            table.announce(sentences(earlier, error.words) if earlier else error.words)
            return None

    async def _listen(self, where: Wishes, kept: TableRecord | None) -> Listening:
        host, port, public_url, language = where
        assert host and port is not None
        site = await self._listening.enter_async_context(
            serving(self.table_behind, host, port, public_url, language=language)
        )
        self._shared.venue.link_base = site.base
        now = Listening(host, site.port, public_url, urlsplit(site.base).hostname)
        self.has_moved = bool(kept and kept.listening and _base(kept.listening) != _base(now))
        if kept:
            await self._shared.restore(kept)
        return now


def _base(listening: Listening) -> object:
    return listening.public_url or (listening.address or listening.host, listening.port)
