"""Games and tables, at the points that the tests need."""

from contextlib import AsyncExitStack, asynccontextmanager

from bugparty_tui import computer_choice
from bugparty_tui.web.server import serving
from tests.support.lobbies import open_lobby, seat_two
from tests.web.clients import LOOPBACK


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
async def setup(saves):
    """A server's table, where Ann and Bo have sat down, and its link."""
    lobby = open_lobby(saves)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(lobby.close)
        site = await stack.enter_async_context(serving(lobby.table_behind, LOOPBACK, 0))
        table, _, _ = await seat_two(lobby, "ladybug")
        await table.invite()
        yield table, site.link(table.record.token)
