"""The one use of asyncssh's private parts."""

import asyncssh


def unsent_on_socket(connection: asyncssh.SSHServerConnection) -> int:
    """A client that grants a huge window and stops reading fills this, and not its channel."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0
