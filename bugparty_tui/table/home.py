"""A table at home: one viewer, who plays for all the people."""

from functools import partial

from bugparty_tui.session import Plan, Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.state import Seat
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_thread
from bugparty_tui.table.viewer import Viewer

HOME = "home"
"""The seat code of everybody at the keyboard."""


def lay_table(session: Session) -> Table:
    seats = tuple(Seat(player, None if player.computer else HOME) for player in session.players)
    return Table(session, seats)


def sit_at_home(session: Session, folder: Folder) -> Viewer:
    """The caller closes the viewer's table. A next game is saved in `folder`."""

    async def next_game() -> Viewer:
        plan = Plan(session.box, session.game)
        return sit_at_home(await in_thread(partial(plan.start_in, folder)), folder)

    return Viewer(lay_table(session), HOME, next_game)
