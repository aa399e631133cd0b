"""Tables served on loopback, and their games at the points that the tests need."""

from contextlib import AsyncExitStack, asynccontextmanager

from bugparty_tui import computer_choice
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.home.table_link import TableLink
from bugparty_tui.hosting.record import Listening
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.storage.folder import Folder
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.server import serving
from tests.support.homes import sit_at_home
from tests.support.lobbies import open_lobby, seat_two
from tests.web.clients import LOOPBACK


class Host:
    def __init__(self, viewer, site):
        self.viewer, self.shared, self.port = viewer, shared_table_of(viewer), site.port
        self.token = self.shared.record.token
        self.link = site.link(self.token)

    @property
    def session(self):
        return self.viewer.table.session

    async def withdraw(self):
        await self.shared.withdraw(self.viewer.guest)


@asynccontextmanager
async def hosting(session, port=0, public_url=None, language=ENGLISH, **limits):
    """A saved game's link is stored, so it can be hosted again at the same one."""
    viewer = sit_at_home(session, Folder(session.path.parent))
    shared = shared_table_of(viewer)
    options = {"language": language, "limits": WebLimits(**limits), "log": print}
    try:
        if kept := shared.store.read():
            await shared.restore(kept)
        links = TableLink(shared, None).table_behind
        async with serving(links, LOOPBACK, port, public_url, **options) as site:
            await shared.invite(listening=Listening(LOOPBACK, site.port, public_url))
            yield Host(viewer, site)
    finally:
        await shared.close()


def play_until(session, condition):
    while not condition(session):
        session.play(computer_choice(session, "casual"))
    return session


def is_choosing(session, seat=0, after=0):
    position = session.position
    return position.turn > after and position.seat == seat and len(numbered(session)) > 2


def numbered(session):
    return session.game.numbered(session.position)


@asynccontextmanager
async def table_being_set_up(saves):
    """A server's table, where Ann and Bo have sat down, and its link."""
    lobby = open_lobby(saves)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(lobby.close)
        site = await stack.enter_async_context(serving(lobby.table_behind, LOOPBACK, 0))
        table, _, _ = await seat_two(lobby, "ladybug")
        await table.invite()
        yield table, site.link(table.record.token)
