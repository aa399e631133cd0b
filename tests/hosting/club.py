"""A lobby with guests, and no server round it."""

from bugparty_tui import Player
from bugparty_tui.hosting.gathering import Gathering
from bugparty_tui.hosting.guest import Guest
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.hosting.lobby import Destination, Lobby


class Caller(Guest):
    def __init__(self, key=None, address="127.0.0.1"):
        self.dismissals = []
        super().__init__(address, key, lambda why: self.dismissals.append(str(why)))


def open_lobby(folder, log=print, **limits):
    folder.mkdir(exist_ok=True)
    lobby = Lobby(folder, Limits(**limits), log)
    lobby.reopen()
    return lobby


async def gather(lobby, game="ladybug", keys=(None, None)):
    """A table where Ann and Bo have sat down."""
    ann, bo = map(Caller, keys)
    table = await lobby.open_table(ann, game)
    await Gathering(table, ann).sit(Player("Ann"))
    await lobby.enter(bo, Destination(table))
    await Gathering(table, bo).sit(Player("Bo"))
    return table, ann, bo


async def playing(lobby, game="ladybug", keys=(None, None)):
    table, ann, bo = await gather(lobby, game, keys)
    await Gathering(table, ann).start()
    return table, ann, bo


def labels(lobby, guest):
    return [str(destination.label) for destination in lobby.destinations(guest)]
