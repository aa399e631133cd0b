"""A table at home: one viewer, who plays for all the people."""

from functools import partial

from bugparty_tui.core.seating import Player
from bugparty_tui.session import Plan, Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.state import Seat
from bugparty_tui.table.table import Table
from bugparty_tui.table.threads import in_thread
from bugparty_tui.table.viewer import Viewer

HOME = "home"
"""The seat code of everybody at the keyboard."""


def seat_at_home(player: Player) -> Seat:
    return Seat(player, None if player.computer else HOME)


def lay_table(session: Session) -> Table:
    return Table(session, tuple(map(seat_at_home, session.players)))


def sit_at_home(session: Session, folder: Folder) -> Viewer:
    """The caller closes the viewer's table. A next game is saved in `folder`."""

    async def next_game() -> Viewer:
        plan = Plan(session.box, session.game)
        return sit_at_home(await in_thread(partial(plan.start_in, folder)), folder)

    return Viewer(lay_table(session), HOME, next_game)
