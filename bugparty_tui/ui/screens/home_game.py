"""What the table's page also sees to at home: holding the save, and serving the link.

Nothing for browsers is imported until somebody is invited.
"""

import asyncio
from functools import cached_property, partial
from typing import TYPE_CHECKING

from bugparty_tui.core.errors import BugPartyError, SaveLost
from bugparty_tui.core.words import Words, say, sentences
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.hosting.stores import HomeStore
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.table import commands
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.ui.keys import key_name
from bugparty_tui.ui.screens.base_page import BasePage

if TYPE_CHECKING:
    from bugparty_tui.web.home_server import HomeServer, Wishes

PORT_FREED_WITHIN = TAKE_OVER_CHECK + 2
"""The seconds until a game that has been taken over has stopped listening."""


class HomeGame:
    def __init__(self, page: BasePage, viewer: Viewer) -> None:
        self._page, self._table, self._shared = page, viewer.table, shared_table_of(viewer)
        self._changing_link = asyncio.Lock()
        """Other pages start and stop the link, and the table must not close halfway through."""

    def open(self) -> None:
        page = self._page
        self.note_save()
        page.set_interval(TAKE_OVER_CHECK, self._stop_if_taken_over)
        if self._table.session.notice_words:
            page.tell(self._table.session.notice_words)
        if self._has_stored_link:
            page.call_after_refresh(self._listen_again)

    def note_save(self) -> None:
        self._page.app.last_save = self._table.session.path

    async def close(self) -> None:
        async with self._changing_link:
            if self._shared.venue.link_base:
                await self._server.close()
            await self._shared.close()
        self.note_save()

    def _stop_if_taken_over(self) -> None:
        try:
            if journal := self._table.session.journal:
                journal.check_held()
        except SaveLost as error:
            self._page.app.stop(error)

    # The link

    @cached_property
    def _server(self) -> "HomeServer":
        from bugparty_tui.web.home_server import HomeServer

        return HomeServer(self._shared)

    @property
    def _has_stored_link(self) -> bool:
        store = self._shared.store
        return isinstance(store, HomeStore) and store.has_record

    def _wishes(self, host: str | None) -> "Wishes":
        from bugparty_tui.web.home_server import Wishes

        app = self._page.app
        return Wishes(host, app.flags.web_port, app.flags.public_url, lambda: app.language)

    def show_link(self) -> None:
        """If nothing is listening yet, it asks first."""
        from bugparty_tui.ui.screens.invite_question import InviteQuestionPage
        from bugparty_tui.ui.screens.link import LinkPage

        app, host = self._page.app, self._shared.venue.host
        if host and self._shared.link:
            app.push_screen(LinkPage(self._shared, host, self._withdraw))
        else:
            withdraw = self._withdraw if self._has_stored_link else None
            app.push_screen(InviteQuestionPage(self._invite, withdraw))

    async def _invite(self, host: str) -> None:
        async with self._changing_link:
            if not self._shared.link:
                await self._server.invite(self._wishes(host))
        if self._page.come_to_front():
            self.show_link()

    async def _listen_again(self, *, is_last_try: bool = False) -> None:
        from bugparty_tui.ui.screens.link import reach_of

        key = key_name(commands.INVITE.keys[0])
        async with self._changing_link:
            if self._shared.link:
                return
            try:
                await self._server.resume(self._wishes(self._page.app.flags.host))
            except BugPartyError as error:
                if not is_last_try:
                    closed = say("The link is closed: press {key} to open it.", key=key)
                    self._add_notice(sentences(error.words, closed))
                    try_again = partial(self._listen_again, is_last_try=True)
                    self._page.set_timer(PORT_FREED_WITHIN, try_again)
                return
        if self._shared.link:
            moved = say("The link has changed: press {key} to see it.", key=key)
            news = moved if self._server.has_moved else say("The link is open again.")
            self._add_notice(sentences(news, reach_of(self._shared)))

    async def _withdraw(self) -> None:
        async with self._changing_link:
            warning = await self._server.withdraw()
        if self._page.come_to_front():
            self._page.app.tell(
                warning or say("The invitation is withdrawn. Nothing is listening now.")
            )

    def _add_notice(self, words: Words) -> None:
        earlier = self._table.session.notice_words
        self._page.tell(sentences(earlier, words) if earlier else words)
