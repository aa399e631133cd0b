"""The table at home. It is its game's only screen, so it frees the save and stops the link.

Nothing for browsers is imported until somebody is invited.
"""

import asyncio
import os
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from bugparty_tui.core.errors import BugPartyError, SaveLost
from bugparty_tui.core.words import Language, Words, say, sentences
from bugparty_tui.storage.folder import invitation_beside
from bugparty_tui.storage.journal import TAKE_OVER_CHECK
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.ui.keys import bind, first_key
from bugparty_tui.ui.screens.table import TablePage

if TYPE_CHECKING:
    from bugparty_tui.web.home_link import HomeLink

INVITE = bind("i", "invite", say("Invite"), say("Invite a tablet or phone"))
PORT_FREED_WITHIN = TAKE_OVER_CHECK + 2
"""The seconds until a game that has been taken over has stopped listening."""


class NextGame(Message, bubble=False):
    """A guest has pressed play again."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self.viewer = viewer


class HomeTablePage(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [INVITE]
    LOCKED_ACTIONS = TablePage.LOCKED_ACTIONS | {"invite"}

    def __init__(self, viewer: Viewer, link: "HomeLink | None" = None) -> None:
        """A `link` comes from the game before."""
        super().__init__(viewer)
        self.link: HomeLink | None = None
        self._has_gone_on = False
        self._changing_link = asyncio.Lock()
        """Other pages start and stop the link, and this one must not close halfway through."""
        if link:
            self._adopt(link)

    def on_mount(self) -> None:
        session = self.viewer.table.session
        self.app.last_save = session.path
        self.set_interval(TAKE_OVER_CHECK, self._stop_if_taken_over)
        if session.notice_words:
            self.tell(session.notice_words)
        if self._has_kept_invitation and not self.link:
            self.call_after_refresh(self._listen_again)

    async def on_unmount(self) -> None:
        async with self._changing_link:
            if link := self.link:
                await link.close()
                if link.invitation.viewer is not self.viewer:  # A guest has just started it.
                    await link.invitation.viewer.table.close()
            await self.viewer.table.close()

    def _stop_if_taken_over(self) -> None:
        try:
            if journal := self.viewer.table.session.journal:
                journal.check_held()
        except SaveLost as error:
            self.app.stop(error)

    def key_label(self, binding: Binding) -> Words | None:
        if binding.action == INVITE.action and self.is_compact:
            return None  # It would crowd out the keys for playing.
        if binding.action == INVITE.action and self.link:
            return say("Guests")
        return super().key_label(binding)

    def action_help(self) -> None:
        from bugparty_tui.ui.screens.help import HelpPage  # Not needed to start a game.

        self.app.push_screen(HelpPage(self.view.box, [INVITE]))

    # The next game

    async def action_again(self) -> None:
        if self.view.position.over and not self._has_gone_on:
            self._go_on_to(await self.viewer.play_again())

    def on_next_game(self, next_game: NextGame) -> None:
        self._go_on_to(next_game.viewer)

    def _go_on_to(self, viewer: Viewer) -> None:
        if not self._has_gone_on and self in self.app.screen_stack:
            link, self.link, self._has_gone_on = self.link, None, True
            self.app.show(HomeTablePage(viewer, link))

    # Inviting

    @property
    def _has_kept_invitation(self) -> bool:
        path = self.viewer.table.session.path
        return path is not None and os.path.exists(invitation_beside(path))

    def _hosts_language(self) -> Language:
        """For a browser that asks for none of ours."""
        return self.app.language

    def _adopt(self, link: "HomeLink") -> None:
        self.link = link
        link.invitation.on_next_game = lambda viewer: self.post_message(NextGame(viewer))

    def action_invite(self) -> None:
        from bugparty_tui.ui.screens.invite import InvitePage
        from bugparty_tui.ui.screens.invite_question import InviteQuestionPage

        if self.link:
            self.app.push_screen(InvitePage(self.link, self._withdraw))
        else:
            withdraw = self._withdraw if self._has_kept_invitation else None
            self.app.push_screen(InviteQuestionPage(self._invite, withdraw))

    async def _invite(self, host: str) -> None:
        from bugparty_tui.web.home_link import HomeLink, Wishes

        flags = self.app.flags
        async with self._changing_link:
            if not self.link:
                wishes = Wishes(host, flags.web_port, flags.public_url, self._hosts_language)
                self._adopt(await HomeLink.invite(self.viewer, wishes))
        if self._come_to_front():
            self.action_invite()

    async def _listen_again(self, *, is_last_try: bool = False) -> None:
        from bugparty_tui.ui.screens.invite import reach_of
        from bugparty_tui.web.home_link import HomeLink, Wishes

        flags, key = self.app.flags, first_key(INVITE)
        async with self._changing_link:
            if self.link:
                return
            try:
                wishes = Wishes(flags.host, flags.web_port, flags.public_url, self._hosts_language)
                link = await HomeLink.resume(self.viewer, wishes)
            except BugPartyError as error:
                if not is_last_try:
                    closed = say("The link is closed: press {key} to open it.", key=key)
                    self._add_notice(sentences(error.words, closed))
                    self.set_timer(PORT_FREED_WITHIN, partial(self._listen_again, is_last_try=True))
                return
            if link is None:
                return
            self._adopt(link)
        if link.has_moved:
            news = say("The link has changed: press {key} to see it.", key=key)
        else:
            news = say("The link is open again.")
        self._add_notice(sentences(news, reach_of(link)))
        self.update_bars()

    async def _withdraw(self) -> None:
        from bugparty_tui.web.home_link import HomeLink

        news = say("The invitation is withdrawn. Nothing is listening now.")
        async with self._changing_link:
            link, self.link = self.link or await HomeLink.kept(self.viewer), None
            try:
                if link:
                    await link.withdraw()
            except BugPartyError as error:
                news = error.words
        if self._come_to_front():
            self.app.tell(news)

    def _add_notice(self, words: Words) -> None:
        earlier = self.viewer.table.session.notice_words
        self.tell(sentences(earlier, words) if earlier else words)

    def _come_to_front(self) -> bool:
        """Close the pages above this one. False if the table has been left meanwhile."""
        if self not in self.app.screen_stack:
            return False
        while self.app.screen is not self:
            self.app.pop_screen()
        return True
