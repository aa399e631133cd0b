"""The link to a game at home: its invitation, and the server that listens while it stands."""

from contextlib import AsyncExitStack
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.core.words import ENGLISH, say
from bugparty_tui.hosting.home_invitation import HomeInvitation
from bugparty_tui.storage.invitations import Listening
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.web.languages import HostLanguage
from bugparty_tui.web.server import serving

USUAL_PORT, ANY_PORT = 2280, 0


class Wishes(NamedTuple):
    """Where to listen, as far as the host has said, and the host's language."""

    host: str | None = None
    port: int | None = None
    public_url: str | None = None
    language: HostLanguage = ENGLISH


class HomeLink:
    def __init__(self, invitation: HomeInvitation) -> None:
        self.invitation = invitation
        self.url = ""
        self.has_moved = False
        """Whether guests who had the link before need to be sent it again."""
        self._server = AsyncExitStack()

    @classmethod
    async def kept(cls, viewer: Viewer) -> Self | None:
        """This game's earlier link, if its invitation stands. It is not listening."""
        invitation = await HomeInvitation.kept(viewer)
        return cls(invitation) if invitation else None

    @classmethod
    async def invite(cls, viewer: Viewer, wishes: Wishes) -> Self:
        """Start to listen. The port may be any, unless it was named or a proxy leads to it."""
        assert wishes.host
        link = await cls.kept(viewer) or cls(HomeInvitation(viewer))
        before = link.invitation.listening
        usual = USUAL_PORT if wishes.port is None else ANY_PORT
        if before and (before.public_url or not wishes.public_url):
            usual = before.port
        ports = [wishes.port or usual]
        if not (wishes.port or wishes.public_url):
            ports.append(ANY_PORT)
        await link._listen(wishes.host, ports, wishes.public_url, wishes.language)
        return link

    @classmethod
    async def resume(cls, viewer: Viewer, wishes: Wishes) -> Self | None:
        """Listen where this game did, if its invitation stands. Anywhere else needs a yes."""
        link = await cls.kept(viewer)
        if link is None:
            return None
        if (before := link.invitation.listening) is None:
            await link.close()
            return None
        is_same_host = wishes.host in (None, before.host)
        if not (is_same_host and wishes.public_url in (None, before.public_url)):
            await link.close()
            raise BugPartyError(say("The options have changed who could come."))
        ports = [wishes.port or before.port]
        await link._listen(before.host, ports, before.public_url, wishes.language)
        return link

    async def _listen(
        self, host: str, ports: list[int], public_url: str | None, language: HostLanguage
    ) -> None:
        """If no port can be had, the terminal has every seat, and what was kept stays."""
        invitation = self.invitation
        try:
            site = await self._server.enter_async_context(
                serving(invitation, host, ports[0], public_url, language=language)
            )
        except BugPartyError:
            if len(ports) == 1:
                await invitation.close()
                raise
            await self._listen(host, ports[1:], public_url, language)
            return
        now = Listening(host, site.port, public_url, urlsplit(site.base).hostname)
        self.url = site.link(invitation.token)
        self.has_moved = bool(invitation.listening and _base(invitation.listening) != _base(now))
        await invitation.keep(now)

    async def withdraw(self) -> None:
        try:
            await self.invitation.withdraw()
        finally:
            await self._server.aclose()

    async def close(self) -> None:
        """Stop listening. The invitation stands, for when the game is resumed."""
        try:
            await self._server.aclose()
        finally:
            await self.invitation.close()


def _base(listening: Listening) -> object:
    return listening.public_url or (listening.address or listening.host, listening.port)
