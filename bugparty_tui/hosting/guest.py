"""Somebody who is connected to a server."""

from collections.abc import Callable

from bugparty_tui.core.words import Words


class Guest:
    def __init__(self, address: str, key: str | None, dismiss: Callable[[Words], None]) -> None:
        self.address = address
        self.key = key
        """The fingerprint of the public key that they logged in with."""
        self.dismiss = dismiss
        """Ends their connection, telling them why."""
        self.codes: set[str] = set()
        """Every seat code that this connection has held, and can go back to without typing it."""
        self.opened: set[int] = set()
        """The numbers of the tables that they opened."""
        self.is_connected = True
