"""What the table's page also sees to at home: the link that invites guests to this game."""

from functools import partial

from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.home.ports import Address
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.table import commands
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.tui.keys import key_name
from bugparty_tui.tui.screens.base_page import BasePage

PORT_FREED_WITHIN = TAKE_OVER_CHECK + 2
"""The seconds until a game that has been taken over has stopped listening."""


class HomeGame:
    def __init__(self, page: BasePage, at_home: HomeViewer, viewer: Viewer) -> None:
        game = at_home.home.game_of(viewer)
        assert game
        self._page, self._at_home, self._viewer, self._table = page, at_home, viewer, viewer.table
        self._shared, self._link, self._changing_link = game.shared, game.link, game.changing_link

    def open(self) -> None:
        page = self._page
        if self._table.session.notice_words:
            page.tell(self._table.session.notice_words)
        if self._at_home.is_host and self._link.is_stored:
            page.call_after_refresh(self._listen_again)

    async def close(self) -> None:
        await self._at_home.leave(self._viewer)

    def _address(self, host: str | None) -> Address:
        flags = self._page.app.flags
        return Address(host, flags.web_port, flags.public_url)

    def show_link(self) -> None:
        """If nothing is listening yet, it asks first."""
        from bugparty_tui.tui.screens.invite_question import InviteQuestionPage
        from bugparty_tui.tui.screens.table_link import TableLinkPage

        app, host = self._page.app, self._shared.venue.host
        if host and self._shared.link:
            app.push_screen(TableLinkPage(self._shared, host, self._withdraw))
        else:
            withdraw = self._withdraw if self._link.is_stored else None
            app.push_screen(InviteQuestionPage(self._invite, withdraw))

    async def _invite(self, host: str) -> None:
        async with self._changing_link:
            if not self._shared.link:
                await self._link.invite(self._address(host))
        if self._page.come_to_front():
            self.show_link()

    async def _listen_again(self, *, is_last_try: bool = False) -> None:
        from bugparty_tui.tui.screens.table_link import reach_of

        key = key_name(commands.INVITE.keys[0])
        async with self._changing_link:
            if self._shared.link:
                return
            try:
                await self._link.resume(self._address(self._page.app.flags.host))
            except BugPartyError as error:
                if not is_last_try:
                    closed = say("The link is closed: press {key} to open it.", key=key)
                    self._add_notice(sentences(error.words, closed))
                    try_again = partial(self._listen_again, is_last_try=True)
                    self._page.set_timer(PORT_FREED_WITHIN, try_again)
                return
        if self._shared.link:
            moved = say("The link has changed: press {key} to see it.", key=key)
            news = moved if self._link.has_moved else say("The link is open again.")
            self._add_notice(sentences(news, reach_of(self._shared)))

    async def _withdraw(self) -> None:
        async with self._changing_link:
            warning = await self._link.withdraw()
        if self._page.come_to_front():
            self._page.app.tell(
                warning or say("The invitation is withdrawn. Nothing is listening now.")
            )

    def _add_notice(self, words: Words) -> None:
        earlier = self._table.session.notice_words
        self._page.tell(sentences(earlier, words) if earlier else words)
