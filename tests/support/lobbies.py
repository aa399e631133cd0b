"""A lobby or a home with guests, and no server round it."""

from bugparty_tui import Player, open_game
from bugparty_tui.home.table_link import TableLink
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.actions import TakeSeat
from bugparty_tui.table.guest import LINK_KEY_PREFIX, Guest
from tests.support.homes import sit_at_home


class FakeGuest(Guest):
    def __init__(self, key=None, address="127.0.0.1"):
        self.dismissals = []
        super().__init__(address, key, lambda why: self.dismissals.append(str(why)))


def open_lobby(folder, log=print, **limits):
    folder.mkdir(exist_ok=True)
    lobby = Lobby(folder, Limits(**limits), log)
    lobby.reopen()
    return lobby


async def seat_two(lobby, game="ladybug", keys=(None, None)):
    """A table where Ann and Bo have sat down."""
    ann, bo = map(FakeGuest, keys)
    table = lobby.open_table(ann, game)
    await TableSetup(table, ann).sit(Player("Ann"))
    lobby.enter(bo, Destination(table))
    await TableSetup(table, bo).sit(Player("Bo"))
    return table, ann, bo


async def playing(lobby, game="ladybug", keys=(None, None)):
    table, ann, bo = await seat_two(lobby, game, keys)
    await TableSetup(table, ann).start()
    return table, ann, bo


def by_link(table, device="tablet"):
    guest = FakeGuest(LINK_KEY_PREFIX + device)
    table.enter(guest, next(iter(table.codes_of(guest)), None))
    return guest


class GameAtHome:
    """A terminal with a game, which can be stopped and resumed."""

    def __init__(self, saves):
        self.folder = Folder(saves)

    async def open(self, session, with_its_link=True):
        self.terminal = sit_at_home(session, self.folder)
        self.shared = shared_table_of(self.terminal)
        self.links = TableLink(self.shared, None).table_behind
        if with_its_link and (kept := self.shared.store.read()):
            await self.shared.restore(kept)

    async def resume(self):
        await self.shared.close()
        await self.open(open_game(self.save))

    @property
    def save(self):
        return self.terminal.table.session.path

    async def come(self, device, *seats):
        viewer = self.shared.viewers[by_link(self.links(self.shared.record.token), device)]
        for seat in seats:
            await viewer.act(TakeSeat(seat))
        return viewer


def notices_of(viewer):
    notices = []
    viewer.listen(lambda update: update.notice and notices.append(str(update.notice)))
    return notices


def labels(lobby, guest):
    return [str(destination.label) for destination in lobby.destinations(guest)]
