"""A table at home, served on loopback."""

from contextlib import asynccontextmanager

from bugparty_tui.core.words import ENGLISH
from bugparty_tui.hosting.home_invitation import HomeInvitation
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.invitations import Listening
from bugparty_tui.table.home import sit_at_home
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.server import serving
from tests.web.clients import LOOPBACK


class Host:
    def __init__(self, invitation, site):
        self.invitation, self.port = invitation, site.port
        self.link = site.link(invitation.token)

    @property
    def viewer(self):
        """The terminal's."""
        return self.invitation.viewer

    @property
    def session(self):
        return self.viewer.table.session


@asynccontextmanager
async def hosting(session, port=0, public_url=None, language=ENGLISH, **limits):
    """A saved game's invitation is kept, so it can be hosted again at the same link."""
    viewer = sit_at_home(session, Folder(session.path.parent))
    invitation = await HomeInvitation.kept(viewer) or HomeInvitation(viewer)
    try:
        async with serving(
            invitation,
            LOOPBACK,
            port,
            public_url,
            language=language,
            limits=WebLimits(**limits),
            log=print,
        ) as site:
            await invitation.keep(Listening(LOOPBACK, site.port, public_url))
            yield Host(invitation, site)
    finally:
        await invitation.close()
        for table in {viewer.table, invitation.viewer.table}:
            await table.close()
