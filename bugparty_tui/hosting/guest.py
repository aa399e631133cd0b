"""A connected guest, and where they are."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bugparty_tui.hosting.hosted_table import HostedTable


class Guest:
    def __init__(self, address: str, key: str | None, dismiss: Callable[[str], None]) -> None:
        self.address, self.key, self.dismiss = address, key, dismiss
        self.room: HostedTable | None = None
        self.code: str | None = None
        """The seats held in that room. A watcher has none."""
        self.codes: set[str] = set()
        """Every code that this connection has held, and can go back to without typing it."""
        self.opened: set[int] = set()

    def enter(self, room: "HostedTable", code: str | None = None) -> None:
        """Come to a table, taking the seats with this code from whoever has them."""
        room.welcome(code)
        self.leave()
        if holder := room.holder(code):
            holder.leave()
            holder.dismiss("Your seat has been taken back from another connection.")
        self.room = room
        room.guests.append(self)
        self.hold(code)

    def hold(self, code: str | None) -> None:
        self.code = code
        self.codes |= {code} if code else set()
        if self.room:
            self.room.changed()

    def leave(self) -> None:
        room, self.room, self.code = self.room, None, None
        if room:
            room.guests.remove(self)
            room.changed()
