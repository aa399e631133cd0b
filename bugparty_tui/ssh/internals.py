"""Every use of asyncssh's private and undocumented parts."""

from collections.abc import Callable

import asyncssh


def unsent_on_socket(connection: asyncssh.SSHServerConnection) -> int:
    """A client that grants a huge window and stops reading fills this, and not its channel."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0


def meter_input(connection: asyncssh.SSHServerConnection, admit: Callable[[int], bool]) -> None:
    """Ask before each read is parsed, since most kinds of packet never reach a session."""
    receive = connection.data_received

    def metered(data: bytes, datatype: int | None = None) -> None:
        if admit(len(data)):
            receive(data, datatype)

    connection.data_received = metered  # type: ignore[method-assign]
